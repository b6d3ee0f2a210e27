// Stores the changes that Python makes to maps, and takes them back.

import * as store from "../own-maps/store.js";

/** @typedef {{changes: store.Change[], map: string, typing: string}} Step */

export class History {
  /** @type {Step[]} */
  steps = [];

  /**
   * @param {store.Change[]} changes
   * @param {string} map the one that was open before
   * @param {string} typing a run of keys in one place undoes as one step
   * @returns {Promise<"kept" | "outdated" | "failed">}
   */
  async make(changes, map, typing) {
    const outcome = await keep(changes);
    if (outcome === "kept") this.note(changes, map, typing);
    return outcome;
  }

  /**
   * @param {store.Change[]} changes already stored
   * @param {string} map
   */
  note(changes, map, typing = "") {
    const last = this.steps.at(-1);
    if (typing && last?.typing === typing && last.changes[0].after === changes[0].before) {
      last.changes[0].after = changes[0].after;
    } else if (changes.length) {
      const kept = changes.map((each) => (each.after ? { ...each, picture: undefined } : each));
      this.steps.push({ changes: kept, map, typing });
    }
  }

  /** @returns {Promise<{map: string} | {refusal: string}>} */
  async undo() {
    const step = this.steps.at(-1);
    if (!step) return { refusal: "There is nothing to undo." };
    const outcome = await keep(
      step.changes.map((each) => ({ ...each, before: each.after, after: each.before })),
    );
    if (outcome === "failed") return { refusal: "This browser's storage is full or blocked." };
    this.steps.pop();
    return outcome === "kept" ? step : { refusal: "Not undone: another tab has changed this map." };
  }
}

/**
 * With no room, marks are held in the page, so that a map can still be used and exported.
 * @param {store.Change[]} changes
 */
async function keep(changes) {
  const outcome = await store.write(changes);
  if (outcome === "outdated") return outcome;
  if (outcome === "failed") {
    if (changes.some(({ picture }) => picture)) return outcome;
    changes.forEach(store.hold);
  }
  return "kept";
}
