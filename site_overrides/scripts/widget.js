// A widget sends its form's text to Python, and shows the HTML that comes back.

import * as address from "./address.js";
import { download, fill, morph, readFile, textOf, textsIn, unfold } from "./dom.js";
import { ask } from "./engine.js";
import { offerGames } from "./games.js";
import { copy, part, showFailure, showLoading, showNotice, showProgress } from "./status.js";
import * as storage from "./storage.js";
import { UndoSteps } from "./undo.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {import("./dom.js").Control} Control */

// Past any limit that Python sets, so that Python is the one to name it.
const LARGEST_UPLOAD = 21 * 1024 * 1024;
const DOUBLE_TAP_MS = 350;
const NOT_STORED = "Not saved: this browser's storage is full or blocked. Save to a file instead.";

export class Widget {
  /** Edits, button presses, a file and an undo that no reply has taken in yet. */
  edits = /** @type {Fields} */ ({});
  actions = /** @type {string[]} */ ([]);
  upload = "";
  undoingTo = /** @type {Fields | null} */ (null);
  awake = false;
  /** The link that was tapped while its address was out of date. */
  goingOnward = "";
  /** The stored entries that the last request carried, or that its reply left. */
  seen = "";
  outdated = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.id = root.id;
    this.ownsPage = !("embedded" in root.dataset);
    const { view } = root.dataset;
    this.undoSteps = new UndoSteps(view === "saved" ? `${location.pathname}#undo` : undefined);
    this.mayNeed = this.needs = root.dataset.storage?.split(" ") ?? [];
    const form = /** @type {HTMLFieldSetElement} */ (part(root, "form"));
    form.disabled = false;
    this.settled = this.fields();
    /** Python starts from this until its first reply has replaced the pre-rendered form. */
    this.link = /** @type {string | null} */ (location.search);
    if (this.ownsPage) this.openAddress();
    else this.openExample();

