// A plan's evenings, day by day.

import { changeButton, openEvening, swapDinner } from "../../dishes/dinner-sheet.js";
import { warningLine } from "../../dishes/parts.js";
import { picture } from "../../dishes/picture.js";
import { openRecipe } from "../../dishes/recipe-sheet.js";
import { h } from "../../kit/dom.js";
import { daysFrom, formatDate, sentenceCase } from "../../kit/format.js";
import { textsOf } from "../../kit/strings.js";
import { iconButton } from "../../kit/widgets.js";

/** @import { Component } from "../../kit/component.js" */
/** @import { Plan } from "../../kit/types.js" */

const t = textsOf("plan");

/**
 * @param {Component} owner
 * @param {Plan} plan
 * @param {string} today
 */
export function menu(owner, plan, today) {
  const coming = daysFrom(plan.start, plan.end).filter((date) => date >= today);
  const dates = [...new Set([...coming, ...plan.dinners.map((dinner) => dinner.date)])].sort();
  return h(
    "ul.evenings.list",
    null,
    dates.map((date) => evening(owner, plan, date, today)),
  );
}

/**
 * @param {Component} owner
 * @param {Plan} plan
 * @param {string} date
 * @param {string} today
 */
function evening(owner, plan, date, today) {
  const dinner = plan.dinners.find((each) => each.date === date);
  const busy = owner.busy.has(date);
  const day = h(
    "time.date",
    { datetime: date },
    h("span.small.muted", null, formatDate(date, { weekday: "short" })),
    h("strong", null, Number(date.slice(8))),
  );
  if (!dinner) {
    const add = iconButton("plus", t("addOn", { day: formatDate(date) }), () => openEvening(owner, date, plan), {
      busy,
    });
    return h("li.free", { key: date }, day, h("span.grow", null, t("free")), add);
  }
  return h(
    "li",
    { key: date, class: busy && "waiting" },
    day,
    h(
      "button.dish",
      { type: "button", onclick: () => openRecipe(dinner) },
      picture(dinner),
      h(
        "span.words",
        null,
        h("span.name", null, dinner.title),
        warningLine(dinner) || h("span.reason", null, sentenceCase(dinner.reason)),
      ),
    ),
    date >= today && iconButton("swap", t("swap", { title: dinner.title }), () => swapDinner(owner, date), { busy }),
    changeButton(owner, dinner, plan),
  );
}
