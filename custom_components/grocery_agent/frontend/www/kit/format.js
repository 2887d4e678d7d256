// Dates, numbers and money in the user's locale. A date is a plain "2027-01-09", whatever the tablet's time zone.

import { store } from "./store.js";
import { common } from "./strings.js";

const DAY_MS = 86_400_000;

/** @type {Record<string, string>} A locale that writes numbers as each choice in the user's profile asks. */
const NUMBER_LOCALES = { comma_decimal: "en-US", decimal_comma: "de", space_comma: "fr", quote_decimal: "de-CH" };

/** @type {Map<string, any>} */
const formatters = new Map();

/**
 * Making a formatter takes far longer than using one.
 * @template Formatter, Options
 * @param {new (locale: string | undefined, options: Options) => Formatter} Kind
 * @param {string | undefined} locale
 * @param {Options} options
 * @returns {Formatter}
 */
function formatter(Kind, locale, options) {
  const key = JSON.stringify([locale, options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key);
}

/** Return the user's locale. A bare language takes the household's country: English in Ireland puts the day first. */
function locale() {
  const { language, config } = store.hass;
  return language.includes("-") || !config.country ? language : `${language}-${config.country}`;
}

/** @param {Intl.DateTimeFormatOptions} options */
function dates(options) {
  return formatter(Intl.DateTimeFormat, locale(), { ...options, timeZone: "UTC" });
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(value, options = {}) {
  const choice = store.hass.locale.number_format;
  const written = choice === "system" ? undefined : (NUMBER_LOCALES[choice] ?? store.hass.language);
  return formatter(Intl.NumberFormat, written, { useGrouping: choice !== "none", ...options }).format(value);
}

/**
 * @param {number} amount In whole currency.
 * @param {string} [currency]
 */
export function formatMoney(amount, currency = store.hass.config.currency) {
  return formatNumber(amount, { style: "currency", currency });
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function formatDate(date, options = { weekday: "long", day: "numeric", month: "long" }) {
  return dates(options).format(new Date(date));
}

/**
 * @param {string} first
 * @param {string} last
 */
export function formatRange(first, last) {
  return dates({ day: "numeric", month: "long" }).formatRange(new Date(first), new Date(last));
}

/**
 * Name a day as one would at home: "Tomorrow", "Friday" or, from a week away, "Fri 15 Jan".
 * @param {string} date
 * @param {string} today
 */
export function formatDay(date, today) {
  const ahead = daysBetween(today, date);
  if (Math.abs(ahead) <= 1) return common(ahead < 0 ? "yesterday" : ahead > 0 ? "tomorrow" : "today");
  return formatDate(
    date,
    ahead > 0 && ahead < 7 ? { weekday: "long" } : { weekday: "short", day: "numeric", month: "short" },
  );
}

/** @param {number} total */
export function formatMinutes(total) {
  if (total < 90) return common("minutes", { minutes: total });
  const hours = common("hours", { hours: Math.floor(total / 60) });
  return total % 60 ? `${hours} ${common("minutes", { minutes: total % 60 })}` : hours;
}

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * @param {string} first
 * @param {string} last
 */
export function daysBetween(first, last) {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}

/**
 * Return the days from first to last, both included.
 * @param {string} first
 * @param {string} last
 */
export function daysFrom(first, last) {
  return Array.from({ length: daysBetween(first, last) + 1 }, (_, offset) => addDays(first, offset));
}

/** @param {string} text */
export function sentenceCase(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
