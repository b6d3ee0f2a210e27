// Writes everything in the store into one ZIP file: each record as it is stored, and each picture.

import { offerFile } from "../files.js";
import { ifStorageWorks, setHint } from "../hints.js";
import { unmoved } from "../old-storage.js";
import { checkPicture, extensionOf } from "../own-maps/picture.js";
import { showNotice } from "../status.js";
import * as store from "../store.js";
import { strToU8, zipSync } from "./fflate.js";

export const MANIFEST = "travelrules.json";
export const VERSION = 4;
const KINDS = [...store.ALL_BUT_GAMES, "play/", "chase/"];

/**
 * Escapes a key as a path in the ZIP file, since a key of an earlier version may hold any name.
 * @param {string} key
 */
const pathOf = (key) => key.split("/").map(encodeURIComponent).join("/");

/**
 * Reads a map's picture, and converts it if it is one that only Safari reads, as version 2 allowed.
 * @param {string} key
 */
async function pictureOf(key) {
  const bytes = await store.readPicture(key);
  if (!bytes || extensionOf(bytes)) return bytes;
  return (await checkPicture(new Blob([bytes])).catch(() => ({ bytes }))).bytes;
}

/** @param {Element} root whose notice says whether the file is whole */
export async function exportEverything(root) {
  if (await unmoved()) return showNotice(root, "Not exported: your things are still being read.");
  const startedAt = Date.now() / 1000;
  const { records, unread } = await store.read({ kinds: KINDS });
  delete records["house-edits"];
  /** @type {import("./fflate.js").Zippable} */
  const files = { [MANIFEST]: strToU8(JSON.stringify({ version: VERSION })) };
  const lacks = unread ? ["your saved things"] : [];
  for (const [key, text] of Object.entries(records)) {
    files[`records/${pathOf(key)}.json`] = strToU8(text);
    if (!key.includes("map/")) continue;
    const [picture, map] = [await pictureOf(key), ifStorageWorks(() => JSON.parse(text))];
    if (picture) {
      // A picture is compressed already.
      const name = `pictures/${pathOf(key)}.${extensionOf(picture) ?? "bin"}`;
      files[name] = [new Uint8Array(picture), { level: 0 }];
    } else if (map?.inputs?.size) lacks.push(`the picture of “${map.name}”`);
  }
  const trouble = `This browser would not read ${lacks.join(", or ")}.`;
  if (!Object.keys(records).length) {
    return showNotice(root, unread ? `Nothing was exported. ${trouble}` : "Nothing is saved yet.");
  }
  const said = `The file is not whole. ${trouble} Keep your older copy.`;
  showNotice(root, lacks.length ? said : "The file holds everything that is saved here.");
  if (!lacks.length) setHint("last/exported", String(startedAt));
  const day = new Date().toLocaleDateString("sv");
  const name = `travelrules-${day}${lacks.length ? "-incomplete" : ""}.zip`;
  offerFile(root, name, new Blob([/** @type {BlobPart} */ (zipSync(files, { level: 1 }))]));
}
