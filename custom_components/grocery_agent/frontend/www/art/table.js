// A laid table with a dish on it, drawn from the recipe's title, tags and foods.

import { h, patch } from "../kit/dom.js";
import { Brush, disc, line, slab } from "./brush.js";
import { piecesOf, sauceOf } from "./ingredients.js";
import { SERVINGS } from "./servings.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Dish } from "../kit/types.js" */

/** The hue of a tablecloth, and a glaze that goes with it. */
const SETTINGS = [
  ["#d9764a", "#2f5d6b"],
  ["#e2ab3c", "#33507e"],
  ["#7fa06a", "#b5512c"],
  ["#5f9ba3", "#c8672f"],
  ["#d47f7a", "#3d6650"],
  ["#7c92c0", "#c98a2b"],
];

/** @type {WeakMap<Element, () => Child>} */
const undrawn = new WeakMap();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      watcher.unobserve(target);
      patch(target, undrawn.get(target)?.());
    }
  },
  { rootMargin: "100px" },
);

/**
 * Return a tablecloth. It is laid once it comes into sight, and then left alone.
 * @param {Dish} dish
 * @param {boolean} [inSight] Saves waiting a frame to find out.
 */
export function table(dish, inSight) {
  const brush = new Brush(dish.recipe);
  const [cloth, glaze] = brush.pick(SETTINGS);
  return h("svg.table", {
    key: [dish.recipe, dish.title, dish.drawing, dish.foods].join(),
    class: brush.pick(["gingham", "striped", "dotted"]),
    style: { "--cloth": cloth },
    viewBox: "-92 -92 184 184",
    "aria-hidden": true,
    ref: (/** @type {Element} */ element) => {
      if (inSight) return patch(element, lay(dish, brush, glaze));
      undrawn.set(element, () => lay(dish, brush, glaze));
      watcher.observe(element);
    },
  });
}

/**
 * @param {Dish} dish
 * @param {Brush} brush
 * @param {string} glaze
 */
function lay(dish, brush, glaze) {
  const [kind, pieces, sauce] = [dish.drawing ?? "heaps", piecesOf(dish.foods), sauceOf(dish.foods)];
  const cutlery =
    kind === "soup" || kind === "stew" || kind === "curry"
      ? [line("M0-20V56", "#f4efe6", 5), h("ellipse", { cy: -36, rx: 11, ry: 17, fill: "#f4efe6" })]
      : [line("M0-22V56", "#f4efe6", 5), line("M-7-54v22a7 8 0 0 0 14 0v-22M-2.3-54v28M2.3-54v28", "#f4efe6", 2.4)];
  return h(
    "g.laid",
    null,
    h(
      "g.beside",
      { transform: `translate(-118 24) rotate(${brush.between(-12, 6).toFixed()})` },
      slab(48, 140, 3, "#2b140420", { transform: "translate(2 3)" }),
      slab(48, 140, 3, glaze),
      line("M-24 56h48M-24 61h48", "#fff6", 1.5),
      cutlery,
    ),
    h(
      "g.beside",
      null,
      disc(25, "#2b140426", [116, 54]),
      disc(24, "#fffaf1", [114, 50]),
      disc(19, "#e9dcc6", [114, 50]),
      brush.mix(pieces.slice(0, 1), brush.spread(6, 12, [114, 50])),
    ),
    h(
      "g.beside.sprig",
      { transform: "translate(-8 -96)" },
      line("M106 66Q118 46 140 34", "#2f6430", 1.5),
      brush.strew({ cut: "leaf", size: 9, colour: "#3f8236" }, [
        [108, 52],
        [121, 60],
        [120, 39],
        [134, 47],
        [143, 31],
      ]),
    ),
    SERVINGS[kind]({ brush, pieces, sauce, glaze }),
  );
}
