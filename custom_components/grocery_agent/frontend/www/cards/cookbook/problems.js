// Files that could not be read, and the way to mend those that are recipes.

import { editRecipe } from "../../editor/sheet.js";
import { h } from "../../kit/dom.js";
import { Remote } from "../../kit/remote.js";
import { openSheet } from "../../kit/sheet.js";
import { store } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { banner, iconButton, skeleton } from "../../kit/widgets.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { Problem, RecipePage } from "../../kit/types.js" */

const t = textsOf("cookbook");

/**
 * @param {Problem[]} problems
 * @param {(problem: Problem) => Child} [action]
 */
export function problemList(problems, action) {
  /** @param {Problem} problem */
  const words = ({ file, message }) => h("div.grow", null, h("strong", null, file), h("p.muted", null, message));
  return h(
    "ul.list",
    null,
    problems.map((problem) => h("li", null, words(problem), action?.(problem))),
  );
}

export function openProblems() {
  /** @param {Problem} problem */
  const edit = ({ file, editable }) =>
    editable &&
    iconButton("pencil", t("mend", { file }), () => sheet.attempt("edit", () => editRecipe(file)), {
      disabled: sheet.busy.has("edit"),
    });
  const sheet = openSheet({
    title: t("problems"),
    render: () => {
      const problems = cookbook.get({ limit: 1 }, store.view?.stamps.recipes)?.problems;
      if (!problems) return cookbook.failure() || skeleton(56);
      return problems.length ? problemList(problems, edit) : banner("good", t("noProblems"));
    },
  });
  /** @type {Remote<RecipePage>} */
  const cookbook = new Remote(sheet, "recipes");
}
