// The cookbook: every recipe, to search and read, and ways to add more.

import { openRecipe } from "../../dishes/recipe-sheet.js";
import { Shelf } from "../../dishes/shelf.js";
import { dishStyles } from "../../dishes/styles.js";
import { Card, defineCard } from "../../kit/card.js";
import { store } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { button, emptyState, skeleton } from "../../kit/widgets.js";
import { openAdd } from "./add-sheet.js";
import { openProblems } from "./problems.js";

const t = textsOf("cookbook");

class CookbookCard extends Card {
  /** @override */
  static styles = [dishStyles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  #shelf = new Shelf(this, openRecipe);

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    store.refresh();
  }

  /** @override */
  placeholder() {
    return skeleton(52, 48, 200, 200);
  }

  /** @override */
  subtitle() {
    const page = this.#shelf.page.data;
    // A blank line until the count is known, so that nothing moves when it comes.
    return page ? t(page.found < page.total ? "found" : "total", { found: page.found, count: page.total }) : "\u00a0";
  }

  /** @override */
  tools() {
    return button(common("add"), openAdd, { icon: "plus" });
  }

  /** @override */
  render() {
    const shelf = this.#shelf.render();
    const page = this.#shelf.page.data;
    return [
      page?.total === 0
        ? emptyState(
            "book",
            t("empty"),
            t("emptyHint"),
            button(t("addTitle"), openAdd, { kind: "primary", icon: "plus" }),
          )
        : shelf,
      !!page?.problems.length && button(t("problems"), openProblems, { kind: "danger", icon: "alert" }),
    ];
  }
}

defineCard("grocery-agent-cookbook", CookbookCard);
