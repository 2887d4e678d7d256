import { defineStrings } from "../../kit/strings.js";

export const t = defineStrings({
  name: ["This week", "Deze week", "Diese Woche"],
  description: [
    "Tonight's dinner and the rest of the week, to cook and to rate.",
    "Het eten van vanavond en de rest van de week, om te koken en te beoordelen.",
    "Das Essen für heute Abend und den Rest der Woche, zum Kochen und Bewerten.",
  ],
  onlyTonight: ["Show only the next dinner", "Alleen het eerstvolgende gerecht tonen", "Nur das nächste Essen zeigen"],
  tonight: ["Tonight", "Vanavond", "Heute Abend"],
  cook: ["Start cooking", "Aan de slag", "Loskochen"],
  unrated: ["How was it?", "Hoe was het?", "Wie war es?"],
  empty: ["Nothing on the menu yet", "Nog niets op het menu", "Noch nichts auf dem Speiseplan"],
  emptyHint: [
    "You see the dinners and the list first. Nothing goes in the cart until you confirm.",
    "Je ziet eerst de gerechten en de lijst. Er gaat niets in de mand tot je bevestigt.",
    "Du siehst zuerst die Gerichte und die Liste. Erst wenn du bestätigst, kommt etwas in den Warenkorb.",
  ],
  plan: ["Plan the week", "Plan de week", "Woche planen"],
  waiting: ["A plan is waiting for your yes", "Er wacht een plan op je akkoord", "Ein Plan wartet auf dein Ja"],
  review: ["See the plan", "Bekijk het plan", "Plan ansehen"],
  confirm: ["Confirm", "Bevestigen", "Bestätigen"],
  noDinners: ["No dinners this week", "Geen gerechten deze week", "Diese Woche keine Gerichte"],
  planPath: [
    "Address of the view with the plan",
    "Adres van de weergave met het plan",
    "Adresse der Ansicht mit dem Plan",
  ],
});
