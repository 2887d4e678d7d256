// Every way to add recipes: paste, write, import an export, or photograph a page.

import { openRecipeById } from "../../dishes/recipe-sheet.js";
import { openEditor } from "../../editor/sheet.js";
import { keep, kept, keptRecipes, keyFor } from "../../editor/unsaved.js";
import { css, h } from "../../kit/dom.js";
import { Sheet } from "../../kit/sheet.js";
import { store } from "../../kit/store.js";
import { common, householdTexts, textsOf } from "../../kit/strings.js";
import { fileInput, PHOTO_TYPES, pick, uploadPhoto } from "../../kit/upload.js";
import { banner, button, form, option } from "../../kit/widgets.js";
import { importExport, runningImport } from "./import.js";

const t = textsOf("cookbook");
const editorText = textsOf("editor");
const PASTED = "pasted";
const ADDRESS = /^(https?:\/\/\S+|[^\s/]+\.[a-z]{2,}([/:?#]\S*)?)$/i;
const HTML = /^<(!doctype|html|head|body|meta|script|div|article|main|section|p|ul|h1)\b|<(html|body|script)\b/i;
// Home Assistant drops the connection at a message of 4 MiB.
const MAX_MESSAGE_BYTES = 4_000_000;
const OPEN_WHEN_SAVED = { onsaved: openRecipeById };

const styles = css`
  textarea {
    resize: none;
  }
  .options {
    margin-inline: -10px;
  }
`;

class AddSheet extends Sheet {
  /** @override */
  static styles = [styles];

  #pasted = kept(PASTED)?.text ?? "";
  #unsaved = keptRecipes();

  /** @override */
  render() {
    const input = { rows: 3, autocapitalize: "off", required: true, ".value": this.#pasted, oninput: this.#oninput };
    const busy = this.busy.has("import");
    if (this.busy.has("photo")) return h("div", { role: "status" }, banner("info", t("readingPhoto")));
    return [
      form(
        () => this.#add(),
        h("label.field", null, h("span", null, t("paste")), h("textarea", { ...input, readonly: busy })),
        button(common("add"), null, { kind: "primary", busy }),
      ),
      h(
        "div.options",
        { inert: busy },
        this.#unsaved.map(({ key, ...state }) =>
          option(
            "clock",
            state.title ?? state.recipe ?? t("untitled"),
            t("unsavedHint"),
            this.closing(() => openEditor(key, state, OPEN_WHEN_SAVED)),
          ),
        ),
        option("pencil", editorText("write"), t("writeHint"), () => this.#write()),
        option("upload", t("export"), t("exportHint"), () => this.#chooseExport()),
        store.view?.has_model && option("camera", t("photo"), t("photoHint"), pick(this, "photo")),
      ),
      fileInput("export", ([file]) => this.closing(() => importExport(file))()),
      fileInput("photo", ([file]) => this.#readPhoto(file), { accept: PHOTO_TYPES }),
    ];
  }

  /** @param {{ target: HTMLTextAreaElement }} event */
  #oninput = ({ target }) => {
    this.#pasted = target.value;
    keep(PASTED, target.value ? { text: target.value } : null);
  };

  async #add() {
    const text = this.#pasted.trim();
    const page = ADDRESS.test(text) ? { url: text } : HTML.test(text) && { html: text };
    if (!text) return;
    if (!page) {
      keep(PASTED, null);
      this.close();
      return openEditor(keyFor(), { text: `${text}\n` }, OPEN_WHEN_SAVED);
    }
    const saved = await this.attempt("import", async () => {
      if (new Blob([JSON.stringify(page)]).size > MAX_MESSAGE_BYTES) throw new Error(t("pageTooLarge"));
      const response = await store.act("import_recipe", page);
      if (kept(PASTED)?.text === this.#pasted) keep(PASTED, null);
      if (this.isConnected) await openRecipeById(response.recipe);
      return response;
    });
    if (!saved) return;
    this.close();
    this.toast(editorText(saved.change_id ? "saved" : "known", { title: saved.title }));
  }

  async #write() {
    if (this.busy.has("write")) return;
    const texts = await this.attempt("write", householdTexts);
    if (!texts || !this.isConnected) return;
    this.close();
    openEditor(keyFor(), { text: texts.editor.blank, original: texts.editor.blank }, OPEN_WHEN_SAVED);
  }

  #chooseExport() {
    const running = runningImport();
    if (!running) return pick(this, "export")();
    this.close();
    running.show();
  }

  /** @param {File} file */
  async #readPhoto(file) {
    const read = async () => store.command("recipe_from_photo", { upload: await uploadPhoto(file) });
    const reply = await this.attempt("photo", read);
    if (!reply) return;
    const [key, state] = [keyFor(), { text: reply.text, fromPhoto: true }];
    const open = this.closing(() => openEditor(key, state, OPEN_WHEN_SAVED));
    if (this.isConnected) return open();
    keep(key, state);
    this.toast(t("photoRead"), open, t("show"));
  }
}

customElements.define("grocery-agent-add-sheet", AddSheet);

export function openAdd() {
  new AddSheet({ title: t("addTitle") }).open();
}
