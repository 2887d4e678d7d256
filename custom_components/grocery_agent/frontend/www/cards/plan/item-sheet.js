// Corrects one item of a plan, once or for good.

import { photo } from "../../dishes/picture.js";
import { dishStyles } from "../../dishes/styles.js";
import { h } from "../../kit/dom.js";
import { formatMoney, sentenceCase } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { Remote } from "../../kit/remote.js";
import { openSheet } from "../../kit/sheet.js";
import { plansOf } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { banner, chip, option, skeleton } from "../../kit/widgets.js";
import { styles } from "./styles.js";

/** @import { Component } from "../../kit/component.js" */
/** @import { Item, Offer, Plan, View } from "../../kit/types.js" */

const t = textsOf("plan");

/**
 * @param {Component} owner
 * @param {Plan} plan
 * @param {Item} item
 * @param {"drop" | "at_home"} change
 */
export async function takeOff(owner, { start }, { key, name }, change, forGood = false) {
  /** @param {View} view */
  const guess = (view) => {
    for (const plan of plansOf(view))
      if (plan.start === start) plan.items = plan.items.filter((item) => item.key !== key);
  };
  const response = await owner.act("change_item", { start, food: key, change, for_good: forGood }, { guess });
  if (response) owner.toastChange(forGood ? t("ruled") : t("dropped", { name }), response);
}

/**
 * @param {Component} owner
 * @param {Plan} plan
 * @param {Item} item
 */
export function openItem(owner, plan, item) {
  const { start } = plan;
  let forGood = false;

  /** @param {Offer} offer */
  const choose = async ({ id, name }) => {
    const fields = { start, food: item.key, change: "product", product: id, product_name: name, for_good: forGood };
    const response = await owner.act("change_item", fields, { name: item.key });
    if (response && forGood) owner.toastChange(t("ruled"), response);
  };

  /** @param {boolean} value */
  const lasting = (value) =>
    chip(t(value ? "forGood" : "once"), forGood === value, () => {
      forGood = value;
      sheet.update();
    });

  const products = () => {
    const found = offers.get({ start, key: item.key });
    if (!found) return offers.failure() || skeleton(60, 60, 60);
    if (!found.length) return h("p.muted", null, t("noProducts"));
    return h(
      "div.options",
      null,
      found.map((offer) =>
        offerButton(
          offer,
          plan.currency,
          sheet.closing(() => choose(offer)),
        ),
      ),
    );
  };

  const sheet = openSheet({
    title: item.name,
    subtitle: [item.amount, item.reason].filter(Boolean).join(" · "),
    styles: [dishStyles, styles],
    render: () => [
      item.remark &&
        banner(["failed", "unavailable"].includes(item.status) ? "bad" : "info", sentenceCase(item.remark)),
      h("div.choice", { role: "group", "aria-label": t("howLong") }, lasting(false), lasting(true)),
      h(
        "div.options",
        null,
        option(
          "home",
          t(forGood ? "always" : "have"),
          t(forGood ? "alwaysHint" : "haveHint"),
          sheet.closing(() => takeOff(owner, plan, item, "at_home", forGood)),
        ),
      ),
      plan.has_products && [h("h3", null, t("products")), h("div.products", null, products())],
    ],
  });
  /** @type {Remote<Offer[]>} */
  const offers = new Remote(sheet, "offers");
}

/**
 * @param {Offer} offer
 * @param {string} currency
 * @param {() => unknown} onclick
 */
function offerButton({ id, name, size, promotion, price, image, chosen }, currency, onclick) {
  return h(
    "button.option.offer",
    { key: id, type: "button", "aria-pressed": chosen, onclick },
    h("span.medal", null, icon("basket"), image && photo(image)),
    h(
      "span.grow",
      null,
      h("strong", null, name),
      h("span.muted.small", null, [size, promotion].filter(Boolean).join(" · ")),
    ),
    price !== null && h("span.price", null, formatMoney(price, currency)),
  );
}
