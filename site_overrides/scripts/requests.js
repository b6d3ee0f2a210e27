// One widget's dealings with Python: what to ask, which replies still hold, and when to ask again.
// It touches no DOM, so that it can be tested alone.

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{action?: string, upload?: string, label?: string, queued?: boolean}} Press
 * @typedef {Press & {edits?: Texts, run?: string}} Gesture
 * @typedef {import("./engine.js").Reply} Reply
 * @typedef {{turn: number, gestures: Gesture[], storage: Texts}} Sent
 *
 * @typedef {object} Shelf
 * @property {() => Promise<Texts>} read
 * @property {(reply: Reply, seen: Texts) => Promise<"kept" | "outdated" | "refused">} write
 * @property {() => string[]} unsaved
 * @property {() => boolean} mapsUnread at the last read
 *
 * @typedef {object} View
 * @property {() => object} describe what a request says of the page
 * @property {(storage: Texts) => void} [meanwhile] may show something until Python first replies
 * @property {() => Promise<unknown>} [awaitOtherTabs] before taps that waited are stored
 * @property {(reply: Reply, taken: Gesture[]) => void} show
 * @property {(isResting: boolean) => void} rest
 * @property {(share: number) => void} loading
 * @property {(message: string) => void} failed
 * @property {() => void} refused there was no room for a picture
 */

export const DOUBLE_TAP_MS = 350;

let made = 0;

export class Requests {
  id = `widget ${++made}`;
  /** Those that no reply has taken in. Each request carries them all, so none is lost with it.
   * @type {Gesture[]} */
  gestures = [];
  /** Typed text that Python has not put in force. */
  draft = /** @type {Texts} */ ({});
  /** @type {Gesture} */
  lastTyped = {};
  opening = true;
  resting = false;
  /** Counts requests. Only the newest one's replies hold. */
  turn = 0;
  queue = Promise.resolve();

  /**
   * @param {typeof import("./engine.js").ask} ask
   * @param {Shelf} shelf
   * @param {View} view
   */
  constructor(ask, shelf, view) {
    this.ask = ask;
    this.shelf = shelf;
    this.view = view;
  }

  /**
   * Python takes a run back and makes it again at each key, so each key brings all that it made.
   * @param {Texts} texts
   * @param {string} run
   */
  type(texts, run) {
    const earlier = this.lastTyped.run === run ? this.lastTyped.edits : this.draft;
    const others = Object.entries(earlier ?? {}).filter(([name]) => !(name in texts));
    if (this.gestures.at(-1)?.run === run) this.gestures.pop();
    this.lastTyped = { run, edits: { ...texts, ...Object.fromEntries(others) } };
    this.gestures.push(this.lastTyped);
  }

  /**
   * @param {string} action
   * @param {{upload?: string, label?: string}} [details]
   * @returns {boolean} false if the same press is still waiting
   */
  press(action, { upload, label } = {}) {
    if (!upload && this.gestures.at(-1)?.action === action) return false;
    this.gestures.push({ action, upload, ...(this.opening && { label, queued: true }) });
    return true;
  }

  /** They are not made after all, whatever Python has been asked. */
  withdraw(unwanted = this.gestures) {
    this.gestures = this.gestures.filter((each) => !unwanted.includes(each));
    this.turn++;
  }

  /**
   * The second tap of a double tap would land on whatever has moved under the finger.
   * @returns {boolean} whether this tap counts
   */
  tap(restMs = DOUBLE_TAP_MS) {
    if (this.resting) return false;
    const rest = (/** @type {boolean} */ isResting) => {
      this.resting = isResting;
      this.view.rest(isResting);
    };
    rest(true);
    setTimeout(() => rest(false), restMs);
    return true;
  }

  send() {
    const turn = ++this.turn;
    this.inOrder(async () => {
      const storage = turn === this.turn && (await this.shelf.read());
      if (!storage || turn !== this.turn) return;
      const { id, view, draft, opening } = this;
      if (opening) view.meanwhile?.(storage);
      const sent = { turn, gestures: [...this.gestures], storage };
      const troubles = { unsaved: this.shelf.unsaved(), maps_unread: this.shelf.mapsUnread() };
      const request = { gestures: sent.gestures, draft, opening, storage, ...troubles };
      this.ask(
        {
          id,
          loading: (share) => view.loading(share),
          failed: (message) => view.failed(message),
          replied: (reply) => this.inOrder(() => this.take(reply, sent)),
        },
        { ...view.describe(), ...request },
      );
    });
  }

  /**
   * Some storage answers later, so each piece of work waits for the one before.
   * @param {() => Promise<void>} work
   */
  inOrder(work) {
    this.queue = this.queue.then(work).catch((error) => reportError(error));
  }

  /**
   * @param {Reply} reply
   * @param {Sent} sent
   */
  async take(reply, sent) {
    const haveWaited = sent.turn === this.turn && sent.gestures.some(({ queued }) => queued);
    if (haveWaited && reply.store) await this.view.awaitOtherTabs?.();
    if (sent.turn !== this.turn) return;
    const wasUnsaved = this.shelf.unsaved().join();
    const outcome = reply.store ? await this.shelf.write(reply, sent.storage) : "kept";
    // Another tab got there first, so the gestures are tried again on what it stored.
    if (outcome === "outdated") return this.send();
    // A request that ends with nothing to store has met a fault, and is not sent again either.
    const taken = reply.store || reply.state ? sent.gestures.splice(0) : [];
    this.gestures = this.gestures.filter((each) => !taken.includes(each));
    if (outcome === "refused") {
      this.view.refused();
      return this.send();
    }
    if (reply.store) Object.assign(this, { draft: reply.draft ?? {}, opening: false });
    // Python's words assumed that the write would go as the last one did.
    if (wasUnsaved !== this.shelf.unsaved().join()) this.send();
    this.view.show(sent.turn === this.turn ? reply : { ...reply, state: undefined }, taken);
  }
}
