// Draws the dots and names on the map. A name shows only where there is room for it.

import { make } from "../site.js";
import * as L from "./leaflet.js";
import { toLatLng } from "./plot.js";

/** @typedef {import("./plot.js").Label} Label */
/** @typedef {{label: Label, marker: L.Marker, name: HTMLElement, size?: L.Point, isCovered?: boolean}} Shown */

const SNAP_PIXELS = 16;
const STOP_RADIUS = 11;
const DOT_RADIUS = 4;
/** The space kept clear on each side of a name, so that two never read as one. */
const WORD_SPACE = L.point(7, 0);
/** The further space that a lesser place's name needs, so that such names stay sparse. */
const LESSER_SPACE = L.point(10, 8);
/** The number of leading places that are named even if the name covers another's dot. */
const FOREMOST = 6;

export class Labels {
  /** @type {Map<string, Shown>} */
  shown = new Map();
  /** @type {L.LatLng[]} */
  stops = [];

  /** @param {L.Map} map */
  constructor(map) {
    this.map = map;
    map.createPane("labels").ariaHidden = "true";
    map.on("moveend", () => this.arrange());
  }

  /** @param {import("./plot.js").Plot} plot */
  show({ labels, stops }) {
    const before = this.shown;
    this.shown = new Map();
    for (const label of labels) {
      const key = JSON.stringify(label);
      if (!this.shown.has(key)) this.shown.set(key, before.get(key) ?? this.add(label));
      before.delete(key);
    }
    for (const { marker } of before.values()) marker.remove();
    this.stops = stops.map(({ at }) => toLatLng(at));
    this.arrange();
  }

  /** @param {Label} label */
  add(label) {
    const name = make("span", {}, label.text);
    const className = `tr-label tr-label-${label.style}`;
    const icon = L.divIcon({ html: name, className, iconSize: [0, 0] });
    const options = { icon, pane: "labels", interactive: false, keyboard: false };
    return { label, name, marker: L.marker(toLatLng(label.at), options).addTo(this.map) };
  }

  /** Places each name beside its dot, most important first, and hides those that do not fit. */
  arrange() {
    const all = [...this.shown.values()];
    // All are measured before any is moved, so that the page is laid out once.
    for (const each of all) each.size ??= L.point(each.name.offsetWidth, each.name.offsetHeight);
    const around = (/** @type {L.LatLng} */ at, /** @type {number} */ radius) => {
      const centre = this.map.project(at);
      return L.bounds(centre.subtract([radius, radius]), centre.add([radius, radius]));
    };
    const view = this.map.getPixelBounds();
    const taken = this.stops.map((at) => around(at, STOP_RADIUS));
    const dots = all
      .filter(({ label }) => label.snaps)
      .map((other) => ({ other, dot: around(other.marker.getLatLng(), DOT_RADIUS / 2) }));
    for (const each of all) each.isCovered = false;
    for (const [rank, each] of all.entries()) {
      const { label, marker, name, size = L.point(0, 0) } = each;
      const centre = this.map.project(marker.getLatLng());
      const boxAt = (/** @type {L.Point} */ offset, margin = L.point(0, 0)) =>
        L.bounds(centre.add(offset).subtract(margin), centre.add(offset).add(size).add(margin));
      const under = (/** @type {L.Point} */ offset) => {
        const box = boxAt(offset);
        return dots.filter(({ dot }) => dot.overlaps(box)).map(({ other }) => other);
      };
      const inView = offsetsFor(label, size).filter((offset) => view.contains(boxAt(offset)));
      const margin = isLesser(each) ? LESSER_SPACE : undefined;
      const isFree = (/** @type {L.Bounds} */ box) => !taken.some((used) => used.overlaps(box));
      const clear = inView.filter((at) => isFree(boxAt(at, margin)));
      clear.sort((one, other) => under(one).length - under(other).length);
      const mayCover = (/** @type {Shown} */ other) =>
        label.style === "call" || (!isLesser(each) && (rank < FOREMOST || isLesser(other)));
      const chosen = each.isCovered ? undefined : clear.find((at) => under(at).every(mayCover));
      name.style.visibility = chosen ? "" : "hidden";
      if (!chosen) continue;
      name.style.translate = `${Math.round(chosen.x)}px ${Math.round(chosen.y)}px`;
      for (const other of under(chosen)) other.isCovered = other.label.style !== "call";
      taken.push(boxAt(chosen, WORD_SPACE), around(marker.getLatLng(), DOT_RADIUS));
    }
    for (const { marker, name, isCovered } of all) {
      const dot = isCovered ? "covered" : name.style.visibility ? "unnamed" : "named";
      marker.getElement()?.setAttribute("data-dot", dot);
    }
  }

  /**
   * Returns the position of the nearest place, if one is within reach.
   * @param {L.LatLng} at
   */
  nearest(at, reachPixels = SNAP_PIXELS) {
    let [found, least] = [/** @type {L.LatLng | undefined} */ (undefined), reachPixels];
    for (const { label, marker, isCovered } of this.shown.values()) {
      const pixels = this.map.project(marker.getLatLng()).distanceTo(this.map.project(at));
      if (label.snaps && !isCovered && pixels < least) {
        [found, least] = [marker.getLatLng(), pixels];
      }
    }
    return found;
  }

  /**
   * Returns the position of the place whose name is under a tap.
   * @param {MouseEvent} tap
   */
  namedAt({ clientX: x, clientY: y }) {
    const hit = [...this.shown.values()].find(({ label, name }) => {
      const { left, right, top, bottom } = name.getBoundingClientRect();
      return (
        label.snaps && !name.style.visibility && left < x && x < right && top < y && y < bottom
      );
    });
    return hit?.marker.getLatLng();
  }
}

/** @param {Shown} shown */
function isLesser({ label }) {
  return label.style === "lesser";
}

/**
 * Lists the offsets from a label's spot at which its name's top left corner may go, best first.
 * @param {Label} label
 * @param {L.Point} size
 */
function offsetsFor({ snaps, style }, { x: width, y: height }) {
  if (!snaps) return [L.point(-width / 2, -height / 2)];
  const gap = 1 + (style === "call" ? STOP_RADIUS : DOT_RADIUS);
  return [
    L.point(gap, -height / 2),
    L.point(-gap - width, -height / 2),
    L.point(-width / 2, gap),
    L.point(-width / 2, -gap - height),
  ];
}
