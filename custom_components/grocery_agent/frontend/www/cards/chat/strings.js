import { defineStrings } from "../../kit/strings.js";

export const t = defineStrings({
  name: ["Chat", "Chat", "Chat"],
  description: [
    "Plan, add groceries and ask questions in your own words.",
    "Plan, voeg boodschappen toe en stel vragen in je eigen woorden.",
    "Planen, Einkäufe hinzufügen und fragen, in eigenen Worten.",
  ],
  welcome: ["What can I do for you?", "Wat kan ik voor je doen?", "Was kann ich für dich tun?"],
  hint: [
    "A week's plan reaches the cart only after your yes.",
    "Een weekplan gaat pas na jouw ja in het mandje.",
    "Ein Wochenplan kommt erst nach deinem Ja in den Warenkorb.",
  ],
  message: ["Message", "Bericht", "Nachricht"],
  placeholder: ["Add milk and 6 eggs", "Voeg melk en 6 eieren toe", "Füge Milch und 6 Eier hinzu"],
  send: ["Send", "Versturen", "Senden"],
  clear: ["New conversation", "Nieuw gesprek", "Neues Gespräch"],
  you: ["You:", "Jij:", "Du:"],
  working: ["Working on it", "Bezig", "Einen Moment"],
  cutOff: [
    "The connection broke before the answer came. Check the list before you try again.",
    "De verbinding viel weg voordat het antwoord kwam. Kijk op de lijst voor je het opnieuw probeert.",
    "Die Verbindung brach vor der Antwort ab. Prüfe die Liste, bevor du es noch einmal versuchst.",
  ],
  plan: ["Plan my week", "Plan mijn week", "Plane meine Woche"],
  tonight: ["What's for dinner?", "Wat eten we vanavond?", "Was gibt es heute?"],
  list: ["What's on the list?", "Wat staat er op de lijst?", "Was steht auf der Liste?"],
});
