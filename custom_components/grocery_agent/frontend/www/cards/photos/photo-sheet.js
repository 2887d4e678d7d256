// What was read from one photo, to correct or undo.

import { h } from "../../kit/dom.js";
import { formatMoney, formatNumber } from "../../kit/format.js";
import { Sheet } from "../../kit/sheet.js";
import { store } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { banner, button, field, iconButton } from "../../kit/widgets.js";
import { styles } from "./styles.js";

/** @import { Photo, PhotoItem } from "./photo.js" */

const t = textsOf("photos");

/** @param {Photo} photo */
export function titleOf({ title, kind, file }) {
  return title ?? (kind ? t(kind) : file.slice(file.lastIndexOf("/") + 1));
}

/** @param {Photo} photo */
export function statusOf({ status, items }) {
  return t(status, { count: items.length });
}

/**
 * @param {string | null} unit
 * @param {number} count
 */
function unitName(unit, count) {
  return unit && unit !== "count" ? unit : t(unit ? "pieces" : "packs", { count });
}

/** @param {(input: HTMLInputElement) => unknown} take */
const onInput = (take) => (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target));

class PhotoSheet extends Sheet {
  /** @override */
  static styles = [styles];

  /** @type {PhotoItem | null} */
  editing = null;
  picture = "";

  /** @param {Photo} photo */
  constructor(photo) {
    const total = photo.total === null ? null : formatMoney(photo.total, photo.currency);
    super({ title: titleOf(photo), subtitle: [statusOf(photo), total].filter(Boolean).join(" · ") });
    this.photo = photo;
    this.draft = structuredClone(photo);
  }

  /** @override */
  render() {
    const { photo, draft } = this;
    const tone = photo.status === "counted" ? "info" : "bad";
    return [
      photo.note && banner(tone, photo.note, photo.will_retry && ` ${t("willRetry")}`),
      photo.date && [
        h(
          "div.fields",
          null,
          field(t(photo.kind === "meal" ? "dish" : "shop"), {
            value: photo.title,
            oninput: onInput(({ value }) => (draft.title = value)),
          }),
          field(t("date"), { type: "date", value: photo.date, oninput: onInput(({ value }) => (draft.date = value)) }),
        ),
        h(
          "ul.list",
          null,
          draft.items.map((item) => (item === this.editing ? this.#editor(item) : this.#row(item))),
        ),
      ],
      h(
        "div.wrap",
        null,
        photo.date && button(t("addItem"), () => this.#add(), { icon: "plus" }),
        !this.picture && !photo.file.endsWith(".pdf") && button(t("original"), () => this.#show(), { icon: "camera" }),
      ),
      this.picture && h("img", { src: this.picture, alt: titleOf(photo) }),
    ];
  }

  /** @override */
  footer() {
    const { status, file, date } = this.photo;
    const busy = this.busy.has("change");
    const undo = () => this.#finish("undo_photo", { photo: this.photo.photo });
    const retry = button(common("retry"), () => this.#finish("read_photo", { file }), { kind: "primary", busy });
    if (status === "failed") return [button(t("setAside"), undo, { kind: "quiet", disabled: busy }), retry];
    if (!date) return retry;
    return [
      ["counted", "unsure"].includes(status) && button(t("leaveOut"), undo, { kind: "danger", disabled: busy }),
      button(status === "counted" ? common("save") : t("count"), () => this.#save(), {
        kind: "primary",
        busy,
        disabled: !this.draft.items.length,
      }),
    ];
  }

  /** @param {PhotoItem} item */
  #row(item) {
    const { name, food_name: food, quantity, unit, price } = item;
    const amount = quantity !== null && `${formatNumber(quantity)} ${unitName(unit, quantity)}`;
    const facts = [amount, food && food !== name && name].filter(Boolean).join(" · ");
    return h(
      "li",
      null,
      h(
        "button.line",
        { type: "button", onclick: () => this.update({ editing: item }) },
        h("span.grow", null, h("strong", null, food || name || t("item")), h("span.small.muted", null, facts)),
        price !== null && h("span.figure", null, formatMoney(price, this.photo.currency)),
      ),
    );
  }

  /** @param {PhotoItem} item */
  #editor(item) {
    const index = this.draft.items.indexOf(item);
    /** @param {"quantity" | "price"} key */
    const number = (key) => ({
      type: "number",
      step: "any",
      inputmode: "decimal",
      value: item[key],
      oninput: onInput(({ value }) => {
        item[key] = value === "" ? null : Number(value);
        if (key === "quantity") item.packs = null;
      }),
    });
    const units = [...new Set([null, "count", "g", "ml", item.unit])];
    const remove = () => {
      this.draft.items.splice(index, 1);
      this.update({ editing: null });
    };
    return h(
      "li.fields",
      { key: `editor ${index}` },
      field(t("item"), {
        value: item.name,
        ref: (/** @type {HTMLElement} */ input) => input.focus(),
        oninput: onInput(({ value }) => (item.name = value)),
      }),
      field(t("food"), {
        value: item.food_name,
        oninput: onInput(({ value }) => (item.food = item.food_name = value.trim() || null)),
      }),
      field(t("amount"), number("quantity")),
      h(
        "label.field",
        null,
        h("span", null, t("unit")),
        h(
          "select",
          { ".value": item.unit ?? "", onchange: onInput(({ value }) => (item.unit = value || null)) },
          units.map((unit) => h("option", { value: unit ?? "" }, unitName(unit, 2))),
        ),
      ),
      this.photo.kind === "receipt" && field(t("price"), number("price")),
      iconButton("trash", t("remove", { name: item.name }), remove),
    );
  }

  #add() {
    const unit = this.photo.kind === "meal" ? "g" : null;
    const item = { name: "", food: null, food_name: null, quantity: unit ? 100 : 1, unit, packs: null, price: null };
    this.draft.items.push(item);
    this.update({ editing: item });
  }

  async #show() {
    const picture = await this.attempt("show", () => store.command("photo_preview", { photo: this.photo.photo }));
    this.update({ picture });
  }

  #save() {
    const { photo, title, date, items } = this.draft;
    const named = items
      .map((item) => ({ ...item, name: item.name.trim() || item.food_name }))
      .filter(({ name }) => name);
    return this.#finish("correct_photo", {
      photo,
      title: title?.trim() || undefined,
      date: date || undefined,
      items: named,
    });
  }

  /**
   * @param {string} action
   * @param {object} fields
   */
  async #finish(action, fields) {
    if (await this.act(action, fields, { name: "change" })) this.close();
  }
}

customElements.define("grocery-agent-photo-sheet", PhotoSheet);

/** @param {Photo} photo */
export function openPhoto(photo) {
  return new PhotoSheet(photo).open();
}
