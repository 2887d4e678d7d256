// Next week: the candidates, to tap the ones that the household wants.

import { ratingFact, timeFact } from "../../dishes/parts.js";
import { picture } from "../../dishes/picture.js";
import { openRecipe } from "../../dishes/recipe-sheet.js";
import { dishStyles } from "../../dishes/styles.js";
import { Card, defineCard } from "../../kit/card.js";
import { css, h } from "../../kit/dom.js";
import { formatDate, formatRange, sentenceCase } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { store } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { button, emptyState, iconButton, skeleton } from "../../kit/widgets.js";

/** @import { Candidate, View } from "../../kit/types.js" */

const t = textsOf("next-week");

const styles = css`
  .head {
    flex-wrap: wrap;
    row-gap: 16px;
  }
  .head > .grow {
    flex-basis: 150px;
  }
  .tiles {
    grid-template-columns: repeat(2, 1fr);
  }
  @container (max-width: 440px) {
    .dish .picture {
      aspect-ratio: 1;
    }
  }
  @container (min-width: 560px) {
    .tiles {
      grid-template-columns: repeat(3, 1fr);
    }
  }
  .pick {
    position: absolute;
    top: 11px;
    left: 11px;
    display: grid;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: var(--surface);
    color: var(--text);
  }
  [aria-pressed="true"] .pick {
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-pressed="true"] .pick .icon {
    stroke-width: 2.8;
  }
  [aria-pressed="true"] .picture {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  [aria-pressed="true"] .name {
    color: var(--accent);
  }
`;

class NextWeekCard extends Card {
  /** @override */
  static styles = [dishStyles, styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @override */
  placeholder() {
    return skeleton(230, 230);
  }

  /** @override @param {View} view */
  subtitle({ ballot }) {
    if (!ballot?.candidates.length) return null;
    const picked = countPicks(ballot.candidates);
    return `${formatRange(ballot.start, ballot.end)} · ${t(picked ? "some" : "none", { picked, count: ballot.wanted })}`;
  }

  /** @override @param {View} view */
  tools({ ballot }) {
    const options = { icon: "refresh", busy: this.busy.has("other_candidates") };
    return !!ballot?.candidates.length && button(t("others"), () => this.act("other_candidates"), options);
  }

  /** @override @param {View} view */
  render({ ballot, rules_error }) {
    if (!ballot && rules_error) return emptyState("alert", t("empty"), store.rulesError);
    if (!ballot?.candidates.length) return emptyState("book", t("empty"), t("emptyHint"));
    const full = countPicks(ballot.candidates) >= ballot.wanted;
    return h(
      "ul.tiles",
      null,
      ballot.candidates.map((candidate) => this.#tile(candidate, full)),
    );
  }

  /**
   * @param {Candidate} candidate
   * @param {boolean} full
   */
  #tile(candidate, full) {
    const { recipe, title, picked, reason, proposed } = candidate;
    const onclick = () => (full && !picked ? this.toast(t("full")) : this.#pick(recipe, !picked));
    return h(
      "li.tile",
      { key: recipe, class: !picked && this.busy.has("other_candidates") && "waiting" },
      h(
        "button.dish",
        { type: "button", "aria-pressed": picked, onclick },
        picture(candidate, { overlay: h("span.pick", null, icon(picked ? "check" : "plus")) }),
        h(
          "span.words",
          null,
          h("span.name", null, title),
          h("span.facts.small", null, timeFact(candidate), ratingFact(candidate)),
          h("span.reason", null, proposed ? t("proposed", { day: formatDate(proposed) }) : sentenceCase(reason)),
        ),
      ),
      iconButton("book", t("read", { title }), () => openRecipe(candidate)),
    );
  }

  /**
   * @param {string} recipe
   * @param {boolean} picked
   */
  #pick(recipe, picked) {
    /** @param {View} view */
    const guess = ({ ballot }) => {
      for (const candidate of ballot?.candidates ?? []) if (candidate.recipe === recipe) candidate.picked = picked;
    };
    this.act("pick_dinner", { recipe, picked }, { guess });
  }
}

/** @param {Candidate[]} candidates */
const countPicks = (candidates) => candidates.filter((candidate) => candidate.picked).length;

defineCard("grocery-agent-next-week", NextWeekCard);
