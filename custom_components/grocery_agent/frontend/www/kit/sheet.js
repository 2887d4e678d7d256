// A modal dialog. It hangs from the page and not from a card, so it stays open when the dashboard is rebuilt.

import { Component } from "./component.js";
import { h, singleTap } from "./dom.js";
import { store } from "./store.js";
import { common } from "./strings.js";
import { iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */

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
    window.addEventListener("popstate", this.close);
    return this;
  }

  close = () => {
    window.removeEventListener("popstate", this.close);
    if (!this.isConnected) return;
    // Closing before removal hands the focus back to what opened it.
    this.root.querySelector("dialog")?.close();
    this.remove();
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
        iconButton("close", common("close"), this.close),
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
