// A plan's groceries, by aisle.

import { h, singleTap } from "../../kit/dom.js";
import { formatMoney, sentenceCase } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { textsOf } from "../../kit/strings.js";
import { iconButton } from "../../kit/widgets.js";
import { cupboard } from "./cupboard.js";
import { openItem, takeOff } from "./item-sheet.js";

/** @import { Component } from "../../kit/component.js" */
/** @import { Item, Plan } from "../../kit/types.js" */

const t = textsOf("plan");

/** @type {Record<Item["status"], [icon: string, tone: string]>} */
const SIGNS = {
  pending: ["clock", "muted"],
  added: ["check", "good"],
  unavailable: ["skip", "bad"],
  failed: ["alert", "bad"],
  removed: ["minus", "muted"],
};

/**
 * @param {Component} owner
 * @param {Plan} plan
 */
export function shoppingList(owner, plan) {
  if (!plan.items.length && !plan.dropped.length && !plan.check.length) return h("p.muted", null, t("nothingToBuy"));
  const aisles = [...new Set(plan.items.map((item) => item.aisle))].map((aisle) => {
    const rows = plan.items.filter((item) => item.aisle === aisle).map((item) => row(owner, plan, item));
    return h("div", { key: aisle }, h("h3", null, aisle), h("ul.list", null, rows));
  });
  const dropped = plan.dropped.map(({ key, name, reason }) =>
    h(
      "li",
      { key, class: owner.busy.has(key) && "waiting" },
      h(
        "div.item.muted",
        null,
        h("span.grow", null, h("strong", null, name), h("span.small", null, sentenceCase(reason))),
      ),
      putBackButton(owner, plan, { key, name }),
    ),
  );
  return h(
    "div.aisles",
    null,
    cupboard(owner, plan),
    aisles,
    dropped.length > 0 && h("div", { key: "dropped" }, h("h3", null, t("leftOff")), h("ul.list", null, dropped)),
  );
}

/**
 * @param {Component} owner
 * @param {Plan} plan
 * @param {{ key: string, name: string }} item
 */
function putBackButton(owner, { start }, { key, name }) {
  const putBack = () => owner.act("change_item", { start, food: key, change: "add" }, { name: key });
  return iconButton("plus", t("putBack", { name }), singleTap(putBack));
}

/**
 * @param {Component} owner
 * @param {Plan} plan
 * @param {Item} item
 */
function row(owner, plan, item) {
  const { key, name, amount, status, product, packs, price, remark, reason } = item;
  const [sign, tone] = SIGNS[status];
  const detail = tone === "bad" ? (remark ?? t(status)) : product ? `${packs} × ${product}` : reason;
  return h(
    "li",
    { key, class: owner.busy.has(key) && "waiting" },
    h(
      "button.item",
      { type: "button", onclick: () => openItem(owner, plan, item) },
      plan.status !== "proposed" && h("span.status", { class: tone, role: "img", "aria-label": t(status) }, icon(sign)),
      h(
        "span.grow",
        null,
        h("strong", null, name),
        " ",
        h("span.amount.muted", null, amount),
        h("span.small", { class: tone === "bad" ? "bad" : "muted" }, sentenceCase(detail)),
        tone !== "bad" && remark && h("span.small.remark", null, sentenceCase(remark)),
      ),
      price !== null && h("span.price", null, formatMoney(price, plan.currency)),
    ),
    status === "removed"
      ? putBackButton(owner, plan, item)
      : iconButton(
          "close",
          t("drop", { name }),
          singleTap(() => takeOff(owner, plan, item, "drop")),
        ),
  );
}
