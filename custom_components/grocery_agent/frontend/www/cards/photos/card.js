// A camera button, and what was read from the latest photos.

import { Card, defineCard } from "../../kit/card.js";
import { h } from "../../kit/dom.js";
import { formatDate, formatDay, formatMoney } from "../../kit/format.js";
import { icon } from "../../kit/icons.js";
import { Remote } from "../../kit/remote.js";
import { store } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { fileInput, PHOTO_TYPES, pick, uploadPhoto } from "../../kit/upload.js";
import { banner, button, emptyState, skeleton } from "../../kit/widgets.js";
import { openPhoto, statusOf, titleOf } from "./photo-sheet.js";
import { styles } from "./styles.js";

/** @import { View } from "../../kit/types.js" */
/** @import { Photo, Photos } from "./photo.js" */

const t = textsOf("photos");
const SHOWN = 4;
const ICONS = { receipt: "basket", meal: "pot", other: "camera" };

/** @param {Photo} photo */
const needsLook = ({ status }) => status === "failed" || status === "unsure";

/**
 * Name a day, with its year if that is another: a model may have misread it.
 * @param {string} date
 * @param {string} today
 */
function dayOf(date, today) {
  return date.slice(0, 4) === today.slice(0, 4) ? formatDay(date, today) : formatDate(date, { dateStyle: "medium" });
}

class PhotosCard extends Card {
  /** @override */
  static styles = [styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @type {Remote<Photos>} */
  #photos = new Remote(this, "photos");
  showsAll = false;

  /** @override */
  subtitle() {
    const count = this.#photos.data?.waiting;
    return count ? t("waiting", { count }) : null;
  }

  /**
   * @override
   * @param {View} view
   */
  render(view) {
    const data = this.#photos.get({}, view.stamps.photos);
    if (!data || this.#photos.error) return this.#photos.failure() || skeleton(48, 56, 56);
    const shown = data.photos.filter((photo, index) => this.showsAll || index < SHOWN || needsLook(photo));
    return [
      !data.has_model && emptyState("camera", t("noModel"), t("noModelHint")),
      data.has_model && !shown.length && emptyState("camera", t("none"), t("noneHint")),
      data.has_model && this.#pickers(),
      this.busy.has("read") && h("div", { role: "status" }, banner("info", t("reading"))),
      shown.length > 0 &&
        h(
          "ul.list",
          null,
          shown.map((photo) => this.#row(photo, view.today)),
        ),
      shown.length < data.photos.length && button(t("all"), () => this.update({ showsAll: true }), { kind: "quiet" }),
    ];
  }

  #pickers() {
    const busy = this.busy.has("read");
    return h(
      "div.wrap",
      null,
      button(t("take"), pick(this, "camera"), { kind: "primary", icon: "camera", busy }),
      button(t("choose"), pick(this, "files"), { disabled: busy }),
      fileInput("camera", this.#read, { accept: "image/*", capture: "environment" }),
      fileInput("files", this.#read, { accept: PHOTO_TYPES, multiple: true }),
    );
  }

  /** @param {File[]} files */
  #read = async (files) => {
    for (const file of files) {
      const response = await this.attempt("read", async () =>
        store.act("read_photo", { upload: await uploadPhoto(file) }),
      );
      if (!response) continue;
      /** @type {Photo} */
      const photo = response.photos[0];
      const undo = () => this.act("undo_photo", { photo: photo.photo });
      if (photo.status === "unsure" && files.length === 1) openPhoto(photo);
      else this.toast(`${titleOf(photo)}: ${statusOf(photo)}`, photo.status === "counted" ? undo : undefined);
    }
  };

  /**
   * @param {Photo} photo
   * @param {string} today
   */
  #row(photo, today) {
    const bad = needsLook(photo);
    const facts = [photo.date && dayOf(photo.date, today), photo.status === "failed" ? photo.note : statusOf(photo)];
    return h(
      "li",
      { key: photo.photo },
      h(
        "button.line",
        { type: "button", onclick: () => openPhoto(photo) },
        h("span.medal", { class: bad && "bad" }, icon(bad ? "alert" : ICONS[photo.kind ?? "other"])),
        h(
          "span.grow",
          null,
          h("strong", null, titleOf(photo)),
          h("span.small", { class: bad ? "bad" : "muted" }, facts.filter(Boolean).join(" · ")),
        ),
        photo.total !== null && h("span.figure", null, formatMoney(photo.total, photo.currency)),
      ),
    );
  }
}

defineCard("grocery-agent-photos", PhotosCard);
