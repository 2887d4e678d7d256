// The one subscription that all cards on a page share.

/** @import { Fault, Hass, View } from "./types.js" */
/** @typedef {(view: View) => void} Guess Changes a copy of the view to what an action is expected to make of it. */

const DOMAIN = "grocery_agent";
const RETRY_MS = 2000;

class Store {
  /** Set before any card renders. */
  hass = /** @type {Hass} */ (/** @type {unknown} */ (undefined));
  /** @type {View | null} The last view that came, with the guesses of running actions applied. */
  view = null;
  /** @type {"loading" | "ready" | "offline" | "absent"} */
  status = "loading";
  /** @type {View | null} */
  #pushed = null;
  /** @type {Set<Guess>} */
  #guesses = new Set();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #retry = 0;
  /** @type {string | undefined} Why rules.yaml cannot be read. No action runs until it can. */
  rulesError;

  /** @type {Promise<void>} Settles when the first view has come, or it is clear that none will for now. */
  answered = new Promise((resolve) => this.listen(() => this.status !== "loading" && resolve()));

  /** @param {Hass} hass */
  follow(hass) {
    const before = this.hass;
    this.hass = hass;
    if (!before) {
      hass.connection.addEventListener("ready", () => this.#subscribe());
      hass.connection.addEventListener("disconnected", () => this.#lose("offline"));
      document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
      this.#subscribe();
    }
    if (before?.locale !== hass.locale || before.themes !== hass.themes || before.config !== hass.config) {
      this.publish();
    }
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Send one of our websocket commands.
   * @param {string} name
   * @param {object} [fields]
   */
  command(name, fields) {
    return this.hass.connection.sendMessagePromise({ type: `${DOMAIN}/${name}`, ...fields });
  }

  /**
   * Follow one of our subscriptions while this connection lasts, and return what ends it.
   * @param {string} name
   * @param {(event: any) => void} listener
   */
  async subscribe(name, listener) {
    const message = { type: `${DOMAIN}/${name}` };
    const end = await this.hass.connection.subscribeMessage(listener, message, { resubscribe: false });
    // It has ended already if the connection was lost.
    return () => void end().catch(() => {});
  }

  /** Have the household read its files again. What changed comes with the next view. */
  refresh() {
    // Nobody asked for this, so a failure is left for the next action to report.
    if (this.status === "ready") this.command("refresh").catch(() => {});
  }

  /**
   * Call an action and return its response. The guess is on show until the action is done.
   * @param {string} service
   * @param {object} [fields]
   * @param {Guess} [guess]
   */
  async act(service, fields, guess) {
    if (guess) {
      this.#guesses.add(guess);
      this.publish();
    }
    try {
      const call = { type: "call_service", domain: DOMAIN, service, service_data: fields, return_response: true };
      return (await this.hass.connection.sendMessagePromise(call)).response;
    } finally {
      if (guess && this.#guesses.delete(guess)) this.publish();
    }
  }

  /**
   * Return an error's message in the user's language, or nothing if it has none.
   * @param {unknown} error
   */
  async explain(error) {
    // The browser's own words for a failed download help nobody.
    if (error instanceof TypeError) return undefined;
    const fault = /** @type {Fault} */ (Object(error));
    const { translation_domain: domain, translation_key: key } = fault;
    if (!domain || !this.hass.connection.connected) return fault.message;
    const localize = await this.hass.loadBackendTranslation("exceptions", domain);
    return localize(`component.${domain}.exceptions.${key}.message`, fault.translation_placeholders) || fault.message;
  }

  async #subscribe() {
    const { connection } = this.hass;
    clearTimeout(this.#retry);
    try {
      // The library's own resubscribing gives up if it comes before Home Assistant has loaded the integration.
      await connection.subscribeMessage(this.#receive, { type: `${DOMAIN}/subscribe` }, { resubscribe: false });
      // Later, since reading the files should not compete with the first drawing.
      setTimeout(() => this.refresh(), RETRY_MS);
    } catch {
      this.#lose(this.#pushed ? "offline" : "absent");
      if (connection.connected) this.#retry = setTimeout(() => this.#subscribe(), RETRY_MS);
    }
  }

  /** @param {{ view: View | null, set_up: boolean }} event */
  #receive = ({ view, set_up }) => {
    if (!view) return this.#lose(set_up ? "offline" : "absent");
    this.#pushed = view;
    this.status = "ready";
    if (view.rules_error) this.#explainRules(view.rules_error);
    this.publish();
  };

  /** @param {Fault} fault */
  async #explainRules(fault) {
    this.rulesError = await this.explain(fault);
    this.publish();
  }

  /** @param {"offline" | "absent"} status */
  #lose(status) {
    clearTimeout(this.#retry);
    this.status = status;
    if (status === "absent") this.#pushed = null;
    this.publish();
  }

  /** Have every card draw again. */
  publish() {
    this.view = this.#guesses.size ? structuredClone(this.#pushed) : this.#pushed;
    if (this.view) for (const guess of this.#guesses) guess(this.view);
    for (const listener of this.#listeners) listener();
  }
}

export const store = new Store();

/**
 * Return the plans that are not over, the newest last.
 * @param {View} view
 */
export const plansOf = ({ earlier, plan }) => (plan ? [...earlier, plan] : earlier);
