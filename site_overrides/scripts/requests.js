// Manages one widget's requests to Python: what to send, which replies are still current, and when
// to send again. A gesture is one button press, or typing in one control. This module touches no
// DOM, so that it can be tested alone.
// It also writes each reply's changes to the store, and sends again if another tab wrote first.
// A gesture's `run` identifies a series of keystrokes that is undone as one step.

/**
 * @import { Reply } from "./engine.js"
 * @import { Unmoved } from "./old-storage.js"
 * @import { Contents, Texts, Wanted } from "./store.js"
 * @typedef {{upload?: string, isTap?: boolean, label?: string} &
 *   Partial<import("./backup/import.js").Backup>} Details
 * @typedef {Details & {action?: string, edits?: Texts, run?: string}} Gesture
 * @typedef {{turn: number, gestures: Gesture[], contents: Contents, old?: Unmoved}} Sent
 *
 * @typedef {object} Services
 * @property {typeof import("./engine.js").ask} ask
 * @property {Pick<typeof import("./store.js"), "read" | "write" | "unsavedKeys">} store
 * @property {() => Promise<Unmoved | undefined>} unmoved
 *
 * @typedef {object} View
 * @property {() => Wanted} wanted what it needs of the store
 * @property {() => object} describe what a request says of the page
 * @property {(contents: Contents) => void} [meanwhile] may show something until Python replies
 * @property {(reply: Reply, taken: Gesture[]) => void} show
 * @property {(share: number) => void} loading
 * @property {(message: string) => void} failed
 */

export class Requests {
  /**
   * The gestures that no reply has applied. Each request carries them all, so a dropped request
   * loses none.
   * @type {Gesture[]}
   */
  gestures = [];
  /** Typed text that Python has not yet accepted. */
  draft = /** @type {Texts} */ ({});
  /** @type {Gesture} */
  lastTyped = {};
  /** The games that Python has asked for, beyond those that the view wants.
   * @type {string[]} */
  needs = [];
  /** The records that the last reply was drawn from, with its changes made. */
  records = /** @type {Texts} */ ({});
  /** Whether migrating old storage failed, which is not the same as there being none. */
  hasMoveFailed = false;
  opening = true;
  /** The number of the newest request. Replies to any other are stale. */
  turn = 0;
  cancelInPython = () => {};
  queue = Promise.resolve();

  /**
   * @param {Services} services
   * @param {View} view
   */
  constructor(services, view) {
    this.services = services;
    this.view = view;
  }

  /**
   * Queues typing. Python undoes and redoes a whole run of keys each time, so the gesture carries
   * all of the run's edits.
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
   * Queues a button's action. A repeat of one that is still waiting is ignored, unless it brings a
   * file.
   * @param {string} action
   * @param {Details} [details]
   */
  press(action, details = {}) {
    if (details.upload || details.held || this.gestures.at(-1)?.action !== action) {
      this.gestures.push({ action, ...details });
    }
  }

  /**
   * Drops a gesture from the queue, and makes any request that carries it stale.
   * @param {Gesture} unwanted
   */
  withdraw(unwanted) {
    this.gestures = this.gestures.filter((each) => each !== unwanted);
    this.cancel();
  }

  /** The tap on a button that is waiting for Python to start, if any. */
  get waitingTap() {
    return this.opening ? this.gestures.find(({ isTap }) => isTap) : undefined;
  }

  /** The queued gestures that are typing. */
  get typing() {
    return this.gestures.filter(({ edits }) => edits);
  }

  /** Makes the newest request stale. */
  cancel() {
    this.turn++;
    this.cancelInPython();
  }

  /** Reads what the view needs from the store, and sends Python a request with every gesture. */
  send() {
    this.cancel();
    const { turn } = this;
    this.inOrder(async () => {
      if (turn !== this.turn) return;
      const { view, draft, opening } = this;
      const { ask, store, unmoved } = this.services;
      const old = await unmoved();
      const wanted = old?.wanted ?? view.wanted();
      const identities = [...(wanted.identities ?? []), ...this.needs];
      const contents = await store.read({ ...wanted, identities });
      if (turn === this.turn && opening && !old) view.meanwhile?.(contents);
      if (turn !== this.turn) return;
      const sent = { turn, gestures: old ? [] : [...this.gestures], contents, old };
      const stored = {
        ...contents,
        unread: contents.unread || this.hasMoveFailed,
        looked_up: identities,
        old: old && [old.entries, old.signature],
      };
      this.cancelInPython = ask(
        {
          loading: (share) => view.loading(share),
          failed: (message) => view.failed(message),
          replied: (reply) => this.inOrder(() => this.take(reply, sent)),
        },
        { gestures: sent.gestures, draft, opening, ...stored, ...view.describe() },
      );
    });
  }

  /**
   * Runs `work` after all earlier work, so that reads and writes of the store keep their order.
   * @param {() => Promise<void>} work
   */
  inOrder(work) {
    this.queue = this.queue.then(work).catch((error) => reportError(error));
  }

  /**
   * Shows a reply, once any change that it makes has been committed.
   * @param {Reply} reply
   * @param {Sent} sent
   */
  async take(reply, sent) {
    if (sent.turn !== this.turn) return;
    if (reply.needs) {
      this.needs.push(...reply.needs);
      return this.send();
    }
    const { store } = this.services;
    const wasUnsaved = store.unsavedKeys().join();
    // Another tab got there first, so the gestures are tried again on what it stored.
    if (reply.store && !(await this.write(reply.store, sent))) return this.send();
    if (reply.store) this.needs = [];
    if (sent.old) {
      sent.old.done();
      this.hasMoveFailed = !reply.store;
      return this.send();
    }
    // A request that ends with nothing to store has met a fault, and is not sent again either.
    const taken = reply.store || reply.state ? sent.gestures.splice(0) : [];
    this.gestures = this.gestures.filter((each) => !taken.includes(each));
    const isTyping = !this.opening && taken.length > 0 && taken.every(({ edits }) => edits);
    if (reply.store) Object.assign(this, { draft: reply.draft ?? {}, opening: false });
    // The reply assumed that this write would succeed or fail as the last one did.
    if (wasUnsaved !== store.unsavedKeys().join()) this.send();
    if (sent.turn === this.turn) return this.view.show(reply, taken);
    // A key may have been typed during the commit, and this form would move its caret.
    this.view.show({ ...reply, state: undefined, ...(isTyping && { parts: {} }) }, taken);
  }

  /**
   * @param {NonNullable<Reply["store"]>} writes
   * @param {Sent} sent
   * @returns {Promise<boolean>} false if they were made from records that have since changed
   */
  async write(writes, { contents: { records, unread }, gestures, old }) {
    const held = old?.pictures ?? new Map(gestures.flatMap(({ held = [] }) => [...held]));
    const changes = Object.entries(writes).map(([key, write]) => {
      const picture = held.get(write?.picture ?? "");
      return { key, before: records[key], ...write, picture };
    });
    this.records = { ...records };
    for (const { key, text } of changes) {
      if (text) this.records[key] = text;
      else delete this.records[key];
    }
    return !changes.length || this.services.store.write(changes, unread);
  }
}
