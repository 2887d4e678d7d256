// Writes, changes and deletes a recipe. Closing it keeps the text.

import { dishStyles } from "../dishes/styles.js";
import { h } from "../kit/dom.js";
import { Sheet } from "../kit/sheet.js";
import { store } from "../kit/store.js";
import { common, textsOf } from "../kit/strings.js";
import { uploadPhoto } from "../kit/upload.js";
import { banner, button } from "../kit/widgets.js";
import { Draft } from "./draft.js";
import { choosePicture, chosenPicture, pictureField } from "./picture-field.js";
import { previewOf } from "./preview.js";
import { editorStyles } from "./styles.js";
import { Tags } from "./tags.js";
import { textArea } from "./text-area.js";
import { keep, kept, keyFor } from "./unsaved.js";

/** @import { Unsaved } from "./types.js" */

/**
 * @typedef {object} EditorOptions
 * @property {string | null} [image] The recipe's picture.
 * @property {(recipe: string) => unknown} [onsaved]
 * @property {() => unknown} [ondeleted]
 * @property {(isOpen: boolean) => void} [ontoggle]
 */

const t = textsOf("editor");

class EditorSheet extends Sheet {
  /** @override */
  static styles = [dishStyles, editorStyles];

  /** Whether a save was refused because the file has changed. */
  isOutdated = false;

  /**
   * @param {string} key
   * @param {Unsaved} state
   * @param {EditorOptions} editing
   */
  constructor(key, state, editing) {
    super({ title: t(state.recipe ? "edit" : "write"), size: "full", onclose: () => this.#closed() });
    this.editing = editing;
    this.draft = new Draft(this, key, state);
    this.tags = new Tags(this.draft);
    this.isResumed = this.draft.isChanged;
  }

  get #isWriting() {
    return this.busy.has("save") || this.busy.has("delete_recipe");
  }

  /** @override */
  render() {
    const { draft, tags } = this;
    if (!this.#isWriting) draft.follow();
    return [
      this.#notice(),
      h(
        "div.editor",
        null,
        textArea(this.root, draft, this.#isWriting),
        h(
          "div.preview.stack",
          { inert: this.#isWriting },
          previewOf(draft, tags),
          pictureField(draft, this.editing.image),
        ),
      ),
    ];
  }

  /** @override */
  footer() {
    const { recipe } = this.draft.state;
    const danger = /** @type {const} */ ({ kind: "danger", icon: "trash", disabled: this.#isWriting });
    return [
      recipe && button(t("delete"), () => this.#delete(), danger),
      !recipe && this.draft.isChanged && button(t("discard"), () => this.#discard(), danger),
      button(common("save"), () => this.#save(), { kind: "primary", key: "save", busy: this.#isWriting }),
    ];
  }

  #notice() {
    const { draft } = this;
    const { recipe, setAside, fromPhoto } = draft.state;
    /** @type {(tone: "info" | "bad", text: string, label: string, onclick: () => unknown) => ReturnType<typeof h>} */
    const offer = (tone, text, label, onclick) =>
      banner(tone, h("div.wrap", null, h("p", null, text), button(label, onclick, { disabled: this.busy.size > 0 })));
    if (draft.isOrphan) return banner("info", t("orphan"));
    if (this.isOutdated) return offer("bad", t("outdated"), t("loadFile"), () => this.#load(draft.state.text));
    if (setAside !== undefined) {
      return offer("info", t("loaded"), t("useMine"), () => draft.change({ text: setAside, setAside: undefined }));
    }
    if (recipe && this.isResumed) return offer("info", t("resumed"), t("discard"), () => this.#revert());
    return fromPhoto && banner("info", t("fromPhoto"));
  }

  /**
   * Show the file as it is now, and return whether that worked.
   * @param {string} [setAside]
   */
  async #load(setAside) {
    const { draft } = this;
    const { recipe, text } = draft.state;
    const file = await this.attempt("load", () => store.command("recipe_text", { recipe }));
    if (!file || text !== draft.state.text) return false;
    draft.change({ ...file, original: file.text, setAside });
    this.update({ isOutdated: false, isResumed: false });
    return true;
  }

  async #revert() {
    const { state } = this.draft;
    if (await this.#load()) this.toast(t("discarded"), () => this.draft.change(state));
  }

  #discard() {
    const [{ key, state }, picture] = [this.draft, chosenPicture(this.draft)];
    this.#finish();
    this.toast(t("discarded"), () => {
      choosePicture(this.draft, picture ?? null);
      openEditor(key, state, this.editing);
    });
  }

  async #save() {
    const { draft } = this;
    this.tags.addTyped();
    const saved = await this.attempt("save", async () => {
      // Tags that are on their way belong in the text.
      await draft.read();
      if (draft.isTooLong) throw new Error(t("tooLong"));
      const [{ text, recipe, revision }, file] = [draft.state, chosenPicture(draft)];
      const picture = file && (await uploadPhoto(file));
      return store.act("save_recipe", { text, recipe, revision, picture }).catch((error) => {
        if (error?.translation_key !== "recipe_changed" || !this.isConnected) throw error;
        this.update({ isOutdated: true });
        this.root.querySelector(".content")?.scrollTo(0, 0);
      });
    });
    if (!saved) return;
    const wasOpen = this.isConnected;
    this.#finish();
    if (wasOpen) await this.attempt("open", async () => this.editing.onsaved?.(saved.recipe));
    if (draft.state.recipe) this.toastChange(t("saved", { title: saved.title }), saved);
    else this.toast(t(saved.change_id ? "saved" : "known", { title: saved.title }));
  }

  async #delete() {
    const { key, state, isChanged } = this.draft;
    const response = await this.act("delete_recipe", { recipe: state.recipe });
    if (!response) return;
    this.#finish();
    this.editing.ondeleted?.();
    const text = [t("deleted", { title: state.title ?? state.recipe ?? "" }), ...response.notes].join(" ");
    this.toast(text, async () => {
      if ((await this.act("undo", { change_id: response.change_id })) && isChanged) keep(key, state);
    });
  }

  #finish() {
    this.draft.finish();
    choosePicture(this.draft, null);
    this.close();
  }

  #closed() {
    const { key } = this.draft;
    this.editing.ontoggle?.(false);
    if (this.#isWriting || !(kept(key) || chosenPicture(this.draft))) return;
    this.toast(t("kept"), () => openEditor(key, this.draft.state, this.editing), t("resume"));
  }
}

customElements.define("grocery-agent-editor-sheet", EditorSheet);

/**
 * @param {string} key Under which the browser keeps the text.
 * @param {Unsaved} state
 * @param {EditorOptions} [options]
 */
export function openEditor(key, state, options = {}) {
  const sheet = new EditorSheet(key, state, options);
  if (sheet.draft.isChanged) keep(key, state);
  sheet.open();
  options.ontoggle?.(true);
}

/**
 * Open a recipe or a broken file in the editor, with any text for it that was left unsaved.
 * @param {string} recipe
 * @param {EditorOptions} [options]
 */
export async function editRecipe(recipe, options) {
  const key = keyFor(recipe);
  const unsaved = kept(key);
  if (unsaved?.recipe) return openEditor(key, unsaved, options);
  // It was left for an earlier recipe of this name, which has been deleted.
  if (unsaved) keep(keyFor(), unsaved);
  const file = await store.command("recipe_text", { recipe });
  openEditor(key, { ...file, original: file.text, recipe }, options);
}
