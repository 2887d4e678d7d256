// The look of the widgets.

import { css } from "./dom.js";

export const controls = css`
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  [aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }
  [aria-busy="true"] {
    opacity: 0.8;
    animation: pulse 0.6s infinite alternate;
  }

  .button,
  .chip {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--target);
    min-height: var(--target);
    padding: 4px 20px;
    border-radius: 24px;
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    overflow-wrap: normal;
    transition: scale 0.1s;
  }
  .button {
    background: var(--accent-tint);
    color: var(--accent);
  }
  .button.primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .button.quiet,
  .button.danger {
    background: none;
    padding-inline: 14px;
  }
  .button.danger {
    color: var(--bad);
  }
  .button.round {
    flex: none;
    padding: 0;
  }
  .button.round.quiet {
    color: var(--muted);
  }
  .chip {
    padding-inline: 18px;
    box-shadow: inset 0 0 0 1.5px var(--line);
  }
  .chip[aria-pressed="true"] {
    background: var(--text);
    color: var(--surface);
  }
  :is(.button, .chip):active {
    scale: 0.96;
  }
  .option {
    display: flex;
    align-items: center;
    gap: 16px;
    width: 100%;
    padding: 10px;
    border-radius: var(--radius);
  }
  .option .grow > * {
    display: block;
  }
  .option strong {
    font-size: 1.125em;
  }
  .option:active {
    background: var(--tint);
  }
  @media (hover: hover) {
    :is(.button, .chip, .option):hover {
      background-image: linear-gradient(#8881, #8881);
    }
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 48px;
    border-radius: 50%;
    background: var(--accent-tint);
    color: var(--accent);
  }

  .stepper {
    display: inline-flex;
    align-items: center;
    padding: 2px;
    border-radius: 28px;
    background: var(--tint);
  }
  .stepper .button.round {
    color: var(--accent);
  }
  .stepper output {
    flex: 1;
    min-width: 6.5em;
    text-align: center;
    white-space: nowrap;
  }
  .stepper strong {
    margin-inline-end: 0.3em;
    font-size: 1.25em;
    font-variant-numeric: tabular-nums;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }
  .field > span {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 500;
  }
  input:not([type="checkbox"], [type="radio"]),
  select,
  textarea {
    width: 100%;
    min-width: 0;
    min-height: 52px;
    padding: 12px 16px;
    border: 1.5px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
  }
  /* Inside the field, since a sheet clips what sticks out of its content. */
  :is(input:not([type="checkbox"], [type="radio"]), select, textarea):focus-visible {
    outline-offset: -3px;
  }
  select {
    padding-right: 36px;
    appearance: none;
    background: conic-gradient(from -45deg at bottom, currentColor 90deg, #0000 0) right 16px center / 12px 6px
      no-repeat var(--surface);
  }
  input {
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }
`;

export const states = css`
  .empty {
    display: grid;
    justify-items: center;
    gap: 8px;
    margin-block: auto;
    padding: 24px 8px;
    text-align: center;
  }
  .empty .medal {
    width: 72px;
    height: 72px;
    margin-bottom: 8px;
  }
  .empty .medal .icon {
    width: 34px;
    height: 34px;
    --mdc-icon-size: 34px;
    stroke-width: 1.5;
  }
  .empty .muted {
    max-width: 40ch;
  }
  .empty > .button {
    margin-top: 12px;
  }
  .banner {
    display: flex;
    gap: 12px;
    padding: 14px 16px;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .banner:is(.good, .bad) {
    background: color-mix(in srgb, currentColor 9%, var(--surface));
  }
  .banner > .grow {
    color: var(--text);
  }
  .skeleton > div {
    border-radius: var(--radius);
    background: var(--tint);
    animation: pulse 0.9s infinite alternate;
  }
  .progress {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .progress:not(.good, .bad) {
    color: var(--accent);
  }
  .progress > div {
    height: 100%;
    border-radius: inherit;
    background: currentColor;
    transition: width 0.25s;
  }
  .toasts {
    position: sticky;
    bottom: 0;
    z-index: 3;
    height: 0;
  }
  .toast {
    position: absolute;
    inset: auto 12px 12px;
    display: flex;
    align-items: center;
    max-width: 560px;
    margin: auto;
    padding: 4px 4px 4px 20px;
    border-radius: var(--radius);
    background: #33261f;
    color: #fff;
    box-shadow: 0 6px 24px #0005;
    animation: rise 0.16s ease-out;
    --accent: #ffc4a3;
    --muted: #fff;
  }
  /* In a small dialog it would cover the very field or button that it is about. */
  dialog:not(.full) :is(.toasts, .toast) {
    position: static;
    height: auto;
  }
  dialog:not(.full) .toast {
    margin: 0 var(--pad) var(--pad);
    box-shadow: none;
  }
  .toast.bad {
    background: #8c1d18;
  }
  .toast > span {
    padding-block: 8px;
  }
`;
