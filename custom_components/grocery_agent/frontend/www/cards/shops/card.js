// Shops: the comparison, and each browser shop's progress, bill and picture.

import { Card, defineCard } from "../../kit/card.js";
import { h } from "../../kit/dom.js";
import { store } from "../../kit/store.js";
import { common, textsOf } from "../../kit/strings.js";
import { banner, button, chip, emptyState, form, progress, skeleton } from "../../kit/widgets.js";
import { billOf, foldedList, itemList, link, stageOf } from "./parts.js";
import { styles } from "./styles.js";

/** @import { View } from "../../kit/types.js" */
/** @import { Browser, Comparison, Quote, ShopItem, Shops } from "./types.js" */

const t = textsOf("shops");
const PICTURE_MS = 1000;

/** @type {Map<string, boolean>} Whether each list that this page sent arrived whole. Sending again doubles nothing. */
const sentLists = new Map();

class ShopsCard extends Card {
  /** @override */
  static styles = [styles];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @type {Shops | null} */
  shops = null;
  /** @type {Map<string, string | null | undefined>} By shop, the pictures on show. Undefined until the first comes. */
  #pictures = new Map();
  /** @type {Promise<() => Promise<void>> | null} */
  #subscription = null;
  #unlisten = () => {};
  #timer = 0;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#unlisten = store.listen(() => this.#follow());
    this.#follow();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#unlisten();
    this.#leave();
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @override @param {View} view */
  render(view) {
    if (!this.shops) return skeleton(56, 120);
    const { priced, browsers, comparison } = this.shops;
    if (!priced) return emptyState("wallet", t("none"), t("noneHint"));
    const busy = this.busy.has("compare_shops");
    const input = h("input", {
      name: "text",
      required: true,
      autocomplete: "off",
      "aria-label": t("what"),
      placeholder: t("example"),
    });
    return [
      form(
        ({ text }) => this.act("compare_shops", { text }),
        h("div.row", null, input, button(t("compare"), null, { busy })),
      ),
      view.plan &&
        h(
          "div.wrap",
          null,
          button(t("comparePlan"), () => this.act("compare_shops"), { icon: "calendar", busy }),
        ),
      comparison && !busy && this.#comparison(comparison),
      browsers.length > 0 && [
        h("h3", null, t("carts")),
        h(
          "div.quotes.carts",
          null,
          browsers.map((shop) => this.#browser(shop)),
        ),
      ],
    ];
  }

  /** Subscribe while the household is there, and again once it is back. */
  #follow() {
    if (store.status !== "ready") return this.#leave();
    this.#subscription ??= store.hass.connection.subscribeMessage(
      (/** @type {Shops} */ shops) => {
        this.update({ shops });
        this.#watch();
      },
      { type: "grocery_agent/shops" },
      { resubscribe: false },
    );
    this.#subscription.catch(() => (this.#subscription = null));
  }

  #leave() {
    // After a lost connection the subscription is gone, and its id may be another's.
    if (store.hass?.connection.connected) this.#subscription?.then((leave) => leave()).catch(() => {});
    this.#subscription = null;
  }

  /** Fetch the pictures that are on show, and keep doing so while a shop works. */
  #watch() {
    if (this.#timer || !this.#pictures.size) return;
    const refresh = async () => {
      const working = this.shops?.browsers.some((shop) => shop.work);
      for (const shop of this.#pictures.keys()) {
        const answer = await store.command("shop_picture", { shop }).catch(() => null);
        if (answer && this.#pictures.has(shop)) this.#pictures.set(shop, answer.picture);
      }
      this.update();
      const again = this.isConnected && (working || this.shops?.browsers.some((shop) => shop.work));
      this.#timer = again && this.#pictures.size ? setTimeout(refresh, PICTURE_MS) : 0;
    };
    this.#timer = setTimeout(refresh);
  }

  /** @param {Comparison} comparison */
  #comparison(comparison) {
    return [
      h("h3", null, comparison.title),
      banner(comparison.recommended ? "good" : "info", comparison.reason),
      h(
        "div.quotes",
        null,
        comparison.shops.map((quote) => this.#quote(quote, comparison)),
      ),
    ];
  }

  /**
   * @param {Quote} quote
   * @param {Comparison} comparison
   */
  #quote(quote, comparison) {
    const best = quote.shop === comparison.recommended;
    const job = `${comparison.compared_at} ${quote.shop}`;
    const sent = sentLists.get(job);
    const send = async () => {
      const result = await this.act(
        comparison.send.action,
        { ...comparison.send.data, shop: quote.shop },
        { name: job },
      );
      if (!result) return;
      const count = result.items.filter((/** @type {ShopItem} */ item) => item.status !== "added").length;
      sentLists.set(job, !result.items.some((/** @type {ShopItem} */ item) => item.status === "failed"));
      this.toastChange(count ? t("partly", { count }) : t("sent", { shop: quote.name }), result);
    };
    const label = sent === false ? common("retry") : t(sent ? "sent" : "send", { shop: quote.name });
    const options = {
      kind: best ? /** @type {const} */ ("primary") : undefined,
      busy: this.busy.has(job),
      disabled: sent,
    };
    return h(
      "section.shop.stack",
      { key: quote.shop, class: best && "best" },
      h("div.row", null, h("h3.grow", null, quote.name), best && h("span.eyebrow", null, t("recommended"))),
      quote.error
        ? h("p.bad", null, quote.error)
        : [
            h("p", null, t("found", { found: quote.found, all: quote.items.length })),
            billOf(quote),
            quote.missing.length > 0 && h("p.small.bad", null, t("missing", { names: quote.missing.join(", ") })),
            quote.substitutes.length > 0 &&
              h("p.small", null, t("substitutes", { names: quote.substitutes.join(", ") })),
            quote.notes.map((note) => h("p.small.muted", null, note)),
            foldedList(quote.items, quote.currency),
            quote.found > 0 && h("div.actions", null, button(label, send, options)),
          ],
    );
  }

  /** @param {Browser} shop */
  #browser({ id, name, currency, work, stopped, items, cart }) {
    const shown = this.#pictures.has(id);
    const picture = this.#pictures.get(id);
    const toggle = () => {
      if (!this.#pictures.delete(id)) this.#pictures.set(id, undefined);
      this.update();
      this.#watch();
    };
    const markOrdered = async () => {
      const result = await this.act("mark_ordered", { shop: id }, { name: `ordered ${id}` });
      if (result) this.toast(result.notes.join(" "));
    };
    // Finding an item is half of the work of a fill.
    const share = (/** @type {ShopItem} */ item) =>
      ({ pending: 0, chosen: work === "filling" ? 0.5 : 1 })[String(stageOf(item))] ?? 1;
    return h(
      "section.shop.stack",
      { key: id, "aria-label": name },
      h("div.row", null, h("h3.grow", null, name), chip(t("showBrowser"), shown, toggle)),
      stopped && banner("bad", stopped),
      work && [
        h("p.muted", null, t(work)),
        progress(t(work), items.reduce((sum, item) => sum + share(item), 0) / Math.max(items.length, 1)),
      ],
      items.length > 0 && (work ? itemList(items, currency) : foldedList(items, currency)),
      cart && !work && [billOf(cart), cart.notes.map((note) => h("p.small.muted", null, note))],
      picture
        ? h("img", { src: picture, alt: t("picture", { shop: name }) })
        : picture === null && h("p.muted", null, t("noPicture")),
      cart &&
        !work &&
        h(
          "div.actions.wrap",
          null,
          cart.share_link && link(cart.share_link, t("share", { shop: name }), { class: "primary" }),
          button(t("ordered"), markOrdered, { icon: "check", busy: this.busy.has(`ordered ${id}`) }),
        ),
    );
  }
}

defineCard("grocery-agent-shops", ShopsCard);
