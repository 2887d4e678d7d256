// Line icons on a 24 px grid. They are drawn at once, where Home Assistant's own are fetched first.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  alert: "M12 4 2.8 20h18.4zM12 10v4.5M12 17.2v.1",
  back: "m14.5 6-6 6 6 6",
  basket: "M3 10h18l-2 10H5zM8 10l3-6M16 10l-3-6M9.5 14v2.5M14.5 14v2.5",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  bulb: "M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5zM10 20.5h4",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7",
  camera: "M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3zM12 9.5a3.3 3.3 0 1 0 .01 0",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
  close: "M6 6l12 12M18 6 6 18",
  dots: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h12V10M10 20v-5h4v5",
  link: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  minus: "M5 12h14",
  next: "m9.5 6 6 6-6 6",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  people: "M9.5 4.5a3.3 3.3 0 1 0 .01 0M3 19.5c.5-7.5 12.5-7.5 13 0M16 5a3.2 3.2 0 0 1 0 5.8M18 14.5c1.8.9 2.8 2.5 3 5",
  plus: "M12 5v14M5 12h14",
  pot: "M5 11h14v6a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3zM2.5 11h19M9.5 7.5c-1.5-1.5 1.5-2 0-3.5M14.5 7.5c-1.5-1.5 1.5-2 0-3.5",
  refresh: "M19.5 9A8 8 0 0 0 5 8M19.5 4v5h-5M4.5 15A8 8 0 0 0 19 16M4.5 20v-5h5",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  send: "M12 19V5M6 11l6-6 6 6",
  skip: "M12 3.5a8.5 8.5 0 1 0 .01 0M6 18 18 6",
  star: "m12 3.3 2.7 5.6 6.1.8-4.5 4.3 1.1 6.1-5.4-3-5.4 3L7.7 14 3.2 9.7l6.1-.8z",
  swap: "M4 8h15M15.5 4.5 19 8l-3.5 3.5M20 16H5M8.5 12.5 5 16l3.5 3.5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 14.5V20h16v-5.5",
  wallet: "M4 7.5h16V19H4zM4 7.5 16 4v3.5M16 13v.5",
};

/** Made once, since patching skips a description that it has seen before. */
const ICONS = Object.fromEntries(
  Object.entries(PATHS).map(([name, d]) => [
    name,
    h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
  ]),
);

/** @param {string} name One of ours, or one of Home Assistant's such as "mdi:fridge". */
export function icon(name) {
  return ICONS[name] ?? h("ha-icon.icon", { icon: name, "aria-hidden": true });
}
