// Downloads a card or its texts, and keeps trying while Home Assistant restarts or the network is down.

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** @type {Map<string, Promise<void>>} */
const loading = new Map();

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} name A folder in cards/ whose card.js defines `grocery-agent-<name>`. */
export function loadCard(name) {
  const path = `./cards/${name}/card.js`;
  // A browser may remember that an address failed, for as long as the page is open.
  const download = (/** @type {number} */ failures) => import(failures ? `${path}?retry=${failures}` : path);
  if (!loading.has(name)) loading.set(name, retry(download));
  return loading.get(name);
}

/** @param {(failures: number) => Promise<unknown>} download */
export async function retry(download) {
  for (let failures = 0; ; failures++) {
    try {
      return void (await download(failures));
    } catch (error) {
      // A failed download is a TypeError.
      if (!(error instanceof TypeError)) throw error;
      await sleep(Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS));
    }
  }
}
