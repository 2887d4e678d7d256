// The recipes to browse: a search box, filters and a page of tiles.

import { h } from "../kit/dom.js";
import { sentenceCase } from "../kit/format.js";
import { icon } from "../kit/icons.js";
import { Remote } from "../kit/remote.js";
import { store } from "../kit/store.js";
import { textsOf } from "../kit/strings.js";
import { button, chip, emptyState, skeleton } from "../kit/widgets.js";
import { ratingFact, timeFact } from "./parts.js";
import { picture } from "./picture.js";

/** @import { Dish, RecipePage } from "../kit/types.js" */

const t = textsOf("dishes");
const PAGE = 12;
const TYPING_MS = 120;
const FILTERS = /** @type {const} */ (["dinners", "quick", "favourites", "unrated"]);
/** The starter recipes have English tags in every language. */
const TRANSLATED_TAGS = /** @type {const} */ ([
  "eggs",
  "noodles",
  "oven",
  "potatoes",
  "rice",
  "salad",
  "soup",
  "stew",
  "spring",
  "summer",
  "autumn",
  "winter",
]);

export class Shelf {
  /** @type {{ query: string, filters: string[], tag?: string, limit: number }} */
  #wanted;
  #typed = "";
  #typing = 0;

  /**
   * @param {{ update(): void }} owner
   * @param {(dish: Dish) => unknown} onchoose
   * @param {string[]} [filters]
   */
  constructor(owner, onchoose, filters = []) {
    this.owner = owner;
    this.onchoose = onchoose;
    /** @type {Remote<RecipePage>} */
    this.page = new Remote(owner, "recipes");
    this.#wanted = { query: "", filters, limit: PAGE };
  }

  render() {
    const page = this.page.get(this.#wanted, store.view?.stamps.recipes);
    const { filters, tag } = this.#wanted;
    /** @param {string} name */
    const toggled = (name) => (filters.includes(name) ? filters.filter((other) => other !== name) : [...filters, name]);
    const input = { type: "search", placeholder: t("search"), "aria-label": t("search"), maxlength: 200 };
    return [
      h("label.search", null, icon("search"), h("input", { ...input, ".value": this.#typed, oninput: this.#oninput })),
      h(
        "div.filters",
        { role: "group", "aria-label": t("filters") },
        FILTERS.map((name) => chip(t(name), filters.includes(name), () => this.#want({ filters: toggled(name) }))),
        page?.tags.map((name) =>
          chip(tagName(name), name === tag, () => this.#want({ tag: name === tag ? undefined : name })),
        ),
      ),
      this.page.failure() || (page ? this.#results(page) : skeleton(200, 200)),
    ];
  }

  /** @param {RecipePage} page */
  #results({ recipes, found }) {
    if (!found) return emptyState("search", t("nothingFound"), t("nothingFoundHint"));
    const more = () => this.#want({ limit: recipes.length + 2 * PAGE });
    return [
      h(
        "ul.tiles",
        null,
        recipes.map((dish) => this.#tile(dish)),
      ),
      found > recipes.length && button(t("showMore"), more, { class: "centred", busy: this.page.loading }),
    ];
  }

  /** @param {Dish} dish */
  #tile(dish) {
    const facts = h("span.facts.small", null, timeFact(dish), ratingFact(dish));
    const words = h("span.words", null, h("span.name", null, dish.title), facts);
    const onclick = () => this.onchoose(dish);
    return h("li.tile", { key: dish.recipe }, h("button.dish", { type: "button", onclick }, picture(dish), words));
  }

  /** @param {{ target: HTMLInputElement }} event */
  #oninput = ({ target }) => {
    this.#typed = target.value;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#want({ query: this.#typed }), TYPING_MS);
  };

  /** @param {object} change */
  #want(change) {
    this.#wanted = { ...this.#wanted, limit: PAGE, ...change };
    this.owner.update();
  }
}

/** @param {string} tag */
export function tagName(tag) {
  const known = TRANSLATED_TAGS.find((name) => name === tag);
  return known ? t(`tag_${known}`) : sentenceCase(tag);
}
