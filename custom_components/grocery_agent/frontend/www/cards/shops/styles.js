import { css } from "../../kit/dom.js";

export const styles = css`
  .shop .button:not(.primary, .quiet),
  .shop .banner {
    background: var(--surface);
  }
  .carts {
    align-items: start;
  }
  .quotes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    gap: 12px;
  }
  .shop {
    gap: 8px;
    padding: 16px;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .shop.best {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .shop .eyebrow {
    color: var(--accent);
  }
  .shop h3 {
    color: inherit;
    font: 600 1.25em/1.2 var(--display);
    letter-spacing: 0;
    text-transform: none;
  }
  .shop .actions {
    margin-top: auto;
    padding-top: 8px;
  }
  .shop img {
    width: 100%;
    aspect-ratio: 4 / 3;
    border: 1px solid var(--line);
    border-radius: 12px;
  }
  .items .grow > * {
    display: block;
  }
  .items .waiting {
    color: var(--muted);
  }
  .price,
  dd {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px 12px;
    margin: 0;
  }
  dd {
    margin: 0;
    text-align: end;
  }
  .sum {
    margin-top: 4px;
    font-size: 1.125em;
    font-weight: 600;
  }
  summary {
    padding-block: 12px;
    min-height: 48px;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
`;
