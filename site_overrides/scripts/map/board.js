// The Leaflet map on the screen. It draws Python's plot, and turns taps and keys into actions.

import { storedImage } from "../own-maps/picture.js";
import { DOUBLE_TAP_MS } from "../widget.js";
import { Labels } from "./labels.js";
import * as L from "./leaflet.js";
import { action, spotText, toLatLng } from "./plot.js";
import { RouteLayer } from "./route.js";

/** @typedef {import("./plot.js").Plot} Plot */

/**
 * The closest zoom for each kind of map. At zoom 0 a screen pixel is one of the picture's, or a
 * mile of the chart, and each step doubles that.
 */
const CLOSEST_ZOOM = { chart: 0, picture: 3 };
const FARTHEST_ZOOM = -20;
const DOUBLE_TAP = { milliseconds: DOUBLE_TAP_MS, pixels: 24 };
const ROOM_AROUND = L.point(60, 40);
const ON_A_DOT_PIXELS = 6;
/** The size on screen of one unit of the terrain's symbols. */
const SYMBOL_PIXELS = 0.65;

export class Board {
  /** @type {Plot | undefined} */
  plot;
  /** @type {L.Layer | undefined} */
  background;
  bounds = L.latLngBounds([0, 0], [1, 1]);
  lastTap = { time: -Infinity, point: L.point(0, 0) };

  /**
   * @param {HTMLElement} stage
   * @param {(action: string) => void} act
   */
  constructor(stage, act) {
    this.frame = /** @type {HTMLElement} */ (stage.querySelector(".tr-map"));
    const template = /** @type {HTMLTemplateElement} */ (stage.querySelector("template"));
    this.chart = /** @type {SVGElement} */ (template.content.querySelector("svg"));
    this.act = act;
    const animates = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.map = L.map(this.frame, {
      crs: L.CRS.Simple,
      attributionControl: false,
      doubleClickZoom: false,
      zoomControl: false,
      zoomSnap: 0,
      zoomAnimation: animates,
      inertia: animates,
      maxBoundsViscosity: 1,
      // Leaflet throws at a key that is pressed before it has a view.
      center: [0, 0],
      zoom: 0,
    });
    L.control.zoom({ position: "bottomright" }).addTo(this.map);
    /** Dots for the taps that Python has not answered yet. */
    this.pending = L.layerGroup().addTo(this.map);
    this.labels = new Labels(this.map);
    this.route = new RouteLayer(this.map, this.labels, act, (at) => this.inside(at));
    this.map.on("click", (event) => this.onTap(event));
    this.map.on("zoomend", () => this.scaleSymbols());
    // Leaflet focuses the map on a touch, in a way that `:focus-visible` takes for a keyboard.
    this.frame.addEventListener("keyup", () => this.frame.toggleAttribute("data-keys", true));
    this.frame.addEventListener("pointerdown", () => this.frame.removeAttribute("data-keys"));
    this.frame.addEventListener("keydown", ({ key, target, repeat }) => {
      if (key !== "Enter" || target !== this.frame || repeat) return;
      const cross = this.map.getCenter();
      this.add((this.plot?.snaps && this.labels.nearest(cross)) || cross);
    });
  }

  /** Removes the map, since Leaflet listens to the window and a picture holds much memory. */
  close() {
    this.bounds = L.latLngBounds([0, 0], [1, 1]);
    // It leaves a timer running after a resize, whose event would find the map gone.
    this.map.remove().off();
  }

  /** Keeps the terrain's symbols at one size on the screen, whatever the zoom. */
  scaleSymbols() {
    const scale = SYMBOL_PIXELS * this.map.getZoomScale(0);
    for (const pattern of this.chart.querySelectorAll("pattern")) {
      pattern.setAttribute("patternTransform", `scale(${scale})`);
    }
  }

  /**
   * Returns the nearest point that is on the map.
   * @param {L.LatLng} at
   */
  inside({ lat, lng }) {
    const [least, most] = [this.bounds.getSouthWest(), this.bounds.getNorthEast()];
    return L.latLng(
      Math.min(Math.max(lat, least.lat), most.lat),
      Math.min(Math.max(lng, least.lng), most.lng),
    );
  }

  /** @param {L.LeafletMouseEvent} tap */
  onTap({ latlng, containerPoint: point, originalEvent }) {
    const [last, time] = [this.lastTap, originalEvent.timeStamp];
    this.lastTap = { time, point };
    const isQuick = time - last.time < DOUBLE_TAP.milliseconds;
    if (isQuick && point.distanceTo(last.point) < DOUBLE_TAP.pixels) return;
    const { labels } = this;
    if (!this.plot?.snaps) return this.add(latlng);
    this.add(
      labels.nearest(latlng, ON_A_DOT_PIXELS) ??
        labels.namedAt(originalEvent) ??
        labels.nearest(latlng) ??
        latlng,
    );
  }

