// Loads the cards and the dashboard strategy. Home Assistant adds this module to every page.

import { loadCard, sleep } from "./loader.js";

const FIRST_VIEW = ["week", "running-low", "next-week"];
const CARDS = ["plan", "photos", "cookbook", "rules", "shops", "chat"];
// The others wait a moment, so that they do not hold up the view that a tablet opens on.
const HEAD_START_MS = 700;

// Home Assistant 2026.10 replaces the element registry while it starts, and loses what was defined before.
await customElements.whenDefined("home-assistant");
try {
  await Promise.all([import("./strategy.js"), ...FIRST_VIEW.map(loadCard)]);
} finally {
  await sleep(HEAD_START_MS);
  if ("requestIdleCallback" in window)
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: HEAD_START_MS }));
  CARDS.forEach(loadCard);
}
