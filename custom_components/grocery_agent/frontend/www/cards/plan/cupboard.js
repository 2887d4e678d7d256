// The foods to look for in the cupboard, each settled with one tap.

import { h, singleTap } from "../../kit/dom.js";
import { sentenceCase } from "../../kit/format.js";
import { textsOf } from "../../kit/strings.js";
import { iconButton } from "../../kit/widgets.js";

/** @import { Component } from "../../kit/component.js" */
/** @import { Plan, Question } from "../../kit/types.js" */

const t = textsOf("plan");

/**
 * @param {Component} owner
 * @param {Plan} plan
 */
export function cupboard(owner, { start, check }) {
  /** @param {Question} question */
  const row = ({ key, name, reason }) => {
    /** @param {"add" | "at_home"} change */
    const answer = (change) => singleTap(() => owner.act("change_item", { start, food: key, change }, { name: key }));
    return h(
      "li",
      { key, class: owner.busy.has(key) && "waiting" },
      h(
        "div.item",
        null,
        h("span.grow", null, h("strong", null, name), h("span.small.muted", null, sentenceCase(reason))),
      ),
      iconButton("check", t("enoughOf", { name }), answer("at_home")),
      iconButton("plus", t("buy", { name }), answer("add")),
    );
  };
  return check.length > 0 && h("div", { key: "check" }, h("h3", null, t("check")), h("ul.list", null, check.map(row)));
}
