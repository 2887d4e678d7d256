import { css } from "../kit/dom.js";

export const editorStyles = css`
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }
  .source {
    height: 46dvh;
    line-height: 1.55;
    resize: none;
    scroll-padding: 12px;
  }
  .banner:has(.button) {
    align-items: center;
    padding-block: 8px;
  }
  .banner .wrap > p {
    flex: 1 1 16em;
  }
  .banner .button {
    background: var(--surface);
  }
  .summary .headline {
    margin-bottom: 4px;
    font-size: 1.5em;
  }
  .preview h3 {
    margin-block: 8px -6px;
  }
  .lines > li {
    padding-block: 8px;
  }
  .lines > li + li {
    border-top: 1px solid var(--line);
  }
  .lines .group {
    padding-block: 4px 8px;
    font-size: 1.0625em;
  }
  .line {
    display: flex;
    gap: 12px;
  }
  .line > .icon {
    color: var(--muted);
  }
  .unknown .line > .icon {
    color: var(--bad);
  }
  .lines .wrap {
    padding: 8px 0 4px 34px;
  }
  .tags .chip {
    gap: 6px;
    padding-inline: 14px;
    overflow-wrap: anywhere;
  }
  .tags .chip.on {
    background: var(--text);
    color: var(--surface);
  }
  .tags .icon {
    width: 16px;
    height: 16px;
  }
  .thumbnail {
    position: relative;
    display: grid;
    place-items: center;
    width: 128px;
    height: 80px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--tint);
    color: var(--muted);
  }
  .thumbnail .photo {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .thumbnail .button {
    position: absolute;
    inset: 0 0 auto auto;
  }
  .thumbnail .button .icon {
    box-sizing: content-box;
    padding: 4px;
    border-radius: 50%;
    background: var(--surface);
  }
  .foot .danger {
    margin-inline: -10px auto;
  }
  .foot .primary {
    min-width: 8em;
  }
  @container (min-width: 680px) {
    /* Each column scrolls by itself, so a line and its meaning can be side by side. */
    .editor {
      flex: 1 1 0;
      min-height: 200px;
      margin: 0 calc(-1 * var(--pad)) calc(-1 * var(--pad)) 0;
      gap: 0;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
    .source {
      height: auto;
      margin-bottom: 16px;
      font-size: 1.0625em;
    }
    .preview {
      overflow-y: auto;
      padding: 0 var(--pad) var(--pad);
    }
    .preview > * {
      flex-shrink: 0;
    }
  }
`;
