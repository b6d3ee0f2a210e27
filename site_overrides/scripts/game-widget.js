// The widget for a stored voyage or chase. Until Python has started, it shows the screen that was
// last drawn for that game.

import { lookUp, transact } from "./database.js";
import { morph } from "./dom.js";
import { gamesUnderWay, queryOf } from "./games.js";
import { HAS_VOYAGES, setHint } from "./hints.js";
import { oldTaps } from "./old-storage.js";
import { checksum, site } from "./site.js";
import { part } from "./status.js";
import { unsavedKeys } from "./store.js";
import { showWaiting } from "./waiting.js";
import { Widget } from "./widget.js";

/** @import { Contents, Summary, Texts } from "./store.js" */

export class GameWidget extends Widget {
  /** The HTML of each part, as Python last sent it.
   * @type {Texts} */
  parts = {};
  /** Whether the form came from the cached screen, and so holds the user's state. */
  isRestored = false;
  /** Whether the last drawing was for this tab's user, and not for another tab's change. */
  isInUse = false;
  /** @type {ReturnType<typeof oldTaps> | undefined} */
  old;

  /** The store key of the game, if this is the page on which that kind is played. */
  get game() {
    return `${this.root.dataset.view}/${this.playing}`;
  }

  describe() {
    return { ...super.describe(), ...(this.isRestored && { opening: false }) };
  }

  /** @type {Widget["show"]} */
  show(reply, taken) {
    if (reply.store) {
      this.old?.forget();
      this.isInUse = taken.length > 0 || !("live" in this.root.dataset);
    }
    super.show(reply, taken);
    if (this.onStored) return;
    // The button that opens a file is far below where its question stands.
    if (reply.is_another && this.root.querySelector(".tr-question")) scrollTo(0, 0);
    const { status, ...parts } = reply.parts ?? {};
    Object.assign(this.parts, parts);
    const { records, draft } = this.requests;
    const isWhole = reply.isLast && this.root.dataset.state === "ready" && this.isInUse;
    if (isWhole && this.game in records && !unsavedKeys().length && !Object.keys(draft).length) {
      const screen = { stamp: stampOf(records), parts: this.parts };
      // A failure is only a miss in the cache.
      transact(["screens"], "readwrite", ({ screens }) => screens.put(screen, this.game)).catch(
        () => {},
      );
    }
  }

  /**
   * Shows the cached screen, if it is still current, while Python starts.
   * @param {Contents} contents
   */
  async meanwhile({ records, summaries }) {
    const { root, requests } = this;
    if ("resumes" in root.dataset && !this.link) return this.resume(summaries);
    if (this.isRestored || !(this.game in records)) return;
    if (!this.old) {
      this.old = oldTaps(this.game);
      requests.gestures.unshift(...this.old.taps);
      showWaiting(this);
    }
    // The screen would lack what was left half done, and a tap on it would lose that.
    if (requests.gestures.length || this.unfinished.awaits(queryOf(this.playing))) return;
    const { turn } = requests;
    const { stamp, parts } = (await lookUp("screens", this.game)) ?? {};
    if (stamp !== stampOf(records) || !requests.opening || turn !== requests.turn) return;
    for (const [name, html] of Object.entries(parts)) morph(part(root, name), html, true);
    for (const mark of ["unopened", "unanswered", "stale"]) delete root.dataset[mark];
    if (root.dataset.state === "busy") root.dataset.state = "ready";
    this.isRestored = true;
    requests.send();
    root.dispatchEvent(new Event("tr-shown", { bubbles: true }));
  }

  /**
   * Picks the voyage to continue when there is no link, and hides the example meanwhile.
   * @param {Summary[]} summaries
   */
  resume(summaries) {
    const hasVoyages = summaries.some(({ key }) => key.startsWith("play/"));
    setHint(HAS_VOYAGES, hasVoyages ? "yes" : "");
    if (hasVoyages) Object.assign(this.root.dataset, { state: "busy", stale: "", unopened: "" });
    this.link = gamesUnderWay(summaries, `${this.root.dataset.view}/`)[0]?.query ?? "";
    if (this.link) this.requests.send();
  }
}

/**
 * Identifies the build and the records that a screen was drawn from.
 * @param {Texts} records
 */
function stampOf(records) {
  return checksum(
    JSON.stringify([site.build, site.scripts, site.style, Object.entries(records).sort()]),
  );
}
