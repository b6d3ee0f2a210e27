// Brings the page's widgets to life, and those of each calculator that takes its place.

import { navigateInPlace } from "./navigation.js";
import { showWhetherKept } from "./persistence.js";
import { applyHouseRules } from "./rules.js";
import * as storage from "./storage.js";
import { Widget } from "./widget.js";

/** @type {Widget[]} */
let widgets = [];
let houseRules = "";

function enter() {
  // The map has a script of its own.
  const selector = '.tr-widget:not([data-view="map"])';
  const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  widgets = roots.map((root) => new Widget(root));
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

enter();
showWhetherKept();
navigateInPlace({ leave, enter, restoreAddress });
