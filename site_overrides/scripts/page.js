// Brings the page's widgets to life, and those of each calculator that takes its place.

import { navigateInPlace } from "./navigation.js";
import { showWhetherKept } from "./persistence.js";
import { applyHouseRules } from "./rules.js";
import * as storage from "./storage.js";
import { Widget } from "./widget.js";

/** @type {Widget[]} */
let widgets = [];
let houseRules = "";

/** Those with scripts of their own, by view.
 * @type {Record<string, typeof Widget>} */
const kinds = {};

/** @param {Document} page */
async function prepare(page) {
  if (!page.querySelector('[data-view="map"]')) return;
  kinds.map = (await import("./map/widget.js")).MapWidget;
}

function enter() {
  const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".tr-widget")]);
  widgets = roots.map((root) => new (kinds[root.dataset.view ?? ""] ?? Widget)(root));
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

function restoreAddress() {
  for (const widget of widgets) if (widget.ownsPage) widget.refresh();
}

await prepare(document);
enter();
showWhetherKept();
navigateInPlace({ prepare, leave, enter, restoreAddress });
