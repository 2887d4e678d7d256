// A conversation with the household's agent.

import { Card, defineCard } from "../../kit/card.js";
import { css, h } from "../../kit/dom.js";
import { store } from "../../kit/store.js";
import { textsOf } from "../../kit/strings.js";
import { button, emptyState, iconButton } from "../../kit/widgets.js";

const t = textsOf("chat");

/** @typedef {{ mine: boolean, text: string, bad?: boolean }} Line */
/** @typedef {{ label: string, text: string }} Answer */

const KEPT_LINES = 100;
const STARTERS = /** @type {const} */ (["plan", "tonight", "list"]);

// One conversation for the whole page, so that it outlasts a change of view and turning the tablet.
const chat = {
  lines: /** @type {Line[]} */ ([]),
  answers: /** @type {Answer[]} */ ([]),
  conversation: /** @type {string | null} */ (null),
  draft: "",
  /** The reply that is coming in. */
  reply: /** @type {Line | null} */ (null),
};
/** @type {Set<Card>} */
const cards = new Set();

/** @param {Partial<typeof chat>} fields */
function change(fields) {
  Object.assign(chat, fields);
  for (const card of cards) card.update();
}

/** @param {Partial<Line>} ending */
function conclude(ending) {
  Object.assign(chat.reply ?? {}, ending);
  change({ reply: null });
}

class ChatCard extends Card {
  /** @override */
  static styles = [
    css`
      /* Reversed, so that it stays scrolled to the newest line. */
      .log {
        display: flex;
        flex: 1 1 auto;
        flex-direction: column-reverse;
        max-height: 55vh;
        overflow-y: auto;
      }
      .log > div {
        gap: 8px;
      }
      .line {
        max-width: 88%;
        padding: 10px 16px;
        border-radius: 20px;
      }
      .line p + p {
        margin-top: 6px;
      }
      .line.mine {
        align-self: flex-end;
        border-end-end-radius: 6px;
        background: var(--accent);
        color: var(--on-accent);
      }
      .line:not(.mine) {
        align-self: flex-start;
        border-end-start-radius: 6px;
        background: var(--tint);
      }
      .empty .wrap {
        justify-content: center;
        margin-top: 12px;
      }
    `,
  ];

  /** @override */
  static about() {
    return { name: t("name"), description: t("description") };
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    cards.add(this);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    cards.delete(this);
  }

  /** @override */
  tools() {
    const clear = () => change({ lines: [], answers: [], conversation: null });
    return chat.lines.length > 0 && iconButton("refresh", t("clear"), clear, { disabled: !!chat.reply });
  }

  /** @override */
  render() {
    return [
      chat.lines.length ? this.#log() : this.#welcome(),
      chat.answers.length > 0 &&
        h(
          "div.wrap",
          null,
          chat.answers.map((answer, place) => this.#offer(answer, place === 0 && chat.answers.length === 2)),
        ),
      this.#composer(),
    ];
  }

  /** @override */
  frame() {
    // A reply is lost with the connection, and what it was about may have been done all the same.
    if (chat.reply && store.status === "offline") conclude({ text: t("cutOff"), bad: true });
    return super.frame();
  }

  #welcome() {
    const starters = STARTERS.map((key) => this.#offer({ label: t(key), text: t(key) }));
    return emptyState("pot", t("welcome"), t("hint"), h("div.wrap", null, starters));
  }

  #log() {
    const bubble = (/** @type {Line} */ { mine, text, bad }) =>
      h(
        "div.line",
        { class: mine ? "mine" : bad && "bad", "aria-busy": !text },
        mine && h("span.unseen", null, `${t("you")} `),
        (text || t("working")).split("\n").map((part) => h("p", null, part)),
      );
    const props = { role: "log", "aria-label": t("name"), tabindex: 0 };
    return h("div.log", props, h("div.stack", null, chat.lines.map(bubble)));
  }

  /**
   * @param {Answer} answer
   * @param {boolean} [isYes]
   */
  #offer({ label, text }, isYes) {
    return button(label, () => this.#send(text, label), { kind: isYes ? "primary" : undefined });
  }

  #composer() {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = chat.draft.trim();
      if (!text || chat.reply) return;
      chat.draft = "";
      this.#send(text, text);
    };
    const oninput = (/** @type {Event} */ { target }) => (chat.draft = /** @type {HTMLInputElement} */ (target).value);
    const words = { "aria-label": t("message"), placeholder: t("placeholder") };
    return h(
      "form.row",
      { onsubmit },
      h("input", { ...words, autocomplete: "off", enterkeyhint: "send", ".value": chat.draft, oninput }),
      iconButton("send", t("send"), null, { kind: "primary", busy: !!chat.reply }),
    );
  }

  /**
   * @param {string} text
   * @param {string} shown
   */
  async #send(text, shown) {
    const reply = { mine: false, text: "" };
    change({ lines: [...chat.lines, { mine: true, text: shown }, reply].slice(-KEPT_LINES), answers: [], reply });
    const { connection, language } = store.hass;
    const message = { type: "grocery_agent/chat", text, language, conversation_id: chat.conversation };
    /** @param {{ piece?: string, result?: any }} event */
    const receive = ({ piece = "", result }) => {
      reply.text += piece;
      change({});
      if (result) {
        const { speech, extra_data: extra } = result.response.speech.plain;
        change({ conversation: result.conversation_id, answers: extra?.answers ?? [] });
        conclude({ text: speech });
        subscribed.then((unsubscribe) => unsubscribe()).catch(() => {});
      }
    };
    // Resubscribing would send the message again.
    const subscribed = connection.subscribeMessage(receive, message, { resubscribe: false });
    try {
      await subscribed;
    } catch (error) {
      conclude({ text: (await store.explain(error)) ?? t("cutOff"), bad: true });
    }
  }
}

defineCard("grocery-agent-chat", ChatCard);
