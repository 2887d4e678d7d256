import { defineStrings } from "../../kit/strings.js";

export const t = defineStrings({
  name: ["Running low", "Bijna op", "Wird knapp"],
  description: [
    "What may be running out: add it, or say that there is enough.",
    "Wat misschien bijna op is: voeg het toe of zeg dat er genoeg is.",
    "Was vielleicht ausgeht: hinzufügen oder sagen, dass noch genug da ist.",
  ],
  subtitle: ["Do you need these?", "Heb je dit nodig?", "Braucht ihr das?"],
  enough: ["Still enough", "Nog genoeg", "Noch genug"],
  enoughOf: ["Still enough: {name}", "Nog genoeg: {name}", "Noch genug: {name}"],
  noted: ["Noted: still enough ({name}).", "Genoteerd: nog genoeg ({name}).", "Notiert: noch genug ({name})."],
  inPlan: ["Added to the plan: {name}.", "Aan het plan toegevoegd: {name}.", "Zum Plan hinzugefügt: {name}."],
  more: ["Show {count} more", "Toon er nog {count}", "{count} weitere zeigen"],
  other: ["Something else…", "Iets anders…", "Etwas anderes…"],
  otherLabel: ["Something else to buy", "Iets anders om te kopen", "Etwas anderes zum Einkaufen"],
  empty: ["Well stocked", "Alles in huis", "Alles da"],
  emptyHint: [
    "Nothing seems to be running out.",
    "Er lijkt niets bijna op te zijn.",
    "Nichts scheint knapp zu werden.",
  ],
  learning: ["Still learning", "Nog aan het leren", "Noch am Lernen"],
  learningHint: [
    "After a few weeks of shopping, what is running out shows here.",
    "Na een paar weken boodschappen zie je hier wat bijna op is.",
    "Nach ein paar Wochen Einkaufen steht hier, was knapp wird.",
  ],
});
