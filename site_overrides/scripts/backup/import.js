// Unpacks a backup for Python, which decides what to store. Pictures never go to Python.

import { Refusal } from "../files.js";
import { checkPicture, MOST_MEGABYTES, storedImage } from "../own-maps/picture.js";
import * as store from "../store.js";
import { MANIFEST, VERSION } from "./export.js";
import { strFromU8, unzipSync } from "./fflate.js";

/**
 * @typedef {{records: store.Texts, pictures: Map<string, Blob>}} Unpacked
 * @typedef {{records: store.Texts, pictures: store.Texts, mended: number,
 *   held: Map<string, ArrayBuffer>}} Backup `held` has each picture that can be shown, by its key
 */

const MOST_MEGABYTES_OF_TEXT = 200;
const NEWER = "This was made by a newer travelrules.";
/** The pattern of a record's or a picture's path. A repacked backup may lie within a folder. */
const MEMBER = /^(?!__MACOSX)(?:[^/]+\/)?(records|pictures)\/((?:.+\/)?[^./][^/]*)\.\w+$/;

/**
 * @param {Blob} file
 * @returns {Promise<Unpacked>}
 */
async function readZip(file) {
  let textBytes = 0;
  const isManifest = (/** @type {string} */ name) => name.split("/").at(-1) === MANIFEST;
  const members = Object.entries(
    unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ name, originalSize }) {
        const folder = name.match(MEMBER)?.[1];
        if (folder === "pictures") return originalSize <= MOST_MEGABYTES * 1024 ** 2;
        if (!folder && !isManifest(name)) return false;
        textBytes += originalSize;
        if (textBytes <= MOST_MEGABYTES_OF_TEXT * 1024 ** 2) return true;
        throw new Refusal(
          `This holds too much: the limit is ${MOST_MEGABYTES_OF_TEXT} MB of text.`,
        );
      },
    }),
  );
  const manifest = members.find(([name]) => isManifest(name) && !MEMBER.test(name));
  if (!manifest) throw new Refusal("This ZIP file is not one that this page exported.");
  if (JSON.parse(strFromU8(manifest[1])).version > VERSION) throw new Refusal(NEWER);
  /** @type {Unpacked} */
  const unpacked = { records: {}, pictures: new Map() };
  for (const [name, bytes] of members) {
    const [, folder, path = ""] = name.match(MEMBER) ?? [];
    const key = decodeURIComponent(path);
    if (folder === "records") unpacked.records[key] = strFromU8(bytes);
    else if (folder) unpacked.pictures.set(key, new Blob([/** @type {BlobPart} */ (bytes)]));
  }
  return unpacked;
}

/**
 * Reads the maps file of versions 2 and 3: a line of JSON that lists the maps, then their pictures.
 * @param {Blob} file
 * @returns {Promise<Unpacked>}
 */
async function readOldMaps(file) {
  const start = await file.slice(0, 20 * 1024 ** 2).arrayBuffer();
  let offset = new Uint8Array(start).indexOf("\n".charCodeAt(0)) + 1;
  const list = await new Response(start.slice(0, offset)).json();
  if (list.version > VERSION) throw new Refusal(NEWER);
  /** @type {Unpacked} */
  const unpacked = { records: {}, pictures: new Map() };
  for (const { id, record, picture_bytes: size } of list.maps) {
    unpacked.records[`map/${id}`] = String(record);
    if (size) unpacked.pictures.set(`map/${id}`, file.slice(offset, offset + size));
    offset += size;
  }
  return unpacked;
}

/**
 * Unpacks a backup, which it knows by its first bytes, since a share sheet may have renamed it.
 * @param {Blob} file
 * @returns {Promise<Backup | undefined>} nothing if it is text, which Python reads for itself
 */
export async function unpack(file) {
  const start = await file.slice(0, 40).text();
  const isOldMaps = /^{"format": ?"travelrules maps"/.test(start);
  const reader = start.startsWith("PK") ? readZip : isOldMaps ? readOldMaps : undefined;
  if (!reader) return undefined;
  const { records, pictures } = await reader(file).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal("This file is damaged or cut short.");
  });
  if (!Object.keys(records).length) throw new Refusal("This file has nothing in it.");
  const { records: here } = await store.read({ kinds: ["map/"] });
  /** @type {Backup} */
  const backup = { records, pictures: {}, mended: 0, held: new Map() };
  for (const key of Object.keys(records).filter((each) => each.includes("map/"))) {
    const picture = pictures.get(key);
    const checked = picture && (await checkPicture(picture).catch(() => undefined));
    const trouble = picture ? "unreadable" : "missing";
    backup.pictures[key] = checked ? "" : trouble;
    if (checked) backup.held.set(key, checked.bytes);
    if (checked && key in here && !(await storedImage(key))) backup.mended++;
  }
  return backup;
}
