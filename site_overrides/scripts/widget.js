// The widget: the form and the answer of one calculator or page. It passes the user's gestures to
// its `Requests`, and shows the HTML that Python sends back.

import * as address from "./address.js";
import { askToBeKept } from "./database.js";
import { fill, focusOn, morph, textOf, textsIn } from "./dom.js";
import { ask } from "./engine.js";
import { offerFile, offerPicture, Refusal, readFile } from "./files.js";
import { offerGames } from "./games.js";
import { hint, setHint } from "./hints.js";
import { storeTyping } from "./house-rules.js";
import { unmoved } from "./old-storage.js";
import { Requests } from "./requests.js";
import { button, isReturn, unfold } from "./site.js";
import { copy, part, showFailure, showNotice, showProgress } from "./status.js";
import * as store from "./store.js";
import { Unfinished } from "./unfinished.js";
import { showWaiting, TAKE_BACK } from "./waiting.js";

/** @import { Control } from "./dom.js" */
/** @import { Reply } from "./engine.js" */
/** @import { Details, Gesture } from "./requests.js" */

// This is over any limit that Python sets, so that Python is the one to refuse a file.
const LARGEST_UPLOAD = 21 * 1024 * 1024;
export const DOUBLE_TAP_MS = 350;
const REST_AFTER_REMOVAL_MS = 900;
const TAKEN_UP = "unfinished";
const NOT_STORED = "Not saved: this browser's storage is full or blocked.";
const IMPORT = "import";

const wordsIn = (text = "") => text.split(" ").filter(Boolean);

/** Finds the nearest element that matches, at or around `target`. */
const around = (/** @type {Element} */ target, /** @type {string} */ selector) =>
  /** @type {HTMLElement | null} */ (target.closest(selector));

export class Widget {
  /**
   * The link that was tapped while its address was out of date, to follow once the answer is in.
   * Another tap or a refusal cancels it.
   */
  goingOnward = "";
  /** The control that is being typed in, and the identity of that run of keys. */
  typing = { name: "", run: "" };
  unfinished = new Unfinished();
  /** A callback that is set if the page is replaced while a change is on its way to the store.
   * @type {(() => void) | undefined} */
  onStored;
  /** The file that was last opened, since an import that asks a question needs it again.
   * @type {Details} */
  opened = {};
  /** The actions that the script handles without Python.
   * @type {Record<string, () => void>} */
  ownActions = {
    dismiss: () => {},
    [TAKE_BACK]: () => {
      const tap = this.requests.waitingTap;
      if (!tap) return;
      this.requests.withdraw(tap);
      showWaiting(this);
      showNotice(this.root, `Taken back: “${tap.label}”.`);
      this.refresh();
    },
    "go-back": () => (history.length > 1 ? history.back() : window.close()),
    "ask-to-keep": async () => showNotice(this.root, await askToBeKept()),
    export: async () => (await import("./backup/export.js")).exportEverything(this.root),
  };

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.ownsPage = !("embedded" in root.dataset);
    this.requests = new Requests({ ask, store, unmoved }, this);
    /** The query that leads to what the widget shows. */
    this.link = location.search;
    if (this.ownsPage) {
      this.openAddress();
      showWaiting(this);
      if (this.requests.gestures.length) Object.assign(root.dataset, { state: "busy", stale: "" });
      offerGames(this.playing);
    } else this.openExample();

