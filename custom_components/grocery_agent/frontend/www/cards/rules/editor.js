// The sheets that add or change a rule. The rules file checks the values, and its errors show in the sheet.

import { h } from "../../kit/dom.js";
import { addDays, formatDate, sentenceCase } from "../../kit/format.js";
import { openSheet } from "../../kit/sheet.js";
import { store } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { button, chip, field, form, option } from "../../kit/widgets.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { Rule } from "../../kit/types.js" */

const t = textsOf("rules");

/** @typedef {Parameters<typeof t>[0]} Text */

const A_MONDAY = "2024-01-01";
const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** The rules that a household starts without, each with its icon. */
const ADDABLE = /** @type {const} */ ([
  ["avoid", "skip"],
  ["always_at_home", "home"],
  ["away", "calendar"],
  ["substitutions", "swap"],
  ["quotas", "pot"],
  ["restock_days", "refresh"],
  ["keep_packs", "basket"],
  ["aliases", "book"],
  ["budget", "wallet"],
  ["week_starts", "clock"],
]);

/** @type {Record<string, () => [value: string | boolean, label: string][]>} */
const CHOICES = {
  diet: () => /** @type {const} */ (["vegan", "vegetarian", "pescatarian", "any"]).map((diet) => [diet, t(diet)]),
  seasonal: () => [
    [true, t("yes")],
    [false, t("no")],
  ],
  week_starts: () =>
    WEEKDAYS.map((day, n) => [day, sentenceCase(formatDate(addDays(A_MONDAY, n), { weekday: "long" }))]),
};

/** @type {(label: Text, name: string, props?: object) => Child} */
const input = (label, name, props) => field(t(label), { name, required: true, ...props });
/** @type {(label: Text, name: string, props?: object) => Child} */
const number = (label, name, props) =>
  input(label, name, { type: "number", inputmode: "decimal", min: 0, step: "any", ...props });
/** @type {(label: Text, name?: string) => Child} */
const first = (label, name = "subject") => input(label, name, { autofocus: true });

/** @type {Record<string, (value: unknown) => Child>} Fields other than `subject` and `value` make up a value together. */
const FIELDS = {
  avoid: () => first("foodOrAllergen", "value"),
  always_at_home: () => first("food", "value"),
  away: () => {
    const date = { type: "date", value: store.view?.today, min: store.view?.today };
    /** @param {{ target: HTMLInputElement }} event */
    const onchange = ({ target }) => {
      const last = target.form?.to;
      if (last.value < target.value) last.value = target.value;
    };
    return [input("firstDay", "from", { ...date, onchange }), input("lastDay", "to", date)];
  },
  substitutions: () => [first("asksFor"), input("buyInstead", "value")],
  quotas: () => [
    first("foodOrTag"),
    number("atLeast", "min", { required: false }),
    number("atMost", "max", { required: false }),
  ],
  restock_days: () => [first("food"), number("everyDays", "value")],
  keep_packs: () => [first("food"), number("packs", "value")],
  aliases: () => [first("ourWord"), input("means", "value")],
  budget: (value) => number("amount", "value", { value, autofocus: true }),
};

export function openRuleKinds() {
  openSheet({
    title: t("addRule"),
    render: (sheet) =>
      h(
        "div",
        null,
        ADDABLE.map(([rule, sign]) =>
          option(
            sign,
            t(rule),
            null,
            sheet.closing(() => openRule(rule)),
          ),
        ),
      ),
  });
}

/**
 * @param {string} rule
 * @param {Rule} [entry] The setting as it is now.
 */
export function openRule(rule, entry) {
  const sheet = openSheet({
    title: t(/** @type {Text} */ (rule)),
    subtitle: entry?.sentence,
    render: () => [
      rule in CHOICES
        ? h(
            "div.wrap",
            null,
            CHOICES[rule]().map(([value, label]) => chip(label, value === chosen, () => save({ value }))),
          )
        : form(
            submit,
            FIELDS[rule]?.(entry?.value) ?? number("number", "value", { value: entry?.value, autofocus: true }),
            button(common("save"), null, { kind: "primary", busy: sheet.busy.size > 0 }),
          ),
      entry &&
        ADDABLE.some(([name]) => name === rule) &&
        button(t("removeRule"), remove, { kind: "danger", icon: "trash" }),
    ],
  });
  let chosen = entry?.value;

  /** @param {{ subject?: string, value: unknown }} fields */
  async function save(fields) {
    chosen = fields.value;
    if (await sheet.act("add_rule", { rule, ...fields })) sheet.close();
    else chosen = entry?.value;
  }

  /** @param {Record<string, string>} values */
  function submit({ subject, value, ...parts }) {
    const given = Object.entries(parts).filter(([, part]) => part);
    // As numbers, or the file would hold them in quotes.
    const typed = (/** @type {string} */ text) => (/^[\d.]+$/.test(text) ? Number(text) : text.trim());
    save({
      subject,
      value: value ? typed(value) : Object.fromEntries(given.map(([name, part]) => [name, typed(part)])),
    });
  }

  async function remove() {
    if (await sheet.act("remove_rule", { rule })) sheet.close();
  }
}
