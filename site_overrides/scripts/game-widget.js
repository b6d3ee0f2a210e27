// A view of a stored game. Until Python is up it shows the screen that was kept, and any taps on
// that outlast the page.

import { morph } from "./dom.js";
import { gamesUnderWay, queryOf } from "./games.js";
import { keptScreen } from "./screens.js";
import { rootUrl } from "./site.js";
import { part } from "./status.js";
import { ifStorageWorks, rememberedQuery, rememberQuery } from "./storage.js";
import { Widget } from "./widget.js";

/**
 * @param {string} name
 * @returns {Promise<(() => void) | undefined>} what releases it, unless another tab has it
 */
async function lock(name) {
  return new Promise((resolve, reject) => {
    const hold = (/** @type {Lock | null} */ granted) =>
      granted ? new Promise((release) => resolve(() => release(null))) : resolve(undefined);
    navigator.locks
      .request(`travelrules:${rootUrl}${name}`, { ifAvailable: true }, hold)
      .catch(reject);
  });
}

/** The last to open each game in this document.
 * @type {Map<string, GameWidget>} */
const holders = new Map();

export class GameWidget extends Widget {
  /** Set while the game's stored taps are this widget's, so that no other tab makes them too.
   * @type {(() => void) | undefined} */
  unlock;
  tapsKey = "";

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
    this.tapsKey = `waiting/${this.game}`;
    const taking = this.takeUpTaps();
    // They come before any others, so the first request waits for them.
    if (rememberedQuery(this.tapsKey)) this.requests.inOrder(() => taking);
  }

  async takeUpTaps() {
    const key = this.tapsKey;
    const unlock = holders.get(key)?.handOver();
    holders.set(key, this);
    this.unlock = unlock ?? (await lock(key).catch(() => undefined));
    const text = this.unlock && this.requests.opening && rememberedQuery(key);
    if (!text) return this.storeTaps();
    this.requests.gestures = ifStorageWorks(() => JSON.parse(text)) ?? [];
    this.showWhatIsWaiting();
    this.refresh();
  }

  /** At each change, since a browser that is closed may give no warning. */
  storeTaps() {
    const { opening, gestures } = this.requests;
    if (!this.unlock) return;
    const isWaiting = opening && gestures.length;
    rememberQuery(this.tapsKey, isWaiting ? JSON.stringify(gestures) : "");
    // Its page may have been left while it was asking for the lock.
    if (!isWaiting && (!opening || this.onStored)) this.handOver()?.();
  }

  /** Leaves the taps that were stored to whoever opens the game next. */
  handOver() {
    const { unlock, tapsKey } = this;
    if (unlock && rememberedQuery(tapsKey)) this.requests.withdraw();
    this.unlock = undefined;
    return unlock;
  }

  refresh() {
    this.storeTaps();
    super.refresh();
  }

  /** @type {Widget["show"]} */
  show(reply, taken) {
    this.storeTaps();
    super.show(reply, taken);
  }

  stop() {
    this.handOver()?.();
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
    this.showWhatIsWaiting();
    root.dispatchEvent(new Event("tr-shown", { bubbles: true }));
  }
}

addEventListener("pagehide", () => {
  for (const widget of holders.values()) widget.handOver()?.();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const widget of holders.values()) widget.openTaps();
});
