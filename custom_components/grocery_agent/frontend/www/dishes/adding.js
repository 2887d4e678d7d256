// Adds groceries outside any plan, so that no double tap, reload, second screen or retry doubles them.

import { store } from "../kit/store.js";
import { common, textsOf } from "../kit/strings.js";

/** @import { Component } from "../kit/component.js" */
/** @import { Guess } from "../kit/store.js" */
/** @import { Item } from "../kit/types.js" */

const t = textsOf("dishes");

/**
 * Call an action that adds, say how that went, and return whether it was carried out.
 * @param {Component} owner
 * @param {string} action
 * @param {object} fields
 * @param {{ guess?: Guess, again?: number }} [options] `again` counts how often a person wanted the same once more.
 * @returns {Promise<boolean>}
 */
export async function addGroceries(owner, action, fields, { guess, again = 0 } = {}) {
  const request_id = `${store.view?.today} ${hash(JSON.stringify([action, fields]))} ${again}`;
  const response = await owner.act(action, { ...fields, request_id }, { guess });
  if (!response) return false;
  if (response.repeated && again) return addGroceries(owner, action, fields, { again: again + 1 });
  if (response.repeated) {
    owner.toast(t("addedBefore"), () => addGroceries(owner, action, fields, { again: 1 }), t("addAgain"));
  } else if (response.items.some((/** @type {Item} */ item) => item.status === "failed")) {
    owner.toast(sayAdded(response), () => addGroceries(owner, action, fields, { again }), common("retry"));
  } else {
    owner.toastChange(sayAdded(response), response);
  }
  return true;
}

/**
 * Say what an action put in the cart, and what it could not.
 * @param {{ items: Item[], notes: string[] }} response
 */
function sayAdded({ items, notes }) {
  const added = items.filter((item) => item.status === "added");
  const names = items.flatMap((item) => (item.status === "added" ? [] : item.name)).join(", ");
  const good = added.length === 1 ? t("addedOne", { name: added[0].name }) : t("added", { count: added.length });
  return [(added.length || !names) && good, names && t("notAdded", { names }), ...notes].filter(Boolean).join(" ");
}

/**
 * Browsers offer a digest only to pages that come over HTTPS.
 * @param {string} text
 */
function hash(text) {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0).toString(36);
}
