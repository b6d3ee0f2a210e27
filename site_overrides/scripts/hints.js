// Reads and writes hints: conveniences in localStorage, such as a calculator's last inputs. Any of
// them may be lost, so nothing that the user would miss is kept here.

import { PREFIX } from "./site.js";

/** The hints that the first paint relies on, since it cannot wait for the store. */
export const HAS_HOUSE_RULES = "last/has-house-rules";
export const HAS_VOYAGES = "last/has-voyages";
export const CONTINUE = "last/continue";

/** @param {string} name */
export function hint(name) {
  return ifStorageWorks(() => localStorage.getItem(PREFIX + name)) ?? "";
}

/**
 * @param {string} name
 * @param {string} text a blank erases
 */
export function setHint(name, text) {
  const key = PREFIX + name;
  ifStorageWorks(() => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key)));
}

/** Whether a hint or the link says that the standard rules are not the ones to show. */
export const expectsOtherRules = () =>
  Boolean(hint(HAS_HOUSE_RULES)) || new URLSearchParams(location.search).has("house");

/**
 * Returns the result of `use`, or nothing if it throws, as blocked storage does.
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
