// What cards and sheets have in common: drawing, calling actions and saying how that went.

import { h, patch } from "./dom.js";
import { store } from "./store.js";
import { common } from "./strings.js";
import { baseStyles } from "./styles.js";
import { button, iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Guess } from "./store.js" */

/** @typedef {{ text: string, bad?: boolean, onclick?: () => unknown, label?: string }} Toast */

const TOAST_MS = 7000;

/**
 * Say in the user's language what went wrong.
 * @param {unknown} error
 */
export async function describeError(error) {
  // Home Assistant has no translation for this refusal, and reports it under two codes.
  if (Object(error).message === "Unauthorized") return common("unauthorized");
  return (await store.explain(error)) ?? common("unreachable");
}

export class Component extends HTMLElement {
  /** @type {CSSStyleSheet[]} Added to the shared styles. */
  static styles = [];

  root = this.attachShadow({ mode: "open" });
  /** @type {Set<string>} The names of the jobs that are running. */
  busy = new Set();
  /** @type {Toast | null} */
  #toast = null;
  #toastTimer = 0;
  #queued = false;
  #unlisten = () => {};

  constructor() {
    super();
    this.root.adoptedStyleSheets = [...baseStyles, ...new.target.styles];
  }

  connectedCallback() {
    this.#unlisten = store.listen(() => this.update());
    this.update();
  }

  disconnectedCallback() {
    this.#unlisten();
  }

  /** @returns {Child} All that is in the element. */
  frame() {
    return null;
  }

  /**
   * Draw again before the next paint, after setting any fields given.
   * @param {object} [fields]
   */
  update(fields) {
    Object.assign(this, fields);
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.isConnected && store.hass) this.#draw();
    });
  }

  /**
   * Run a job and return its result. If it fails, show why and return undefined.
   * @template Result
   * @param {string} name In `busy` meanwhile.
   * @param {() => Promise<Result>} job
   */
  async attempt(name, job) {
    this.busy.add(name);
    this.update();
    try {
      return await job();
    } catch (error) {
      this.showToast({ text: await describeError(error), bad: true });
      return undefined;
    } finally {
      this.busy.delete(name);
      this.update();
    }
  }

  /**
   * Attempt one of our actions.
   * @param {string} action
   * @param {object} [fields]
   * @param {{ guess?: Guess, name?: string }} [options]
   */
  act(action, fields, { guess, name = action } = {}) {
    return this.attempt(name, () => store.act(action, fields, guess));
  }

  /**
   * Say for a moment what was done.
   * @param {string} text
   * @param {() => unknown} [onclick] What its button does.
   * @param {string} [label]
   */
  toast(text, onclick, label = common("undo")) {
    this.showToast({ text, onclick, label });
  }

  /**
   * Say what a command did, and offer to take that very change back.
   * @param {string} text
   * @param {{ change_id: string | null }} response
   */
  toastChange(text, { change_id }) {
    const undo = async () => {
      const response = await this.act("undo", { change_id });
      if (response?.notes.length) this.toast(response.notes.join(" "));
    };
    this.toast(text, change_id ? undo : undefined);
  }

  /** Return the place where toasts show. */
  toasts() {
    const toast = this.#toast;
    const onclick = () => {
      this.showToast(null);
      toast?.onclick?.();
    };
    return h(
      "div.toasts",
      { role: "status" },
      toast &&
        h(
          "div.toast",
          { class: toast.bad && "bad" },
          h("span.grow", null, toast.text),
          toast.onclick && button(toast.label ?? "", onclick, { kind: "quiet" }),
          iconButton("close", common("close"), () => this.showToast(null)),
        ),
    );
  }

  /** @param {Toast | null} toast */
  showToast(toast) {
    clearTimeout(this.#toastTimer);
    this.#toast = toast;
    if (toast) this.#toastTimer = setTimeout(() => this.showToast(null), toast.bad ? 3 * TOAST_MS : TOAST_MS);
    this.update();
  }

  #draw() {
    const controls = () => /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll("button, input, select")]);
    // Not after a tap, where moving the focus to a field would raise the on-screen keyboard.
    const focused = /** @type {HTMLElement | null} */ (this.root.querySelector(":focus-visible"));
    const place = focused ? controls().indexOf(focused) : -1;
    // Home Assistant leaves this unset if its themes arrive before its configuration, and then follows the device.
    this.toggleAttribute("dark", store.hass.themes.darkMode ?? matchMedia("(prefers-color-scheme: dark)").matches);
    patch(this.root, this.frame());
    // Moving an element drops its focus. When it is gone, the keyboard carries on from what took its place.
    if (focused && !this.root.activeElement) {
      (focused.isConnected ? focused : (controls()[place] ?? controls().at(-1)))?.focus({ preventScroll: true });
    }
  }
}
