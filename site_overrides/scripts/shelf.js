// What a widget's requests read and write: entries in localStorage, and maps where it has those.

import { dropScreen } from "./screens.js";
import * as storage from "./storage.js";

const MAPS = "map/";
/** A page that only looks up places does not wait for a slow store. It asks again later. */
const PATIENCE_MS = 500;

/** @type {typeof import("./own-maps/store.js") | undefined} */
let maps;
/** The maps' records, for pages that never change them.
 * @type {Map<string, string>} */
let known = new Map();
/** Unset whenever `known` may have fallen behind.
 * @type {Promise<unknown> | undefined} */
let reading;
/** That of the page now on show. */
let onMapChange = () => {};

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) reading = undefined;
});

async function readMaps() {
  const store = await import("./own-maps/store.js");
  if (!maps) {
    store.onChange(() => {
      reading = undefined;
      onMapChange();
    });
  }
  maps = store;
  return store.readRecords();
}

export async function knownMaps() {
  reading ??= new Promise((resolve) => {
    const due = performance.now() + PATIENCE_MS;
    setTimeout(resolve, PATIENCE_MS);
    readMaps().then((records) => {
      const isNews = !maps?.isUnread && `${[...records]}` !== `${[...known]}`;
      if (isNews) known = records;
      if (isNews && performance.now() >= due) onMapChange();
      resolve(records);
    }, reportError);
  });
  await reading;
  return known;
}

/**
 * @param {string[]} starts of the keys that it needs
 * @param {boolean} hasPlaces it looks up the places on the reader's maps
 * @param {() => void} [refresh] that of the page on show, for when a map has changed
 * @returns {import("./requests.js").Shelf}
 */
export function shelfFor(starts, hasPlaces, refresh) {
  const changesMaps = starts.includes(MAPS);
  if (refresh) onMapChange = hasPlaces || changesMaps ? refresh : () => {};
  return {
    async read() {
      const records = changesMaps ? await readMaps() : hasPlaces ? await knownMaps() : [];
      return {
        ...storage.read(starts),
        ...Object.fromEntries([...records].map(([id, text]) => [MAPS + id, text])),
      };
    },

    async write({ store = {}, pictures = {} }, seen) {
      const entries = Object.entries(store);
      const plain = entries.filter(([key]) => !key.startsWith(MAPS));
      const now = plain.length ? storage.read(starts) : {};
      if (plain.some(([key]) => now[key] !== seen[key])) return "outdated";
      if (plain.length) storage.write(Object.fromEntries(plain));
      for (const [key, text] of plain) if (text === null) dropScreen(key);
      const changes = entries
        .filter(([key]) => key.startsWith(MAPS))
        .map(([key, after]) => {
          const [id, before] = [key.slice(MAPS.length), seen[key] ?? null];
          return { id, before, after, picture: maps?.waitingPictures.get(pictures[key]) };
        });
      if (!(changes.length && maps)) return "kept";
      const outcome = await maps.write(changes);
      reading = undefined;
      return outcome;
    },

    mapsUnread: () => changesMaps && Boolean(maps?.isUnread),
    unsaved: () => [
      ...storage.unsavedKeys(),
      ...((changesMaps && maps?.unsavedIds()) || []).map((id) => MAPS + id),
    ],
  };
}
