// The look that all cards share. Surfaces and text come from the theme; a theme may also set the accent and the font.

import { css } from "./dom.js";
import { controls, states } from "./widget-styles.js";

const tokens = css`
  :host {
    --accent: var(--grocery-agent-accent-color, #b4451f);
    --on-accent: #fff;
    --good: #2f6b3a;
    --bad: #b3261e;
    --gold: #d98a00;
    --surface: var(--card-background-color, #fff);
    --text: var(--primary-text-color, #212121);
    --muted: color-mix(in srgb, var(--text) 72%, var(--surface));
    --line: color-mix(in srgb, var(--text) 13%, transparent);
    --tint: color-mix(in srgb, #c98a4b 9%, var(--surface));
    --accent-tint: color-mix(in srgb, var(--accent) 11%, var(--surface));
    --display: var(--grocery-agent-title-font, ui-serif, "Iowan Old Style", Charter, Georgia, "Noto Serif", serif);
    --radius: 16px;
    --pad: 24px;
    --target: 48px;
    display: block;
    color: var(--text);
    font: 400 1rem/1.4 var(--ha-font-family-body, Roboto, sans-serif);
    font-size: calc(16px * var(--ha-font-size-scale, 1));
    -webkit-tap-highlight-color: transparent;
  }
  :host([dark]) {
    --accent: var(--grocery-agent-accent-color, #f4a27a);
    --on-accent: #2b1205;
    --good: #93d19b;
    --bad: #ffb0a8;
    --gold: #f5bb4a;
    color-scheme: dark;
  }
  @media (max-width: 600px) {
    :host {
      --pad: 16px;
    }
  }
`;

const layout = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h2,
  .headline {
    font: 600 1.25em/1.2 var(--display);
    letter-spacing: -0.01em;
  }
  h2 {
    font-size: 1.75em;
  }
  h3,
  .eyebrow {
    font-size: 0.8125em;
    font-weight: 700;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }
  h3 {
    color: var(--muted);
  }
  strong {
    font-weight: 500;
  }
  a {
    color: var(--accent);
  }
  .muted {
    color: var(--muted);
  }
  .small {
    font-size: 0.875em;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 16px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .row > .button {
    flex: none;
  }
  .wrap {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .list > * {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 56px;
    padding-block: 4px;
  }
  .list > * + * {
    border-top: 1px solid var(--line);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    --mdc-icon-size: 22px;
    line-height: 0;
  }
  svg.icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :host(:not(.grocery-agent-sheet)) {
    height: 100%;
  }
  ha-card,
  dialog {
    overflow-wrap: anywhere;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    height: 100%;
    border-radius: var(--ha-card-border-radius, 24px);
  }
  .head {
    display: flex;
    align-items: flex-start;
    gap: 8px;
    padding: var(--pad) var(--pad) 16px;
  }
  .head > .button {
    margin-top: -6px;
  }
  .head p {
    margin-top: 2px;
  }
  .content {
    flex: 1;
    padding: 0 var(--pad) var(--pad);
    container-type: inline-size;
  }
  .stale .content {
    opacity: 0.6;
  }

  dialog {
    width: min(560px, 100vw - 32px);
    max-width: none;
    max-height: calc(100dvh - 48px);
    padding: 0;
    border: 0;
    border-radius: 28px;
    background: var(--surface);
    color: inherit;
    box-shadow: 0 24px 80px #0006;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.16s ease-out;
  }
  dialog::backdrop {
    background: #1a0f08a6;
  }
  dialog.wide {
    width: min(900px, 100vw - 32px);
  }
  dialog.full {
    width: min(1200px, 100vw - 32px);
    height: 100dvh;
    max-height: calc(100dvh - 32px);
  }
  dialog .head > .button {
    margin: -6px -8px -6px 0;
  }
  dialog .content {
    flex: 1 1 auto;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  :where(dialog .content > *) {
    flex-shrink: 0;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px var(--pad);
    border-top: 1px solid var(--line);
  }
  @media (max-width: 600px) {
    h2 {
      font-size: 1.5em;
    }
    dialog,
    dialog.wide,
    dialog.full {
      width: 100vw;
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-radius: 24px 24px 0 0;
    }
    dialog .head {
      padding-top: 22px;
    }
  }

  @keyframes rise {
    from {
      translate: 0 16px;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.45;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

export const baseStyles = [tokens, layout, controls, states];
