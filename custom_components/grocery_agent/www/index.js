// Loads the cards and the dashboard strategy. Home Assistant adds this module to every page.

/** Each is a folder in cards/ whose card.js defines `grocery-agent-<name>`. */
const CARDS = ["week"];

// Home Assistant 2026.10 replaces the element registry while it starts, and loses what was defined before.
await customElements.whenDefined("home-assistant");
await Promise.all(CARDS.map((name) => import(`./cards/${name}/card.js`)));

export {};
