// Running low: the staples that may be due, each settled with one tap.

import { addGroceries } from "../../dishes/adding.js";
import { Card, defineCard } from "../../kit/card.js";
import { css, h, singleTap } from "../../kit/dom.js";
import { sentenceCase } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { common, textsOf } from "../../kit/strings.js";
import { button, emptyState, form, iconButton } from "../../kit/widgets.js";

/** @import { Question, View } from "../../kit/types.js" */

const t = textsOf("running-low");
const SHOWN_AT_FIRST = 5;

const styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 8px;
  }
  li {
    display: flex;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .add {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: 10px 8px 10px 12px;
    border-radius: inherit;
  }
  .add .medal {
    width: 36px;
    height: 36px;
    background: var(--accent);
    color: var(--on-accent);
  }
  .add .grow > * {
    display: block;
    line-height: 1.25;
  }
  .add strong {
    font-size: 1.125em;
  }
  .add .muted {
    font-size: 0.8125em;
  }
  .enough {
    flex: none;
    width: 76px;
    padding: 0 8px;
    border-left: 2px solid var(--surface);
    border-radius: 0 var(--radius) var(--radius) 0;
    font-size: 0.875em;
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
  }
  li button:active {
    background: var(--accent-tint);
  }
  form {
    margin-top: auto;
  }
`;

class RunningLowCard extends Card {
  /** @override */
  static styles = [styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  showAll = false;
  typed = "";

  /** @override @param {View} view */
  subtitle(view) {
    return questionsOf(view).length > 0 && t("subtitle");
  }

  /** @override @param {View} view */
  render(view) {
    const questions = questionsOf(view);
    const shown = this.showAll ? questions : questions.slice(0, SHOWN_AT_FIRST);
    const count = questions.length - shown.length;
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => this.update({ typed: target.value });
    return [
      shown.length > 0
        ? h(
            "ul",
            null,
            shown.map((question) => this.#chip(question, view)),
          )
        : view.low.has_history
          ? emptyState("check", t("empty"), t("emptyHint"))
          : emptyState("basket", t("learning"), t("learningHint")),
      count > 0 && button(t("more", { count }), () => this.update({ showAll: true }), { kind: "quiet" }),
      form(
        () => this.#addTyped(),
        h(
          "div.row",
          null,
          h("input", {
            placeholder: t("other"),
            "aria-label": t("otherLabel"),
            required: true,
            ".value": this.typed,
            oninput,
          }),
          iconButton("plus", common("add"), null, { kind: "primary", busy: this.busy.has("add_items_to_cart") }),
        ),
      ),
    ];
  }

  /**
   * @param {Question} question
   * @param {View} view
   */
  #chip(question, view) {
    const { key, name, reason } = question;
    return h(
      "li",
      { key },
      h(
        "button.add",
        { type: "button", onclick: singleTap(() => this.#add(question, view)) },
        h("span.medal", { role: "img", "aria-label": common("add") }, icon("plus")),
        h("span.grow", null, h("strong", null, name), h("span.muted", null, sentenceCase(reason))),
      ),
      h(
        "button.enough",
        { type: "button", "aria-label": t("enoughOf", { name }), onclick: singleTap(() => this.#enough(question)) },
        t("enough"),
      ),
    );
  }

  /**
   * @param {Question} question
   * @param {View} view
   */
  async #add({ key, name }, { plan }) {
    const guess = answered(key);
    if (plan?.ask.some((asked) => asked.key === key)) {
      const changed = await this.act("change_item", { start: plan.start, food: key, change: "add" }, { guess });
      if (changed) this.toastChange(t("inPlan", { name }), changed);
    } else {
      await addGroceries(this, "restock", { foods: [key] }, { guess });
    }
  }

  /** @param {Question} question */
  async #enough({ key, name }) {
    const done = await this.act("set_stock", { food: key, level: "enough" }, { guess: answered(key) });
    if (done) this.toastChange(t("noted", { name }), done);
  }

  async #addTyped() {
    const text = this.typed;
    if ((await addGroceries(this, "add_items_to_cart", { text })) && this.typed === text) this.typed = "";
  }
}

/**
 * Return what is due or in doubt, apart from what a plan is about to buy.
 * @param {View} view
 */
function questionsOf({ low, plan }) {
  const coming = new Set(plan?.items.flatMap((item) => (item.status === "pending" ? item.key : [])));
  const all = [...low.questions, ...(plan?.ask ?? [])];
  return all.filter(({ key }, index) => !coming.has(key) && all.findIndex((other) => other.key === key) === index);
}

/** @param {string} key */
function answered(key) {
  return (/** @type {View} */ { low, plan }) => {
    low.questions = low.questions.filter((question) => question.key !== key);
    if (plan) plan.ask = plan.ask.filter((question) => question.key !== key);
  };
}

defineCard("grocery-agent-running-low", RunningLowCard);
