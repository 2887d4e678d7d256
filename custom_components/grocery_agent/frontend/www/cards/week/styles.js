import { css } from "../../kit/dom.js";

export const styles = css`
  .hero {
    position: relative;
    display: grid;
    overflow: hidden;
    border-radius: 20px;
    background: var(--tint);
  }
  .hero .picture {
    min-height: 200px;
    border-radius: 0;
    cursor: pointer;
  }
  .hero .words {
    justify-content: center;
    gap: 10px;
    padding: 20px;
  }
  .hero .name {
    font-size: 1.75em;
    line-height: 1.12;
    letter-spacing: -0.015em;
    -webkit-line-clamp: 4;
  }
  .hero .name.long {
    font-size: 1.5em;
  }
  .hero .reason {
    font-size: 1em;
    -webkit-line-clamp: 2;
  }
  .hero .wrap {
    gap: 8px 12px;
    margin-top: 4px;
  }
  .hero .stars {
    margin-inline: -8px;
  }
  .eyebrow {
    color: var(--accent);
  }
  .past .eyebrow,
  .unrated .eyebrow {
    color: var(--muted);
  }

  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(216px, 1fr));
  }
  .tile .picture {
    aspect-ratio: 16 / 9;
  }
  .tile .stars {
    margin: 0 0 -8px -8px;
  }
  .unrated li {
    flex-wrap: wrap;
    gap: 0 12px;
    padding-block: 8px;
  }
  .unrated .dish {
    flex: 1 1 220px;
    flex-direction: row;
    align-items: center;
    gap: 14px;
  }
  .unrated .picture {
    width: 56px;
    aspect-ratio: 1;
    border-radius: 12px;
  }

  @container (min-width: 600px) {
    .hero {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.28fr);
      min-height: 316px;
    }
    .hero .words {
      padding: 24px 24px 20px 28px;
    }
    .hero .name {
      font-size: 2.25em;
    }
    .hero .name.long {
      font-size: 1.75em;
    }
  }
  @container (max-width: 447px) {
    .tiles {
      grid-template-columns: 1fr;
    }
    .tile {
      padding-left: 100px;
      min-height: 88px;
    }
    .tile .dish {
      padding-right: 36px;
      min-height: 44px;
    }
    .tile .picture {
      position: absolute;
      top: 2px;
      left: 0;
      width: 88px;
      aspect-ratio: 1;
    }
    .tile > .button.round.quiet {
      top: -8px;
      right: -12px;
    }
    .unrated .stars {
      margin-left: 62px;
    }
  }
`;
