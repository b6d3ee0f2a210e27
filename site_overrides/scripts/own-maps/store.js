// The reader's maps in IndexedDB: for each identity a picture, and a record that only Python reads.

import { rootUrl } from "../site.js";
import { askToBeKept } from "../storage.js";

// All of an account's sites on GitHub Pages share one origin.
const NAME = `travelrules:${rootUrl.pathname}:maps`;
const otherTabs = new BroadcastChannel(NAME);

/**
 * @typedef {object} Change
 * @property {string} id
 * @property {string | null} before the record that it was made from
 * @property {string | null} after null deletes the map
 * @property {ArrayBuffer} [picture] not a Blob, which Safari will not store in a private window
 */

/** Records that the browser would not store. They last as long as the page.
 * @type {Map<string, Change>} */
const unsaved = new Map();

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

/** @returns {Promise<Map<string, string>>} by identity */
export async function readRecords() {
  const [ids, texts] = await transact("readonly", (records) =>
    Promise.all([result(records.getAllKeys()), result(records.getAll())]),
  ).catch(() => [[], []]);
  const all = new Map(ids.map((id, index) => [String(id), texts[index]]));
  for (const { id, after } of unsaved.values()) all.set(id, after);
  return all;
}

/**
 * @param {string} id
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export function readPicture(id) {
  return transact("readonly", (_, pictures) => result(pictures.get(id))).catch(() => undefined);
}

/**
 * @param {Change[]} changes A deleted map's picture is put in its change, so that it can be undone.
 * @returns {Promise<"saved" | "outdated" | "failed">} outdated if another tab got there first
 */
export async function write(changes) {
  /** @type {"saved" | "outdated"} */
  let outcome;
  try {
    outcome = await transact("readwrite", async (records, pictures) => {
      for (const { id, before } of changes) {
        const expected = unsaved.has(id) ? unsaved.get(id)?.before : before;
        if (((await result(records.get(id))) ?? null) !== expected) return "outdated";
      }
      for (const change of changes) {
        if (change.after === null) {
          change.picture = await result(pictures.get(change.id));
          pictures.delete(change.id);
          records.delete(change.id);
        } else {
          if (change.picture) pictures.put(change.picture, change.id);
          records.put(change.after, change.id);
        }
      }
      return "saved";
    });
  } catch {
    return "failed";
  }
  for (const { id } of changes) unsaved.delete(id);
  if (outcome === "saved") {
    otherTabs.postMessage("changed");
    askToBeKept();
  }
  return outcome;
}

/** @param {Change} change one that could not be written */
export function hold(change) {
  const { before } = unsaved.get(change.id) ?? change;
  if (change.after === null) unsaved.delete(change.id);
  else unsaved.set(change.id, { ...change, before });
}

export function unsavedIds() {
  return [...unsaved.keys()];
}

/** @param {() => void} listener called when another tab has changed a map */
export function onChange(listener) {
  otherTabs.addEventListener("message", listener);
}

export function newIdentity() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}
