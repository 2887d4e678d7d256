// The cookbook: every recipe, to search and read, and a way to import more.

import { openRecipe } from "../../dishes/recipe-sheet.js";
import { Shelf } from "../../dishes/shelf.js";
import { dishStyles } from "../../dishes/styles.js";
import { Card, defineCard } from "../../kit/card.js";
import { h } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { store } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { button, emptyState, field, form, skeleton } from "../../kit/widgets.js";

/** @import { RecipePage } from "../../kit/types.js" */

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
    return button(t("import"), openImport, { icon: "plus" });
  }

  /** @override */
  render() {
    const shelf = this.#shelf.render();
    const page = this.#shelf.page.data;
    return [
      page?.total === 0 ? emptyState("book", t("empty"), t("emptyHint")) : shelf,
      !!page?.problems.length && button(t("problems"), () => openProblems(page), { kind: "danger", icon: "alert" }),
    ];
  }
}

function openImport() {
  openSheet({
    title: t("importTitle"),
    render: (sheet) =>
      form(
        async ({ url }) => {
          const saved = await sheet.attempt("import", async () => {
            const { recipe } = await store.act("import_recipe", { url });
            return store.command("recipe", { recipe });
          });
          if (!saved) return;
          sheet.close();
          openRecipe(saved);
        },
        field(t("address"), {
          name: "url",
          inputmode: "url",
          autocapitalize: "off",
          placeholder: "https://",
          required: true,
          autofocus: true,
        }),
        button(t("import"), null, { kind: "primary", busy: sheet.busy.has("import") }),
      ),
  });
}

/** @param {RecipePage} page */
function openProblems({ problems }) {
  openSheet({
    title: t("problems"),
    render: () =>
      problems.map(({ file, message }) => h("div", null, h("strong", null, file), h("p.muted", null, message))),
  });
}

defineCard("grocery-agent-cookbook", CookbookCard);
