import { css } from "../kit/dom.js";

export const dishStyles = css`
  .picture {
    position: relative;
    display: block;
    flex: none;
    overflow: hidden;
    border-radius: var(--radius);
    container-type: size;
    content-visibility: auto;
  }
  .table,
  .picture .photo {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .table {
    --thread: #ffffff38;
    background-color: color-mix(in srgb, var(--cloth) 58%, #fff6e6);
    background-position: center;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :host([dark]) .table {
    --thread: #ffffff0d;
    background-color: color-mix(in srgb, var(--cloth) 50%, #1d1611);
  }
  @container (max-aspect-ratio: 7 / 5) {
    .beside {
      display: none;
    }
  }
  .gingham {
    background-image: linear-gradient(var(--thread) 50%, #0000 0), linear-gradient(90deg, var(--thread) 50%, #0000 0);
    background-size: 32px 32px;
  }
  .striped {
    background-image: repeating-linear-gradient(100deg, var(--thread) 0 9px, #0000 10px 25px, var(--thread) 26px);
  }
  .dotted {
    background-image: radial-gradient(var(--thread) 3px, #0000 4px);
    background-size: 20px 20px;
  }
  .photo {
    object-fit: cover;
    opacity: 0;
    transition: opacity 0.2s;
  }
  .photo[data-loaded] {
    opacity: 1;
  }
  .picture .photo {
    background: var(--surface);
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(210px, 45%), 1fr));
    gap: 20px 16px;
  }
  .tile {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .dish {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    width: 100%;
    border-radius: var(--radius);
  }
  .dish .picture {
    width: 100%;
    aspect-ratio: 16 / 10;
    transition: scale 0.12s;
  }
  .dish:active .picture {
    scale: 0.98;
  }
  :is(.hero, .tile) > .button.round.quiet {
    position: absolute;
    top: 6px;
    right: 6px;
    border: 5px solid #0000;
    background: var(--surface) padding-box;
    color: var(--text);
  }
  :is(.hero, .tile):has(> .button) .sprig {
    display: none;
  }
  .waiting {
    animation: pulse 0.6s infinite alternate;
  }
  .words {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }
  .name {
    font: 600 1.1875em/1.2 var(--display);
    overflow-wrap: break-word;
    hyphens: auto;
    hyphenate-limit-chars: 14 5 5;
  }
  .name,
  .reason {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  .reason {
    color: var(--muted);
    font-size: 0.875em;
  }
  .warning {
    display: flex;
    gap: 6px;
    font-size: 0.875em;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .warning .icon {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    color: var(--bad);
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
    color: var(--muted);
  }
  .fact {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }
  .fact .icon {
    width: 1.15em;
    height: 1.15em;
  }
  @container (max-width: 440px) {
    .tiles {
      gap: 16px 12px;
    }
    .tiles .name {
      font-size: 1.0625em;
      -webkit-line-clamp: 4;
    }
  }

  .stars {
    display: flex;
  }
  .star {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
  }
  .star .icon {
    width: 28px;
    height: 28px;
    color: color-mix(in srgb, var(--text) 48%, var(--surface));
    stroke-width: 1.3;
    transition: scale 0.15s;
  }
  .lit svg.icon {
    color: var(--gold);
    fill: currentColor;
  }
  .star:active .icon {
    scale: 1.3;
  }

  .search {
    position: relative;
    display: block;
  }
  .search .icon {
    position: absolute;
    inset: 15px auto auto 18px;
    color: var(--muted);
  }
  .search input[type] {
    padding-left: 50px;
    border-color: #0000;
    border-radius: 26px;
    background: var(--tint);
  }
  .filters {
    display: flex;
    gap: 8px;
    margin: -6px calc(-1 * var(--pad));
    padding: 6px var(--pad);
    overflow-x: auto;
    scrollbar-width: none;
  }
  .filters .chip {
    flex: none;
  }
  .centred {
    align-self: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
    gap: 8px;
  }
  .days .chip {
    position: relative;
    flex-direction: column;
    gap: 2px;
    min-height: 72px;
    padding: 0 0 6px;
    border-radius: var(--radius);
  }
  .days .chip strong {
    font-size: 1.25em;
  }
  .days .taken::after {
    content: "";
    position: absolute;
    bottom: 7px;
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--accent);
  }
  .options {
    margin-inline: -10px;
  }
`;
