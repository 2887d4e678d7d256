// This week: tonight's dinner large, the others beside it, and those that still want a rating.

import { changeButton } from "../../dishes/dinner-sheet.js";
import { rate, stars, timeFact, warningLine } from "../../dishes/parts.js";
import { picture } from "../../dishes/picture.js";
import { openRecipe } from "../../dishes/recipe-sheet.js";
import { dishStyles } from "../../dishes/styles.js";
import { Card, defineCard } from "../../kit/card.js";
import { h } from "../../kit/dom.js";
import { formatDay, formatNumber, formatRange, sentenceCase } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { textsOf } from "../../kit/strings.js";
import { button, emptyState, skeleton } from "../../kit/widgets.js";
import { styles } from "./styles.js";

/** @import { Dinner, View } from "../../kit/types.js" */

const t = textsOf("week");
const LONG_TITLE = 40;
const LINGER_MS = 20_000;

/**
 * Dinners that were rated a moment ago stay, so that a slip can be mended and no row moves. They are kept outside the
 * card, which Home Assistant replaces after reconnecting.
 * @type {Map<string, Dinner>}
 */
const lingering = new Map();
let lingerTimer = 0;

class WeekCard extends Card {
  /** @override */
  static styles = [dishStyles, styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @override */
  static options() {
    return [
      { name: "only_tonight", label: t("onlyTonight"), selector: { boolean: {} } },
      { name: "plan_path", label: t("planPath"), selector: { navigation: {} } },
    ];
  }

  /** @override */
  placeholder() {
    return skeleton(316, 230);
  }

  /** @override @param {View} view */
  subtitle({ week }) {
    return week && formatRange(week.start, week.end);
  }

  /** @override @param {View} view */
  tools({ week, plan }) {
    return week && plan?.status === "proposed" && this.config.plan_path && button(t("review"), () => this.#showPlan());
  }

  /** @override @param {View} view */
  render(view) {
    const dinners = view.week?.dinners ?? [];
    const next = view.tonight ?? dinners.find((dinner) => dinner.date >= view.today);
    const hero = next && this.#hero(next, view);
    if (this.config.only_tonight) return hero ?? this.#empty(view);
    const others = dinners.filter((dinner) => dinner.date !== next?.date);
    const unrated = [...new Map([...view.unrated.map(byDate), ...lingering]).values()]
      .filter((dinner) => dinner.date !== next?.date)
      .sort((a, b) => b.date.localeCompare(a.date));
    return [
      hero,
      others.length > 0 &&
        h(
          "ul.tiles",
          null,
          others.map((dinner) => this.#tile(dinner, view)),
        ),
      !hero && !others.length && this.#empty(view),
      unrated.length > 0 && [
        h("p.headline", null, t("unrated")),
        h(
          "ul.unrated.list",
          null,
          unrated.map((dinner) => this.#unrated(dinner, view)),
        ),
      ],
    ];
  }

  /**
   * @param {Dinner} dinner
   * @param {View} view
   */
  #hero(dinner, { today, week }) {
    const open = () => openRecipe(dinner);
    return h(
      "div.hero",
      { class: this.busy.has(dinner.date) && "waiting" },
      picture(dinner, { inSight: true, onclick: open }),
      h(
        "div.words",
        null,
        h("p.eyebrow", null, dinner.date === today ? t("tonight") : formatDay(dinner.date, today)),
        h("p.name", { class: dinner.title.length > LONG_TITLE && "long", onclick: open }, dinner.title),
        h("p.facts", null, timeFact(dinner), h("span.fact", null, icon("people"), formatNumber(dinner.servings))),
        warningLine(dinner) || h("p.reason", null, sentenceCase(dinner.reason)),
        h(
          "div.wrap",
          null,
          button(t("cook"), open, { kind: "primary" }),
          stars(dinner, (rating) => rate(this, dinner.recipe, rating)),
        ),
      ),
      week && changeButton(this, dinner, week),
    );
  }

  /**
   * @param {Dinner} dinner
   * @param {View} view
   */
  #tile(dinner, { today, week }) {
    return h(
      "li.tile",
      { key: dinner.recipe, class: this.busy.has(dinner.date) ? "waiting" : dinner.date < today && "past" },
      dishButton(dinner, today),
      stars(dinner, (rating) => rate(this, dinner.recipe, rating)),
      week && changeButton(this, dinner, week),
    );
  }

  /**
   * @param {Dinner} dinner
   * @param {View} view
   */
  #unrated(dinner, { today }) {
    /** @param {number} rating */
    const onrate = async (rating) => {
      lingering.set(dinner.date, { ...dinner, rating });
      clearTimeout(lingerTimer);
      lingerTimer = setTimeout(() => {
        lingering.clear();
        this.update();
      }, LINGER_MS);
      if (!(await rate(this, dinner.recipe, rating))) lingering.delete(dinner.date);
      this.update();
    };
    return h("li", { key: dinner.date }, dishButton(dinner, today), stars(dinner, onrate));
  }

  /** @param {View} view */
  #empty({ week, plan }) {
    if (week) return emptyState("pot", t("noDinners"));
    /** @type {Parameters<typeof button>[2]} */
    const options = { kind: "primary", busy: this.busy.size > 0 };
    if (plan?.status !== "proposed") {
      const propose = async () => (await this.act("plan_week", { review: true })) && this.#showPlan();
      return emptyState("pot", t("empty"), t("emptyHint"), button(t("plan"), propose, options));
    }
    const confirm = () => this.act("confirm_plan", { start: plan.start, revision: plan.revision });
    const next = this.config.plan_path
      ? button(t("review"), () => this.#showPlan(), options)
      : button(t("confirm"), confirm, options);
    return emptyState("basket", t("waiting"), plan.dinners.map((dinner) => dinner.title).join(" · "), next);
  }

  #showPlan() {
    if (!this.config.plan_path) return;
    history.pushState(null, "", this.config.plan_path);
    window.dispatchEvent(new CustomEvent("location-changed"));
  }
}

/**
 * @param {Dinner} dinner
 * @returns {[string, Dinner]}
 */
const byDate = (dinner) => [dinner.date, dinner];

/**
 * @param {Dinner} dinner
 * @param {string} today
 */
function dishButton(dinner, today) {
  return h(
    "button.dish",
    { type: "button", onclick: () => openRecipe(dinner) },
    picture(dinner),
    h(
      "span.words",
      null,
      h("span.eyebrow", null, formatDay(dinner.date, today)),
      h("span.name", null, dinner.title),
      warningLine(dinner),
    ),
  );
}

defineCard("grocery-agent-week", WeekCard);
