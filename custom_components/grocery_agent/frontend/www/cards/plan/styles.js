import { css } from "../../kit/dom.js";

export const styles = css`
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 16px 32px;
    padding: 20px;
    border-radius: 20px;
    background: var(--tint);
  }
  .summary > .row {
    flex: 3 1 260px;
    gap: 16px;
  }
  .summary .medal {
    background: var(--surface);
  }
  .summary .medal.good {
    color: var(--good);
  }
  .summary .medal.bad {
    color: var(--bad);
  }
  .summary .progress {
    margin-block: 6px;
  }
  .total {
    flex: 1 1 220px;
  }
  .total strong {
    font: 600 1.75em/1.1 var(--display);
  }
  .summary > .wrap {
    flex: 0 1 auto;
    justify-content: flex-end;
    margin-left: auto;
  }
  .summary .primary {
    min-width: 150px;
    min-height: 56px;
    border-radius: 28px;
    font-size: 1.125em;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px 40px;
    align-items: start;
    margin-top: 8px;
  }
  .columns section {
    gap: 8px;
  }
  .evenings > li {
    gap: 0;
    padding-block: 8px;
  }
  .evenings > .free {
    padding-block: 0;
    min-height: 48px;
    color: var(--muted);
  }
  .date {
    flex: none;
    width: 48px;
    line-height: 1.15;
  }
  .date > * {
    display: block;
  }
  .date strong {
    font-size: 1.25em;
  }
  .evenings .dish {
    flex-direction: row;
    align-items: center;
    gap: 12px;
    min-width: 0;
    min-height: 44px;
  }
  .evenings .picture {
    width: 64px;
    aspect-ratio: 1;
    border-radius: 12px;
  }
  .evenings .name {
    font-size: 1.0625em;
  }
  .evenings .reason {
    font-size: 0.8125em;
    -webkit-line-clamp: 2;
  }
  .evenings .button.round {
    min-width: 44px;
  }

  .aisles {
    columns: 290px;
    column-gap: 32px;
  }
  .aisles h3 {
    padding: 12px 0 2px;
    color: var(--accent);
  }
  .aisles li {
    gap: 0;
    min-height: 48px;
    padding: 0;
  }
  .aisles > div {
    display: inline-block;
    width: 100%;
    padding-bottom: 8px;
    vertical-align: top;
  }
  .aisles li > .button {
    min-width: 44px;
  }
  .aisles li > .button .icon {
    width: 18px;
  }
  .item {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: 48px;
    margin-inline: -6px;
    padding: 6px;
    border-radius: 8px;
  }
  .item .small {
    display: block;
    overflow: hidden;
    font-size: 0.8125em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .item :is(.bad, .remark).small {
    white-space: normal;
  }
  .remark {
    color: var(--accent);
  }
  .status {
    display: flex;
  }
  .status .icon {
    width: 18px;
    height: 18px;
  }
  .amount {
    white-space: nowrap;
  }
  .price {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .empty .stepper {
    margin-top: 8px;
  }

  .choice {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .option[aria-pressed="true"] {
    background: var(--tint);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  /* A fixed height, so that the buttons above stay put when the products come. */
  .products {
    height: 236px;
    margin-inline: -10px;
    padding-inline: 10px;
    overflow-y: auto;
  }
  .offer {
    outline-offset: -3px;
  }
  .offer strong {
    font-size: 1em;
  }
  .offer .medal {
    position: relative;
    overflow: hidden;
    border-radius: 12px;
  }
  .offer .photo {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: #fff;
    object-fit: contain;
  }

  @container (min-width: 900px) {
    .columns {
      grid-template-columns: 400px minmax(0, 1fr);
    }
  }
  @container (max-width: 440px) {
    .summary {
      padding: 16px;
    }
    .summary > .wrap {
      flex: 1 1 100%;
      flex-direction: column-reverse;
      align-items: stretch;
      gap: 4px;
      margin-bottom: -8px;
    }
    .date {
      width: 38px;
    }
    .evenings .picture {
      display: none;
    }
  }
`;
