// Imports a card, and keeps trying while Home Assistant restarts or the network is down.

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** @type {Map<string, Promise<void>>} */
const loading = new Map();

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} name A folder in cards/ whose card.js defines `grocery-agent-<name>`. */
export function loadCard(name) {
  if (!loading.has(name)) loading.set(name, importInTheEnd(`./cards/${name}/card.js`));
  return loading.get(name);
}

/** @param {string} path */
async function importInTheEnd(path) {
  for (let failures = 0; ; failures++) {
    try {
      // A browser may remember that an address failed, for as long as the page is open.
      return void (await import(failures ? `${path}?retry=${failures}` : path));
    } catch (error) {
      // A failed download is a TypeError.
      if (!(error instanceof TypeError)) throw error;
      await sleep(Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS));
    }
  }
}
