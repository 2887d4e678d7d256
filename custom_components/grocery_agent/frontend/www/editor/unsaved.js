// Keeps typed text in the browser until it is saved, so that closing a sheet or reloading loses nothing.

import { store } from "../kit/store.js";

/** @import { Unsaved } from "./types.js" */

/** @type {Map<string, Unsaved>} What the browser's storage refused. Leaving the page asks first while there is any. */
const unstored = new Map();

window.addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());

const prefix = () => `grocery-agent-unsaved ${store.hass.user?.id} `;

/**
 * Return the key for the text of a recipe, or a fresh one for a new recipe.
 * @param {string} [recipe]
 */
export const keyFor = (recipe) => (recipe ? `recipe ${recipe}` : `recipe-new ${Date.now()}`);

/**
 * @param {string} key
 * @returns {Unsaved | undefined}
 */
export function kept(key) {
  try {
    const unsaved = unstored.get(key) ?? JSON.parse(localStorage.getItem(prefix() + key) ?? "null");
    return typeof unsaved?.text === "string" ? unsaved : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Unsaved | null} unsaved Null to forget it.
 */
export function keep(key, unsaved) {
  unstored.delete(key);
  try {
    if (unsaved) localStorage.setItem(prefix() + key, JSON.stringify(unsaved));
    else localStorage.removeItem(prefix() + key);
  } catch {
    if (unsaved) unstored.set(key, unsaved);
  }
}

/** Return every recipe text that waits to be saved. */
export function keptRecipes() {
  const stored = Object.keys(localStorage).flatMap((key) =>
    key.startsWith(prefix()) ? key.slice(prefix().length) : [],
  );
  return [...new Set([...stored, ...unstored.keys()])].sort().flatMap((key) => {
    const unsaved = key.startsWith("recipe") && kept(key);
    return unsaved ? { key, ...unsaved } : [];
  });
}
