import { css } from "../../kit/dom.js";

export const styles = css`
  .wrap > .button {
    flex: 1 1 auto;
  }
  .list > li {
    padding: 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    min-height: 56px;
    padding-block: 8px;
  }
  .line .grow > * {
    display: block;
  }
  .figure {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .medal.bad {
    background: color-mix(in srgb, var(--bad) 12%, var(--surface));
    color: var(--bad);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 12px;
    align-items: end;
  }
  .list > .fields {
    display: grid;
    align-items: end;
    padding-block: 12px;
  }
  .fields > .button {
    justify-self: end;
  }
  img {
    width: 100%;
    max-width: 420px;
    margin-inline: auto;
    border-radius: var(--radius);
  }
`;