    root.addEventListener("input", (event) => this.onInput(/** @type {Control} */ (event.target)));
    root.addEventListener("click", (event) => this.onClick(event));
    root.addEventListener("keydown", (event) => this.onKey(event));
    root.addEventListener("submit", (event) => event.preventDefault());
    for (const controls of root.querySelectorAll("fieldset[data-part]")) {
      controls.removeAttribute("disabled");
      controls.addEventListener("focusout", () => this.endRun());
      controls.addEventListener("focusin", () => this.wake());
    }
  }

  openAddress() {
    const { query, gestures, draft } = address.enter();
    this.link = query;
    // If the record is no longer stored, the snapshot in the address bar may stand in for it.
    if (this.playing) this.link = `${location.search}&${query.replace("?", "")}`;
    Object.assign(this.requests, { gestures, draft });
    fill(this.root, Object.fromEntries(new URLSearchParams(query)));
  }

  /** The identity of the stored game that the widget shows, if any. */
  get playing() {
    return new URLSearchParams(this.link).get("playing") ?? "";
  }

  /** The name under which an embedded example's edits are kept, since it has no address. */
  get exampleName() {
    return `${location.pathname}#${this.root.id}`;
  }

  openExample() {
    if (!isReturn) address.keep(this.exampleName, null);
    this.recalled = address.recall(this.exampleName);
    // A link may have opened its form before this script arrived.
    if (!this.recalled) return this.root.querySelector(".tr-try[open]") && this.wake();
    this.requests.opening = false;
    fill(this.root, this.recalled);
    this.refresh();
  }

  /** Says which records a request needs from the store. */
  wanted() {
    const kinds = [...store.ON_EVERY_PAGE, ...wordsIn(this.root.dataset.kinds)];
    return { kinds, identities: wordsIn(this.playing), index: this.root.dataset.index };
  }

  /** Returns the fields of a request that describe this widget and its form. */
  describe() {
    const fields = this.recalled ?? textsIn(this.root);
    const { view, example = "" } = this.root.dataset;
    const hints = Object.fromEntries(
      wordsIn(this.root.dataset.hints).map((name) => [name, hint(name)]),
    );
    return { view, example, embedded: !this.ownsPage, link: this.link, fields, hints };
  }

  get awake() {
    return this.requests.turn > 0;
  }

  wake() {
    if (!this.awake) this.requests.send();
  }

  /** Marks the answer as out of date, and asks Python again. */
  refresh() {
    this.root.dataset.stale = "";
    if (this.root.dataset.state === "failed") return;
    this.root.dataset.state = "busy";
    this.requests.send();
  }

  /** @param {() => void} onStored called if a change lands after the page has gone */
  leave(onStored) {
    this.onStored = onStored;
    const stores = this.root.dataset.index || this.root.dataset.view === "map";
    // Gestures that change the store are still applied, and must not be applied again on Back.
    if (stores && this.requests.gestures.length) address.save({ gestures: [] });
    else this.requests.cancel();
  }

  /** @param {Control} control */
  async onInput(control) {
    if ("files" in control && control.files?.length) {
      await this.open(control.dataset.action ?? "", control.files[0]);
      control.value = "";
    } else if ("menu" in control.dataset) {
      around(control, ".tr-menu")?.hidePopover?.();
      if (control.value) this.act(control.value);
    } else if ("fill" in control.dataset) {
      if (control.value) this.fillFrom(control);
    } else if (control.name) {
      this.edit({ [control.name]: textOf(control) }, control);
    }
  }

  /**
   * @param {string} action
   * @param {File} file
   */
  async open(action, file) {
    const before = this.root.dataset.state;
    this.root.dataset.state = "busy";
    try {
      await this.take(action, file);
    } catch (error) {
      const isExplained = error instanceof Refusal;
      showNotice(this.root, isExplained ? error.message : "That file could not be read.");
      if (before !== "busy") this.root.dataset.state = before;
    }
  }

  /**
   * @param {string} action
   * @param {File} file
   */
  async take(action, file) {
    const backup =
      action === IMPORT ? await (await import("./backup/import.js")).unpack(file) : undefined;
    this.opened = backup ?? { upload: await readFile(file.slice(0, LARGEST_UPLOAD)) };
    this.act(action, this.opened);
  }

  /** @param {Control | HTMLButtonElement} control whose value is a query of texts to fill in */
  fillFrom(control) {
    this.edit(Object.fromEntries(new URLSearchParams(control.value)), control);
  }

  /**
   * Queues typed texts as a gesture, with any controls that they clear, and asks Python.
   * @param {store.Texts} typed
   * @param {HTMLElement} control
   */
  edit(typed, control) {
    const { clears, aim } = around(control, ".tr-field")?.dataset ?? {};
    const cleared = Object.fromEntries(clears?.split(" ").map((name) => [name, ""]) ?? []);
    fill(this.root, "fill" in control.dataset ? { ...cleared, ...typed } : cleared);
    const name = Object.keys(typed).join() + aim;
    if (name !== this.typing.name) this.typing = { name, run: Math.random().toString(36).slice(2) };
    const texts = Object.entries({ ...typed, ...cleared });
    const aimed = texts.map(([each, text]) => [aim ? `${each}@${aim}` : each, text]);
    this.requests.type(Object.fromEntries(aimed), this.typing.run);
    this.keepWhatWasTyped();
    if (!this.requests.waitingTap) part(this.root, "notice").replaceChildren();
    this.refresh();
  }

  endRun() {
    this.typing.name = "";
  }

  /** Saves the typing at once, since Python may be slow or may never start. */
  keepWhatWasTyped() {
    this.unfinished.keep(this.root, this.link);
    const { typing, lastTyped } = this.requests;
    const key = this.root.dataset.inbox;
    if (key) this.requests.inOrder(() => storeTyping(key, lastTyped));
    else if (this.ownsPage) address.save({ gestures: typing });
    else address.keep(this.exampleName, { ...this.recalled, ...textsIn(this.root) });
  }

  /**
   * Handles a button's action here, or queues it for Python.
   * @param {string} action
   * @param {Details} [details]
   */
  act(action, details) {
    part(this.root, "notice").replaceChildren();
    this.endRun();
    this.goingOnward = "";
    if (action in this.ownActions) return this.ownActions[action]();
    if (details?.isTap && this.requests.waitingTap)
      return showWaiting(this, "Only one tap can wait.");
    const isAboutTheFile = action.startsWith(`${IMPORT}?`);
    this.requests.press(action, isAboutTheFile ? this.opened : details);
    showWaiting(this);
    this.refresh();
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const onward = around(target, "[data-onward]");
    if (onward && this.root.dataset.state === "busy") {
      // The link still holds the old inputs, so it is followed once the answer is in.
      event.preventDefault();
      this.goingOnward = onward.dataset.onward ?? "";
      showWaiting(this, `Then “${onward.textContent}”.`);
    }
    if (target.closest("summary")) this.wake();
    if (!target.closest(".tr-field")) around(target, ".tr-menu")?.hidePopover?.();
    const pressed = target.closest("button");
    const { action, copy: text, copyLink, then } = pressed?.dataset ?? {};
    const copied = copyLink ? new URL(copyLink, location.href).href : text;
    if (action) {
      const restMs = target.closest(".tr-removes") ? REST_AFTER_REMOVAL_MS : DOUBLE_TAP_MS;
      const label = pressed?.ariaLabel ?? pressed?.textContent ?? "";
      // A key press has no detail, and no finger to slide anything under.
      if (!event.detail || this.rest(restMs)) this.act(action, { isTap: true, label });
    } else if (pressed && "fill" in pressed.dataset) {
      // The button is about to go, and whatever is below it to slide up.
      this.rest(DOUBLE_TAP_MS);
      if (!event.detail) pressed.closest(".tr-field")?.querySelector("input")?.focus();
      this.fillFrom(pressed);
    } else if (copied && "stale" in this.root.dataset) {
      showNotice(this.root, "Not copied: it is out of date.");
    } else if (copied) {
      copy(this.root, copied);
      // It changes no answer, so nothing is marked as out of date.
      if (then) {
        this.requests.press(then);
        this.requests.send();
      }
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // The theme takes these as page shortcuts. Leaflet listens for + and - above this.
    if (/^[a-z.,/]$/.test(event.key)) event.stopPropagation();
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key !== "Enter" || !target.matches('input[type="text"]')) return;
    const action = around(target, "[data-enter]")?.dataset.enter;
    if (action) this.act(action);
  }

  /**
   * Ignores taps for a moment after this one, since the second of a double tap would land on
   * whatever has moved under the finger.
   * @param {number} ms
   * @returns {boolean} whether this tap counts
   */
  rest(ms) {
    const { dataset } = this.root;
    if ("resting" in dataset) return false;
    dataset.resting = "";
    setTimeout(() => delete dataset.resting, ms);
    return true;
  }

  /** @param {number} share */
  loading(share) {
    showProgress(this.root, share < 1 ? "Loading" : "Starting", share);
  }

  /**
   * Shows one reply. `taken` has the gestures that it applied.
   * @param {Reply} reply
   * @param {Gesture[]} taken
   */
  show(reply, taken) {
    const { root } = this;
    if (this.onStored) {
      if (reply.store) this.requests.cancel();
      return this.onStored();
    }
    // Typing leaves the other controls as they were, and the one in use as it was typed.
    const isRebuilt =
      !taken.length || taken.some(({ action }) => action) || !("live" in root.dataset);
    for (const [name, html] of Object.entries(reply.parts ?? {})) {
      morph(part(root, name), html, part(root, name).matches("fieldset") && isRebuilt);
    }
    if (taken.some(({ run }) => run === TAKEN_UP)) {
      for (const each of root.querySelectorAll("[data-unfinished]")) unfold(each);
    }
    if (reply.store) this.takeIn(reply);
    if (reply.parts?.answer !== undefined) delete root.dataset.unanswered;
    if (reply.notice) part(root, "notice").innerHTML = reply.notice;
    if (reply.refused) this.goingOnward = "";
    this.warnIfUnsaved(reply);
    if (reply.focus) focusOn(root, reply.focus);
    if (reply.download) offerFile(root, ...reply.download);
    if (reply.picture) offerPicture(root, ...reply.picture);
    if (reply.go) address.go(reply.go);
    else if (reply.state) this.finish(reply.state);
    else if (root.dataset.state === "busy") showProgress(root, "Working", reply.progress ?? 0);
  }

  /** @param {Reply} reply */
  warnIfUnsaved({ store: writes = {} }) {
    // A game's own alert stays on the page, so play need not be interrupted again.
    const hasAlert = this.root.querySelector('[role="alert"]');
    const isNews = (/** @type {string} */ key) => writes[key] && !(writes[key].summary && hasAlert);
    if (!store.unsavedKeys().some(isNews)) return;
    showNotice(this.root, NOT_STORED, button("Export everything", this.ownActions.export));
  }

  /**
   * Updates the address and the saved typing, once a reply's writes have been stored.
   * @param {Reply} reply
   */
  takeIn({ address: newAddress, is_another: isAnother, hints = {} }) {
    for (const [name, text] of Object.entries(hints)) setHint(name, text);
    showWaiting(this);
    this.recalled = undefined;
    if (isAnother || "unopened" in this.root.dataset) this.root.dataset.unanswered = "";
    delete this.root.dataset.unopened;
    if (!this.ownsPage) {
      if ("stale" in this.root.dataset) address.keep(this.exampleName, textsIn(this.root));
      return;
    }
    if (newAddress) {
      this.link = newAddress.own;
      address.show(newAddress);
    }
    this.unfinished.keep(this.root, this.link);
    address.save({ gestures: this.requests.typing, draft: this.requests.draft });
  }

  /**
   * Marks the answer as current, and does whatever was waiting for it.
   * @param {"ready" | "invalid"} state
   */
  finish(state) {
    const { root } = this;
    const edits = this.ownsPage && this.unfinished.takeUp(this.link);
    if (edits) {
      this.requests.gestures.push({ edits, run: TAKEN_UP });
      return this.refresh();
    }
    this.unfinished.keep(root, this.link);
    Object.assign(root.dataset, { state, live: "" });
    root.toggleAttribute("data-stale", state !== "ready");
    if (this.ownsPage) offerGames(this.playing);
    const onward = root.querySelector(`[data-onward="${CSS.escape(this.goingOnward)}"]`);
    this.goingOnward = "";
    if (state === "ready" && onward instanceof HTMLElement) onward.click();
    root.dispatchEvent(new Event("tr-shown", { bubbles: true }));
  }

  /** @param {string} message */
  failed(message) {
    this.root.dataset.state = "failed";
    const retry = () => {
      this.root.dataset.state = "stale" in this.root.dataset ? "busy" : "ready";
      this.loading(0);
      showWaiting(this);
      this.requests.send();
    };
    showFailure(this.root, message, retry);
    showWaiting(this);
  }
}
