// Shows toasts at the foot of the page, for sheets that have closed.

import { Component } from "./component.js";
import { css } from "./dom.js";

class Toaster extends Component {
  /** @override */
  static styles = [
    css`
      .toasts {
        position: fixed;
        inset: auto 0 env(safe-area-inset-bottom);
        z-index: 10;
        overflow-wrap: anywhere;
      }
      :host(:not(.grocery-agent-sheet)) {
        height: 0;
      }
    `,
  ];

  /** @override */
  frame() {
    return this.toasts();
  }
}

customElements.define("grocery-agent-toaster", Toaster);

const toaster = new Toaster();

/** @returns {Component} */
export function pageToaster() {
  if (!toaster.isConnected) document.body.append(toaster);
  return toaster;
}
