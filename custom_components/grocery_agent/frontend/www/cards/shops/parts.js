// A bill and a list of items, as both a comparison and a cart show them.

import { h } from "../../kit/dom.js";
import { formatMoney } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { textsOf } from "../../kit/strings.js";

/** @import { Fees, ShopItem } from "./types.js" */

const t = textsOf("shops");

const SIGNS = /** @type {const} */ ({
  pending: ["clock", "waiting"],
  chosen: ["search", "waiting"],
  added: ["check", "good"],
  unavailable: ["close", "bad"],
  failed: ["alert", "bad"],
});

/** @param {ShopItem} item */
export function stageOf({ status, product }) {
  return status === "found" || (status === "pending" && product) ? "chosen" : status;
}

/**
 * @param {ShopItem[]} items
 * @param {string} currency
 */
export function itemList(items, currency) {
  return h(
    "ul.list.items",
    null,
    items.map((item) => itemRow(item, currency)),
  );
}

/**
 * @param {ShopItem[]} items
 * @param {string} currency
 */
export function foldedList(items, currency) {
  return h("details", null, h("summary", null, t("showItems", { count: items.length })), itemList(items, currency));
}

/**
 * @param {ShopItem} item
 * @param {string} currency
 */
function itemRow(item, currency) {
  const stage = stageOf(item);
  const [sign, tone] = SIGNS[stage];
  const product = item.product && `${item.packs} × ${item.product}`;
  return h(
    "li",
    null,
    h("span", { class: tone, role: "img", "aria-label": t(stage) }, icon(sign)),
    h(
      "div.grow",
      null,
      h("strong", null, item.name, " ", h("span.muted", null, item.amount)),
      product && h("span.small.muted", null, product),
      item.remark && h("span.small", null, item.remark),
    ),
    item.price !== null && h("span.price", null, formatMoney(item.price, currency)),
    item.url && stage === "added" && link(item.url, icon("link"), { class: "round quiet", "aria-label": item.product }),
  );
}

/**
 * @param {string} href
 * @param {import("../../kit/dom.js").Child} content
 * @param {object} props
 */
export function link(href, content, props) {
  return h("a.button", { href, target: "_blank", rel: "noreferrer", ...props }, content);
}

/**
 * @param {{ currency: string, subtotal: number | null, fees: Fees, total: number | null, delivers: boolean | null }} bill
 */
export function billOf({ currency, subtotal, fees, total, delivers }) {
  /**
   * @param {string} label
   * @param {number | null} amount
   * @param {string} [kind]
   */
  const line = (label, amount, kind) => [
    h("dt", { class: kind }, label),
    h("dd", { class: kind }, amount === null ? t("unknown") : formatMoney(amount, currency)),
  ];
  return [
    h(
      "dl",
      null,
      line(t("products"), subtotal),
      fees ? fees.map((fee) => line(fee.name, fee.amount)) : line(t("fees"), null),
      line(t("total"), total, "sum"),
    ),
    delivers === false && h("p.bad", null, t("noDelivery")),
  ];
}
