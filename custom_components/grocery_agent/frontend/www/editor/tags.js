// A draft's tags, and the two of them that say whether it is a dinner.

import { tagName } from "../dishes/shelf.js";
import { h, singleTap } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Remote } from "../kit/remote.js";
import { store } from "../kit/store.js";
import { textsOf } from "../kit/strings.js";
import { chip, form, iconButton } from "../kit/widgets.js";

/** @import { RecipePage } from "../kit/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Preview } from "./types.js" */

const t = textsOf("editor");
const [DINNER, NO_DINNER] = ["dinner", "no dinner"];

/** @param {string} tag */
const isShown = (tag) => ![DINNER, NO_DINNER].includes(tag.toLowerCase());

export class Tags {
  #typed = "";

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    /** @type {Remote<RecipePage>} */
    this.cookbook = new Remote(draft.owner, "recipes");
  }

  /** @param {Preview} preview */
  dinnerSwitch({ dinner }) {
    const isDinner = this.draft.pendingTags.get(DINNER) ?? dinner;
    /** @param {boolean} wanted */
    const set = (wanted) => () => this.draft.setTags({ [DINNER]: wanted, [NO_DINNER]: !wanted });
    return h("div.wrap", null, chip(t("dinner"), isDinner, set(true)), chip(t("noDinner"), !isDinner, set(false)));
  }

  /** @param {Preview} preview */
  render({ tags }) {
    const usual = this.cookbook.get({ limit: 1 }, store.view?.stamps.recipes)?.tags ?? [];
    const offered = usual.filter((tag) => isShown(tag) && !tags.includes(tag));
    const input = {
      placeholder: t("newTag"),
      "aria-label": t("newTag"),
      maxlength: 100,
      autocapitalize: "off",
      ".value": this.#typed,
      oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => (this.#typed = target.value),
    };
    return [
      h("h3", null, t("tags")),
      h(
        "div.tags.wrap",
        null,
        tags.filter(isShown).map((tag) => this.#chip(tag, true)),
        offered.map((tag) => this.#chip(tag, false)),
      ),
      form(
        () => this.addTyped(),
        h("div.row", null, h("input", input), iconButton("plus", t("addTyped"), null, { kind: "primary" })),
      ),
    ];
  }

  /** Put on the tags in the field. */
  addTyped() {
    const tags = this.#typed.split(",").flatMap((tag) => tag.trim().replace(/^#+/, "") || []);
    this.#typed = "";
    if (tags.length) this.draft.setTags(Object.fromEntries(tags.map((tag) => [tag, true])));
  }

  /**
   * @param {string} tag
   * @param {boolean} isOn
   */
  #chip(tag, isOn) {
    const props = {
      type: "button",
      key: tag,
      class: isOn && "on",
      "aria-label": t(isOn ? "removeTag" : "addTag", { tag: tagName(tag) }),
      "aria-busy": this.draft.pendingTags.has(tag),
      onclick: singleTap(() => this.draft.setTags({ [tag]: !isOn })),
    };
    return h("button.chip", props, !isOn && icon("plus"), tagName(tag), isOn && icon("close"));
  }
}
