// The site's IndexedDB database: its tables, transactions on them, and its persistence.

import { openDB } from "./idb.js";
import { PREFIX } from "./site.js";

/**
 * @import { IDBPDatabase, IDBPObjectStore } from "./idb.js"
 * @typedef {"records" | "summaries" | "pictures" | "screens"} Table
 */

/** The indexes of the summaries: games that are not deleted, and games that are under way. */
export const INDEXES = ["latest", "underWay"];
export const OPENED_LATE = "tr-opened-late";
/** The time to wait for the database, since a browser may never answer. */
const PATIENCE_MS = 4000;

/** @type {Promise<IDBPDatabase> | undefined} */
let connection;

/** @returns {Promise<never>} rejects once a browser has had long enough to answer */
export const overdue = () =>
  new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("Late")));

function connect() {
  const opening = openDB(PREFIX, 1, {
    upgrade(database) {
      const records = database.createObjectStore("records", { keyPath: "key" });
      records.createIndex("identity", "summary.identities", { multiEntry: true });
      const summaries = database.createObjectStore("summaries", { keyPath: "summary.key" });
      for (const name of INDEXES) summaries.createIndex(name, name);
      for (const name of ["pictures", "screens"]) database.createObjectStore(name);
    },
    // Another tab wants to upgrade or delete it.
    blocking: () => opening.then((database) => database.close()),
  });
  const inTime = Promise.race([opening, overdue()]);
  inTime.catch(async () => {
    const database = await opening.catch(() => undefined);
    connection = database && opening;
    // It has opened after all, so the page reads again.
    if (database) dispatchEvent(new Event(OPENED_LATE));
  });
  return inTime;
}

/**
 * Runs `work` in one transaction, and resolves once all of it has committed. A failure gets one
 * more try on a new connection, since Safari drops idle ones and a large read may fail briefly.
 * @template T
 * @template {"readonly" | "readwrite"} Mode
 * @param {Table[]} tables
 * @param {Mode} mode
 * @param {(tables: Record<string, IDBPObjectStore<unknown, Table[], Table, Mode>>) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(tables, mode, work, triesLeft = 1) {
  connection ??= connect();
  const used = connection;
  const database = await used;
  try {
    // Strict, so that a played day outlasts a flat battery. A screen is only a cache.
    const durability = tables.includes("records") ? "strict" : "relaxed";
    const transaction = database.transaction(tables, mode, { durability });
    const stores = Object.fromEntries(tables.map((name) => [name, transaction.objectStore(name)]));
    const working = work(stores).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    database.close();
    if (connection === used) connection = undefined;
    if (!triesLeft) throw error;
    return transact(tables, mode, work, triesLeft - 1);
  }
}

/**
 * Reads one value, or nothing if it is missing or cannot be read.
 * @param {Table} table
 * @param {string} key
 */
export function lookUp(table, key) {
  return transact([table], "readonly", (tables) => tables[table].get(key)).catch(() => undefined);
}

/** Marks the page if storage is not yet persistent, so that styles show the button that asks. */
export async function showWhetherKept() {
  if (!navigator.storage?.persist) return;
  const isKept = await navigator.storage.persisted().catch(() => false);
  document.documentElement.toggleAttribute("data-may-ask", !isKept);
}

/**
 * Asks the browser not to erase the site's storage for space. Firefox puts that question to the
 * user, so only a button that explains it ever asks.
 * @returns {Promise<string>} what to tell the user
 */
export async function askToBeKept() {
  const isKept = await navigator.storage.persist().catch(() => false);
  document.documentElement.toggleAttribute("data-may-ask", !isKept);
  return isKept
    ? "This browser will not erase your saves to make room."
    : "This browser would not promise. Export them now and then.";
}
