// A modal dialog. It hangs from the page and not from a card, so it stays open when the dashboard is rebuilt.

import { Component } from "./component.js";
import { h, singleTap } from "./dom.js";
import { store } from "./store.js";
import { common } from "./strings.js";
import { pageToaster } from "./toaster.js";
import { iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Toast } from "./component.js" */

/**
 * @typedef {object} SheetOptions
 * @property {string} title
 * @property {string} [subtitle]
 * @property {"wide" | "full"} [size]
 * @property {CSSStyleSheet[]} [styles]
 * @property {(sheet: Sheet) => Child} [render] Called on each change of the view, and on `sheet.update()`.
 * @property {(sheet: Sheet) => Child} [footer] Buttons that stay in sight.
 * @property {() => void} [onclose]
 */

/** @type {Sheet[]} The one in front comes last. */
const opened = [];
/** @type {Sheet | undefined} */
let tapped;

// If the first tap of a double tap opens or closes a sheet, the second would hit whatever is there now.
window.addEventListener(
  "click",
  (event) => {
    if (event.detail === 1) tapped = opened.at(-1);
    if (event.detail < 2 || tapped === opened.at(-1)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export class Sheet extends Component {
  /** @param {SheetOptions} options */
  constructor(options) {
    super();
    this.options = options;
    this.root.adoptedStyleSheets = [...this.root.adoptedStyleSheets, ...(options.styles ?? [])];
  }

  open() {
    this.classList.add("grocery-agent-sheet");
    document.body.append(this);
    opened.push(this);
    window.addEventListener("popstate", this.close);
    return this;
  }

  close = () => {
    window.removeEventListener("popstate", this.close);
    if (!this.isConnected) return;
    // Closing before removal hands the focus back to what opened it.
    this.root.querySelector("dialog")?.close();
    this.remove();
    opened.splice(opened.indexOf(this), 1);
    this.options.onclose?.();
  };

  /**
   * Return a handler that closes the sheet and then does something.
   * @param {() => unknown} then
   */
  closing(then) {
    return () => {
      this.close();
      then();
    };
  }

  /**
   * Once closed, a sheet has its toasts shown by what is in front.
   * @override
   * @param {Toast | null} toast
   */
  showToast(toast) {
    if (this.isConnected || !toast) super.showToast(toast);
    else (opened.at(-1) ?? pageToaster()).showToast(toast);
  }

  /** @returns {Child} Buttons beside the title. */
  tools() {
    return null;
  }

  /** @returns {Child} */
  render() {
    return this.options.render?.(this);
  }

  /** @returns {Child} */
  footer() {
    return this.options.footer?.(this);
  }

  /** @override */
  frame() {
    const { title, subtitle, size } = this.options;
    const footer = this.footer();
    return h(
      "dialog",
      {
        class: size,
        lang: store.hass.language,
        "aria-labelledby": "title",
        ref: (/** @type {HTMLDialogElement} */ dialog) => dialog.isConnected && dialog.showModal(),
        onclose: this.close,
        onclick: singleTap((event) => event.target === event.currentTarget && this.close()),
      },
      h(
        "div.head",
        null,
        h("div.grow", null, h("h2", { id: "title" }, title), subtitle && h("p.muted", null, subtitle)),
        this.tools(),
        iconButton("close", common("close"), this.close, { key: "close" }),
      ),
      h("div.content.stack", { tabindex: 0, role: "group", "aria-labelledby": "title" }, this.render()),
      this.toasts(),
      footer && h("div.foot", null, footer),
    );
  }
}

customElements.define("grocery-agent-sheet", Sheet);

/** @param {SheetOptions} options */
export function openSheet(options) {
  return new Sheet(options).open();
}
