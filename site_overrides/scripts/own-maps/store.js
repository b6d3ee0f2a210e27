// The reader's maps in IndexedDB: for each identity a picture, and a record that only Python reads.

import { rootUrl } from "../site.js";
import { ifStorageWorks } from "../storage.js";

// All of an account's sites on GitHub Pages share one origin.
const NAME = `travelrules:${rootUrl.pathname}:maps`;
const otherTabs = ifStorageWorks(() => new BroadcastChannel(NAME));

/** Pictures from a file, until Python has said which map each belongs to.
 * @type {Map<string, ArrayBuffer>} */
export const waitingPictures = new Map();

/**
 * @typedef {object} Change
 * @property {string} id
 * @property {string | null} before the record that it was made from
 * @property {string | null} after null erases the map
 * @property {ArrayBuffer} [picture] not a Blob, which Safari will not store in a private window
 */

/** Records that the browser would not store. They last as long as the page.
 * @type {Map<string, Change>} */
const unsaved = new Map();
/** The last try at reading the records failed, which is not the same as having none. */
export let isUnread = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * All of the work is stored, or none. Each use connects afresh, since Safari drops idle connections.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const stores = ["records", "pictures"];
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => stores.map((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  const transaction = database.transaction(stores, mode);
  database.close();
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [records, pictures] = stores.map((name) => transaction.objectStore(name));
  const working = work(records, pictures).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, ended]))[0];
}

/**
 * A read may fail for a moment, so it gets a second try.
 * @template T
 * @param {(records: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>} work
 */
function read(work) {
  const attempt = () => transact("readonly", work);
  return attempt()
    .catch(attempt)
    .catch(() => undefined);
}

/** @returns {Promise<Map<string, string>>} by identity */
export async function readRecords() {
  const stored = await read((records) =>
    Promise.all([result(records.getAllKeys()), result(records.getAll())]),
  );
  const [ids, texts] = stored ?? [[], []];
  /** @type {Map<string, string>} */
  const records = new Map(ids.map((id, index) => [String(id), texts[index]]));
  for (const { id, before, after } of unsaved.values()) {
    // What is held gives way to a record that it was not made from.
    if (stored && (records.get(id) ?? null) !== before) unsaved.delete(id);
    else if (after) records.set(id, after);
  }
  isUnread = !stored;
  return records;
}

/**
 * @param {string} id
 * @returns {Promise<ArrayBuffer | undefined>} nothing if it is missing, or cannot be read
 */
export function readPicture(id) {
  return read((_, pictures) => result(pictures.get(id)));
}

/**
 * @param {string} id
 * @param {ArrayBuffer} picture
 * @returns {Promise<boolean>} whether it was stored
 */
export function putPicture(id, picture) {
  return transact("readwrite", (_, pictures) => result(pictures.put(picture, id))).then(
    () => true,
    () => false,
  );
}

/**
 * With no room, marks are held in the page, so that a map can still be used and exported.
 * @param {Change[]} changes
 * @returns {Promise<"kept" | "outdated" | "refused">} outdated if another tab got there first
 */
export async function write(changes) {
  const beforeOf = (/** @type {Change} */ change) => (unsaved.get(change.id) ?? change).before;
  const outcome = await transact("readwrite", async (records, pictures) => {
    if (isUnread) throw new Error("These were made without sight of what is stored.");
    for (const change of changes) {
      if (((await result(records.get(change.id))) ?? null) !== beforeOf(change)) return "outdated";
    }
    for (const { id, after, picture } of changes) {
      if (picture) pictures.put(picture, id);
      if (after) records.put(after, id);
      else for (const each of [records, pictures]) each.delete(id);
    }
    return "kept";
  }).catch(() => /** @type {const} */ ("refused"));
  if (outcome !== "outdated") waitingPictures.clear();
  if (outcome === "refused" && changes.some(({ picture }) => picture)) return outcome;
  for (const change of changes) {
    const isHeld = outcome === "refused" && change.after;
    if (isHeld) unsaved.set(change.id, { ...change, before: beforeOf(change) });
    else unsaved.delete(change.id);
  }
  if (outcome === "kept") otherTabs?.postMessage("changed");
  return outcome === "outdated" ? outcome : "kept";
}

export function unsavedIds() {
  return [...unsaved.keys()];
}

/** @param {() => void} listener called when another tab has changed a map */
export function onChange(listener) {
  otherTabs?.addEventListener("message", listener);
}
