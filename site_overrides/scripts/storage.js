// This site's entries in localStorage. Python decides what they mean.

import { rootUrl } from "./site.js";

// All of an account's sites on GitHub Pages share one origin.
const BASE = `travelrules:${rootUrl.pathname}`;
const LAST_USED = "last/";
const ALWAYS_WANTED = ["house", "unreadable/"];

/** @typedef {Record<string, string | null>} Writes null erases */

/** What the browser would not store, with what it was to replace. It lasts as long as the page.
 * @type {{writes: Writes, replacing: Writes}[]} */
let held = [];

const fullKey = (/** @type {string} */ key) => BASE + (key.startsWith(LAST_USED) ? "" : ":") + key;
const stored = (/** @type {string} */ key) =>
  ifStorageWorks(() => localStorage.getItem(fullKey(key))) ?? null;

/**
 * @param {string[]} starts of the keys that are wanted beside the house rules, or "*" for all
 * @returns {Record<string, string>}
 */
export function read(starts) {
  const isWanted = (/** @type {string} */ key) =>
    [...ALWAYS_WANTED, ...starts].some((start) => start === "*" || key.startsWith(start));
  const keys = (ifStorageWorks(() => Object.keys(localStorage).sort()) ?? []).flatMap((full) => {
    const key = full.slice(BASE.length).replace(/^:/, "");
    return fullKey(key) === full && isWanted(key) ? [key] : [];
  });
  // What is held gives way to another tab. Its page then opens it as a copy, from the address.
  held = held.filter(({ replacing }) =>
    Object.keys(replacing).every((key) => stored(key) === replacing[key]),
  );
  const all = Object.fromEntries(keys.map((key) => [key, stored(key)]));
  Object.assign(all, ...held.map(({ writes }) => writes));
  return Object.fromEntries(
    Object.entries(all).flatMap(([key, text]) => (text && isWanted(key) ? [[key, text]] : [])),
  );
}

/** Their text, or a blank while the standard rules are in force. */
export function houseRules() {
  const { house = "" } = read([]);
  return ifStorageWorks(() => JSON.parse(house).blank) ? "" : house;
}

export function unsavedKeys() {
  return held.flatMap(({ writes }) => Object.keys(writes).filter((key) => writes[key])).sort();
}

/**
 * Whatever is held is tried again afterwards, since this may have made room.
 * @param {Writes} writes
 */
export function write(writes) {
  const related = held.filter((each) => Object.keys(each.writes).some((key) => key in writes));
  const together = Object.assign({}, ...related.map((each) => each.writes), writes);
  const others = held.filter((each) => !related.includes(each)).map((each) => each.writes);
  held = [together, ...others].flatMap((each) => {
    const left = writeInOrder(each);
    const replacing = Object.fromEntries(left.map(([key]) => [key, stored(key)]));
    return left.length ? [{ writes: Object.fromEntries(left), replacing }] : [];
  });
}

/**
 * It erases last and stops at the first failure, so that nothing goes before its copy is safe.
 * @param {Writes} writes
 * @returns those that were not written
 */
function writeInOrder(writes) {
  const left = Object.entries(writes).sort(([, one], [, other]) => +!one - +!other);
  ifStorageWorks(() => {
    for (; left.length; left.shift()) {
      const [key, text] = left[0];
      if (text === null) localStorage.removeItem(fullKey(key));
      else localStorage.setItem(fullKey(key), text);
    }
  });
  return left;
}

/**
 * A convenience, so it is not held if there is no room.
 * @param {string} page from the site's root
 * @param {string} query a blank erases
 */
export function rememberQuery(page, query) {
  const key = fullKey(LAST_USED + page);
  ifStorageWorks(() => (query ? localStorage.setItem(key, query) : localStorage.removeItem(key)));
}

/** @param {string} page */
export function rememberedQuery(page) {
  return stored(LAST_USED + page) ?? "";
}

/** @param {() => void} listener called when another tab or page may have changed an entry */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(`${BASE}:`)) listener();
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
