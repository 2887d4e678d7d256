// Shapes for drawing food from above. Many pieces share one path, so a whole dish is a few dozen elements.

import { h } from "../kit/dom.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {"dot" | "pill" | "cube" | "leaf" | "ring" | "curl" | "slice" | "floret"} Cut */
/** @typedef {{ cut: Cut, size: number, colour: string, inside?: string }} Piece */

const SHADOW = "#3a1c0830";
const GOLDEN_ANGLE = 2.39996;

/** @param {Point} point */
const at = ([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/**
 * @param {number} angle
 * @param {number} distance
 * @param {Point} [from]
 * @returns {Point}
 */
export const towards = (angle, distance, [x, y] = [0, 0]) => [
  x + Math.cos(angle) * distance,
  y + Math.sin(angle) * distance,
];

/**
 * @param {number} r
 * @param {string} fill
 * @param {Point} [centre]
 * @param {object} [props]
 */
export const disc = (r, fill, [cx, cy] = [0, 0], props = {}) => h("circle", { cx, cy, r, fill, ...props });

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 * @param {object} [props]
 */
export const line = (d, stroke, width, props = {}) =>
  h("path", { d, stroke, "stroke-width": width, fill: "none", ...props });

/**
 * A rounded rectangle around the centre.
 * @param {number} width
 * @param {number} height
 * @param {number} rx
 * @param {string} fill
 * @param {object} [props]
 */
export const slab = (width, height, rx, fill, props = {}) =>
  h("rect", { x: -width / 2, y: -height / 2, width, height, rx, fill, ...props });

/** @type {Record<Cut, (point: Point, angle: number, size: number) => string>} */
const OUTLINES = {
  dot: (point) => `M${at(point)}h.1`,
  slice: (point) => `M${at(point)}h.1`,
  pill: (point, angle, size) => `M${at(towards(angle, -size, point))}L${at(towards(angle, size, point))}`,
  cube: (point, angle, size) =>
    `M${[0, 1, 2, 3].map((n) => at(towards(angle + (n * Math.PI) / 2, size * 0.5, point))).join("L")}z`,
  floret: (point, angle, size) =>
    [0, 1, 2, 3, 4].map((n) => `M${at(towards(angle + n * 1.26, size * 0.62, point))}h.1`).join(""),
  ring: (point, angle, size) =>
    `M${at(towards(angle, size, point))}A${size} ${size} 0 1 1 ${at(towards(angle - 0.1, size, point))}`,
  curl: (point, angle, size) =>
    `M${at(towards(angle, size, point))}A${size} ${size} 0 0 1 ${at(towards(angle + 2.2, size, point))}`,
  leaf: (point, angle, size) => {
    const [tip, left, stem, right] = [0, 1, 2, 3].map((n) => at(towards(angle + (n * Math.PI) / 2, size, point)));
    return `M${tip}Q${left} ${stem}Q${right} ${tip}`;
  },
};

/** @type {Record<Cut, number>} The width of the stroke, as a share of a piece's size. */
const WEIGHTS = { dot: 1, slice: 1, pill: 1, cube: 0.35, floret: 1, ring: 0.45, curl: 0.42, leaf: 0.1 };

/** Draws by chance, but the same for the same seed, so that a dish always looks like itself. */
export class Brush {
  #state = 0;

  /** @param {string} seed */
  constructor(seed) {
    for (const letter of seed) this.#state = Math.imul(this.#state ^ letter.charCodeAt(0), 16777619);
  }

  /**
   * @param {number} low
   * @param {number} high
   */
  between(low, high) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * this.#state) / 2 ** 32;
  }

  /**
   * @template Choice
   * @param {Choice[]} choices
   */
  pick(choices) {
    return choices[Math.floor(this.between(0, choices.length))];
  }

  /**
   * Spread points over a disc as a sunflower does its seeds: evenly, but in no rows.
   * @param {number} count
   * @param {number} radius
   * @param {Point} [centre]
   */
  spread(count, radius, centre) {
    const turn = this.between(0, 7);
    return Array.from({ length: count }, (_, n) =>
      towards(turn + n * GOLDEN_ANGLE + this.between(-0.12, 0.12), radius * Math.sqrt((n + 0.5) / count), centre),
    );
  }

  /**
   * @param {Piece} piece
   * @param {Point[]} points
   */
  strew({ cut, size, colour, inside }, points) {
    const angles = points.map(() => this.between(0, 7));
    const d = points.map((point, n) => OUTLINES[cut](point, angles[n], size)).join("");
    const solid = cut === "leaf" || cut === "cube";
    const width = size * WEIGHTS[cut];
    const veins = () => points.map((point, n) => OUTLINES.pill(point, angles[n], size * 0.6)).join("");
    return [
      line(d, SHADOW, width, { fill: solid ? SHADOW : "none", transform: "translate(.7 1.1)" }),
      line(d, colour, width, { fill: solid ? (inside ?? colour) : "none" }),
      inside && !solid && line(d, inside, width * (cut === "slice" ? 0.72 : 0.45)),
      cut === "leaf" && size > 5 && line(veins(), "#fff5", 0.7),
    ];
  }

  /**
   * Strew several kinds of piece among each other.
   * @param {Piece[]} pieces
   * @param {Point[]} points
   */
  mix(pieces, points) {
    return pieces.map((piece, kind) => {
      const own = points.filter((_, n) => n % pieces.length === kind);
      // Small things come by the spoonful.
      const spoonful = piece.size < 6 && piece.cut !== "ring" && piece.cut !== "leaf";
      return this.strew(piece, spoonful ? own.flatMap((point) => this.spread(3, piece.size * 1.4, point)) : own);
    });
  }

  /**
   * A soft, uneven round.
   * @param {number} radius
   * @param {string} fill
   * @param {Point} [centre]
   */
  blob(radius, fill, centre) {
    const rim = Array.from({ length: 12 }, (_, n) =>
      towards((n * Math.PI) / 6, radius * this.between(0.94, 1.1), centre),
    );
    const midway = (/** @type {number} */ n) => {
      const [[x1, y1], [x2, y2]] = [rim[n], rim[(n + 1) % 12]];
      return at([(x1 + x2) / 2, (y1 + y2) / 2]);
    };
    const d = `M${midway(11)}${rim.map((point, n) => `Q${at(point)} ${midway(n)}`).join("")}`;
    return [h("path", { d, fill: SHADOW, transform: "translate(.8 1.4)" }), h("path", { d, fill })];
  }
}
