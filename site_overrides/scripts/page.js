// Creates the page's widgets, and creates them again when another calculator takes its place.

import * as address from "./address.js";
import { showWhetherKept } from "./database.js";
import { GameWidget } from "./game-widget.js";
import { expectsOtherRules } from "./hints.js";
import { houseRules } from "./house-rules.js";
import * as oldStorage from "./old-storage.js";
import { applyHouseRules } from "./rules.js";
import * as store from "./store.js";
import { Widget } from "./widget.js";

/** @type {Widget[]} */
let widgets = [];
/** The house rules that the page was last drawn under. */
let drawnUnder = Promise.resolve("");

/** The map's widget class, which is loaded only for the map page.
 * @type {typeof Widget} */
let MapWidget;

/** Fetches the scripts that a page's widgets need.
 * @param {Document} page */
export async function prepare(page) {
  if (!page.querySelector('[data-view="map"]')) return;
  ({ MapWidget } = await import("./map/widget.js"));
}

/** @param {HTMLElement} root */
function widgetFor(root) {
  const { view, index } = root.dataset;
  if (view === "map") return new MapWidget(root);
  return index === "latest" ? new GameWidget(root) : new Widget(root);
}

export function enter() {
  const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".tr-widget")]);
  widgets = roots.map(widgetFor);
  const hasOtherRules = expectsOtherRules();
  if (hasOtherRules) followTheRules();
  else for (const widget of widgets) if (widget.ownsPage) widget.wake();
  // The hint may have been lost.
  drawnUnder = houseRules();
  drawnUnder.then((text) => text && !hasOtherRules && followTheRules());
}

function followTheRules() {
  applyHouseRules();
  for (const widget of widgets) widget.refresh();
}

export function leave() {
  for (const widget of widgets.splice(0)) widget.leave(storeChanged);
  address.leave();
}

async function storeChanged() {
  for (const widget of widgets) if (widget.awake) widget.refresh();
  const before = drawnUnder;
  drawnUnder = houseRules();
  if ((await drawnUnder) !== (await before)) followTheRules();
}

store.onChange(storeChanged);
oldStorage.onChange(storeChanged);

addEventListener("tr-shown", () => {
  if (document.querySelector("[data-own-map]")) import("./own-maps/figure.js");
});

await prepare(document);
enter();
showWhetherKept();
