// The text in the editor, and how the household understands it. A reply never overwrites what was typed meanwhile.

import { describeError } from "../kit/component.js";
import { store } from "../kit/store.js";
import { textsOf } from "../kit/strings.js";
import { keep } from "./unsaved.js";

/** @import { Preview, Unsaved } from "./types.js" */

const t = textsOf("editor");
const TYPING_MS = 250;
// As MAX_RECIPE_BYTES in limits.py. A far longer message would make Home Assistant drop the connection.
const MAX_CHARS = 256 * 1024;

export class Draft {
  /** @type {Preview | null} */
  preview = null;
  /** @type {string | null} Why there is no preview. */
  problem = null;
  /** Whether the recipe was deleted elsewhere, which makes this a new one. */
  isOrphan = false;
  /** @type {Map<string, boolean>} Tags to put on or take off, until the text has that. */
  pendingTags = new Map();
  /** @type {Promise<void> | null} */
  #reading = null;
  #isStale = false;
  #isFinished = false;
  #typing = 0;
  #stamp = "";

  /**
   * @param {import("../kit/component.js").Component} owner
   * @param {string} key Under which the browser keeps it.
   * @param {Unsaved} state
   */
  constructor(owner, key, state) {
    this.owner = owner;
    this.key = key;
    this.state = state;
  }

  get isChanged() {
    const { text, original, setAside } = this.state;
    return setAside !== undefined || (text !== original && text.trim() !== "");
  }

  get isTooLong() {
    return this.state.text.length > MAX_CHARS;
  }

  /** @param {Partial<Unsaved>} change */
  change(change) {
    this.#set(change);
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.read(), TYPING_MS);
  }

  /** @param {Record<string, boolean>} tags */
  setTags(tags) {
    for (const [tag, isOn] of Object.entries(tags)) this.pendingTags.set(tag, isOn);
    this.owner.update();
    this.read();
  }

  /** Read again if the rules or the cookbook changed, or the connection is back. For use while rendering. */
  follow() {
    const stamp = [store.status, store.view?.stamps.rules, store.view?.stamps.recipes].join();
    if (stamp !== this.#stamp && store.status === "ready") this.read();
    this.#stamp = stamp;
  }

  /** Bring the preview up to date, with one request at a time. */
  read() {
    clearTimeout(this.#typing);
    this.#isStale = true;
    return (this.#reading ??= this.#readUntilFresh());
  }

  async #readUntilFresh() {
    while (this.#isStale) {
      this.#isStale = false;
      await this.#readOnce();
      this.owner.update();
    }
    this.#reading = null;
  }

  async #readOnce() {
    const [{ text, recipe }, tags] = [this.state, [...this.pendingTags]];
    /** @type {{ text: string, recipe: Preview | null, problem: string | null }} */
    let reply;
    try {
      if (this.isTooLong) throw new Error(t("tooLong"));
      reply = await store.command("recipe_draft", { text, recipe, tags: Object.fromEntries(tags) });
    } catch (error) {
      if (recipe && Object(error).translation_key === "unknown_recipe") {
        this.isOrphan = this.#isStale = true;
        return this.#set({ recipe: undefined, revision: undefined });
      }
      reply = { text, recipe: null, problem: await describeError(error) };
    }
    if (tags.length) {
      // The tags went into a text that is no longer the one on screen.
      if (text !== this.state.text) return void (this.#isStale = true);
      for (const [tag, isOn] of tags) if (this.pendingTags.get(tag) === isOn) this.pendingTags.delete(tag);
      if (reply.problem) {
        this.#isStale = true;
        return this.owner.showToast({ text: reply.problem, bad: true });
      }
      this.#set({ text: reply.text });
    }
    this.preview = reply.recipe;
    this.problem = reply.problem;
    // Once closed, another editor may have taken the text over.
    if (reply.recipe && this.owner.isConnected) this.#set({ title: reply.recipe.title });
  }

  /** @param {Partial<Unsaved>} change */
  #set(change) {
    this.state = { ...this.state, ...change };
    if (!this.#isFinished) keep(this.key, this.isChanged ? this.state : null);
    this.owner.update();
  }

  /** Forget the text, once it is saved or no longer wanted. */
  finish() {
    this.#isFinished = true;
    clearTimeout(this.#typing);
    keep(this.key, null);
  }
}
