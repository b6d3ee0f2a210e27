// Creates the page's widgets, and creates them again when another calculator takes its place.

import * as address from "./address.js";
import { showWhetherKept } from "./database.js";
import { GameWidget } from "./game-widget.js";
import { expectsOtherRules } from "./hints.js";
import { houseRules } from "./house-rules.js";
import { navigateInPlace } from "./navigation.js";
import * as oldStorage from "./old-storage.js";
import { applyHouseRules } from "./rules.js";
import * as store from "./store.js";
import { Widget } from "./widget.js";

const IDLE_MS = 600;

/** @type {Widget[]} */
let widgets = [];
/** The house rules that the page was last drawn under. */
let drawnUnder = Promise.resolve("");

/** The map's widget class, which is loaded only for the map page.
 * @type {typeof Widget} */
let MapWidget;

/** @param {Document} page */
async function prepare(page) {
  if (!page.querySelector('[data-view="map"]')) return;
  ({ MapWidget } = await import("./map/widget.js"));
}

/** @param {HTMLElement} root */
function widgetFor(root) {
  const { view, index } = root.dataset;
  if (view === "map") return new MapWidget(root);
  return index === "latest" ? new GameWidget(root) : new Widget(root);
}

function enter() {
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

function leave() {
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

/** Preloads the map's scripts. A failure is ignored, since the map page will meet it again. */
function warmUp() {
  if (!document.querySelector(".tr-tool")) return;
  import("./map/widget.js").catch(() => {});
}

addEventListener("tr-answered", () => setTimeout(warmUp, IDLE_MS), { once: true });

await prepare(document);
enter();
showWhetherKept();
navigateInPlace({ prepare, leave, enter });
