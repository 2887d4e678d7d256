// The house rules in plain sentences, and the rules that the agent suggests.

import { Card, defineCard } from "../../kit/card.js";
import { css, h, singleTap } from "../../kit/dom.js";
import { formatRange, sentenceCase } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { Remote } from "../../kit/remote.js";
import { store } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { button, emptyState, iconButton, skeleton } from "../../kit/widgets.js";
import { openRule, openRuleKinds } from "./editor.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { Rule, View } from "../../kit/types.js" */

const t = textsOf("rules");
const SHOPPING = ["budget", "week_starts", "substitutions", "products", "restock_days", "keep_packs", "aliases"];
const WORD_LISTS = /** @type {const} */ (["avoid", "always_at_home", "away"]);

const styles = css`
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    gap: 24px 40px;
    align-items: start;
  }
  .groups > div {
    gap: 24px;
  }
  section > .headline {
    margin-bottom: 8px;
  }
  .list > li {
    min-height: 48px;
    padding: 0;
  }
  .setting {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-height: 48px;
    padding: 6px 13px 6px 0;
    border-radius: 8px;
  }
  .setting .icon {
    color: var(--muted);
  }
  .word {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding-left: 18px;
    border-radius: 24px;
    background: var(--tint);
    font-weight: 500;
  }
  .word .icon {
    width: 18px;
  }
  .suggestion {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 16px;
    padding: 16px;
    border-radius: 20px;
    background: var(--tint);
  }
  .suggestion .medal {
    background: var(--surface);
  }
  .suggestion > .grow {
    flex-basis: 200px;
  }
  .suggestion > .wrap {
    margin-left: auto;
  }
`;

class RulesCard extends Card {
  /** @override */
  static styles = [styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @type {Remote<Rule[]>} */
  #rules = new Remote(this, "rules");

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    store.refresh();
  }

  /** @override */
  tools() {
    return button(t("addRule"), openRuleKinds, { icon: "plus" });
  }

  /** @override @param {View} view */
  render(view) {
    if (view.rules_error) {
      return emptyState(
        "alert",
        t("broken"),
        store.rulesError,
        button(common("retry"), () => store.refresh()),
      );
    }
    const rules = this.#rules.get({}, view.stamps.rules)?.filter((entry) => !this.busy.has(entry.sentence));
    if (!rules || this.#rules.error) return this.#rules.failure() || skeleton(200, 200);
    const shopping = rules.filter(({ rule }) => SHOPPING.includes(rule));
    const dinners = rules.filter(({ rule }) => ![...SHOPPING, ...WORD_LISTS].includes(rule));
    return [
      view.suggestions.filter(({ id }) => !this.busy.has(id)).map((suggestion) => this.#suggestion(suggestion)),
      h(
        "div.groups",
        null,
        h("div.stack", null, group(t("groupDinners"), this.#sentences(dinners))),
        h(
          "div.stack",
          null,
          WORD_LISTS.map((name) => this.#words(name, rules, view.today)),
          shopping.length > 0 && group(t("groupShopping"), this.#sentences(shopping)),
        ),
      ),
    ];
  }

  /** @param {View["suggestions"][number]} suggestion */
  #suggestion({ id, sentence, reason }) {
    /** @param {boolean} accept */
    const answer = (accept) => this.attempt(id, () => store.command("answer_suggestion", { suggestion: id, accept }));
    return h(
      "div.suggestion",
      { key: id },
      h("span.medal", null, icon("bulb")),
      h("div.grow", null, h("p.headline", null, sentence), h("p.muted", null, sentenceCase(reason))),
      h(
        "div.wrap",
        null,
        button(t("dismiss"), () => answer(false), { kind: "quiet" }),
        button(t("accept"), () => answer(true), { kind: "primary" }),
      ),
    );
  }

  /** @param {Rule[]} rules */
  #sentences(rules) {
    const rows = rules.map((entry) => {
      const words = h("span.grow", null, entry.sentence);
      const edit = { type: "button", onclick: () => openRule(entry.rule, entry) };
      return h(
        "li",
        { key: `${entry.rule} ${entry.subject}` },
        entry.subject === null
          ? h("button.setting", edit, words, icon("next"))
          : [words, this.#removeButton(entry, "trash")],
      );
    });
    return h("ul.list", null, rows);
  }

  /**
   * @param {typeof WORD_LISTS[number]} name
   * @param {Rule[]} rules
   * @param {string} today
   */
  #words(name, rules, today) {
    const words = rules
      .filter(({ rule, value }) => rule === name && !(name === "away" && value.to < today))
      .map((entry) => {
        const word =
          name === "away" ? formatRange(entry.value.from, entry.value.to) : sentenceCase(entry.subject ?? "");
        return h("li.word", { key: entry.subject }, word, this.#removeButton(entry, "close"));
      });
    const add = button(null, () => openRule(name), {
      icon: "plus",
      class: "round",
      "aria-label": t("addTo", { group: t(name) }),
    });
    const hint = !words.length && h("li.muted.grow", null, t(name === "away" ? "notAway" : "nothing"));
    return group(t(name), h("ul.wrap", null, words, h("li", { key: "add" }, add), hint));
  }

  /**
   * @param {Rule} entry
   * @param {string} sign
   */
  #removeButton({ rule, subject, sentence }, sign) {
    const remove = async () => {
      const response = await this.act("remove_rule", { rule, subject }, { name: sentence });
      if (!response) return;
      // Until the new rules come, the old ones would show it again.
      this.#rules.data = this.#rules.data?.filter((entry) => entry.sentence !== sentence) ?? null;
      this.toastChange(t("removed", { sentence }), response);
    };
    return iconButton(sign, t("remove", { sentence }), singleTap(remove));
  }
}

/**
 * @param {string} title
 * @param {Child} content
 */
function group(title, content) {
  return h("section", { key: title }, h("p.headline", { role: "heading", "aria-level": 3 }, title), content);
}

defineCard("grocery-agent-rules", RulesCard);
