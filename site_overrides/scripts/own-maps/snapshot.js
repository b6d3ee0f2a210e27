// Draws a chart, or a voyage on the user's own map, into a PNG file.

import { make } from "../site.js";

const WIDTH_PX = 1400;
const PAINT = `display fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin paint-order font-family font-size font-style
  font-weight letter-spacing text-anchor background-color vector-effect`.split(/\s+/);

/**
 * @param {Element} shape
 * @param {string} name
 */
function styleOf(shape, name) {
  return getComputedStyle(shape).getPropertyValue(name);
}

/**
 * Converts an SVG element to an image, with its styles inlined since an image has no style sheet.
 * @param {SVGSVGElement} svg
 */
async function asImage(svg) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const shapes = [copy, ...copy.querySelectorAll("*")];
  [svg, ...svg.querySelectorAll("*")].forEach((shape, at) => {
    // A shape that is drawn by `use` must stay free to inherit its paint from there.
    const isOwn = (/** @type {string} */ name) =>
      shape === svg || styleOf(shape, name) !== styleOf(shape.parentElement ?? svg, name);
    const paint = PAINT.filter(isOwn).map((name) => `${name}:${styleOf(shape, name)}`);
    shapes[at].setAttribute("style", paint.join(";"));
  });
  const { width, height } = svg.getBoundingClientRect();
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/**
 * @param {Element} beside whose styles it takes
 * @param {string} html
 * @returns {Promise<Blob>}
 */
export async function snapshot(beside, html) {
  const sheet = make("div", { className: "tr-offstage" });
  beside.after(sheet);
  try {
    sheet.innerHTML = html;
    const ownMap = /** @type {import("./figure.js").OwnMap | null} */ (
      sheet.querySelector("tr-own-map")
    );
    await ownMap?.drawn;
    const svg = /** @type {SVGSVGElement} */ (sheet.querySelector("svg"));
    const frame = svg.getBoundingClientRect();
    const zoom = WIDTH_PX / frame.width;
    const size = { width: WIDTH_PX, height: Math.round(frame.height * zoom) };
    const canvas = make("canvas", size);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#f3e7c8";
    pen.fillRect(0, 0, size.width, size.height);
    pen.scale(zoom, zoom);
    const under = ownMap?.shadow.querySelector("img");
    if (under) {
      const { x, y, width, height } = under.getBoundingClientRect();
      await under.decode();
      pen.fillStyle = under.style.backgroundColor;
      pen.fillRect(x - frame.x, y - frame.y, width, height);
      pen.drawImage(under, x - frame.x, y - frame.y, width, height);
    }
    pen.drawImage(await asImage(svg), 0, 0, frame.width, frame.height);
    return await new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail())));
  } finally {
    sheet.remove();
  }
}
