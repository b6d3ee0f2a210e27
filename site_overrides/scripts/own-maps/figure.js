// Draws a voyage on the user's own map, for the planner and play. The figure stays blank if this
// browser lacks that map.

import { storedImage } from "./picture.js";

/** @typedef {[number, number]} Spot pixels from the picture's bottom left corner */
/**
 * @typedef {object} Voyage
 * @property {string} map
 * @property {[string, Spot[]][]} tracks each with its kind
 * @property {[string, Spot][]} names
 * @property {Spot[][]} rivalTracks
 * @property {Spot | null} ship
 * @property {Spot | null} rival
 * @property {string} emblem the SVG path that marks the traveller
 */

const [WIDTH, HEIGHT, MARGIN] = [360, 240, 30];
const MOST_MAGNIFIED = 2;
const STYLE = `
  div { aspect-ratio: ${WIDTH} / ${HEIGHT}; background: var(--tr-panel); max-width: 36rem;
    outline: 1px solid var(--tr-line); overflow: hidden; position: relative }
  img, svg { position: absolute }
  svg { fill: none; stroke-linejoin: round }
  g > path { stroke: #a3281c; stroke-width: 2.5 }
  .river > path { stroke-width: 4.5 }
  .river > path + path { stroke: #fff; stroke-width: 1.8 }
  .road > path { stroke-dasharray: 6 3 }
  .trail > path { stroke-dasharray: 0 5; stroke-linecap: round; stroke-width: 3 }
  .air > path { stroke-dasharray: 8 2.5 1.5 2.5 }
  .ship > path { stroke: none }
  text { fill: #1c2733; font: bold 13px serif; paint-order: stroke; stroke: #fff; stroke-width: 3 }`;

/** The picture last shown, so that a day's play does not decode it again.
 * @type {{id: string, image: HTMLImageElement} | undefined} */
let loaded;

/** @param {string} id */
async function imageOf(id) {
  if (loaded?.id === id) return loaded.image;
  const image = await storedImage(id);
  if (!image) return undefined;
  if (loaded) URL.revokeObjectURL(loaded.image.src);
  loaded = { id, image };
  return image;
}

/**
 * Returns a function that places a spot on a drawing which is framed around all of these.
 * @param {Spot[]} spots
 * @returns {(spot: Spot) => Spot}
 */
function frameAround(spots) {
  const [across, up] = [0, 1].map((axis) => {
    const values = spots.map((spot) => spot[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least };
  });
  const zoom = Math.min(
    (WIDTH - 2 * MARGIN) / across.length,
    (HEIGHT - 2 * MARGIN) / up.length,
    MOST_MAGNIFIED,
  );
  return ([x, y]) => [WIDTH / 2 + (x - across.middle) * zoom, HEIGHT / 2 - (y - up.middle) * zoom];
}

/**
 * Draws the route as SVG. Its colours ignore the theme, as the picture under them does.
 * @param {Voyage} voyage
 * @param {(spot: Spot) => Spot} place
 */
function routeSvg({ tracks, rivalTracks, ship, rival, emblem }, place) {
  const rivalPath = rivalTracks.map((track) => `M${track.map(place).join(" ")}`).join("");
  const rivalMark =
    rival &&
    `<path class="rival" transform="translate(${place(rival)})" d="M0-16 16 0 0 16-16 0z"
      fill="#6b3f8c" stroke="#fff" stroke-width="1.2"/>`;
  const lines = tracks.map(([kind, track]) => [kind, `d="M${track.map(place).join(" ")}"`]);
  const ends = tracks.flatMap(([, track]) => [track[0], track[track.length - 1]]).map(place);
  const shipMark =
    ship &&
    `<g class="ship" transform="translate(${place(ship)}) scale(.6)">
      <circle r="20" fill="#a3281c" stroke="#fff" stroke-width="2"/>
      <path d="${emblem}" fill="#fff"/></g>`;
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
    ${lines.map(([, line]) => `<path ${line} stroke="#fff" stroke-width="6"/>`).join("")}
    ${lines.map(([kind, line]) => `<g class="${kind}"><path ${line}/><path ${line}/></g>`).join("")}
    <path d="${rivalPath}" stroke="#6b3f8c" stroke-width="1.2"/>
    ${ends.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="4" fill="#fff" stroke="#a3281c" stroke-width="2"/>`).join("")}
    ${rivalMark ?? ""}${shipMark ?? ""}</svg>`;
}

/**
 * Writes each name over its dot, leaning to the middle. One that would overlap is left out.
 * @param {SVGSVGElement} svg
 * @param {[string, Spot][]} names
 */
function writeNames(svg, names) {
  /** @type {DOMRect[]} */
  const taken = [];
  for (const [name, [x, y]] of names) {
    const text = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "text"));
    text.textContent = name;
    text.setAttribute("x", `${x - (text.getComputedTextLength() * x) / WIDTH}`);
    text.setAttribute("y", `${y - 14}`);
    const box = text.getBoundingClientRect();
    const meets = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      left < box.right && box.left < right && top < box.bottom && box.top < bottom;
    if (taken.some(meets)) text.remove();
    else taken.push(box);
  }
}

/** The figure's element. It draws in a shadow root, which the widget's updates leave alone. */
export class OwnMap extends HTMLElement {
  static observedAttributes = ["data-own-map"];
  shadow = this.attachShadow({ mode: "open" });

  /** @type {Promise<void> | undefined} */
  drawn;

  attributeChangedCallback() {
    this.drawn = this.draw();
  }

  async draw() {
    const text = this.dataset.ownMap ?? "";
    /** @type {Voyage} */
    const voyage = JSON.parse(text);
    const stored = await imageOf(voyage.map);
    if (text !== this.dataset.ownMap || !this.isConnected) return;
    if (!stored) return this.shadow.replaceChildren();
    // A snapshot must not take the picture from the figure that is on show.
    const isTaken = stored.isConnected && !this.shadow.contains(stored);
    const image = isTaken ? /** @type {HTMLImageElement} */ (stored.cloneNode()) : stored;
    const place = frameAround(
      [...voyage.tracks.map(([, track]) => track), ...voyage.rivalTracks].flat(),
    );
    const [left, top] = place([0, stored.naturalHeight]);
    const [right] = place([stored.naturalWidth, 0]);
    Object.assign(image.style, {
      left: `${(100 * left) / WIDTH}%`,
      top: `${(100 * top) / HEIGHT}%`,
      width: `${(100 * (right - left)) / WIDTH}%`,
    });
    const label = "The route, on your own map";
    this.shadow.innerHTML = `<style>${STYLE}</style>
      <div role="img" aria-label="${label}">${routeSvg(voyage, place)}</div>`;
    const svg = /** @type {SVGSVGElement} */ (this.shadow.querySelector("svg"));
    svg.before(image);
    writeNames(
      svg,
      voyage.names.map(([name, at]) => [name, place(at)]),
    );
  }
}

customElements.define("tr-own-map", OwnMap);
