// The screen that each game opens on, to show until Python is up. It is only a cache: it has a
// store of its own, so that it takes no room from what is saved, and any failure is a miss.

import { rootUrl, site } from "./site.js";

/** @typedef {import("./requests.js").Texts} Texts */
/** @typedef {{of: string, rests_on: string[], parts: Texts}} Screen */

// All of an account's sites on GitHub Pages share one origin.
const cacheName = `travelrules:${rootUrl.pathname}:screens`;
const addressOf = (/** @type {string} */ game) => `${rootUrl}?${encodeURIComponent(game)}`;

/**
 * @param {string[]} starts of the keys that count
 * @param {Texts} storage
 */
async function stampOf(starts, storage) {
  const entries = Object.entries(storage).filter(([key]) =>
    starts.some((start) => key.startsWith(start)),
  );
  const text = JSON.stringify([site.build, site.scripts, site.style, entries.sort()]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return String(new Uint32Array(digest));
}

/**
 * @param {Screen} screen
 * @param {Texts} storage that it was drawn from
 */
export async function keepScreen(screen, storage) {
  try {
    const kept = JSON.stringify({ ...screen, stamp: await stampOf(screen.rests_on, storage) });
    await (await caches.open(cacheName)).put(addressOf(screen.of), new Response(kept));
  } catch {}
}

/**
 * @param {string} game its key
 * @param {Texts} storage
 * @returns {Promise<Texts | undefined>} its parts, if Python would draw just the same now
 */
export async function keptScreen(game, storage) {
  try {
    const kept = await (await caches.match(addressOf(game), { cacheName }))?.json();
    return kept.stamp === (await stampOf(kept.rests_on, storage)) ? kept.parts : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} game that has been erased, so that its words should go too */
export async function dropScreen(game) {
  try {
    await (await caches.open(cacheName)).delete(addressOf(game));
  } catch {}
}
