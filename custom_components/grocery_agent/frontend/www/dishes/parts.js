// The parts that show a dish, wherever it appears.

import { h } from "../kit/dom.js";
import { formatMinutes } from "../kit/format.js";
import { icon } from "../kit/icons.js";
import { textsOf } from "../kit/strings.js";

/** @import { Component } from "../kit/component.js" */
/** @import { Dinner, Dish, View } from "../kit/types.js" */

const t = textsOf("dishes");

/**
 * @param {Dish} dish
 * @param {(rating: number) => unknown} onrate
 */
export function stars({ title, rating }, onrate) {
  return h(
    "div.stars",
    { role: "group", "aria-label": t("rating", { title }) },
    [1, 2, 3, 4, 5].map((count) =>
      h(
        "button.star",
        {
          type: "button",
          class: count <= (rating ?? 0) && "lit",
          "aria-label": t("stars", { count }),
          "aria-pressed": count === rating,
          onclick: () => onrate(count),
        },
        icon("star"),
      ),
    ),
  );
}

/**
 * Rate a recipe, or clear its rating. Every card shows it at once.
 * @param {Component} owner
 * @param {string} recipe
 * @param {number | null} rating
 */
export function rate(owner, recipe, rating) {
  /** @param {View} view */
  const guess = (view) => {
    for (const dinner of [view.tonight, ...(view.week?.dinners ?? []), ...view.unrated]) {
      if (dinner?.recipe === recipe) dinner.rating = rating;
    }
  };
  return rating
    ? owner.act("rate_dinner", { recipe, rating }, { guess })
    : owner.act("clear_rating", { recipe }, { guess });
}

/** @param {Dish} dish */
export function timeFact({ minutes }) {
  return !!minutes && h("span.fact", null, icon("clock"), formatMinutes(minutes));
}

/** @param {Dinner} dinner */
export function warningLine({ warning }) {
  return warning && h("span.warning", null, icon("alert"), warning);
}

/** @param {Dish} dish */
export function ratingFact({ rating }) {
  return (
    rating && h("span.fact.lit", { role: "img", "aria-label": t("stars", { count: rating }) }, icon("star"), rating)
  );
}
