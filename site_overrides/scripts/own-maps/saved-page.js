// Lets Saved things export and import the maps, which Python never sees whole.

import { button } from "../site.js";
import { showNotice } from "../status.js";
import { whyRefused } from "./picture.js";
import { readRecords } from "./store.js";
import { EXTENSION, exportMaps, importedWords, importMaps } from "./transfer.js";

addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  const root = target.closest('[data-view="saved"]');
  if (!root) return;
  const exportThem = async () => showNotice(root, await exportMaps());
  if (target.closest("[data-export-maps]")) await exportThem();
  else if (target.closest('[data-action="export"]') && (await readRecords()).size) {
    showNotice(root, "Your maps need a file of their own.", button("Export maps too", exportThem));
  }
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
