// This site's entries in localStorage. Python decides what they mean.

import { rootUrl } from "./site.js";

// All of an account's sites on GitHub Pages share one origin.
const PREFIX = `travelrules:${rootUrl.pathname}:`;

/** @typedef {Record<string, string | null>} Writes null deletes */

/** What the browser would not store. It lasts as long as the page, and is tried with each write.
 * @type {Writes} */
let unsaved = {};

/**
 * @param {string[]} starts of the keys that are wanted beside the house rules, or "*" for all
 * @returns {Record<string, string>}
 */
export function read(starts) {
  const isWanted = (/** @type {string} */ key) =>
    ["house", ...starts].some((start) => start === "*" || key.startsWith(start));
  /** @type {Writes} */
  const entries = {};
  try {
    for (const stored of Object.keys(localStorage).sort()) {
      const key = stored.slice(PREFIX.length);
      if (stored.startsWith(PREFIX) && isWanted(key)) entries[key] = localStorage.getItem(stored);
    }
  } catch {}
  const all = Object.entries({ ...entries, ...unsaved });
  return Object.fromEntries(
    all.flatMap(([key, text]) => (text && isWanted(key) ? [[key, text]] : [])),
  );
}

export function unsavedKeys() {
  return Object.keys(unsaved);
}

/**
 * Writes in order, and stops at the first failure, so that nothing is replaced before its copy
 * is safe.
 * @param {Writes} entries
 * @returns {boolean} whether all were written
 */
export function write(entries) {
  unsaved = { ...unsaved, ...entries };
  try {
    for (const [key, text] of Object.entries(unsaved)) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      delete unsaved[key];
    }
  } catch {
    return false;
  }
  askToBeKept();
  return true;
}

let hasAsked = false;

/** Styles show a warning until the browser has promised not to clear the storage. */
export async function askToBeKept() {
  if (hasAsked) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  document.documentElement.toggleAttribute("data-storage-kept", Boolean(isKept));
}

/** @param {() => void} listener called when another tab or page may have changed an entry */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/**
 * @template T
 * @param {() => T} use
 */
export function ifStorageWorks(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
