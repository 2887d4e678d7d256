// The small parts that cards are made of.

import { h } from "./dom.js";
import { formatNumber } from "./format.js";
import { icon } from "./icons.js";
import { common } from "./strings.js";

/** @import { Child, Props } from "./dom.js" */

/**
 * A busy or disabled button ignores taps but keeps the keyboard's focus.
 * @param {Child} label
 * @param {((event: Event) => unknown) | null} onclick Null for the button that submits a form.
 * @param {Props & { kind?: "primary" | "quiet" | "danger", icon?: string, busy?: boolean, disabled?: boolean }} [options]
 */
export function button(label, onclick, { kind, icon: name, busy, disabled, ...props } = {}) {
  return h(
    "button.button",
    {
      type: onclick ? "button" : "submit",
      class: kind,
      onclick,
      "aria-disabled": !!(busy || disabled),
      "aria-busy": busy,
      ...props,
    },
    name && icon(name),
    label && h("span", null, label),
  );
}

/**
 * @param {string} name
 * @param {string} label What a screen reader says.
 * @param {((event: Event) => unknown) | null} onclick
 * @param {Parameters<typeof button>[2]} [options]
 */
export function iconButton(name, label, onclick, { kind = "quiet", ...options } = {}) {
  return button(null, onclick, { icon: name, class: `round ${kind}`, "aria-label": label, title: label, ...options });
}

/**
 * @param {string} label
 * @param {boolean} pressed
 * @param {() => unknown} onclick
 */
export function chip(label, pressed, onclick) {
  return h("button.chip", { type: "button", "aria-pressed": pressed, onclick }, label);
}

/**
 * One line of a menu of things to do.
 * @param {string} name The icon.
 * @param {string} label
 * @param {string | null} hint
 * @param {() => unknown} onclick
 */
export function option(name, label, hint, onclick) {
  const words = h("span.grow", null, h("strong", null, label), hint && h("span.muted", null, hint));
  return h("button.option", { type: "button", onclick }, h("span.medal", null, icon(name)), words);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} onchange
 * @param {{ min?: number, max: number }} range
 */
export function stepper(label, value, onchange, { min = 1, max }) {
  const [lower, higher] = [Math.ceil(value) - 1, Math.floor(value) + 1];
  return h(
    "div.stepper",
    { role: "group", "aria-label": label },
    iconButton("minus", common("fewer", { what: label }), () => onchange(lower), { disabled: lower < min }),
    h("output", null, h("strong", null, formatNumber(value)), h("span", null, label)),
    iconButton("plus", common("more", { what: label }), () => onchange(higher), { disabled: higher > max }),
  );
}

/**
 * @param {string} label
 * @param {Props} props The input's.
 */
export function field(label, props) {
  return h("label.field", null, h("span", null, label), h("input", { autocomplete: "off", ...props }));
}

/**
 * A form that hands over its named fields.
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (event.submitter?.getAttribute("aria-disabled") === "true") return;
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    submit(/** @type {Record<string, string>} */ (Object.fromEntries(data)));
  };
  return h("form.stack", { onsubmit }, children);
}

/**
 * What shows in the place of content: there is none yet, or it could not be had.
 * @param {string} name The icon.
 * @param {string} title
 * @param {Child} [hint]
 * @param {Child[]} actions
 */
export function emptyState(name, title, hint, ...actions) {
  return h(
    "div.empty",
    null,
    h("span.medal", null, icon(name)),
    h("p.headline", null, title),
    hint && h("p.muted", null, hint),
    actions,
  );
}

/**
 * @param {"info" | "good" | "bad"} tone
 * @param {Child[]} children
 */
export function banner(tone, ...children) {
  const sign = icon({ info: "bulb", good: "check", bad: "alert" }[tone]);
  return h("div.banner", { class: tone, role: tone === "bad" ? "alert" : null }, sign, h("div.grow", null, children));
}

/** @param {number[]} heights Of each block, in pixels. */
export function skeleton(...heights) {
  const blocks = heights.map((height) => h("div", { style: { height: `${height}px` } }));
  return h("div.skeleton.stack", { role: "status", "aria-label": common("loading") }, blocks);
}

/**
 * @param {string} label
 * @param {number} share From 0 to 1.
 * @param {string} [tone]
 */
export function progress(label, share, tone) {
  const percent = Math.round(Math.min(share, 1) * 100);
  const props = { class: tone, role: "progressbar", "aria-label": label, "aria-valuenow": percent };
  return h("div.progress", props, h("div", { style: { width: `${percent}%` } }));
}
