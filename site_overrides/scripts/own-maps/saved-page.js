// Lets Saved things export and import the maps, which Python never sees whole.

import { showNotice } from "../status.js";
import { whyRefused } from "./picture.js";
import { EXTENSION, exportMaps, importedWords, importMaps } from "./transfer.js";

addEventListener("click", async ({ target }) => {
  const root = /** @type {Element} */ (target).closest("[data-export-maps]")?.closest(".tr-widget");
  if (root) showNotice(root, await exportMaps());
});

/** @param {Event} event */
async function importIfMaps(event) {
  const picker = /** @type {HTMLInputElement} */ (event.target);
  const [root, file] = [picker.closest('[data-view="saved"]'), picker.files?.[0]];
  if (!root || !file?.name.includes(EXTENSION)) return;
  event.stopPropagation();
  showNotice(root, await importMaps(file).then(importedWords, whyRefused));
  picker.value = "";
}

// Ahead of the widget, which would send the file to Python.
addEventListener("input", importIfMaps, { capture: true });
