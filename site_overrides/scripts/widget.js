// A widget sends its form's text to Python, and shows the HTML that comes back.

import * as address from "./address.js";
import { download, morph, readFile, setText, textOf, unfold } from "./dom.js";
import { ask } from "./engine.js";
import { copy, part, showFailure, showLoading, showNotice, showProgress } from "./status.js";
import * as storage from "./storage.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

// Past any limit that Python sets, so that Python is the one to name it.
const LARGEST_UPLOAD = 11 * 1024 * 1024;
const NOT_STORED = "Not saved: this browser's storage is full or blocked. Save to a file instead.";

export class Widget {
  /** Edits, button presses and an undo that no reply has taken in yet. */
  edits = /** @type {Fields} */ ({});
  actions = /** @type {string[]} */ ([]);
  undoingTo = /** @type {Fields | null} */ (null);
  earlier = /** @type {Fields[]} */ ([]);
  lastEdited = "";
  awake = false;
  goingOnward = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.id = root.id;
    this.ownsPage = !("embedded" in root.dataset);
    const form = /** @type {HTMLFieldSetElement} */ (part(root, "form"));
    form.disabled = false;
    this.settled = this.fields();
    /** Python starts from this until its first reply has replaced the pre-rendered form. */
    this.link = /** @type {string | null} */ ("");
    if (this.ownsPage) {
      const { query, edits } = address.read();
      this.link = query;
      this.fill({ ...Object.fromEntries(new URLSearchParams(query)), ...edits });
      this.edits = edits;
    }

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

  controls() {
    return /** @type {Control[]} */ ([...part(this.root, "form").querySelectorAll("[name]")]);
  }

  /** @returns {Fields} */
  fields() {
    const shown = Object.fromEntries(this.controls().map((each) => [each.name, textOf(each)]));
    return { ...(this.undoingTo ?? shown), ...this.edits };
  }

  /** @param {Fields} texts */
  fill(texts) {
    for (const control of this.controls()) {
      if (Object.hasOwn(texts, control.name)) setText(control, texts[control.name]);
    }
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
    ask(this, {
      view: this.root.dataset.view,
      ident: this.id,
      example: this.root.dataset.example ?? "",
      embedded: !this.ownsPage,
      fields: this.fields(),
      link: this.link,
      edited: Object.keys(this.edits),
      actions: this.actions,
      storage: storage.readAll(),
    });
  }

  /** @param {Control} control */
  async onInput(control) {
    if ("files" in control && control.files?.length) {
      const contents = await readFile(control.files[0].slice(0, LARGEST_UPLOAD)).catch(() => "");
      control.value = "";
      if (contents) this.act(`${control.dataset.action} ${contents}`);
      else showNotice(this.root, "That file could not be read.");
    } else if ("menu" in control.dataset) {
      if (control.value) this.act(control.value);
    } else if ("fill" in control.dataset) {
      const texts = Object.fromEntries(new URLSearchParams(control.value));
      this.fill(texts);
      if (control.value) this.edit(texts);
    } else if (control.name) {
      this.edit({ [control.name]: textOf(control) });
    }
  }

  /** @param {Fields} texts */
  edit(texts) {
    // A run of keystrokes in one field undoes as one step.
    const names = Object.keys(texts).join();
    if (names !== this.lastEdited) this.earlier.push(this.settled);
    this.lastEdited = names;
    Object.assign(this.edits, texts);
    this.settled = this.fields();
    part(this.root, "notice").replaceChildren();
    this.refresh();
  }

  /** @param {string} action */
  act(action) {
    part(this.root, "notice").replaceChildren();
    // A numbered button belongs to a list that an unanswered action may be about to reorder.
    const unsure =
      this.actions.includes(action) || (this.actions.length && /[ .]\d+$/.test(action));
    if (action === "dismiss" || unsure) return;
    this.lastEdited = "";
    const now = this.fields();
    if (action === "undo") {
      const differs = (/** @type {Fields} */ then) => JSON.stringify(then) !== JSON.stringify(now);
      const step = this.earlier.findLastIndex(differs);
      if (step < 0) return showNotice(this.root, "There is nothing to undo.");
      [this.undoingTo] = this.earlier.splice(step);
      this.edits = {};
      this.actions = [];
    } else {
      this.earlier.push(now);
      this.actions.push(action);
    }
    this.refresh();
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("[data-onward]") && this.root.dataset.state === "busy") {
      // The link still holds the old inputs, so it is followed once the answer is in.
      event.preventDefault();
      this.goingOnward = true;
    }
    const { action, copy: text, copyLink } = target.closest("button")?.dataset ?? {};
    const copied = copyLink ? new URL(copyLink, location.href).href : text;
    if (action) this.act(action);
    else if (copied && "stale" in this.root.dataset)
      showNotice(this.root, "Not copied: it is out of date.");
    else if (copied) copy(this.root, copied);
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
    if (!storage.write(reply.store ?? {})) {
      this.actions = [];
      showNotice(root, NOT_STORED);
      // Show what is really stored, if Python's reply would claim more.
      if (!root.dataset.calculator) Object.assign(this, { link: "", edits: {} });
      return this.send();
    }
    const rebuilt = this.link !== null || this.actions.length > 0 || this.undoingTo !== null;
    for (const [name, html] of Object.entries(reply.parts ?? {})) {
      morph(part(root, name), html, name === "form" && rebuilt);
    }
    if (reply.parts?.form) {
      Object.assign(this, { link: null, edits: {}, actions: [], undoingTo: null });
      this.settled = this.fields();
      delete root.dataset.unopened;
    }
    if (reply.notice) part(root, "notice").innerHTML = reply.notice;
    if (reply.focus) this.focus(reply.focus);
    if (reply.download) download(...reply.download);
    if (reply.query !== undefined && this.ownsPage) {
      address.show(reply.query, reply.too_long ?? false, !("house" in this.settled));
    }
    if (reply.state) {
      Object.assign(root.dataset, { state: reply.state, live: "" });
      root.toggleAttribute("data-stale", reply.state !== "ready");
      const onward = /** @type {HTMLElement | null} */ (root.querySelector("[data-onward]"));
      if (this.goingOnward && reply.state === "ready") onward?.click();
      this.goingOnward = false;
    } else {
      showProgress(root, "Working", reply.progress ?? 0);
    }
  }

  /** @param {string} name a control's name, or a button's action */
  focus(name) {
    const selector = `[name="${CSS.escape(name)}"], [data-action="${CSS.escape(name)}"]`;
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
    showFailure(this.root, message, retry, () => address.reloadKeeping(this.edits));
  }
}
