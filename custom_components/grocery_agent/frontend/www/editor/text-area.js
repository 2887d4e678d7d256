// The editor's text area. A change that does not come from typing leaves the caret at its word.

import { h } from "../kit/dom.js";
import { textsOf } from "../kit/strings.js";

/** @import { Draft } from "./draft.js" */

const t = textsOf("editor");
const LIST_ITEM = /^( *)(?:([-*])|(\d+)\.) (.*)$/;

/**
 * @param {ShadowRoot} root
 * @param {Draft} draft
 * @param {boolean} readonly
 */
export function textArea(root, draft, readonly) {
  const { text, original, recipe } = draft.state;
  const shown = /** @type {HTMLTextAreaElement | null} */ (root.querySelector("textarea.source"));
  if (shown && shown.value !== text) replaceDifference(shown, text);
  return h("textarea.source", {
    "aria-label": t("text"),
    ".value": text,
    readonly,
    oninput: (/** @type {InputEvent & { target: HTMLTextAreaElement }} */ { target, inputType }) => {
      if (inputType === "insertLineBreak") continueList(target);
      draft.change({ text: target.value });
    },
    ref: (/** @type {HTMLTextAreaElement} */ area) => {
      const isBlank = !recipe && text === original;
      // A blank recipe starts with the mark of its title.
      const caret = isBlank ? text.indexOf("\n") : 0;
      area.setSelectionRange(caret, caret);
      // After the dialog has opened, which moves the focus.
      if (isBlank) queueMicrotask(() => area.focus());
    },
  });
}

/**
 * After Enter, start the next bullet or number, which takes several taps on a tablet. An empty item ends the list.
 * @param {HTMLTextAreaElement} area
 */
function continueList(area) {
  const { value, selectionStart: caret } = area;
  const start = value.lastIndexOf("\n", caret - 2) + 1;
  const item = LIST_ITEM.exec(value.slice(start, caret - 1));
  if (!item || (value[caret] ?? "\n") !== "\n") return;
  const [, indent, bullet, number, words] = item;
  // Unlike setRangeText, these commands keep the browser's undo working.
  if (words.trim())
    return void document.execCommand("insertText", false, `${indent}${bullet ?? `${Number(number) + 1}.`} `);
  area.setSelectionRange(start, caret);
  document.execCommand("delete");
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
function replaceDifference(area, text) {
  const old = area.value;
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (tail < shortest - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  area.setRangeText(text.slice(head, text.length - tail), head, old.length - tail, "preserve");
}
