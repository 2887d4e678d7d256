import { defineStrings } from "../../kit/strings.js";

export const t = defineStrings({
  name: ["Next week", "Volgende week", "Nächste Woche"],
  description: [
    "Pick next week's dinners from a few candidates.",
    "Kies de gerechten voor volgende week uit een paar voorstellen.",
    "Wähle die Gerichte für nächste Woche aus ein paar Vorschlägen.",
  ],
  none: [
    "Tap the one you want|Tap up to {count} that you want",
    "Tik op het gerecht dat je wilt|Tik op hoogstens {count} gerechten",
    "Tippe auf dein Wunschgericht|Tippe auf bis zu {count} Gerichte",
  ],
  some: ["{picked} of {count} picked", "{picked} van {count} gekozen", "{picked} von {count} gewählt"],
  full: [
    "That is enough for a week. Take one back first.",
    "Dat is genoeg voor een week. Zet er eerst een terug.",
    "Das reicht für eine Woche. Nimm erst eines zurück.",
  ],
  others: ["Show me others", "Toon andere", "Andere zeigen"],
  read: ["Read {title}", "{title} lezen", "{title} lesen"],
  empty: ["Nothing to pick from", "Niets om uit te kiezen", "Nichts zur Auswahl"],
  emptyHint: [
    "No other dinner in the cookbook fits the house rules. Add a recipe, and it shows here.",
    "Geen ander gerecht in het kookboek past bij de huisregels. Voeg een recept toe, dan verschijnt het hier.",
    "Kein weiteres Gericht im Kochbuch passt zu den Hausregeln. Füge ein Rezept hinzu, dann erscheint es hier.",
  ],
});
