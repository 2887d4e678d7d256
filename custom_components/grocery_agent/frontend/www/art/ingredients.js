// How foods look once they are cut and cooked, by their ids in the vocabulary.

/** @import { Cut, Piece } from "./brush.js" */

/** @type {[RegExp, Cut, number, string, string?][]} The first that fits counts. */
const PIECES = [
  [/sweet potato|pumpkin|squash|mango|apricot/, "cube", 10, "#ec8a23", "#f5a33c"],
  [/spring onion|leek|celery|okra/, "ring", 3.4, "#7fb24a"],
  [/red onion|red cabbage/, "curl", 7, "#a2477e"],
  [/^(?!tinned|chopped).*tomato|strawberr/, "slice", 13, "#d63a26", "#ee6a45"],
  [/chilli|jalape/, "ring", 2.6, "#d22f21"],
  [/yellow pepper/, "curl", 8, "#f5c22e"],
  [/green pepper/, "curl", 8, "#4c9238"],
  [/pepper/, "curl", 8, "#dc3f26"],
  [/carrot/, "slice", 10, "#ec7a1c", "#f79b3d"],
  [/courgette|cucumber|gherkin/, "slice", 14, "#3f7d35", "#e2edb4"],
  [/aubergine/, "slice", 15, "#4b2747", "#e3c68b"],
  [/radish/, "slice", 11, "#d8436a", "#fff6f3"],
  [/beetroot/, "cube", 10, "#7c1a3e", "#96234c"],
  [/mushroom|shiitake|chestnut/, "slice", 12, "#7d5638", "#c9a57c"],
  [/broccoli/, "floret", 7, "#3c7d36", "#5c9c45"],
  [/cauliflower/, "floret", 7, "#e8cf9c", "#fbf0d4"],
  [/sprout/, "slice", 13, "#4f8a35", "#a9cb6b"],
  [/asparagus|green bean|mangetout|sugar snap/, "pill", 6, "#5c9a3c", "#7fb552"],
  [/spinach|kale|choi|chard|rocket|lettuce|cabbage|endive|salad/, "leaf", 10, "#3f8236"],
  [/avocado/, "curl", 10, "#79a83e", "#c6dc7d"],
  [/chickpea|peanut$|cashew|almond|walnut/, "dot", 5.5, "#e3b566"],
  [/\bpea$|edamame|broad bean|caper/, "dot", 5, "#72b13d"],
  [/black bean|olive$/, "pill", 3.4, "#35262a"],
  [/kidney bean|brown bean/, "pill", 3.8, "#7b2a24"],
  [/bean$/, "pill", 3.8, "#f3e4c3"],
  [/lentil/, "dot", 3.4, "#a5672d"],
  [/corn$/, "dot", 4.4, "#f8cb33"],
  [/potato|gnocchi|parsnip|celeriac|apple/, "cube", 11, "#dfa943", "#f3d17c"],
  [/tofu|halloumi|paneer|tempeh|chicken|turkey/, "cube", 11, "#cf9040", "#f2d49b"],
  [/feta|mozzarella|goat|ricotta/, "cube", 7.5, "#fffaf0"],
  [/salmon|prawn|shrimp|trout/, "curl", 9, "#f08a63", "#fbb999"],
  [/bacon|ham$|chorizo|sausage|salami/, "slice", 11, "#a43d2b", "#c8634a"],
  [/beef|lamb|pork|mince|steak/, "cube", 10, "#643520", "#7f482b"],
  [/cod|fish|tuna|haddock/, "cube", 11, "#ecd9bd", "#fbf2e2"],
];

const PALE = "#efd69c";

/** @type {[RegExp, string][]} */
const SAUCES = [
  [/beetroot/, "#a72a50"],
  [/pumpkin|squash|sweet potato|red lentil/, "#eea02f"],
  [/split pea|pesto/, "#97ad4c"],
  [/coconut/, "#eaa93c"],
  [/tomato$|passata/, "#cf4f28"],
  [/spinach|kale|broccoli|\bpea$/, "#7ea345"],
  [/soy sauce|beef|lamb|miso/, "#a9662f"],
  [/cream|crème|milk|cheese|potato/, PALE],
];

const NOT_IN_PIECES = /stock|oil|sauce|paste|pur[eé]e|flour|vinegar|juice|butter$|powder|milk/;

/** @type {Piece} */
export const HERB = { cut: "leaf", size: 3.6, colour: "#2f7430" };

/** @type {Piece[]} For a dish whose foods we cannot draw. */
const GARNISH = [
  { cut: "leaf", size: 8, colour: "#4c9238" },
  { cut: "cube", size: 9, colour: "#d99a3d", inside: "#efc273" },
  { cut: "curl", size: 7, colour: "#dc5a2c" },
];

/**
 * Return two to four kinds of piece, those of the first foods first.
 * @param {string[]} foods
 */
export function piecesOf(foods) {
  const rows = foods
    .filter((food) => !NOT_IN_PIECES.test(food))
    .flatMap((food) => PIECES.filter(([name]) => name.test(food)).slice(0, 1));
  /** @type {Piece[]} */
  const pieces = [...new Set(rows)].slice(0, 4).map(([, cut, size, colour, inside]) => ({ cut, size, colour, inside }));
  return [...pieces, ...GARNISH.slice(pieces.length, pieces.length ? 2 : 3)];
}

/** @param {string[]} foods */
export function sauceOf(foods) {
  const fitting = (/** @type {string[]} */ some) => SAUCES.find(([name]) => some.some((food) => name.test(food)))?.[1];
  // The first food is usually what the dish is about, unless it is a pale one.
  const main = fitting(foods.slice(0, 1));
  return (main !== PALE && main) || (fitting(foods) ?? "#dd9a3c");
}
