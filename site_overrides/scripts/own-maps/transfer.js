// All the maps as one file: a line of JSON that lists them, and then their pictures, byte for byte.
import { handOver, Refusal } from "../files.js";
import { showNotice } from "../status.js";
import { ifStorageWorks } from "../storage.js";
import { hasPicture } from "./image.js";
import { checkPicture, isReadEverywhere } from "./picture.js";
import * as store from "./store.js";

const EXTENSION = ".travelrules-maps";
const FORMAT = "travelrules maps";
const VERSION = 3;
const LONGEST_LIST_BYTES = 20 * 1024 ** 2;

/** @typedef {{id: string, record: string, picture_bytes: number}} Entry */

/**
 * One that only this browser reads is converted if it can be, and otherwise goes as it is.
 * @param {string} id
 */
async function pictureToExport(id) {
  const bytes = await store.readPicture(id);
  if (!bytes || isReadEverywhere(bytes)) return new Blob([bytes ?? ""]);
  return new Blob([(await checkPicture(new Blob([bytes])).catch(() => ({ bytes }))).bytes]);
}

/**
 * @param {number} number of maps in the file
 * @param {string[]} lacks
 */
function exportWords(number, lacks) {
  const unread = `This browser would not read ${lacks.join(", or ")}.`;
  if (!number)
    return lacks.length ? `Nothing was exported. ${unread}` : "There are no maps to export.";
  const holds = `The file holds ${number === 1 ? "1 map" : `${number} maps`}`;
  return lacks.length ? `${holds}, but is not whole. ${unread} Keep your older copy.` : `${holds}.`;
}

/** @param {Element} root whose notice says what the file holds, and what it lacks */
export async function exportMaps(root) {
  const [records, isUnread] = [await store.readRecords(), store.isUnread];
  /** @type {Entry[]} */
  const maps = [];
  const [pictures, lacks] = [/** @type {Blob[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [id, record] of records) {
    // Version 2 had no `inputs` around its marks.
    const { deleted_at, name, size, inputs } = ifStorageWorks(() => JSON.parse(record)) ?? {};
    if (deleted_at) continue;
    const picture = await pictureToExport(id);
    if ((inputs?.size ?? size) && !picture.size) lacks.push(`the picture of “${name}”`);
    maps.push({ id, record, picture_bytes: picture.size });
    pictures.push(picture);
  }
  if (isUnread) lacks.push("your stored maps");
  showNotice(root, exportWords(maps.length, lacks));
  if (!maps.length) return;
  const list = JSON.stringify({ format: FORMAT, version: VERSION, maps });
  const name = `maps${lacks.length ? "-incomplete" : ""}${EXTENSION}`;
  handOver(root, name, new Blob([list, "\n", ...pictures]));
}

/** @param {Blob} file */
async function readList(file) {
  const start = await file.slice(0, LONGEST_LIST_BYTES).arrayBuffer();
  const length = new Uint8Array(start).indexOf("\n".charCodeAt(0));
  const list = await new Response(start.slice(0, length)).json().catch(() => null);
  if (list?.format !== FORMAT) throw new Refusal("This is not a file that “Export maps” made.");
  if (list.version > VERSION) throw new Refusal("This was made by a newer travelrules.");
  if (!Array.isArray(list.maps)) throw new Refusal("This file is damaged.");
  return { maps: /** @type {Entry[]} */ (list.maps), pictures: file.slice(length + 1) };
}

/**
 * Holds a map's picture until Python has placed the map. One that is here already, and whose own
 * picture cannot be read, gets it at once.
 * @param {Entry} entry
 * @param {Blob} picture
 * @param {boolean} isHere
 * @returns {Promise<{lacks?: string, mended?: boolean}>}
 */
async function takePicture({ id, picture_bytes: size }, picture, isHere) {
  if (!size) return { lacks: "which is not in the file" };
  if (picture.size < size) return { lacks: "as the file is cut short" };
  const { bytes } = await checkPicture(picture).catch(() => ({ bytes: undefined }));
  if (!bytes) return { lacks: "which this browser cannot read" };
  store.waitingPictures.set(id, bytes);
  return { mended: isHere && !(await hasPicture(id)) && (await store.putPicture(id, bytes)) };
}

/** @param {Blob} file */
async function mapsFrom(file) {
  const { maps, pictures } = await readList(file);
  const records = await store.readRecords();
  if (store.isUnread) throw new Refusal("Not imported: this browser would not read your maps.");
  const taken = [];
  let offset = 0;
  for (const each of maps) {
    const picture = pictures.slice(offset, offset + each?.picture_bytes);
    const entry = { ...each, id: String(each?.id), record: String(each?.record) };
    offset += each?.picture_bytes;
    taken.push({ ...entry, ...(await takePicture(entry, picture, records.has(entry.id))) });
  }
  return taken;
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
  return { action: "import-maps", upload: JSON.stringify(await mapsFrom(file)) };
}