  /** @param {L.LatLng} at */
  add(at) {
    if (!this.plot || !(this.bounds.contains(at) || this.labels.nearest(at))) return;
    L.circleMarker(at, { radius: 9, className: "tr-pending", interactive: false }).addTo(
      this.pending,
    );
    this.act(action("add", { at: spotText(at) }));
  }

  /** @param {Plot} plot */
  show(plot) {
    const before = this.plot;
    this.plot = plot;
    const isNewMap = plot.map !== before?.map;
    const isNewlyScaled = before?.route === null && plot.route !== null;
    if (isNewMap) this.open(plot);
    else if (isNewlyScaled) this.map.fitBounds(this.bounds, { animate: false });
    if (!isNewMap) this.showPictureIfMissing();
    const newStops = plot.stops.filter(({ id }) => !before?.stops.some((old) => old.id === id));
    const isOutOfView = newStops.some(({ at }) => !this.map.getBounds().contains(toLatLng(at)));
    // The first plot is the page's own, which has no route.
    const isFirstRoute = newStops.length > 1 && !before?.stops.length;
    const isOtherRoute = isNewMap || plot.route !== before.route;
    if (isOtherRoute || isOutOfView || isFirstRoute) this.frameRoute(plot);
    // The buttons that open a map or a route are far below it.
    if (isOtherRoute && before && this.frame.getBoundingClientRect().top < 0) scrollTo(0, 0);
    this.pending.clearLayers();
    this.route.show(plot);
    this.labels.show(plot);
  }

  /** @param {Plot} plot */
  open({ map: id, size }) {
    this.background?.remove();
    this.isPictureMissing = false;
    this.frame.dataset.kind = size ? "picture" : "chart";
    /** @type {import("./plot.js").Spot[]} */
    const corners = size ? [[0, 0], size] : JSON.parse(this.chart.dataset.corners ?? "");
    this.bounds = L.latLngBounds(corners.map(toLatLng));
    // Leaflet's setters would each start a move of their own.
    this.map.setMaxBounds(undefined);
    Object.assign(this.map.options, { minZoom: FARTHEST_ZOOM, maxZoom: -FARTHEST_ZOOM });
    // All of a picture shows at first. The chart goes on past Creation, so it can fill the frame.
    const farthest = this.map.getBoundsZoom(this.bounds, !size);
    const filling = this.map.getBoundsZoom(this.bounds, true);
    const closest = Math.max(size ? CLOSEST_ZOOM.picture : CLOSEST_ZOOM.chart, filling);
    Object.assign(this.map.options, { minZoom: farthest, maxZoom: closest });
    this.map.setView(this.bounds.getCenter(), farthest, { animate: false });
    this.map.setMaxBounds(this.bounds.pad(0.5));
    if (size) this.showPicture(id);
    else
      this.background = L.svgOverlay(this.chart, this.bounds, { pane: "tilePane" }).addTo(this.map);
  }

  /** Marks the widget if its picture is missing, so that styles show a way to replace it. */
  set isPictureMissing(/** @type {boolean} */ isMissing) {
    this.frame.closest(".tr-widget")?.toggleAttribute("data-no-picture", isMissing);
  }

  showPictureIfMissing() {
    if (this.plot && this.frame.closest("[data-no-picture]")) this.showPicture(this.plot.map);
  }

  /**
   * Shows a map's picture as a full-size image, since an iPhone refuses a canvas this large.
   * @param {string} id
   */
  async showPicture(id) {
    const { bounds } = this;
    const image = await storedImage(`map/${id}`);
    if (bounds !== this.bounds) return;
    this.isPictureMissing = !image;
    if (!image) return;
    this.background?.remove();
    // Leaflet takes an element here, though its types do not say so.
    this.background = L.imageOverlay(/** @type {any} */ (image), bounds, {
      pane: "tilePane",
    }).addTo(this.map);
  }

  /** @param {Plot} plot */
  frameRoute({ stops, lines }) {
    const spots = [...stops.map(({ at }) => at), ...lines.flatMap(({ points }) => points)];
    const options = { padding: ROOM_AROUND, maxZoom: this.map.getMaxZoom() - 2, animate: false };
    if (spots.length > 1) this.map.fitBounds(L.latLngBounds(spots.map(toLatLng)), options);
    else if (spots.length) this.map.panInside(toLatLng(spots[0]), options);
  }
}
