import { css } from "../kit/dom.js";

export const recipeStyles = css`
  .recipe {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px 40px;
    align-items: start;
  }
  .recipe .back {
    align-self: flex-start;
    max-width: 100%;
    padding-left: 12px;
  }
  .back span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .recipe .picture {
    aspect-ratio: 2 / 1;
  }
  .tick {
    display: flex;
    gap: 14px;
    width: 100%;
    min-height: 44px;
    padding-block: 8px;
    border-radius: 8px;
    font-size: 1.1875em;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px var(--muted);
    font-weight: 600;
  }
  .mark .icon {
    width: 65%;
    height: 65%;
    stroke-width: 3;
  }
  .tick[aria-checked="true"] {
    color: var(--muted);
  }
  .tick[aria-checked="true"] .mark {
    background: var(--good);
    box-shadow: none;
    color: var(--surface);
  }
  .ingredients .tick[aria-checked="true"] .grow {
    text-decoration: line-through;
  }
  .group {
    padding-top: 12px;
  }
  .unused .line {
    padding: 6px 0 6px 40px;
    font-size: 1.0625em;
  }
  .steps {
    margin-inline: -12px;
  }
  .steps .tick {
    gap: 16px;
    padding: 14px 12px;
    border-radius: var(--radius);
    font-size: 1.375em;
    line-height: 1.45;
    white-space: pre-line;
  }
  .steps .mark {
    width: 36px;
    height: 36px;
    margin-top: -2px;
    background: var(--accent-tint);
    box-shadow: none;
    color: var(--accent);
    font-size: 0.85em;
  }
  .steps .current {
    background: var(--tint);
  }
  .steps .current .mark {
    background: var(--accent);
    color: var(--on-accent);
  }
  .foot .rating {
    display: flex;
    flex: 1;
    align-items: center;
    margin-left: -8px;
  }
  .source {
    align-self: flex-start;
  }
  @container (min-width: 680px) {
    /* Each column scrolls by itself, so the amounts stay in sight beside the last step. */
    .recipe {
      flex: 1 1 0;
      min-height: 0;
      margin: 0 calc(-1 * var(--pad)) calc(-1 * var(--pad));
      gap: 0;
      align-items: stretch;
      grid-template: minmax(0, 1fr) / minmax(340px, 5fr) minmax(0, 8fr);
    }
    .recipe > .stack {
      overflow-y: auto;
      padding: 0 var(--pad) var(--pad);
    }
    .recipe > .stack > * {
      flex-shrink: 0;
    }
    .recipe .picture {
      height: 170px;
      aspect-ratio: auto;
    }
  }
  @container (max-width: 440px) {
    .steps .tick {
      gap: 12px;
      font-size: 1.1875em;
    }
  }
  @media (max-width: 520px) {
    .foot .primary {
      padding: 0;
    }
    .foot .primary span {
      display: none;
    }
  }
`;
