// What a widget's requests read and write: entries in localStorage, and maps where it has those.

import { dropScreen, keepScreen } from "./screens.js";
import * as storage from "./storage.js";

const MAPS = "map/";
/** A page that only looks up places does not wait for a slow store. It asks again later. */
const PATIENCE_MS = 500;

/** The maps' records, for pages that never change them.
 * @type {Map<string, string>} */
let known = new Map();
/** @type {Promise<unknown> | undefined} */
let firstReading;
let onKnownChange = () => {};

async function followMaps() {
  const maps = await import("./own-maps/store.js");
  const read = async () => {
    const [before, now] = [known, await maps.readRecords()];
    if (!maps.isUnread) known = now;
    if (`${[...before]}` !== `${[...known]}`) onKnownChange();
  };
  maps.onChange(read);
  addEventListener("pageshow", ({ persisted }) => persisted && read());
  await read();
}

async function knownMaps() {
  const late = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  firstReading ??= Promise.race([followMaps().catch(reportError), late()]);
  await firstReading;
  return known;
}

/**
 * @param {string[]} starts of the keys that it needs
 * @param {boolean} hasPlaces it looks up the places on the reader's maps
 * @param {() => void} onMapChange called when another tab has changed a map
 * @returns {import("./requests.js").Shelf}
 */
export function shelfFor(starts, hasPlaces, onMapChange) {
  onKnownChange = hasPlaces ? onMapChange : () => {};
  /** @type {typeof import("./own-maps/store.js") | undefined} */
  let maps;
  return {
    async read() {
      if (starts.includes(MAPS) && !maps) {
        maps = await import("./own-maps/store.js");
        maps.onChange(onMapChange);
      }
      const records = [...((await (hasPlaces ? knownMaps() : maps?.readRecords())) ?? [])];
      return {
        ...storage.read(starts),
        ...Object.fromEntries(records.map(([id, text]) => [MAPS + id, text])),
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
      return changes.length && maps ? maps.write(changes) : "kept";
    },

    keepScreen,
    mapsUnread: () => Boolean(maps?.isUnread),
    unsaved: () => [...storage.unsavedKeys(), ...(maps?.unsavedIds() ?? []).map((id) => MAPS + id)],
  };
}
