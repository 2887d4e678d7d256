// The look that all cards share. Surfaces and text come from the theme; a theme may also set the accent and the font.

import { css } from "./dom.js";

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
    :host { --pad: 16px; }
  }
`;

const layout = css`
  *, ::before, ::after { box-sizing: border-box; }
  h2, h3, p, ul, ol { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h2, .headline { font: 600 1.25em/1.2 var(--display); letter-spacing: -0.01em; }
  h2 { font-size: 1.75em; }
  h3, .eyebrow { font-size: 0.8125em; font-weight: 700; letter-spacing: 0.07em; text-transform: uppercase; }
  h3 { color: var(--muted); }
  strong { font-weight: 500; }
  a { color: var(--accent); }
  .muted { color: var(--muted); }
  .small { font-size: 0.875em; }
  .good { color: var(--good); }
  .bad { color: var(--bad); }
  .stack { display: flex; flex-direction: column; gap: 16px; }
  .row { display: flex; align-items: center; gap: 12px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .list > * { display: flex; align-items: center; gap: 12px; min-height: 56px; padding-block: 4px; }
  .list > * + * { border-top: 1px solid var(--line); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .icon { flex: none; width: 22px; height: 22px; --mdc-icon-size: 22px; line-height: 0; }
  svg.icon { fill: none; stroke: currentColor; stroke-width: 1.9; stroke-linecap: round; stroke-linejoin: round; }

  ha-card, dialog { overflow-wrap: anywhere; }
  ha-card { display: flex; flex-direction: column; height: 100%; border-radius: var(--ha-card-border-radius, 24px); }
  .head { display: flex; align-items: center; gap: 8px; padding: var(--pad) var(--pad) 16px; }
  .head p { margin-top: 2px; }
  .content { flex: 1; padding: 0 var(--pad) var(--pad); container-type: inline-size; }
  .stale .content { opacity: 0.6; }

  dialog {
    width: min(560px, 100vw - 32px); max-width: none; max-height: calc(100dvh - 48px); padding: 0; border: 0;
    border-radius: 28px; background: var(--surface); color: inherit; box-shadow: 0 24px 80px #0006;
  }
  dialog[open] { display: flex; flex-direction: column; animation: rise 0.16s ease-out; }
  dialog::backdrop { background: #1a0f08a6; }
  dialog.wide { width: min(900px, 100vw - 32px); }
  dialog.full { width: min(1200px, 100vw - 32px); height: 100dvh; max-height: calc(100dvh - 32px); }
  dialog .head { align-items: flex-start; }
  dialog .head > .button { margin: -6px -8px -6px 0; }
  dialog .content { flex: 1 1 auto; overflow-y: auto; overscroll-behavior: contain; outline-offset: -3px; }
  :where(dialog .content > *) { flex-shrink: 0; }
  .foot {
    display: flex; flex-wrap: wrap; align-items: center; justify-content: flex-end; gap: 8px;
    padding: 12px var(--pad); border-top: 1px solid var(--line);
  }
  @media (max-width: 600px) {
    h2 { font-size: 1.5em; }
    dialog, dialog.wide, dialog.full {
      width: 100vw; margin-bottom: 0; padding-bottom: env(safe-area-inset-bottom); border-radius: 24px 24px 0 0;
    }
    dialog .head { padding-top: 22px; }
  }

  @keyframes rise { from { translate: 0 16px; } }
  @keyframes pulse { to { opacity: 0.45; } }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`;

const controls = css`
  button, input, select, textarea { font: inherit; color: inherit; }
  button { padding: 0; border: 0; background: none; text-align: start; cursor: pointer; touch-action: manipulation; }
  :focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
  [aria-disabled="true"] { opacity: 0.4; cursor: default; }
  [aria-busy="true"] { opacity: 0.8; animation: pulse 0.6s infinite alternate; }

  .button, .chip {
    display: inline-flex; align-items: center; justify-content: center; gap: 8px; min-width: var(--target);
    min-height: var(--target); padding: 4px 20px; border-radius: 24px; font-weight: 500; line-height: 1.2;
    text-align: center; text-decoration: none; overflow-wrap: normal; transition: scale 0.1s;
  }
  .button { background: var(--accent-tint); color: var(--accent); }
  .button.primary { background: var(--accent); color: var(--on-accent); }
  .button.quiet, .button.danger { background: none; padding-inline: 14px; }
  .button.danger { color: var(--bad); }
  .button.round { flex: none; padding: 0; }
  .button.round.quiet { color: var(--muted); }
  .chip { padding-inline: 18px; box-shadow: inset 0 0 0 1.5px var(--line); }
  .chip[aria-pressed="true"] { background: var(--text); color: var(--surface); }
  :is(.button, .chip):active { scale: 0.96; }
  .option { display: flex; align-items: center; gap: 16px; width: 100%; padding: 10px; border-radius: var(--radius); }
  .option .grow > * { display: block; }
  .option strong { font-size: 1.125em; }
  .option:active { background: var(--tint); }
  @media (hover: hover) {
    :is(.button, .chip, .option):hover { background-image: linear-gradient(#8881, #8881); }
  }
  .medal {
    display: grid; flex: none; place-items: center; width: 48px; height: 48px; border-radius: 50%;
    background: var(--accent-tint); color: var(--accent);
  }

  .stepper { display: inline-flex; align-items: center; padding: 2px; border-radius: 28px; background: var(--tint); }
  .stepper .button.round { color: var(--accent); }
  .stepper output { flex: 1; min-width: 6.5em; text-align: center; white-space: nowrap; }
  .stepper strong { margin-inline-end: 0.3em; font-size: 1.25em; font-variant-numeric: tabular-nums; }
  .field { display: flex; flex-direction: column; gap: 6px; min-width: 0; }
  .field > span { color: var(--muted); font-size: 0.875em; font-weight: 500; }
  input:not([type="checkbox"], [type="radio"]), select, textarea {
    width: 100%; min-width: 0; min-height: 52px; padding: 12px 16px; border: 1.5px solid var(--line);
    border-radius: 14px; background: var(--surface); outline-offset: -2px;
  }
  input { accent-color: var(--accent); }
  ::placeholder { color: var(--muted); opacity: 1; }
`;

const states = css`
  .empty { display: grid; justify-items: center; gap: 8px; margin-block: auto; padding: 24px 8px; text-align: center; }
  .empty .medal { width: 72px; height: 72px; margin-bottom: 8px; }
  .empty .medal .icon { width: 34px; height: 34px; --mdc-icon-size: 34px; stroke-width: 1.5; }
  .empty .muted { max-width: 40ch; }
  .empty .button { margin-top: 12px; }
  .banner { display: flex; gap: 12px; padding: 14px 16px; border-radius: var(--radius); background: var(--tint); }
  .banner:is(.good, .bad) { background: color-mix(in srgb, currentColor 9%, var(--surface)); }
  .banner > .grow { color: var(--text); }
  .skeleton > div { border-radius: var(--radius); background: var(--tint); animation: pulse 0.9s infinite alternate; }
  .progress { height: 8px; overflow: hidden; border-radius: 4px; background: var(--line); }
  .progress:not(.good, .bad) { color: var(--accent); }
  .progress > div { height: 100%; border-radius: inherit; background: currentColor; transition: width 0.25s; }
  .toasts { position: sticky; bottom: 0; z-index: 3; height: 0; }
  .toast {
    position: absolute; inset: auto 12px 12px; display: flex; align-items: center; max-width: 560px; margin: auto;
    padding: 4px 4px 4px 20px; border-radius: var(--radius); background: #33261f; color: #fff;
    box-shadow: 0 6px 24px #0005; animation: rise 0.16s ease-out; --accent: #ffc4a3; --muted: #fff;
  }
  .toast.bad { background: #8c1d18; }
  .toast > span { padding-block: 8px; }
`;

export const baseStyles = [tokens, layout, controls, states];
