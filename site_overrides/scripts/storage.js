// This site's entries in localStorage. Python decides what they mean.

import { rootUrl } from "./site.js";

// All of an account's sites on GitHub Pages share one origin.
const PREFIX = `travelrules:${rootUrl.pathname}:`;

/** @returns {Record<string, string> | null} null if storage is blocked */
export function readAll() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return null;
  }
}

/**
 * Writes in order, and stops at the first failure, so that nothing is replaced before its copy
 * is safe.
 * @param {Record<string, string | null>} entries null deletes
 * @returns {boolean} whether all were written
 */
export function write(entries) {
  try {
    for (const [key, text] of Object.entries(entries)) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {() => void} listener called when another tab or page may have changed an entry */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
