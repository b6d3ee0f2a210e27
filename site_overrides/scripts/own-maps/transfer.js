// All the maps as one file: a line of JSON that lists them, and then their pictures, byte for byte.

import { download } from "../dom.js";
import { checkPicture, NO_ROOM, Refusal } from "./picture.js";
import * as store from "./store.js";

export const EXTENSION = ".travelrules-maps";
const FORMAT = "travelrules maps";
const VERSION = 2;
const LONGEST_LIST_BYTES = 20 * 1024 ** 2;

/** @typedef {{id: string, record: string, picture_bytes: number}} Entry */

const counted = (/** @type {number} */ maps) => (maps === 1 ? "1 map" : `${maps} maps`);

/** @returns {Promise<string>} what to tell the reader */
export async function exportMaps() {
  /** @type {Entry[]} */
  const maps = [];
  const pictures = [];
  for (const [id, record] of await store.readRecords()) {
    const picture = new Blob([(await store.readPicture(id)) ?? ""]);
    maps.push({ id, record, picture_bytes: picture.size });
    pictures.push(picture);
  }
  if (!maps.length) return "There are no maps to export.";
  const list = JSON.stringify({ format: FORMAT, version: VERSION, maps });
  download(`maps${EXTENSION}`, new Blob([list, "\n", ...pictures]));
  return `Exported ${counted(maps.length)}.`;
}

/** @param {Blob} file */
async function readList(file) {
  const start = await file.slice(0, LONGEST_LIST_BYTES).arrayBuffer();
  const length = new Uint8Array(start).indexOf("\n".charCodeAt(0));
  const list = await new Response(start.slice(0, length)).json().catch(() => null);
  if (list?.format !== FORMAT) throw new Refusal("This is not a file that “Export maps” made.");
  if (list.version !== VERSION) throw new Refusal("This was made by a newer travelrules.");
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
 * Adds to what is there, and replaces nothing: a map that differs comes in beside its namesake.
 * @param {Blob} file
 * @returns {Promise<store.Change[]>} what was added
 */
export async function importMaps(file) {
  const { maps, pictures } = await readList(file);
  const here = await store.readRecords();
  const known = new Set(here.values());
  const changes = [];
  let offset = 0;
  for (const { id, record, picture_bytes: size } of maps) {
    const bytes = pictures.slice(offset, offset + size);
    offset += size;
    if (here.has(id) && known.has(record)) continue;
    const picture = size ? (await checkPicture(bytes)).bytes : undefined;
    // The part before the dot says what it is a copy of.
    const free = here.has(id) ? `${id.split(".")[0]}.${store.newIdentity()}` : id;
    changes.push({ id: free, before: null, after: record, picture });
  }
  if ((await store.write(changes)) !== "saved") throw new Refusal(NO_ROOM);
  return changes;
}

/** @param {store.Change[]} added */
export function importedWords(added) {
  return added.length ? `Brought in ${counted(added.length)}.` : "You have these maps already.";
}
