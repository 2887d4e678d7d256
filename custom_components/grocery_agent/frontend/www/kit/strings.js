// Texts in the user's language.

import { store } from "./store.js";

const LANGUAGES = ["en", "nl", "de"];

/** Return the user's language if we speak it, or else English. */
export function language() {
  const code = (store.hass?.language ?? document.documentElement.lang).split("-")[0];
  return LANGUAGES.includes(code) ? code : "en";
}

/**
 * Return a function that looks texts up. "{name}" is filled in, and `count` chooses from "one thing|{count} things".
 * @template {string} Key
 * @param {Record<Key, [en: string, nl: string, de: string]>} texts
 * @returns {(key: Key, values?: Record<string, string | number>) => string}
 */
export function defineStrings(texts) {
  return (key, values = {}) => {
    const [one, other = one] = texts[key][LANGUAGES.indexOf(language())].split("|");
    return (values.count === 1 ? one : other).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

export const common = defineStrings({
  add: ["Add", "Toevoegen", "Hinzufügen"],
  cancel: ["Cancel", "Annuleren", "Abbrechen"],
  close: ["Close", "Sluiten", "Schließen"],
  retry: ["Try again", "Opnieuw proberen", "Erneut versuchen"],
  save: ["Save", "Opslaan", "Speichern"],
  undo: ["Undo", "Ongedaan maken", "Rückgängig"],
  fewer: ["{what}: fewer", "{what}: minder", "{what}: weniger"],
  more: ["{what}: more", "{what}: meer", "{what}: mehr"],
  loading: ["Loading", "Laden", "Wird geladen"],
  failed: ["That did not work", "Dat is niet gelukt", "Das hat nicht geklappt"],
  unreachable: [
    "Home Assistant did not answer.",
    "Home Assistant gaf geen antwoord.",
    "Home Assistant hat nicht geantwortet.",
  ],
  unauthorized: [
    "Your Home Assistant account may look, but not change anything.",
    "Je Home Assistant-account mag kijken, maar niets veranderen.",
    "Dein Home-Assistant-Konto darf zusehen, aber nichts ändern.",
  ],
  reconnecting: ["Reconnecting…", "Opnieuw verbinden…", "Verbinde neu…"],
  offline: ["Grocery Agent is not running", "Grocery Agent draait niet", "Grocery Agent läuft nicht"],
  offlineHint: [
    "This card comes back by itself when it does.",
    "Deze kaart komt vanzelf terug zodra dat zo is.",
    "Diese Karte kommt von selbst zurück, sobald es so weit ist.",
  ],
  absent: ["Grocery Agent is not set up", "Grocery Agent is niet ingesteld", "Grocery Agent ist nicht eingerichtet"],
  absentHint: [
    "An administrator can add it under Settings, Devices & services.",
    "Een beheerder kan het toevoegen onder Instellingen, Apparaten & diensten.",
    "Ein Administrator kann ihn unter Einstellungen, Geräte & Dienste hinzufügen.",
  ],
  title: ["Title", "Titel", "Titel"],
  servings: ["Servings", "Porties", "Portionen"],
  today: ["Today", "Vandaag", "Heute"],
  tomorrow: ["Tomorrow", "Morgen", "Morgen"],
  yesterday: ["Yesterday", "Gisteren", "Gestern"],
  minutes: ["{minutes} min", "{minutes} min", "{minutes} Min."],
  hours: ["{hours} h", "{hours} uur", "{hours} Std."],
});
