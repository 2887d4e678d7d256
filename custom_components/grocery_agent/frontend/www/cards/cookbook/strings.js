import { defineStrings } from "../../kit/strings.js";

export const t = defineStrings({
  name: ["Cookbook", "Kookboek", "Kochbuch"],
  description: [
    "Search, read, rate and import recipes.",
    "Recepten zoeken, lezen, beoordelen en importeren.",
    "Rezepte suchen, lesen, bewerten und importieren.",
  ],
  total: ["1 recipe|{count} recipes", "1 recept|{count} recepten", "1 Rezept|{count} Rezepte"],
  found: ["{found} of {count} recipes", "{found} van {count} recepten", "{found} von {count} Rezepten"],
  import: ["Import", "Importeren", "Importieren"],
  importTitle: ["Import a recipe", "Recept importeren", "Rezept importieren"],
  address: ["Address of the recipe's page", "Adres van de receptpagina", "Adresse der Rezeptseite"],
  empty: ["The cookbook is empty", "Het kookboek is leeg", "Das Kochbuch ist leer"],
  emptyHint: [
    "Import a recipe from a website, or put Markdown files in grocery_agent/recipes.",
    "Importeer een recept van een website of zet Markdown-bestanden in grocery_agent/recipes.",
    "Importiere ein Rezept von einer Website oder lege Markdown-Dateien in grocery_agent/recipes ab.",
  ],
  problems: ["Files that need a look", "Bestanden die aandacht vragen", "Dateien, die einen Blick brauchen"],
});
