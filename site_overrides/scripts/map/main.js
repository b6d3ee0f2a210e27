// The map page: passes what the reader does to its controls on to the editor.

import { fill } from "../dom.js";
import * as store from "../own-maps/store.js";
import { element } from "../site.js";
import { part } from "../status.js";
import * as storage from "../storage.js";
import { Editor } from "./editor.js";
import { action as withDetails } from "./plot.js";

const DOUBLE_TAP_MS = 350;

const root = element('[data-view="map"]');
const editor = new Editor(root);
part(root, "form").removeAttribute("disabled");

root.addEventListener("input", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  const { action, says } = control.dataset;
  if (control.files?.length) {
    editor.open(action ?? "", control.files[0]);
    control.value = "";
  } else if (says) {
    editor.act(withDetails(says, { text: control.value }), says);
  } else if ("menu" in control.dataset) {
    if (control.value) editor.act(control.value);
  } else {
    const picked = Object.fromEntries(
      new URLSearchParams("fill" in control.dataset ? control.value : ""),
    );
    fill(root, picked);
    for (const name of [control.name, ...Object.keys(picked)]) editor.edited.add(name);
    editor.refresh();
  }
});

root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("[data-onward]") && root.dataset.state === "busy") {
    // The link may still hold the old route, so it is followed once the answer is in.
    event.preventDefault();
    const follow = () =>
      /** @type {HTMLElement | null} */ (root.querySelector("[data-onward]"))?.click();
    root.addEventListener("tr-shown", follow, { once: true });
  }
  const action = target.closest("button")?.dataset.action;
  if (!action) return;
  editor.act(action);
  // The second tap of a double tap would land on whichever button has moved under the finger.
  if (!event.detail) return;
  root.dataset.resting = "";
  setTimeout(() => delete root.dataset.resting, DOUBLE_TAP_MS);
});

root.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  // The theme takes single letters as page shortcuts. Leaflet listens for + and - above this.
  if (/^[a-z.,/]$/.test(event.key)) event.stopPropagation();
  if (event.key !== "Enter" || !target.matches('input[type="text"]')) return;
  const action = /** @type {HTMLElement | null} */ (target.closest("[data-enter]"))?.dataset.enter;
  if (action) editor.act(action);
});

root.addEventListener("submit", (event) => event.preventDefault());
store.onChange(() => editor.refresh());
storage.onChange(() => editor.refresh());
