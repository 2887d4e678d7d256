// How each ingredient line was understood, and teaching a word that was not.

import { groupHeading } from "../dishes/ingredients.js";
import { h, singleTap } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Remote } from "../kit/remote.js";
import { openSheet } from "../kit/sheet.js";
import { textsOf } from "../kit/strings.js";
import { button, field } from "../kit/widgets.js";

/** @import { Component } from "../kit/component.js" */
/** @import { Food, Line } from "./types.js" */

const t = textsOf("editor");

/**
 * @param {Component} owner
 * @param {Line[]} lines
 */
export function lineList(owner, lines) {
  return h(
    "ul.lines",
    null,
    lines.map((line, index) =>
      h(
        "li",
        { class: line.unknown && "unknown" },
        groupHeading(lines, index),
        h(
          "div.line",
          { class: !line.bought && !line.part && "muted" },
          icon(line.unknown ? "alert" : line.part ? "book" : line.bought ? "basket" : "skip"),
          h("div.grow", null, meaning(line), h("p.small.muted", null, line.text)),
        ),
        line.unknown && suggestions(owner, line),
      ),
    ),
  );
}

/** @param {Line} line */
function meaning({ amount, name, part, bought, unknown }) {
  const remark = unknown ? t("unknown") : part ? t("part") : !bought && t("notBought");
  const details = [!part && bought && amount, remark].filter(Boolean);
  return h(
    "p",
    null,
    h("strong", null, part ?? name),
    details.map((detail) => ` · ${detail}`),
  );
}

/**
 * @param {Component} owner
 * @param {Line} line
 */
function suggestions(owner, { name, suggestions }) {
  const disabled = owner.busy.has("add_rule");
  /** @param {Food} food */
  const teach = async (food) => {
    const response = await owner.act("add_rule", { rule: "aliases", subject: name, value: food.food });
    if (response) owner.toastChange(t("taught", { word: name, food: food.name }), response);
  };
  return h(
    "div.wrap",
    { role: "group", "aria-label": t("whatIs", { word: name }) },
    suggestions.length > 0 && h("span.muted", null, t("didYouMean")),
    suggestions.map((food) =>
      button(
        food.name,
        singleTap(() => teach(food)),
        { disabled },
      ),
    ),
    button(
      t(suggestions.length ? "otherFood" : "searchFood"),
      singleTap(() => openFoodSearch(name, teach)),
      { kind: suggestions.length ? "quiet" : undefined, icon: "search", disabled },
    ),
  );
}

/**
 * @param {string} word
 * @param {(food: Food) => unknown} onchoose
 */
function openFoodSearch(word, onchoose) {
  let query = "";
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    query = target.value.trim();
    sheet.update();
  };
  const results = () => {
    const foods = remote.get({ query })?.foods;
    if (!foods || remote.error) return remote.failure();
    if (!foods.length) return h("p.muted", null, t("noFood"));
    const choose = (/** @type {Food} */ food) => sheet.closing(() => onchoose(food));
    return h(
      "div.wrap",
      null,
      foods.map((food) => button(food.name, choose(food))),
    );
  };
  const sheet = openSheet({
    title: t("whatIs", { word }),
    render: () => [
      field(t("searchFood"), { type: "search", maxlength: 200, autofocus: true, oninput }),
      query && results(),
    ],
  });
  /** @type {Remote<{ foods: Food[] }>} */
  const remote = new Remote(sheet, "foods");
}
