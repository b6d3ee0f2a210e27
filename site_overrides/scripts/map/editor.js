// Sends the reader's actions to Python with the stored maps, then stores and shows what comes back.

import * as address from "../address.js";
import { morph, textsIn, unfold } from "../dom.js";
import { ask } from "../engine.js";
import { checkPicture, NO_ROOM, whyRefused } from "../own-maps/picture.js";
import * as store from "../own-maps/store.js";
import { exportMaps, importedWords, importMaps } from "../own-maps/transfer.js";
import { rootUrl } from "../site.js";
import { part, showFailure, showLoading, showNotice, showProgress } from "../status.js";
import * as storage from "../storage.js";
import { Board } from "./board.js";
import { History } from "./history.js";
import { action } from "./plot.js";

/** @typedef {import("../engine.js").Reply} Reply */
/** @typedef {{turn: number, records: Map<string, string>, actions: number}} Sent */

const KEY_START = "map/";

export class Editor {
  /** What no reply has taken in yet: actions, the names of edited fields, and new pictures. */
  actions = /** @type {{text: string, typing: string}[]} */ ([]);
  edited = /** @type {Set<string>} */ (new Set());
  pictures = /** @type {Map<string, ArrayBuffer>} */ (new Map());
  history = new History();
  /** Counts requests. Only the newest one's replies are shown. */
  turn = 0;
  queue = Promise.resolve();
  selected = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    const asked = address.read().query;
    const last = address.remembered(location.pathname);
    /** Python starts from this until its first reply. A link names only a map, and no ship. */
    this.link = /** @type {string | null} */ (
      new URLSearchParams(asked).has("front") ? asked : last
    );
    this.map = new URLSearchParams(asked).get("map") ?? new URLSearchParams(last).get("map") ?? "";
    const stage = /** @type {HTMLElement} */ (root.querySelector(".tr-stage"));
    this.board = new Board(stage, (text) => this.act(text));
    const chart = JSON.parse(this.board.frame.dataset.plot ?? "");
    if (!this.map || this.map === chart.map) this.board.show(chart);
    // There may be a stored route, which the page does not show yet.
    if (this.map) this.markBusy();
    this.send();
  }

  /**
   * Storage answers later, so each piece of work waits for the one before.
   * @param {() => Promise<unknown>} work
   */
  inTurn(work) {
    this.queue = this.queue.then(work).then(() => {}, reportError);
  }

  /**
   * @param {string} text
   * @param {string} typing the box that it was typed in, if any
   */
  act(text, typing = "") {
    part(this.root, "notice").replaceChildren();
    if (text === "dismiss") return;
    if (text === "export")
      return this.inTurn(async () => showNotice(this.root, await exportMaps()));
    // Python drops an action if its map is no longer the open one.
    const aimed = action(text, { on: this.board.plot?.map ?? this.map });
    if (text === "undo") this.inTurn(() => this.undo());
    else this.inTurn(async () => this.actions.push({ text: aimed, typing }));
    this.refresh();
  }

  async undo() {
    if (this.actions.pop()) return;
    const undone = await this.history.undo();
    if ("refusal" in undone) showNotice(this.root, undone.refusal);
    else Object.assign(this, { map: undone.map, selected: "" });
  }

  /**
   * @param {string} verb
   * @param {File} file
   */
  open(verb, file) {
    const opening = () => (verb === "import" ? this.import(file) : this.addPicture(file));
    part(this.root, "notice").replaceChildren();
    this.inTurn(() => opening().catch((error) => showNotice(this.root, whyRefused(error))));
    this.refresh();
  }

  /** @param {File} file */
  async addPicture(file) {
    const { bytes, width, height } = await checkPicture(file);
    const map = store.newIdentity();
    this.pictures.set(map, bytes);
    const text = action("new-map", { map, name: file.name, size: `${width} ${height}` });
    this.actions.push({ text, typing: "" });
  }

  /** @param {File} file */
  async import(file) {
    const added = await importMaps(file);
    this.history.note(added, this.map);
    this.map = (added.find(({ picture }) => picture) ?? added[0])?.id ?? this.map;
    showNotice(this.root, importedWords(added));
  }

  markBusy() {
    Object.assign(this.root.dataset, { state: "busy", stale: "" });
  }

  refresh() {
    this.markBusy();
    this.send();
  }

  send() {
    const turn = ++this.turn;
    this.inTurn(async () => {
      if (turn !== this.turn) return;
      const records = await store.readRecords();
      const sent = { turn, records, actions: this.actions.length };
      const maps = Object.fromEntries([...records].map(([id, text]) => [KEY_START + id, text]));
      const asker = {
        id: this.root.id,
        loading: (/** @type {number} */ share) => showLoading(this.root, share),
        replied: (/** @type {Reply} */ reply) => this.inTurn(() => this.take(reply, sent)),
        failed: (/** @type {string} */ message) => this.failed(message),
      };
      const front = address.remembered(rootUrl.pathname);
      ask(asker, {
        view: this.root.dataset.view,
        ident: this.root.id,
        link: this.link,
        fields: { ...textsIn(this.root), _map: this.map, _selected: this.selected, _front: front },
        edited: [...this.edited],
        actions: this.actions.map(({ text }) => text),
        storage: { ...storage.read(["ship/", "boat/"]), ...maps },
        unsaved: store.unsavedIds(),
      });
    });
  }

  /**
   * @param {Reply} reply
   * @param {Sent} sent
   */
  async take(reply, sent) {
    if (sent.turn !== this.turn) return;
    const { plot: plotText, ...parts } = reply.parts ?? {};
    if (plotText) {
      if (!(await this.store(reply, sent))) return this.refresh();
      /** @type {import("./plot.js").Plot} */
      const plot = JSON.parse(plotText);
      Object.assign(this, { map: plot.map, selected: plot.selected });
      this.board.show(plot);
      if (reply.notice) part(this.root, "notice").innerHTML = reply.notice;
    }
    // The reader may have typed while the maps were being stored.
    if (sent.turn === this.turn) this.show(reply, parts);
  }

  /**
   * @param {Reply} reply
   * @param {Sent} sent
   * @returns {Promise<boolean>} false if the reply no longer holds
   */
  async store(reply, { records, actions }) {
    const changes = Object.entries(reply.store ?? {})
      .map(([key, after]) => {
        const id = key.slice(KEY_START.length);
        return { id, before: records.get(id) ?? null, after, picture: this.pictures.get(id) };
      })
      .filter(({ before, after }) => before !== after);
    const wasUnsaved = store.unsavedIds().join();
    const typing = this.actions.every((each) => each.typing) ? this.actions[0]?.typing : "";
    const outcome = changes.length ? await this.history.make(changes, this.map, typing) : "kept";
    // The actions are tried again, on the map as the other tab left it.
    if (outcome === "outdated") return false;
    this.actions.splice(0, actions);
    this.pictures.clear();
    if (outcome === "failed") showNotice(this.root, NO_ROOM);
    if (wasUnsaved !== store.unsavedIds().join()) this.refresh();
    return outcome === "kept";
  }

  /**
   * @param {Reply} reply
   * @param {Record<string, string>} parts
   */
  show({ focus, state, progress, address: newAddress }, parts) {
    const { root } = this;
    const hadFocus = part(root, "form").contains(document.activeElement);
    for (const [name, html] of Object.entries(parts))
      morph(part(root, name), html, name === "form");
    if (hadFocus && !root.contains(document.activeElement)) {
      this.board.frame.focus({ preventScroll: true });
    }
    if (parts.form) {
      this.link = null;
      this.edited.clear();
      delete root.dataset.unopened;
    }
    const wrong = focus && root.querySelector(`[name="${focus}"]`);
    if (wrong instanceof HTMLElement) {
      unfold(wrong);
      wrong.focus();
    }
    if (newAddress) address.show(newAddress);
    if (!state) return showProgress(root, "Working", progress ?? 0);
    // An action that Python could not carry out is not sent again.
    this.actions = [];
    Object.assign(root.dataset, { state, live: "" });
    root.toggleAttribute("data-stale", state !== "ready");
    root.dispatchEvent(new Event("tr-shown", { bubbles: true }));
  }

  /** @param {string} message */
  failed(message) {
    this.root.dataset.state = "failed";
    const retry = () => {
      showLoading(this.root, 0);
      this.refresh();
    };
    showFailure(this.root, message, retry, () => location.reload());
  }
}
