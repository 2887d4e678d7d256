// Loads the cards and the dashboard strategy. Home Assistant adds this module to every page.

/** Each is a folder in cards/ whose card.js defines `grocery-agent-<name>`. */
const CARDS = ["week", "next-week", "plan", "running-low", "cookbook", "rules"];

// Home Assistant 2026.10 replaces the element registry while it starts, and loses what was defined before.
await customElements.whenDefined("home-assistant");
await Promise.all([import("./strategy.js"), ...CARDS.map((name) => import(`./cards/${name}/card.js`))]);

export {};
