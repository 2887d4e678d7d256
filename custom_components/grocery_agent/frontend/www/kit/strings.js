// Texts in the user's language, from locale/<code>/cards.json.

import { retry } from "../loader.js";
import { store } from "./store.js";

/** @typedef {typeof import("../../../locale/en/cards.json")} Texts */

const page = document.documentElement;

/** @type {Record<string, Record<string, string | Record<string, string>>>} */
let texts;
/** @type {Intl.PluralRules} */
let plurals;
/** @type {Promise<void> | undefined} */
let latest;

// Home Assistant puts the user's language on the page. The card picker needs it before any card is given `hass`.
const first = new Promise((resolve) => {
  const follow = () => page.lang && resolve((latest = retry(load)));
  new MutationObserver(follow).observe(page, { attributeFilter: ["lang"] });
  follow();
});

/** Settle when the texts are in the user's language. Define no element before that. */
export const textsLoaded = () => latest ?? first;

/** @param {string} language */
async function download(language) {
  const response = await fetch(new URL(`../texts/${language}`, import.meta.url));
  if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
  return response;
}

/** @returns {Promise<Texts>} In the household's language, for what goes into its files. */
export const householdTexts = async () => (await download(store.hass.config.language)).json();

/** @returns {Promise<void>} */
async function load() {
  const language = page.lang;
  const response = await download(language);
  const loaded = await response.json();
  if (language !== page.lang) return latest;
  texts = loaded;
  // The server answers in English for a language that it lacks.
  plurals = new Intl.PluralRules(response.headers.get("Content-Language") ?? language);
  store.publish();
}

/**
 * Return a function that looks up the texts of one section. "{name}" is filled in, and `count` chooses a plural form.
 * @template {keyof Texts} Section
 * @param {Section} section
 * @returns {(key: keyof Texts[Section] & string, values?: Record<string, string | number>) => string}
 */
export function textsOf(section) {
  return (key, values = {}) => {
    const text = texts[section][key];
    const form = typeof text === "string" ? text : (text[plurals.select(Number(values.count))] ?? text.other);
    return form.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

export const common = textsOf("common");
