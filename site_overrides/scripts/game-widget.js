// A view of a stored game. Until Python is up it shows the screen that was kept, and any taps on
// that outlast the page.

import { morph } from "./dom.js";
import { gamesUnderWay, queryOf } from "./games.js";
import { keptScreen } from "./screens.js";
import { part } from "./status.js";
import { rememberedQuery, rememberQuery } from "./storage.js";
import { Widget } from "./widget.js";

/** The last to open each game in this document. A tap is with one of them, or in storage.
 * @type {Map<string, GameWidget>} */
const holders = new Map();

export class GameWidget extends Widget {
  /** Its key among the screens and the waiting taps. */
  get game() {
    return `${this.root.dataset.view}/${this.playing}`;
  }

  openAddress() {
    super.openAddress();
    const { resumes, view } = this.root.dataset;
    if (resumes) this.link ||= gamesUnderWay([`${view}/`])[0]?.query ?? "";
    if (this.playing) this.takeUpTaps();
  }

  takeUpTaps() {
    const key = `waiting/${this.game}`;
    holders.get(this.game)?.putTapsAway();
    holders.set(this.game, this);
    const text = this.requests.opening && rememberedQuery(key);
    if (!text) return;
    rememberQuery(key, "");
    this.requests.gestures = JSON.parse(text);
  }

  putTapsAway() {
    const { opening, gestures } = this.requests;
    if (!opening || !gestures.length) return;
    const [key, text] = [`waiting/${this.game}`, JSON.stringify(gestures)];
    rememberQuery(key, text);
    if (rememberedQuery(key) === text) this.requests.withdraw();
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
  for (const widget of holders.values()) widget.putTapsAway();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const widget of holders.values()) widget.takeUpTaps();
});