    root.addEventListener("input", (event) => this.onInput(/** @type {Control} */ (event.target)));
    root.addEventListener("click", (event) => this.onClick(event));
    root.addEventListener("keydown", (event) => this.onKey(event));
    root.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("focusin", ({ target }) => {
      this.wake();
      // A number is usually replaced, not edited.
      if (target instanceof HTMLInputElement && target.inputMode === "numeric") target.select();
    });
  }

  openAddress() {
    const { query, edits } = address.read();
    this.link = query;
    this.edits = edits;
    fill(this.root, { ...Object.fromEntries(new URLSearchParams(query)), ...edits });
    if (Object.keys(edits).length) Object.assign(this.root.dataset, { state: "busy", stale: "" });
    offerGames();
  }

  openExample() {
    this.memory = address.exampleMemory(this.id);
    if (!this.memory.kept) return;
    this.link = null;
    this.undoingTo = this.memory.kept;
    fill(this.root, this.memory.kept);
    this.refresh();
  }

  /** @returns {Fields} */
  fields() {
    return { ...(this.undoingTo ?? textsIn(this.root)), ...this.edits };
  }

  /** An offer to put back what this page replaced would now undo the other tab's work too. */
  storageChanged() {
    const notice = part(this.root, "notice");
    if (notice.querySelector('[data-action="undo"]')) notice.replaceChildren();
    this.refresh();
  }

  wake() {
    if (!this.awake) this.send();
  }

  /** The answer no longer matches, so mark it and ask again. */
  refresh() {
    this.root.dataset.stale = "";
    if (this.root.dataset.state === "failed") return;
    this.root.dataset.state = "busy";
    this.send();
  }

  send() {
    this.awake = true;
    this.outdated ||= this.link === null && this.seen !== JSON.stringify(storage.read(this.needs));
    // A link or a file may turn out to be any of the stored games.
    const opening = this.link !== null || this.actions.some((each) => each.startsWith("open-"));
    ask(this, {
      view: this.root.dataset.view,
      ident: this.id,
      example: this.root.dataset.example ?? "",
      embedded: !this.ownsPage,
      fields: this.fields(),
      link: this.link,
      edited: Object.keys(this.edits),
      actions: this.actions,
      upload: this.upload,
      storage: storage.read(opening ? this.mayNeed : this.needs),
      unsaved: storage.unsavedKeys(),
      outdated: this.outdated,
    });
  }

  /** @param {Control} control */
  async onInput(control) {
    if ("files" in control && control.files?.length) {
      this.upload = await readFile(control.files[0].slice(0, LARGEST_UPLOAD)).catch(() => "");
      control.value = "";
      if (this.upload) this.act(control.dataset.action ?? "");
      else showNotice(this.root, "That file could not be read.");
    } else if ("menu" in control.dataset) {
      if (control.value) this.act(control.value);
    } else if ("fill" in control.dataset) {
      if (control.value) this.edit(Object.fromEntries(new URLSearchParams(control.value)), control);
    } else if (control.name) {
      this.edit({ [control.name]: textOf(control) }, control);
    }
  }

  /**
   * @param {Fields} typed
   * @param {Control} control
   */
  edit(typed, control) {
    const { clears, onInput } =
      /** @type {HTMLElement} */ (control.closest(".tr-field"))?.dataset ?? {};
    const cleared = Object.fromEntries(clears?.split(" ").map((name) => [name, ""]) ?? []);
    fill(this.root, "fill" in control.dataset ? { ...cleared, ...typed } : cleared);
    this.undoSteps.add(this.settled, Object.keys(typed).join());
    Object.assign(this.edits, cleared, typed);
    if (onInput && !this.actions.includes(onInput)) this.actions.push(onInput);
    this.settled = this.fields();
    this.keepWhatWasTyped(typed);
    part(this.root, "notice").replaceChildren();
    this.refresh();
  }

  /**
   * At once, since Python may be slow, or may never start.
   * @param {Fields} typed
   */
  keepWhatWasTyped(typed) {
    const key = this.root.dataset.typed;
    if (key) {
      const before = storage.read([key])[key] ?? "{}";
      storage.write({ [key]: JSON.stringify({ ...JSON.parse(before), ...typed }) });
    } else if (this.memory) this.memory.keep(this.settled);
    else address.keepAhead({ edits: this.edits });
  }

  /** @param {string} action */
  act(action) {
    part(this.root, "notice").replaceChildren();
    if (action === "dismiss" || this.actions.includes(action)) return;
    if (action === "undo") {
      const step = this.undoSteps.take(this.fields());
      if (!step) return showNotice(this.root, "There is nothing to undo.");
      Object.assign(this, { undoingTo: step.fields, edits: {}, actions: [] });
      if (this.root.dataset.typed && !step.stored) this.keepWhatWasTyped(step.fields);
      if (step.stored && !storage.write(step.stored)) showNotice(this.root, NOT_STORED);
    } else {
      this.undoSteps.add(this.fields());
      this.actions.push(action);
    }
    this.refresh();
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const onward = /** @type {HTMLElement | null} */ (target.closest("[data-onward]"));
    if (onward && this.root.dataset.state === "busy") {
      // The link still holds the old inputs, so it is followed once the answer is in.
      event.preventDefault();
      this.goingOnward = onward.dataset.onward ?? "";
    }
    if (target.closest('[data-part="form"] summary')) this.wake();
    const { action, copy: text, copyLink } = target.closest("button")?.dataset ?? {};
    const copied = copyLink ? new URL(copyLink, location.href).href : text;
    if (action) {
      if (event.detail) this.restButtons();
      this.act(action);
    } else if (copied && "stale" in this.root.dataset) {
      showNotice(this.root, "Not copied: it is out of date.");
    } else if (copied) copy(this.root, copied);
  }

  /** The second tap of a double tap would land on whichever button has moved under the finger. */
  restButtons() {
    this.root.dataset.resting = "";
    setTimeout(() => delete this.root.dataset.resting, DOUBLE_TAP_MS);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // The theme takes single letters as page shortcuts.
    if (event.key.length === 1) event.stopPropagation();
    const action = /** @type {HTMLElement} */ (event.target).dataset.enter;
    if (action && event.key === "Enter") this.act(action);
  }

  /** @param {number} share */
  loading(share) {
    showLoading(this.root, share);
  }

  /** @param {import("./engine.js").Reply} reply */
  replied(reply) {
    const { root } = this;
    const wasUnsaved = storage.unsavedKeys().join();
    const isStored = this.store(reply);
    this.showParts(reply.parts ?? {});
    if (reply.notice) part(root, "notice").innerHTML = reply.notice;
    if (!isStored) showNotice(root, NOT_STORED);
    if (reply.focus) this.focus(reply.focus);
    if (reply.download) download(...reply.download);
    if (reply.address && this.ownsPage) address.show(reply.address);
    // Python's words assumed that the write would go as the last one did.
    if (wasUnsaved !== storage.unsavedKeys().join()) return this.refresh();
    if (reply.state) this.finish(reply.state);
    else showProgress(root, "Working", reply.progress ?? 0);
  }

  /** @param {import("./engine.js").Reply} reply */
  store({ store = {}, undoable, needs, parts }) {
    const keys = Object.keys(store);
    if (undoable) {
      const before = storage.read(keys);
      this.undoSteps.addStored(Object.fromEntries(keys.map((key) => [key, before[key] ?? null])));
    }
    const isStored = !keys.length || storage.write(store);
    this.needs = needs ?? this.needs;
    if (parts?.form) this.seen = JSON.stringify(storage.read(this.needs));
    return isStored;
  }

  /** @param {Record<string, string>} parts */
  showParts(parts) {
    const rebuilt =
      this.link !== null || this.actions.length > 0 || this.undoingTo || this.outdated;
    for (const [name, html] of Object.entries(parts)) {
      morph(part(this.root, name), html, Boolean(name === "form" && rebuilt));
    }
    if (!parts.form) return;
    const wasEdited = this.actions.length || this.undoingTo;
    this.takenIn();
    this.settled = this.fields();
    if (wasEdited) this.memory?.keep(this.settled);
    delete this.root.dataset.unopened;
  }

  takenIn() {
    Object.assign(this, {
      link: null,
      edits: {},
      actions: [],
      upload: "",
      undoingTo: null,
      outdated: false,
    });
  }

  /** @param {"ready" | "invalid"} state */
  finish(state) {
    const { root } = this;
    // An action that Python could not carry out is not sent again.
    this.actions = [];
    Object.assign(root.dataset, { state, live: "" });
    root.toggleAttribute("data-stale", state !== "ready");
    if (this.settled._game) storage.askToBeKept();
    if (this.ownsPage) offerGames(this.settled._game);
    const onward = root.querySelector(`[data-onward="${CSS.escape(this.goingOnward)}"]`);
    this.goingOnward = "";
    if (state === "ready" && onward instanceof HTMLElement) onward.click();
    root.dispatchEvent(new Event("tr-shown", { bubbles: true }));
  }

  /** @param {string} name a control's name, or a button's action or verb */
  focus(name) {
    const quoted = CSS.escape(name);
    const selector = `[name="${quoted}"], [data-action="${quoted}"], [data-action^="${quoted}?"]`;
    const inNotice = part(this.root, "notice").querySelector(selector);
    const target = /** @type {HTMLElement | null} */ (
      inNotice ?? this.root.querySelector(selector)
    );
    if (target) unfold(target);
    // A floating editor must not cover the button that opened it.
    if (target?.closest(".tr-sheet") && document.activeElement?.closest("table")) {
      document.activeElement.scrollIntoView();
    }
    target?.focus();
  }

  /** @param {string} message */
  failed(message) {
    this.root.dataset.state = "failed";
    const retry = () => {
      this.root.dataset.state = "stale" in this.root.dataset ? "busy" : "ready";
      this.loading(0);
      this.send();
    };
    showFailure(this.root, message, retry, () => location.reload());
  }
}
