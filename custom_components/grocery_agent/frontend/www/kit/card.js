// The base of every card: its frame, its editor, and what it shows while there is no view.

import { Component } from "./component.js";
import { h } from "./dom.js";
import { store } from "./store.js";
import { common, textsLoaded } from "./strings.js";
import { emptyState, skeleton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Hass, View } from "./types.js" */

export class Card extends Component {
  /** Return the name and description for the card picker. The name is also the default title. */
  static about() {
    return { name: "", description: "" };
  }

  /** @returns {{ name: string, label: string, selector: object, default?: unknown }[]} The editor's own fields. */
  static options() {
    return [];
  }

  static getConfigForm() {
    const schema = [{ name: "title", label: common("title"), selector: { text: {} } }, ...this.options()];
    return { schema, computeLabel: (/** @type {{ label: string }} */ field) => field.label };
  }

  /** @type {Record<string, any>} */
  config = {};

  /** @param {Record<string, any>} config */
  setConfig(config) {
    this.update({ config });
  }

  get hass() {
    return store.hass;
  }

  /** @param {Hass} hass */
  set hass(hass) {
    store.follow(hass);
  }

  getCardSize() {
    return 6;
  }

  getGridOptions() {
    return { columns: "full", min_columns: 9 };
  }

  /**
   * @param {View} _view
   * @returns {Child} The card's content.
   */
  render(_view) {
    return null;
  }

  /**
   * @param {View} _view
   * @returns {Child} A line under the title.
   */
  subtitle(_view) {
    return null;
  }

  /**
   * @param {View} _view
   * @returns {Child} Buttons beside the title.
   */
  tools(_view) {
    return null;
  }

  /** @returns {Child} What shows until the first view comes. */
  placeholder() {
    return skeleton(56, 56, 56);
  }

  /** @override */
  frame() {
    const { view, status } = store;
    const title = this.config.title || /** @type {typeof Card} */ (this.constructor).about().name;
    const subtitle = view && (status === "offline" ? common("reconnecting") : this.subtitle(view));
    return h(
      "ha-card",
      { class: view && status === "offline" && "stale" },
      h(
        "div.head",
        null,
        h("div.grow", null, h("h2", null, title), subtitle && h("p.muted", null, subtitle)),
        view && this.tools(view),
      ),
      h("div.content.stack", null, view ? this.render(view) : this.#without(status)),
      this.toasts(),
    );
  }

  /** @param {typeof store.status} status */
  #without(status) {
    if (status === "absent") return emptyState("pot", common("absent"), common("absentHint"));
    return status === "offline" ? emptyState("refresh", common("offline"), common("offlineHint")) : this.placeholder();
  }
}

/**
 * Define a card's element, and list it in the card picker.
 * @param {string} type
 * @param {typeof Card} Kind
 */
export async function defineCard(type, Kind) {
  await textsLoaded();
  customElements.define(type, Kind);
  // Getters, because the user can change language.
  (window.customCards ??= []).push({
    type,
    preview: true,
    get name() {
      return `Grocery Agent: ${Kind.about().name}`;
    },
    get description() {
      return Kind.about().description;
    },
  });
}
