// The picture that goes with a draft. It is uploaded on saving, since an upload can be used only once.

import { photo } from "../dishes/picture.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { textsOf } from "../kit/strings.js";
import { fileInput, pick } from "../kit/upload.js";
import { button, iconButton } from "../kit/widgets.js";

/** @import { Draft } from "./draft.js" */

const t = textsOf("editor");

/** @type {Map<string, { file: File, address: string }>} By draft, so that it is still there after closing. */
const chosen = new Map();

/** @param {Draft} draft */
export const chosenPicture = (draft) => chosen.get(draft.key)?.file;

/**
 * @param {Draft} draft
 * @param {File | null} file
 */
export function choosePicture({ key, owner }, file) {
  URL.revokeObjectURL(chosen.get(key)?.address ?? "");
  if (file) chosen.set(key, { file, address: URL.createObjectURL(file) });
  else chosen.delete(key);
  owner.update();
}

/**
 * @param {Draft} draft
 * @param {string | null} [saved] The address of the picture that the recipe has.
 */
export function pictureField(draft, saved) {
  const own = chosen.get(draft.key);
  const address = own?.address ?? saved;
  const remove = own && iconButton("close", t("removePicture"), () => choosePicture(draft, null));
  return [
    h("h3", null, t("picture")),
    h(
      "div.picture-field.wrap",
      null,
      address && h("span.thumbnail", null, icon("camera"), photo(address), remove),
      button(t(address ? "otherPicture" : "addPicture"), pick(draft.owner, "picture"), { icon: "camera" }),
      fileInput("picture", ([file]) => choosePicture(draft, file), { accept: "image/*" }),
    ),
  ];
}
