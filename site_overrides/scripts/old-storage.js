// Finds what versions 1 to 3 stored, for Python to move into the store: entries in localStorage,
// and maps in a database of their own. A tab that still runs one of them needs those where they
// are, so they are deleted only a week after they were last moved.

import { overdue } from "./database.js";
import { ifStorageWorks } from "./hints.js";
import { deleteDB, openDB } from "./idb.js";
import { checksum, PREFIX } from "./site.js";
import * as store from "./store.js";

/**
 * @typedef {object} Unmoved
 * @property {store.Texts} entries by key
 * @property {string} signature the same for as long as they are
 * @property {Map<string, ArrayBuffer>} pictures by their maps' keys
 * @property {store.Wanted} wanted what Python needs of the store, to move them
 * @property {() => void} done
 */

const MAPS = `${PREFIX}:maps`;
/** In version 2, this may hold the only copy of a plan. */
const LAST_PLAN = "last/calculators/voyage/";
const LOG = "moved";
const WEEK_SECONDS = 7 * 24 * 3600;

/** @type {Promise<Unmoved | undefined> | undefined} */
let looking;

/** Finds the old entries that await migration, if any. It looks again only if an old tab writes. */
export function unmoved() {
  looking ??= look();
  return looking;
}

/** @param {() => void} listener */
export function onChange(listener) {
  const lookAgain = () => {
    looking = undefined;
    listener();
  };
  addEventListener("storage", ({ key }) => key?.startsWith(`${PREFIX}:`) && lookAgain());
  ifStorageWorks(() => new BroadcastChannel(MAPS).addEventListener("message", lookAgain));
}

/** @param {string} start of the keys, after the site's prefix */
function localKeys(start) {
  const keys = ifStorageWorks(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).sort();
}

/** @returns {Promise<Unmoved | undefined>} */
async function look() {
  const keys = [...localKeys(":"), ...localKeys(LAST_PLAN)];
  const local = keys.map((key) => [key.slice(PREFIX.length).replace(/^:/, ""), localStorage[key]]);
  const maps = await Promise.race([readMaps("records"), overdue()]).catch(() => undefined);
  const entries = Object.fromEntries([...local, ...(maps ?? [])]);
  if (!Object.keys(entries).length) return undefined;
  const signature = checksum(JSON.stringify(entries));
  const { records, unsaved } = await store.read({ kinds: [LOG] });
  const log = JSON.parse(records[LOG] ?? "{}");
  if (log.signature === signature) {
    if (maps && !unsaved.includes(LOG) && Date.now() / 1000 - log.at > WEEK_SECONDS) {
      for (const key of keys) localStorage.removeItem(key);
      deleteDB(MAPS).catch(reportError);
    }
    return undefined;
  }
  const pictures = await readMaps("pictures").catch(() => undefined);
  return {
    entries,
    // With no signature, the move is made again at the next visit, and nothing is deleted.
    signature: pictures ? signature : "",
    pictures: new Map(pictures),
    wanted: { kinds: [LOG, ...store.ALL_BUT_GAMES], index: "all" },
    done() {
      looking = Promise.resolve(undefined);
    },
  };
}

/**
 * @param {"records" | "pictures"} table
 * @returns {Promise<[string, any][]>} each with its map's key
 */
async function readMaps(table) {
  // Firefox lists databases only from version 126, so before that an empty one is made.
  const listed = await indexedDB.databases?.();
  if (listed?.every(({ name }) => name !== MAPS)) return [];
  const database = await openDB(MAPS, 1, {
    upgrade: (made) => ["records", "pictures"].map((name) => made.createObjectStore(name)),
  });
  try {
    const { store } = database.transaction(table);
    const [identities, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return identities.map((identity, at) => [`map/${identity}`, values[at]]);
  } finally {
    database.close();
  }
}

/**
 * Returns the taps that version 3 stored for a game while Python was starting.
 * @param {string} game its key
 * @returns {{taps: import("./requests.js").Gesture[], forget: () => void}}
 */
export function oldTaps(game) {
  const keys = localKeys(`last/waiting/${game}/`);
  const taps = keys.flatMap((key) => ifStorageWorks(() => JSON.parse(localStorage[key])) ?? []);
  for (const each of taps) each.isTap = "label" in each;
  return { taps, forget: () => keys.map((key) => localStorage.removeItem(key)) };
}
