// A dish's photo, over a drawing that shows while there is none.

import { table } from "../art/table.js";
import { h } from "../kit/dom.js";
import { store } from "../kit/store.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Dish } from "../kit/types.js" */

/**
 * @param {Dish} dish
 * @param {{ overlay?: Child, inSight?: boolean, onclick?: () => unknown }} [options]
 */
export function picture(dish, { overlay, inSight, onclick } = {}) {
  return h("span.picture", { onclick }, table(dish, inSight), dish.image && photo(dish.image), overlay);
}

/**
 * An image that stays invisible unless it loads.
 * @param {string} address
 */
export function photo(address) {
  const guarded = address.startsWith("/");
  return h("img.photo", {
    key: address,
    alt: "",
    loading: guarded ? null : "lazy",
    decoding: "async",
    referrerpolicy: "no-referrer",
    src: guarded ? null : address,
    ref: guarded && ((/** @type {HTMLImageElement} */ image) => loadSignedIn(image, address)),
    onload: (/** @type {{ target: HTMLImageElement }} */ { target }) => {
      target.toggleAttribute("data-loaded", true);
      if (guarded) URL.revokeObjectURL(target.src);
    },
  });
}

/**
 * A signed address would go stale when Home Assistant restarts, and then count as a failed login.
 * @param {HTMLImageElement} image
 * @param {string} path
 */
async function loadSignedIn(image, path) {
  const file = await store.hass
    .fetchWithAuth(path)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (file) image.src = URL.createObjectURL(file);
}
