// What a widget's Undo can go back to: earlier texts of its form, and entries that it replaced.

import { ifStorageWorks } from "./storage.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {{fields: Fields, stored?: import("./storage.js").Writes}} Step */

/** The form's own state, such as which tool is open, is no change worth undoing. */
function inputsOf(/** @type {Fields} */ fields) {
  return JSON.stringify(Object.entries(fields).filter(([name]) => !name.startsWith("_")));
}

export class UndoSteps {
  /** @type {Step[]} */
  steps = [];
  lastEdited = "";

  /** @param {string} [memoryKey] under which steps that deleted something outlive the page */
  constructor(memoryKey) {
    this.memoryKey = memoryKey;
    if (!memoryKey) return;
    this.steps = ifStorageWorks(() => JSON.parse(sessionStorage.getItem(memoryKey) ?? "")) ?? [];
  }

  remember() {
    const { memoryKey } = this;
    const text = JSON.stringify(this.steps.filter(({ stored }) => stored));
    if (memoryKey) ifStorageWorks(() => sessionStorage.setItem(memoryKey, text));
  }

  /**
   * @param {Fields} before
   * @param {string} edited a run of keystrokes in one field undoes as one step
   */
  add(before, edited = "") {
    if (!edited || edited !== this.lastEdited) this.steps.push({ fields: before });
    this.lastEdited = edited;
  }

  /** @param {import("./storage.js").Writes} stored what the last step's action replaced */
  addStored(stored) {
    const last = this.steps.at(-1);
    if (last) last.stored = { ...stored, ...last.stored };
    this.remember();
  }

  /**
   * The last step that would change something.
   * @param {Fields} now
   */
  take(now) {
    this.lastEdited = "";
    const at = this.steps.findLastIndex(
      ({ fields, stored }) => stored || inputsOf(fields) !== inputsOf(now),
    );
    const [step] = at < 0 ? [] : this.steps.splice(at);
    this.remember();
    return step;
  }
}
