// All the maps as one file: a line of JSON that lists them, and then their pictures, byte for byte.

import { download } from "../dom.js";
import { ifStorageWorks } from "../storage.js";
import { checkPicture, Refusal } from "./picture.js";
import * as store from "./store.js";

const EXTENSION = ".travelrules-maps";
const FORMAT = "travelrules maps";
const VERSION = 3;
const LONGEST_LIST_BYTES = 20 * 1024 ** 2;

/** @typedef {{id: string, record: string, picture_bytes: number}} Entry */

/** @returns {Promise<string>} what to tell the reader */
export async function exportMaps() {
  /** @type {Entry[]} */
  const maps = [];
  const pictures = [];
  for (const [id, record] of await store.readRecords()) {
    if (ifStorageWorks(() => JSON.parse(record).deleted_at)) continue;
    const picture = new Blob([(await store.readPicture(id)) ?? ""]);
    maps.push({ id, record, picture_bytes: picture.size });
    pictures.push(picture);
  }
  if (!maps.length) return "There are no maps to export.";
  const list = JSON.stringify({ format: FORMAT, version: VERSION, maps });
  download(`maps${EXTENSION}`, new Blob([list, "\n", ...pictures]));
  return `Exported ${maps.length === 1 ? "1 map" : `${maps.length} maps`}.`;
}

/** @param {Blob} file */
async function readList(file) {
  const start = await file.slice(0, LONGEST_LIST_BYTES).arrayBuffer();
  const length = new Uint8Array(start).indexOf("\n".charCodeAt(0));
  const list = await new Response(start.slice(0, length)).json().catch(() => null);
  if (list?.format !== FORMAT) throw new Refusal("This is not a file that “Export maps” made.");
  if (list.version > VERSION) throw new Refusal("This was made by a newer travelrules.");
  /** @type {Entry[]} */
  const maps = list.maps;
  const pictures = file.slice(length + 1);
  const isWhole =
    Array.isArray(maps) &&
    maps.every((each) => typeof each?.id === "string" && typeof each.record === "string") &&
    maps.reduce((sum, each) => sum + each.picture_bytes, 0) === pictures.size;
  if (!isWhole) throw new Refusal("This file is damaged or cut short.");
  return { maps, pictures };
}

/**
 * What to ask Python, if the file is a picture or holds maps. Pictures never go to Python.
 * @param {string} action
 * @param {File} file
 * @returns {Promise<{action: string, upload: string} | undefined>}
 */
export async function gestureFor(action, file) {
  if (action === "new-map") {
    const { bytes, width, height } = await checkPicture(file);
    const map = Math.random().toString(36).slice(2);
    store.waitingPictures.set(map, bytes);
    const details = new URLSearchParams({ map, name: file.name, size: `${width} ${height}` });
    return { action: `${action}?${details}`, upload: "" };
  }
  if (action !== "import-maps" && !file.name.includes(EXTENSION)) return undefined;
  const { maps, pictures } = await readList(file);
  let offset = 0;
  for (const { id, picture_bytes: size } of maps) {
    const picture = pictures.slice(offset, offset + size);
    if (size) store.waitingPictures.set(id, (await checkPicture(picture)).bytes);
    offset += size;
  }
  return { action: "import-maps", upload: JSON.stringify(maps) };
}

/** @param {unknown} error from `gestureFor` */
export function whyRefused(error) {
  return error instanceof Refusal ? error.message : undefined;
}
