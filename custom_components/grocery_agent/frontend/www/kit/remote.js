// Large data that a card asks for by itself.

import { store } from "./store.js";
import { common } from "./strings.js";
import { button, emptyState } from "./widgets.js";

/** @template Data */
export class Remote {
  /** @type {Data | null} The last answer, which stays on show while a newer one is on its way. */
  data = null;
  /** @type {string | null} */
  error = null;
  loading = false;
  #asked = "";

  /**
   * @param {{ update(): void }} owner
   * @param {string} command
   */
  constructor(owner, command) {
    this.owner = owner;
    this.command = command;
  }

  /**
   * Return what there is, and ask again if the fields or the stamp differ from last time. For use while rendering.
   * @param {object} fields
   * @param {string} [stamp]
   */
  get(fields, stamp) {
    const question = JSON.stringify([fields, stamp]);
    if (question !== this.#asked && store.status === "ready") this.#ask(question, fields);
    return this.data;
  }

  /** Return the error as a state to show, if there is one. */
  failure() {
    const retry = () => {
      this.#asked = "";
      this.owner.update();
    };
    return this.error && emptyState("alert", common("failed"), this.error, button(common("retry"), retry));
  }

  /**
   * @param {string} question
   * @param {object} fields
   */
  async #ask(question, fields) {
    this.#asked = question;
    this.loading = true;
    this.error = null;
    const outcome = await store.command(this.command, fields).then(
      (data) => ({ data }),
      async (error) => ({ error: (await store.explain(error)) ?? common("unreachable") }),
    );
    if (question !== this.#asked) return;
    Object.assign(this, outcome, { loading: false });
    this.owner.update();
  }
}
