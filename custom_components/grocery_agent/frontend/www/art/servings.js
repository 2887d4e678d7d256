// The kinds of dish, each on its own crockery, within 80 units of the centre.

import { h } from "../kit/dom.js";
import { disc, line, slab, towards } from "./brush.js";
import { HERB } from "./ingredients.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Brush, Piece, Point } from "./brush.js" */
/** @typedef {{ brush: Brush, pieces: Piece[], sauce: string, glaze: string }} Palette */

const CHINA = "#fffaf1";
const SHADE = "#2b140426";
const CAST = { transform: "translate(3 5)" };

/** @type {Piece} */
const GRAIN = { cut: "pill", size: 1.9, colour: "#fffdf6" };

/** @param {string} glaze */
const plate = (glaze) => [
  disc(81, SHADE, [3, 5]),
  disc(80, CHINA),
  disc(75.5, "none", [0, 0], { stroke: glaze, "stroke-width": 1.4 }),
  disc(64, "#ece1cf"),
  disc(63, "#f9f2e5", [0.7, 1]),
];

/**
 * @param {string} glaze
 * @param {string} filling
 */
const bowl = (glaze, filling) => [
  disc(79, SHADE, [4, 7]),
  disc(78, glaze),
  disc(73, CHINA),
  disc(67, "#e9dcc6"),
  disc(63, filling),
  disc(61.5, "none", [0, 0], { stroke: "#4a1c0018", "stroke-width": 3 }),
];

/**
 * @param {Brush} brush
 * @param {number} radius
 * @param {Point} [centre]
 */
const herbs = (brush, radius, centre) => brush.strew(HERB, brush.spread(Math.round(radius / 4), radius, centre));

/**
 * @param {Brush} brush
 * @param {number} radius
 * @param {Point} centre
 */
const rice = (brush, radius, centre) => [
  brush.blob(radius, "#f3e8cf", centre),
  brush.strew(GRAIN, brush.spread(Math.round(radius ** 2 / 11), radius - 2, centre)),
];

/**
 * @param {Brush} brush
 * @param {Point} centre
 */
const egg = (brush, [x, y]) => [
  brush.blob(17, "#fffdf7", [x, y]),
  disc(7.5, "#f7ad1c", [x + 1, y]),
  disc(2, "#fff8", [x - 1.5, y - 2.5]),
];

/** @param {number} turn */
const thirds = (turn, distance = 30) => [0, 1, 2].map((n) => towards(turn + n * 2.094, distance));

/** @param {string} colour */
const cuts = (colour) => line("M-62 0H62M-31-54 31 54M31-54-31 54", colour, 1.3, { transform: "rotate(14)" });

