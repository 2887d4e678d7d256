// The plan: ask for one, look it over, and follow it into the cart.

import { dishStyles } from "../../dishes/styles.js";
import { Card, defineCard } from "../../kit/card.js";
import { h } from "../../kit/dom.js";
import { addDays, daysBetween, formatRange } from "../../kit/format.js";
import { openSheet } from "../../kit/sheet.js";
import { plansOf } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { banner, button, chip, emptyState, skeleton, stepper } from "../../kit/widgets.js";
import { shoppingList } from "./list.js";
import { menu } from "./menu.js";
import { styles } from "./styles.js";
import { summary } from "./summary.js";

/** @import { Component } from "../../kit/component.js" */
/** @import { Plan, View } from "../../kit/types.js" */

const t = textsOf("plan");
const MAX_DAYS = 31;

class PlanCard extends Card {
  /** @override */
  static styles = [dishStyles, styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @type {number | undefined} Unset until someone changes it, which leaves the length to the house rules. */
  days;
  /** @type {{ start: string, newest?: string } | undefined} The plan that someone chose, until a newer one is made. */
  chosen;

  /** @override */
  placeholder() {
    return skeleton(104, 400);
  }

  /** @override @param {View} view */
  subtitle(view) {
    const plan = this.#shown(view);
    return plan && formatRange(plan.start, plan.end);
  }

  /** @override @param {View} view */
  tools(view) {
    const plan = this.#shown(view);
    if (!plan) return null;
    const [label, span] = plan.status === "proposed" ? [t("changeDays"), plan] : [t("ahead"), view.upcoming];
    const open = () =>
      openSheet({
        title: label,
        styles: [styles],
        render: (sheet) => this.#ask(sheet, span, sheet.close),
        onclose: () => (this.days = undefined),
      });
    return button(label, open, { icon: "calendar" });
  }

  /** @override @param {View} view */
  render(view) {
    const plan = this.#shown(view);
    if (!plan) return this.#ask(this, view.upcoming);
    /** @param {Plan} each */
    const tab = ({ start, end }) =>
      chip(formatRange(start, end), start === plan.start, () =>
        this.update({ chosen: { start, newest: view.plan?.start } }),
      );
    const notes = plan.notes.filter((note) => !plan.dinners.some((dinner) => dinner.warning?.includes(note)));
    return [
      view.earlier.length > 0 && h("div.wrap", { role: "group", "aria-label": t("which") }, plansOf(view).map(tab)),
      summary(this, plan),
      h(
        "div.columns",
        null,
        h(
          "section.stack",
          null,
          h("p.headline", null, t("menu")),
          menu(this, plan, view.today),
          notes.length > 0 &&
            banner(
              "info",
              h(
                "div.stack.small",
                null,
                notes.map((note) => h("p", null, note)),
              ),
            ),
        ),
        h("section.stack", null, h("p.headline", null, t("list")), shoppingList(this, plan)),
      ),
    ];
  }

  /** @param {View} view */
  #shown({ plan, earlier }) {
    const start = this.chosen?.newest === plan?.start && this.chosen?.start;
    return earlier.find((each) => each.start === start) ?? plan;
  }

  /**
   * @param {Component} owner
   * @param {{ start: string, end: string }} span
   * @param {() => void} [done]
   */
  #ask(owner, { start, end }, done) {
    const count = this.days ?? daysBetween(start, end) + 1;
    /** @param {number} days */
    const onchange = (days) => {
      this.days = days;
      owner.update();
    };
    const propose = async () => {
      if (!(await owner.act("plan_week", { start, days: this.days, review: true }))) return;
      this.days = undefined;
      done?.();
    };
    return emptyState(
      "calendar",
      t("empty"),
      formatRange(start, addDays(start, count - 1)),
      stepper(t("days", { count }), count, onchange, { max: MAX_DAYS }),
      button(t("propose"), propose, { kind: "primary", busy: owner.busy.has("plan_week") }),
    );
  }
}

defineCard("grocery-agent-plan", PlanCard);
