import { unfold } from "./dom.js";
import { setUpOffline } from "./offline.js";
import { applyHouseRules } from "./rules.js";
import * as storage from "./storage.js";
import { Widget } from "./widget.js";

const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".tr-widget")]);
const widgets = roots.map((root) => new Widget(root));

let houseRules = storage.readAll()?.house;
if (houseRules) applyHouseRules();
for (const widget of widgets) {
  if (widget.ownsPage || houseRules) widget.wake();
}

storage.onChange(() => {
  const before = houseRules;
  houseRules = storage.readAll()?.house;
  const changed = houseRules !== before;
  if (changed) applyHouseRules();
  for (const widget of widgets) {
    if (changed || widget.awake) widget.refresh();
  }
});

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target) unfold(target);
  return target;
}

reveal(location.hash)?.scrollIntoView();
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("click", ({ target }) => {
  const element = /** @type {Element} */ (target);
  reveal(element.closest('a[href^="#"]')?.getAttribute("href") ?? "");
  if (element.closest("[data-print]")) print();
});

// The theme's menu icon is a label, which a keyboard cannot work.
const menu = /** @type {HTMLElement} */ (document.querySelector('.md-header [for="__drawer"]'));
menu.tabIndex = 0;
menu.append(
  Object.assign(document.createElement("span"), { className: "tr-unseen", textContent: "Menu" }),
);
menu.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  menu.click();
});

setUpOffline();
