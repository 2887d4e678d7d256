// Where a plan stands, what it costs, and what can be done with it as a whole.

import { h } from "../../kit/dom.js";
import { formatMoney } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { openSheet } from "../../kit/sheet.js";
import { plansOf } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { button, progress } from "../../kit/widgets.js";

/** @import { Component } from "../../kit/component.js" */
/** @import { Plan, View } from "../../kit/types.js" */

const t = textsOf("plan");

/**
 * @param {Component} owner
 * @param {Plan} plan
 */
export function summary(owner, plan) {
  const { status, start, revision } = plan;
  const missing = plan.items.filter((item) => !["added", "removed"].includes(item.status));
  /** @param {View} view */
  const guess = (view) => {
    for (const each of plansOf(view)) if (each.start === start && each.status === status) each.status = "filling";
  };
  const confirm = () => owner.act("confirm_plan", { start, revision }, { guess });
  return h(
    "div.summary",
    null,
    h("div.row", { role: "status" }, standing(plan, missing)),
    plan.total !== null && total(plan.total, plan),
    h(
      "div.wrap",
      null,
      button(t("cancel"), () => askToCancel(owner, plan), { kind: "danger", busy: owner.busy.has("cancel_plan") }),
      (status !== "filled" || missing.length > 0) &&
        button(status === "proposed" || status === "filling" ? t("confirm") : common("retry"), confirm, {
          kind: "primary",
          busy: status === "filling",
        }),
    ),
  );
}

/**
 * @param {Plan} plan
 * @param {Plan["items"]} missing
 */
function standing({ status, items, shop }, missing) {
  const count = items.filter((item) => item.status !== "removed").length;
  const done = count - items.filter((item) => item.status === "pending").length;
  /** @type {(sign: string, tone: string | null, title: string, hint: string) => import("../../kit/dom.js").Child} */
  const state = (sign, tone, title, hint) => [
    h("span.medal", { class: tone }, icon(sign)),
    h(
      "div.grow",
      null,
      h("p.headline", null, title),
      status === "filling" && progress(title, count && done / count),
      h("p.muted", null, hint),
    ),
  ];
  if (status === "proposed") return state("basket", null, t("proposed"), t("proposedHint", { shop }));
  if (status === "filling") return state("basket", null, t("filling"), t("progress", { done, count, shop }));
  if (status === "filled" && !missing.length)
    return state("check", "good", t("filled"), `${t("items", { count })} · ${shop}`);
  const title = missing.length ? t("missing", { count: missing.length }) : t("incomplete");
  const names = missing.slice(0, 6).map((item) => item.name);
  return state("alert", "bad", title, names.join(", ") + (missing.length > names.length ? ", …" : ""));
}

/**
 * @param {number} cost
 * @param {Plan} plan
 */
function total(cost, { budget, items, currency }) {
  const over = budget !== null && cost > budget;
  const count = items.filter((item) => item.price === null && !["unavailable", "removed"].includes(item.status)).length;
  // While prices are missing, nobody knows how much of the budget is left.
  const verdict = over ? "over" : count ? "budgetIs" : "under";
  const remarks = [
    count > 0 && t("unpriced", { count }),
    budget !== null && t(verdict, { amount: formatMoney(Math.abs(budget - cost)), budget: formatMoney(budget) }),
  ];
  return h(
    "div.total",
    null,
    h(
      "p",
      null,
      count > 0 && h("span.muted", null, `${t("atLeast")} `),
      h("strong", null, formatMoney(cost, currency)),
    ),
    budget !== null && progress(t("budget"), cost / budget, over ? "bad" : count ? undefined : "good"),
    h("p.small.muted", null, remarks.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {Component} owner
 * @param {Plan} plan
 */
function askToCancel(owner, { status, start, revision }) {
  const cancel = async () => {
    const response = await owner.act("cancel_plan", { start, revision });
    if (response) owner.toastChange([response.changes[0], ...response.notes].join(" "), response);
  };
  openSheet({
    title: t("cancelTitle"),
    render: () => h("p", null, t(status === "proposed" ? "cancelProposal" : "cancelConfirmed")),
    footer: (sheet) => [
      button(t("keep"), sheet.close),
      button(t("cancel"), sheet.closing(cancel), { kind: "primary" }),
    ],
  });
}
