// The editor's text area. A change that does not come from typing leaves the caret at its word.

import { h } from "../kit/dom.js";
import { textsOf } from "../kit/strings.js";

/** @import { Draft } from "./draft.js" */

const t = textsOf("editor");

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
    oninput: (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => draft.change({ text: target.value }),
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
