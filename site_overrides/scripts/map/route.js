// The route on the map: its lines, and its stops, which a finger or the arrow keys can move.

import * as L from "./leaflet.js";
import { action, spotText, toLatLng } from "./plot.js";

/** @typedef {import("./plot.js").Stop} Stop */

const FINGER_PIXELS = 44;
const [NUDGE_PIXELS, FINE_NUDGE_PIXELS] = [10, 1];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class RouteLayer {
  /** The stops' markers, kept from one plot to the next so that a stop keeps the focus.
   * @type {Map<number, L.Marker>} */
  markers = new Map();
  /** @type {{line: import("./plot.js").Line, strokes: L.Polyline[]}[]} */
  drawn = [];
  /** The stop that is being dragged, which no plot may move.
   * @type {L.Marker | null} */
  held = null;

  /**
   * @param {L.Map} map
   * @param {import("./labels.js").Labels} labels
   * @param {(action: string) => void} act
   * @param {(at: L.LatLng) => L.LatLng} inside keeps a point on the map
   */
  constructor(map, labels, act, inside) {
    this.inside = inside;
    this.map = map;
    this.labels = labels;
    this.act = act;
  }

  /** @param {import("./plot.js").Plot} plot */
  show({ lines, stops }) {
    for (const stroke of this.drawn.flatMap(({ strokes }) => strokes)) stroke.remove();
    this.drawn = lines.map((line) => ({
      line,
      strokes: strokesOf(line.style).map((className) =>
        L.polyline(line.points.map(toLatLng), { className, interactive: false }).addTo(this.map),
      ),
    }));
    for (const [id, marker] of this.markers) {
      if (stops.some((stop) => stop.id === id)) continue;
      if (marker.getElement() === document.activeElement) this.map.getContainer().focus();
      marker.remove();
      this.markers.delete(id);
    }
    for (const stop of stops) this.showStop(stop);
  }

  /** @param {Stop} stop */
  showStop(stop) {
    const marker = this.markers.get(stop.id) ?? this.addMarker(stop);
    if (marker !== this.held) marker.setLatLng(toLatLng(stop.at));
    marker.setZIndexOffset(stop.style === "selected" ? 1000 : 0);
    const element = /** @type {HTMLElement} */ (marker.getElement());
    element.ariaLabel = stop.label;
    Object.assign(element.dataset, { text: stop.text, style: stop.style });
  }

  /** @param {Stop} stop */
  addMarker({ id, at }) {
    const icon = L.divIcon({ className: "tr-stop", iconSize: [FINGER_PIXELS, FINGER_PIXELS] });
    const marker = L.marker(toLatLng(at), { icon, draggable: true }).addTo(this.map);
    const stop = String(id);
    let start = marker.getLatLng();
    marker.on("dragstart", () => {
      [this.held, start] = [marker, marker.getLatLng()];
      this.map.getContainer().dataset.dragging = "";
    });
    marker.on("drag", () => this.moveTo(id, marker.getLatLng()));
    marker.on("dragend", () => {
      this.held = null;
      delete this.map.getContainer().dataset.dragging;
      // It does not snap back to where it came from, or it could never move a little.
      const near = this.labels.nearest(marker.getLatLng());
      const at = near && !near.equals(start) ? near : this.inside(marker.getLatLng());
      this.act(action("move", { stop, at: spotText(at) }));
    });
    marker.on("click", ({ originalEvent }) => {
      // A stop's target is wider than its mark, and may cover a neighbouring port.
      const tapped = this.map.mouseEventToLatLng(originalEvent);
      const pixelsOff = this.map.project(tapped).distanceTo(this.map.project(marker.getLatLng()));
      const neighbour = pixelsOff < FINGER_PIXELS && this.labels.nearest(tapped, pixelsOff / 2);
      const isNew = neighbour && !this.isStop(neighbour);
      this.act(isNew ? action("add", { at: spotText(neighbour) }) : action("select", { stop }));
    });
    marker.getElement()?.addEventListener("keydown", (event) => this.onKey(event, id, marker));
    this.markers.set(id, marker);
    return marker;
  }

  /** @param {L.LatLng} at */
  isStop(at) {
    return [...this.markers.values()].some((marker) => marker.getLatLng().equals(at));
  }

  /**
   * Moves a stop's marker and redraws the two lines that meet there, without asking Python.
   * @param {number} id
   * @param {L.LatLng} at
   */
  moveTo(id, at) {
    this.markers.get(id)?.setLatLng(this.inside(at));
    for (const { line, strokes } of this.drawn) {
      if (line.from !== id && line.to !== id) continue;
      const ends = [line.from, line.to].flatMap((end) => this.markers.get(end)?.getLatLng() ?? []);
      for (const stroke of strokes) stroke.setLatLngs(ends);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} id
   * @param {L.Marker} marker
   */
  onKey(event, id, marker) {
    const [stop, arrow] = [String(id), ARROWS[event.key]];
    if (arrow) {
      // A spot is a whole number, so a shorter step than one would be rounded away.
      const wanted = event.shiftKey ? FINE_NUDGE_PIXELS : NUDGE_PIXELS;
      const step = L.point(arrow).multiplyBy(Math.max(wanted, 2 ** this.map.getZoom()));
      this.moveTo(id, this.map.unproject(this.map.project(marker.getLatLng()).add(step)));
      this.map.panInside(marker.getLatLng(), { padding: [FINGER_PIXELS, FINGER_PIXELS] });
      this.act(action("move", { stop, at: spotText(marker.getLatLng()) }));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.act(action("remove", { stop }));
    } else if (event.key === "Enter" || event.key === " ") {
      this.act(action("select", { stop }));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * Lists the classes of the strokes that draw a kind of line, as they do on Python's charts.
 * @param {string} kind
 */
function strokesOf(kind) {
  return ["tr-track-edge", `tr-track tr-by-${kind}`, ...(kind === "river" ? ["tr-core"] : [])];
}
