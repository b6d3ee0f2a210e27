// Brings the page's widgets to life, and those of each calculator that takes its place.

import { GameWidget } from "./game-widget.js";
import { navigateInPlace } from "./navigation.js";
import { showWhetherKept } from "./persistence.js";
import { redraw } from "./redraw.js";
import { applyHouseRules } from "./rules.js";
import { knownMaps } from "./shelf.js";
import * as storage from "./storage.js";
import { Widget } from "./widget.js";

const IDLE_MS = 600;

/** @type {Widget[]} */
let widgets = [];
let houseRules = "";

/** Loaded only for the map's page.
 * @type {typeof Widget} */
let MapWidget;

/** @param {Document} page */
async function prepare(page) {
  if (!page.querySelector('[data-view="map"]')) return;
  ({ MapWidget } = await import("./map/widget.js"));
}

/** @param {HTMLElement} root */
function widgetFor(root) {
  const { view, calculator, storage: starts } = root.dataset;
  if (view === "map") return new MapWidget(root);
  return calculator && starts === "*" ? new GameWidget(root) : new Widget(root);
}

function enter() {
  const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".tr-widget")]);
  widgets = roots.map(widgetFor);
  houseRules = storage.houseRules();
  const hasOtherRules = houseRules || new URLSearchParams(location.search).has("house");
  if (hasOtherRules) applyHouseRules();
  for (const widget of widgets) {
    if (hasOtherRules) widget.refresh();
    else if (widget.ownsPage) widget.wake();
  }
}

function leave() {
  for (const widget of widgets.splice(0)) widget.leave(storageChanged);
}

function storageChanged() {
  const before = houseRules;
  houseRules = storage.houseRules();
  const changed = houseRules !== before;
  if (changed) applyHouseRules();
  for (const widget of widgets) {
    if (changed || widget.awake) widget.refresh();
  }
}

storage.onChange(storageChanged);

addEventListener("tr-shown", () => {
  if (document.querySelector("[data-own-map]")) import("./own-maps/figure.js");
});

/** What the map and the pages with places would otherwise wait for. A failure is met again there. */
function warmUp() {
  if (!document.querySelector(".tr-tool")) return;
  Promise.allSettled([import("./map/widget.js"), knownMaps()]);
}

addEventListener("tr-answered", () => setTimeout(warmUp, IDLE_MS), { once: true });

let redrawing = 0;
function redrawWhenIdle() {
  clearTimeout(redrawing);
  // A game's own views do not wait, since the browser may be closed right after a tap.
  if (widgets.some((each) => each instanceof GameWidget || !each.ownsPage)) return;
  redrawing = setTimeout(redraw, IDLE_MS);
}

addEventListener("tr-answered", redrawWhenIdle, { once: true });
addEventListener("tr-stored", redrawWhenIdle);

function restoreAddress() {
  for (const widget of widgets) if (widget.ownsPage) widget.refresh();
}

await prepare(document);
enter();
showWhetherKept();
navigateInPlace({ prepare, leave, enter, restoreAddress });