/** @satisfies {Record<string, (palette: Palette) => Child>} */
export const SERVINGS = {
  soup: ({ brush, pieces, sauce, glaze }) => [
    bowl(glaze, sauce),
    line("M2-2c10 2 6 18-7 16-20-4-18-34 4-37 30-3 42 32 22 52-14 13-38 13-53-3", "#fff8e8d0", 3.5),
    brush.mix(pieces, brush.spread(9, 27, [16, -14])),
    herbs(brush, 50),
  ],
  stew: ({ brush, pieces, sauce, glaze }) => [
    slab(184, 34, 12, SHADE, CAST),
    slab(180, 32, 12, glaze),
    bowl(glaze, sauce),
    brush.mix(pieces, brush.spread(34, 55)),
    herbs(brush, 48),
  ],
  curry: ({ brush, pieces, sauce, glaze }) => [
    bowl(glaze, sauce),
    brush.mix(pieces, brush.spread(27, 54)),
    rice(brush, 33, [-25, -15]),
    herbs(brush, 32, [8, 8]),
  ],
  noodles: ({ brush, pieces, sauce, glaze }) => [
    plate(glaze),
    brush.blob(50, "#dfae4e"),
    [46, 38, 42, 30, 34, 22].map((size) => {
      const strands = brush.spread(6, 56 - size).map((point) => {
        const angle = brush.between(0, 7);
        return `M${towards(angle, size, point)}A${size} ${size} 0 0 1 ${towards(angle + 2.8, size, point)}`;
      });
      return [line(strands.join(""), "#cf9b3e", 4.2), line(strands.join(""), "#f6d680", 2.9)];
    }),
    brush.blob(26, sauce),
    brush.mix(pieces, brush.spread(13, 38)),
    herbs(brush, 26),
  ],
  pasta: ({ brush, pieces, sauce, glaze }) => [
    plate(glaze),
    brush.blob(52, sauce),
    ["#ebbf5e", "#f7d983"].map((colour) => brush.strew({ cut: "pill", size: 6, colour }, brush.spread(26, 50))),
    brush.mix(pieces, brush.spread(13, 46)),
    herbs(brush, 40),
  ],
  rice: ({ brush, pieces, glaze }) => [
    disc(81, SHADE, [3, 5]),
    disc(80, glaze),
    disc(76, "none", [0, 0], { stroke: "#fff6", "stroke-width": 1.2 }),
    disc(65, "#0002"),
    rice(brush, 55, [0, 0]),
    brush.mix(pieces, brush.spread(25, 48)),
    herbs(brush, 44),
  ],
  salad: ({ brush, pieces, glaze }) => [
    bowl(glaze, "#4d8a37"),
    ["#69a843", "#9bc95e"].map((colour) => brush.strew({ cut: "leaf", size: 18, colour }, brush.spread(19, 53))),
    brush.mix(pieces, brush.spread(23, 50)),
  ],
  bake: ({ brush, pieces, sauce, glaze }) =>
    h(
      "g",
      { transform: "rotate(-9)" },
      slab(164, 124, 22, SHADE, CAST),
      slab(184, 48, 12, glaze),
      slab(162, 122, 22, glaze),
      slab(150, 110, 17, CHINA),
      slab(140, 100, 13, sauce),
      slab(131, 91, 18, "#f3cd6e"),
      [-24, 24].map((x) => [
        brush.strew({ cut: "slice", size: 13, colour: "#e7b04d", inside: "#d48d33" }, brush.spread(9, 38, [x, 0])),
        brush.mix(pieces, brush.spread(7, 36, [x, 0])),
        herbs(brush, 34, [x, 0]),
      ]),
    ),
  pie: ({ brush, pieces, glaze }) => [
    plate(glaze),
    brush.strew(
      { cut: "dot", size: 14, colour: "#d6963f" },
      Array.from({ length: 32 }, (_, n) => towards((n * Math.PI) / 16, 62)),
    ),
    disc(62, "#e3ad55"),
    disc(57, "#f6d882"),
    brush.mix(pieces, brush.spread(24, 49)),
    cuts("#a96a2488"),
    herbs(brush, 44),
  ],
  pizza: ({ brush, pieces }) => [
    disc(81, SHADE, [3, 5]),
    disc(80, "#b9824c"),
    brush.blob(71, "#edc27a"),
    brush.blob(60, "#cf4526"),
    brush.spread(9, 48).map((point) => brush.blob(12, "#fcf0cf", point)),
    brush.mix(pieces, brush.spread(16, 52)),
    cuts("#7a2e1266"),
  ],
  flatbreads: ({ brush, pieces, sauce, glaze }) => [
    plate(glaze),
    thirds(brush.between(0, 2), 34).map((point) => [
      brush.blob(35, "#e3b96c", point),
      disc(31, "#f5dca1", point),
      brush.blob(20, sauce, point),
      brush.mix(pieces, brush.spread(8, 20, point)),
      herbs(brush, 20, point),
    ]),
  ],
  patties: ({ brush, pieces, glaze }) => [
    plate(glaze),
    brush.strew({ cut: "leaf", size: 13, colour: "#69a843" }, brush.spread(9, 20, [30, 26])),
    brush.mix(pieces, brush.spread(7, 21, [30, 26])),
    /** @type {Point[]} */ ([
      [-29, 20],
      [-20, -22],
      [21, -27],
    ]).map((point) => [
      brush.blob(27, "#b8732c", point),
      disc(22, "#dca04a", point),
      brush.strew({ cut: "pill", size: 1.7, colour: "#fbeac0" }, brush.spread(11, 17, point)),
    ]),
  ],
  skillet: ({ brush, pieces, sauce }) => [
    line("M50 44 104 92", SHADE, 20, CAST),
    line("M50 44 104 92", "#38312e", 18),
    disc(77, SHADE, [3, 5]),
    disc(76, "#38312e"),
    disc(70, "#221d1b"),
    disc(66, sauce),
    brush.mix(pieces, brush.spread(22, 55)),
    thirds(brush.between(0, 2)).map((point) => egg(brush, point)),
    herbs(brush, 52),
  ],
  heaps: ({ brush, pieces, sauce, glaze }) => [
    plate(glaze),
    thirds(brush.between(0, 2), 28).map((point, n) => [
      brush.blob(27, n ? "#eedfbb" : sauce, point),
      brush.mix(
        pieces.filter((_, kind) => kind % Math.min(pieces.length, 3) === n % pieces.length),
        brush.spread(13, 24, point),
      ),
    ]),
    herbs(brush, 44),
  ],
};
