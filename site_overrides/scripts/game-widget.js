// A view of a stored game. Until Python is up it shows the screen that was kept, and any taps on
// that outlast the page.

import { morph } from "./dom.js";
import { isLast } from "./engine.js";
import { gamesUnderWay, queryOf } from "./games.js";
import { redraw, stopRedrawing } from "./redraw.js";
import { keptScreen } from "./screens.js";
import { rootUrl } from "./site.js";
import { part } from "./status.js";
import { ifStorageWorks, rememberedQuery, rememberQuery } from "./storage.js";
import { Widget } from "./widget.js";

/**
 * Where one tab stores its taps on a game. Its lock keeps any other tab from making them too.
 * @typedef {{key: string, unlock: () => void}} Slot
 */

const SLOTS = [1, 2, 3, 4];
/** Ample for what one tab stores to reach the others. */
const STORAGE_LAG_MS = 500;

/**
 * @param {string} key
 * @param {LockOptions} options
 * @returns {Promise<Slot | undefined>} nothing if it is not to be had
 */
function lock(key, options) {
  return new Promise((resolve, reject) => {
    const hold = (/** @type {Lock | null} */ granted) =>
      granted
        ? new Promise((release) => resolve({ key, unlock: () => release(null) }))
        : resolve(undefined);
    navigator.locks.request(rootUrl + key, options, hold).catch(reject);
  }).catch(() => undefined);
}

/**
 * @param {string} key
 * @returns {import("./requests.js").Gesture[]}
 */
const tapsIn = (key) => ifStorageWorks(() => JSON.parse(rememberedQuery(key))) ?? [];

/** The last to open each game in this document.
 * @type {Map<string, GameWidget>} */
const holders = new Map();

export class GameWidget extends Widget {
  /** @type {Slot | undefined} */
  slot;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    if (this.playing) this.openTaps();
  }

  /** Its key among the screens. */
  get game() {
    return `${this.root.dataset.view}/${this.playing}`;
  }

  openAddress() {
    super.openAddress();
    const { resumes, view } = this.root.dataset;
    if (resumes) this.link ||= gamesUnderWay([`${view}/`])[0]?.query ?? "";
  }

  openTaps() {
    const keys = SLOTS.map((slot) => `waiting/${this.game}/${slot}`);
    const taking = this.takeUpTaps(keys);
    // They come before any others, so the first request waits for them.
    if (keys.some(rememberedQuery)) this.requests.inOrder(() => taking);
  }

  /**
   * It keeps one slot, and empties any others that no tab has.
   * @param {string[]} keys
   */
  async takeUpTaps(keys) {
    let own = holders.get(this.game)?.handOver();
    holders.set(this.game, this);
    const taps = own ? tapsIn(own.key) : [];
    for (const key of keys) {
      const isWanted = this.requests.opening && (!own || rememberedQuery(key));
      const slot = isWanted && (await lock(key, { ifAvailable: true }));
      if (!slot) continue;
      // Another tab's taps were not queued behind these, so any for the same day are refused.
      taps.push(...tapsIn(key).map((each) => (taps.length ? { ...each, queued: false } : each)));
      own ??= slot;
      if (slot === own) continue;
      rememberQuery(key, "");
      slot.unlock();
    }
    this.slot = own;
    if (!taps.length) return this.storeTaps();
    this.requests.gestures = taps;
    this.waiting.show();
    this.refresh();
  }

  /** At each change, since a browser that is closed may give no warning. */
  storeTaps() {
    const { opening, gestures } = this.requests;
    if (!this.slot) return;
    const isWaiting = opening && gestures.length;
    rememberQuery(this.slot.key, isWaiting ? JSON.stringify(gestures) : "");
    // Its page may have been left while it was asking for the lock.
    if (!isWaiting && (!opening || this.onStored)) this.handOver()?.unlock();
  }

  /** Python wakes for every tab at once, too soon for one to see what another has just stored. */
  async awaitOtherTabs() {
    // A tab that is put to sleep would hold it for good.
    const signal = AbortSignal.timeout(SLOTS.length * STORAGE_LAG_MS);
    const held = await lock("storing", { signal });
    if (held) setTimeout(held.unlock, STORAGE_LAG_MS);
  }

  /** Leaves the taps that were stored to whoever opens the game next. */
  handOver() {
    const { slot } = this;
    if (slot && rememberedQuery(slot.key)) this.requests.withdraw();
    this.slot = undefined;
    return slot;
  }

  refresh() {
    this.storeTaps();
    super.refresh();
  }

  send() {
    stopRedrawing();
    super.send();
  }

  /** @type {Widget["show"]} */
  show(reply, taken) {
    this.storeTaps();
    super.show(reply, taken);
    if (isLast(reply) && this.root.dataset.state !== "busy") redraw(this.playing);
  }

  stop() {
    this.handOver()?.unlock();
    super.stop();
  }

  /** @param {import("./requests.js").Texts} stored */
  async meanwhile(stored) {
    const { root, requests } = this;
    const { turn } = requests;
    // The kept screen would lack what was left half done, and a tap on it would lose that.
    if (!this.playing || this.unfinished.awaits(queryOf(this.playing))) return;
    if (requests.gestures.length && !("unopened" in root.dataset)) return;
    const parts = await keptScreen(this.game, stored);
    if (!parts || !requests.opening || turn !== requests.turn) return;
    for (const [name, html] of Object.entries(parts)) morph(part(root, name), html, true);
    delete root.dataset.unopened;
    root.toggleAttribute("data-stale", requests.gestures.length > 0);
    if (root.dataset.state === "busy" && !requests.gestures.length) root.dataset.state = "ready";
    this.waiting.show();
    root.dispatchEvent(new Event("tr-shown", { bubbles: true }));
  }
}

addEventListener("pagehide", () => {
  for (const widget of holders.values()) widget.handOver()?.unlock();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const widget of holders.values()) widget.openTaps();
});
