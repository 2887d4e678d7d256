// What can be done with one evening: swap its dinner, move it, skip it, or give a free evening one.

import { h } from "../kit/dom.js";
import { addDays, daysFrom, formatDate, sentenceCase } from "../kit/format.js";
import { openSheet } from "../kit/sheet.js";
import { plansOf, store } from "../kit/store.js";
import { textsOf } from "../kit/strings.js";
import { iconButton, option } from "../kit/widgets.js";
import { Shelf } from "./shelf.js";
import { dishStyles } from "./styles.js";

/** @import { Component } from "../kit/component.js" */
/** @import { Sheet } from "../kit/sheet.js" */
/** @import { Dinner, Stretch, View } from "../kit/types.js" */

const t = textsOf("dishes");

/** A dinner can be put off until a little after its plan ends, while its groceries keep. */
const DAYS_OF_GRACE = 2;

/**
 * @param {Component} owner
 * @param {Dinner} dinner
 * @param {Stretch} stretch The plan that the dinner is part of.
 */
export function changeButton(owner, dinner, stretch) {
  const open = () => openEvening(owner, dinner.date, stretch, dinner);
  return iconButton("dots", t("change", { title: dinner.title }), open);
}

/**
 * @param {Component} owner Has the date in `busy` meanwhile.
 * @param {string} date
 * @param {string} [recipe]
 */
export function swapDinner(owner, date, recipe) {
  return owner.act("swap_dinner", { date, recipe }, { name: date });
}

/**
 * @param {Component} owner
 * @param {string} date
 * @param {Stretch} stretch
 * @param {Dinner} [dinner]
 */
export function openEvening(owner, date, stretch, dinner) {
  const today = store.view?.today ?? date;
  openSheet({
    title: dinner?.title ?? t("addDinner"),
    subtitle: sentenceCase(formatDate(date)),
    styles: [dishStyles],
    render: (sheet) => [
      h(
        "div.options",
        null,
        date >= today && [
          option(
            "swap",
            t(dinner ? "swap" : "surprise"),
            t("swapHint"),
            sheet.closing(() => swapDinner(owner, date)),
          ),
          option(
            "book",
            t("choose"),
            null,
            sheet.closing(() => openChooser(owner, date)),
          ),
        ],
        dinner &&
          option(
            "skip",
            t("skip"),
            t("skipHint"),
            sheet.closing(() => skip(owner, dinner)),
          ),
      ),
      dinner && moves(owner, sheet, dinner, stretch, today),
    ],
  });
}

/**
 * @param {Component} owner
 * @param {Sheet} sheet
 * @param {Dinner} dinner
 * @param {Stretch} stretch
 * @param {string} today
 */
function moves(owner, sheet, { date }, { start, end, dinners }, today) {
  /** @param {string} to */
  const move = (to) => {
    const guess = rearrange((all) =>
      all.map((each) => ({ ...each, date: each.date === date ? to : each.date === to ? date : each.date })),
    );
    // The view can come before the action returns, and trading places twice would undo it.
    const recipe = dinners.find((each) => each.date === date)?.recipe;
    owner.act("move_dinner", { date, to }, { guess: (view) => planned(view, date) === recipe && guess(view) });
  };
  const days = daysFrom(start > today ? start : today, addDays(end, DAYS_OF_GRACE)).map((day) =>
    h(
      "button.chip",
      {
        type: "button",
        class: day !== date && dinners.some((each) => each.date === day) && "taken",
        "aria-pressed": day === date,
        onclick: sheet.closing(() => day !== date && move(day)),
      },
      h("span.small", null, formatDate(day, { weekday: "short" })),
      " ",
      h("strong", null, Number(day.slice(8))),
    ),
  );
  return [h("h3", null, t("move")), h("div.days", null, days), h("p.muted.small", null, t("moveHint"))];
}

/**
 * @param {Component} owner
 * @param {Dinner} dinner
 */
async function skip(owner, { date, title }) {
  const guess = rearrange((all) => all.filter((each) => each.date !== date));
  const response = await owner.act("skip_dinner", { date }, { guess });
  if (response) owner.toastChange(t("skipped", { title }), response);
}

/**
 * @param {Component} owner
 * @param {string} date
 */
function openChooser(owner, date) {
  const sheet = openSheet({
    title: t("choose"),
    subtitle: sentenceCase(formatDate(date)),
    size: "full",
    styles: [dishStyles],
    render: () => shelf.render(),
  });
  /** @type {Shelf} */
  const shelf = new Shelf(sheet, ({ recipe }) => sheet.closing(() => swapDinner(owner, date, recipe))(), ["dinners"]);
}

/**
 * @param {View} view
 * @param {string} date
 */
function planned(view, date) {
  const dinners = [view.week, ...plansOf(view)].flatMap((stretch) => stretch?.dinners ?? []);
  return dinners.find((each) => each.date === date)?.recipe;
}

/** @param {(dinners: Dinner[]) => Dinner[]} change */
function rearrange(change) {
  return (/** @type {View} */ view) => {
    for (const stretch of [view.week, ...plansOf(view)]) {
      if (stretch) stretch.dinners = change(stretch.dinners).sort((a, b) => a.date.localeCompare(b.date));
    }
    view.tonight = view.week?.dinners.find((each) => each.date === view.today) ?? null;
  };
}
