// Imports another app's export, and shows how far that is and what came of it. It goes on if its sheet is closed.

import { describeError } from "../../kit/component.js";
import { h } from "../../kit/dom.js";
import { formatNumber } from "../../kit/format.js";
import { openSheet } from "../../kit/sheet.js";
import { store } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { isTooLarge, MAX_UPLOAD_MB, upload } from "../../kit/upload.js";
import { banner, button, progress } from "../../kit/widgets.js";
import { problemList } from "./problems.js";

/** @import { ImportResult } from "../../editor/types.js" */
/** @import { Sheet } from "../../kit/sheet.js" */

const t = textsOf("cookbook");

/** @type {Import | null} */
let running = null;

class Import {
  #stage = { label: t("uploading"), share: 0 };
  /** @type {ImportResult | undefined} */
  #result;
  /** @type {string | undefined} */
  #error;
  /** @type {string[] | undefined} What Undo had to say. */
  #undone;
  /** @type {Sheet | undefined} */
  #sheet;

  /** @param {File} file */
  constructor(file) {
    this.file = file;
  }

  show() {
    this.#sheet = openSheet({
      title: t("export"),
      subtitle: this.file.name,
      render: () => this.#render(),
      footer: (sheet) => this.#footer(sheet),
    });
  }

  async run() {
    try {
      this.#result = await this.#send();
    } catch (error) {
      this.#error = await describeError(error);
    }
    this.#sheet?.update();
    if (this.#sheet?.isConnected) return;
    const text = this.#error ?? t("imported", counted(this.#result?.imported));
    this.#sheet?.showToast({ text, bad: !this.#result, onclick: () => this.show(), label: t("show") });
  }

  async #send() {
    if (isTooLarge(this.file)) throw new Error(t("exportTooLarge", { limit: MAX_UPLOAD_MB }));
    const id = await upload(this.file, (share) => this.#reach(t("uploading"), share));
    this.#reach(t("importing"), 0);
    const unsubscribe = await store.subscribe("subscribe_import", ({ done, total }) =>
      this.#reach(t("importingFiles", { done: formatNumber(done), total: formatNumber(total) }), done / total),
    );
    try {
      return await store.act("import_recipes", { upload: id });
    } finally {
      unsubscribe();
    }
  }

  /**
   * @param {string} label
   * @param {number} share
   */
  #reach(label, share) {
    this.#stage = { label, share };
    this.#sheet?.update();
  }

  #render() {
    const { label, share } = this.#stage;
    if (this.#error) return banner("bad", this.#error);
    if (!this.#result) return [h("p", null, label), progress(label, share)];
    const { imported, already_known: known, problems } = this.#result;
    const [summary, ...details] = this.#undone
      ? [t("undone"), ...this.#undone]
      : [imported ? t("imported", counted(imported)) : t("nothingNew"), known > 0 && t("alreadyKnown", counted(known))];
    const words = [h("strong", null, summary), details.map((detail) => detail && h("p", null, detail))];
    return [
      h("div", { role: "status" }, banner(imported && !this.#undone ? "good" : "info", words)),
      !this.#undone && problems.length > 0 && [h("h3", null, t("problems")), problemList(problems)],
    ];
  }

  /** @param {Sheet} sheet */
  #footer(sheet) {
    const change_id = this.#result?.change_id;
    const undo = async () => {
      this.#undone = (await sheet.act("undo", { change_id }))?.notes;
      sheet.update();
    };
    return (
      (this.#result || this.#error) && [
        change_id && !this.#undone && button(common("undo"), undo, { kind: "quiet", busy: sheet.busy.has("undo") }),
        button(t("done"), sheet.close, { kind: "primary", key: "done" }),
      ]
    );
  }
}

const counted = (count = 0) => ({ count, number: formatNumber(count) });

export const runningImport = () => running;

/** @param {File} file */
export async function importExport(file) {
  if (running) return running.show();
  running = new Import(file);
  running.show();
  await running.run();
  running = null;
}
