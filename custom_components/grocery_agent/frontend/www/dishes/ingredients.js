// An open recipe's ingredients: lines to tick, the way to its parts, and the variant that is not cooked.

import { h } from "../kit/dom.js";
import { textsOf } from "../kit/strings.js";
import { iconButton } from "../kit/widgets.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Part, Recipe } from "../kit/types.js" */

const t = textsOf("dishes");

/**
 * The name of a line's group, above the first line of that group.
 * @param {{ group: string | null }[]} lines
 * @param {number} index
 */
export function groupHeading(lines, index) {
  const { group } = lines[index];
  return group && group !== lines[index - 1]?.group && h("p.group.headline", null, group);
}

/**
 * @param {Recipe} recipe
 * @param {(index: number, text: string) => Child} tick
 * @param {(part: Part) => unknown} onpart
 */
export function ingredientList({ ingredients, unused }, tick, onpart) {
  /** @param {Part} part */
  const link = (part) =>
    iconButton("next", t("openPart", { title: part.title }), () => onpart(part), { class: "round part" });
  return h(
    "ul.ingredients",
    null,
    ingredients.map(({ text, part }, index) =>
      h("li", null, groupHeading(ingredients, index), h("div.row", null, tick(index, text), part && link(part))),
    ),
    unused.map(({ text, group }, index) =>
      h(
        "li.unused.muted",
        null,
        (!index || group !== unused[index - 1].group) && [
          groupHeading(unused, index),
          h("p.small", null, t("notBought")),
        ],
        h("p.line", null, text),
      ),
    ),
  );
}
