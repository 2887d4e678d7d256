// Choosing files, and sending one to Home Assistant for an action to use once.

import { h } from "./dom.js";
import { store } from "./store.js";
import { common } from "./strings.js";

/** @import { Props } from "./dom.js" */

/** Home Assistant's own limit. */
export const MAX_UPLOAD_MB = 100;
/** The files that a model can be given to read. */
export const PHOTO_TYPES = "image/*,.heic,.heif,.pdf";

/** @param {File} file */
export const isTooLarge = (file) => file.size >= MAX_UPLOAD_MB * 2 ** 20;

/**
 * A hidden input, for a button to open with `pick`.
 * @param {string} id
 * @param {(files: File[]) => unknown} onchoose
 * @param {Props} [props]
 */
export function fileInput(id, onchoose, props) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    const files = [...(target.files ?? [])];
    // Or choosing the same file again would not count as a change.
    target.value = "";
    if (files.length) onchoose(files);
  };
  return h("input", { type: "file", hidden: true, id, key: id, onchange, ...props });
}

/**
 * Return a handler that opens a `fileInput`.
 * @param {{ root: ShadowRoot }} owner
 * @param {string} id
 */
export const pick = (owner, id) => () => owner.root.getElementById(id)?.click();

/**
 * Upload a photo, and return its id.
 * @param {File} file
 */
export function uploadPhoto(file) {
  // Some pickers give a name with no ending.
  const ending = /\.([a-z]{3,4})$/i.exec(file.name)?.[1] ?? file.type.split("/")[1];
  return upload(new File([file], `photo.${ending}`, { type: file.type }));
}

/**
 * Upload a file, and return its id.
 * @param {File} file
 * @param {(share: number) => void} [onprogress]
 * @returns {Promise<string>}
 */
export async function upload(file, onprogress) {
  if (isTooLarge(file)) throw new Error(common("tooLarge", { limit: MAX_UPLOAD_MB }));
  const { auth } = store.hass;
  const body = new FormData();
  // Home Assistant refuses a name with any of these.
  body.append("file", file, file.name.replace(/[~/\\"]/g, "-").replace(/\.{2,}/g, "."));
  if (auth.expired) await auth.refreshAccessToken();
  // Since fetch does not tell how far it is.
  const request = new XMLHttpRequest();
  request.open("POST", store.hass.hassUrl("/api/file_upload"));
  request.setRequestHeader("Authorization", `Bearer ${auth.accessToken}`);
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => total && onprogress?.(loaded / total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  if (!request.response?.file_id) throw new Error(common("notUploaded"));
  return request.response.file_id;
}
