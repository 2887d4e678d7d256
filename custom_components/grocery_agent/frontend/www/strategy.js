// The dashboard that "Add dashboard" offers.

import { store } from "./kit/store.js";
import { textsLoaded, textsOf } from "./kit/strings.js";
import { loadCard } from "./loader.js";

const PREFIX = "custom:grocery-agent-";
const t = textsOf("strategy");

/**
 * @param {string} name
 * @param {object} [options]
 */
const card = (name, options) => ({ type: PREFIX + name, ...options });

/**
 * @param {number} columns
 * @param {{ type: string }[]} cards
 */
const section = (columns, ...cards) => ({ type: "grid", column_span: columns, cards });

/**
 * Cards that take the third column where there is one, and else a row of their own.
 * @param {{ type: string }[]} cards
 */
const aside = (cards) => [
  { ...section(1, ...cards), row_span: 2, visibility: [{ condition: "view_columns", min: 3 }] },
  { ...section(2, ...cards), visibility: [{ condition: "view_columns", max: 2 }] },
];

/**
 * @param {"week" | "plan" | "cookbook" | "rules"} path
 * @param {{ cards: { type: string }[] }[]} sections
 */
function view(path, ...sections) {
  return { path, title: t(path), type: "sections", max_columns: 3, sections };
}

class Strategy extends HTMLElement {
  static noEditor = true;
  static #builtWithModel = false;

  static getCreateSuggestions() {
    return { title: "Grocery Agent", icon: "mdi:pot-steam" };
  }

  /** Nothing else changes the layout, so it is not rebuilt under someone's finger. */
  static shouldRegenerate() {
    return store.view !== null && store.view.has_model !== Strategy.#builtWithModel;
  }

  /**
   * @param {object} _config
   * @param {import("./kit/types.js").Hass} hass
   */
  static async generate(_config, hass) {
    store.follow(hass);
    await store.answered;
    await textsLoaded();
    // Without a model the camera can only say how to add one, which does not belong on the first view.
    const hasModel = (Strategy.#builtWithModel = store.view?.has_model ?? false);
    /** @param {string[]} names */
    const pair = (...names) => names.map((name) => card(name, { grid_options: { columns: 12 } }));
    const [, dashboard, path] = location.pathname.split("/");
    const views = [
      view(
        "week",
        section(2, card("week", { plan_path: `/${dashboard}/plan` })),
        ...aside(hasModel ? pair("running-low", "photos") : [card("running-low")]),
        section(2, card("next-week")),
      ),
      view("plan", section(3, card("plan"))),
      view("cookbook", section(2, card("cookbook")), ...aside([card("chat")])),
      view("rules", section(2, card("rules")), ...aside(hasModel ? [card("shops")] : pair("shops", "photos"))),
    ];
    // index.js holds most cards back for a moment, but those on show should not wait.
    const { sections } = views.find((each) => each.path === path) ?? views[0];
    for (const { type } of sections.flatMap((each) => each.cards)) loadCard(type.replace(PREFIX, ""));
    return { views };
  }
}

await textsLoaded();
customElements.define("ll-strategy-dashboard-grocery-agent", Strategy);
(window.customStrategies ??= []).push({
  type: "grocery-agent",
  strategyType: "dashboard",
  name: "Grocery Agent",
  get description() {
    return t("description");
  },
});
