// Reads the user's house rules and stores edits to them, for pages that cannot wait for Python.

import { HAS_HOUSE_RULES, hint, setHint } from "./hints.js";
import { unmoved } from "./old-storage.js";
import * as store from "./store.js";

/** @returns {Promise<string>} their text, or a blank while the standard rules are in force */
export async function houseRules() {
  const [{ records, unread }, old] = await Promise.all([
    store.read({ kinds: [store.HOUSE] }),
    unmoved(),
  ]);
  const text = store.inForce(records[store.HOUSE]) || store.inForce(old?.entries[store.HOUSE]);
  if (unread) return text || hint(HAS_HOUSE_RULES);
  setHint(HAS_HOUSE_RULES, text && "yes");
  return text;
}

/**
 * Stores typing for Python to read on any page, since it may be slow, or may never start.
 * @param {string} key
 * @param {import("./requests.js").Gesture} typing it takes the place of any other of its run
 * @returns {Promise<void>}
 */
export async function storeTyping(key, typing) {
  const { records, unread } = await store.read({ kinds: [key] });
  /** @type {import("./requests.js").Gesture[]} */
  const waiting = JSON.parse(records[key] ?? "[]");
  const text = JSON.stringify([...waiting.filter(({ run }) => run !== typing.run), typing]);
  if (!(await store.write([{ key, before: records[key], text }], unread))) {
    return storeTyping(key, typing);
  }
}
