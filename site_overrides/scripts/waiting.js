// Shows the gestures that Python has yet to take in, on a form that was made without them.

import { fill } from "./dom.js";
import { button } from "./site.js";
import { part, showNotice } from "./status.js";

export const TAKE_BACK = "take-back";

const isUndo = (action = "") => action.startsWith("undo");

export class Waiting {
  /**
   * @param {HTMLElement} root
   * @param {import("./requests.js").Requests} requests
   */
  constructor(root, requests) {
    this.root = root;
    this.requests = requests;
  }

  /** Those on buttons, before Python was up. */
  get taps() {
    return this.requests.gestures.filter(({ queued, label }) => queued && label);
  }

  /**
   * Undo is for the last thing done, and that is a waiting tap, unless it is an Undo itself.
   * @param {string} action
   */
  isTakenBackBy(action) {
    const last = this.taps.at(-1);
    return Boolean(last && isUndo(action) && !isUndo(last.action));
  }

  takeBack() {
    const last = this.taps.at(-1);
    if (!last) return;
    const said = `Taken back: “${last.label}”.`;
    this.requests.withdraw([last]);
    this.show(said);
    if (!this.taps.length) showNotice(this.root, said);
  }

  /** @param {string} [remark] on the taps */
  show(remark = "") {
    const { root, taps } = this;
    for (const each of root.querySelectorAll("[data-pending]"))
      each.removeAttribute("data-pending");
    for (const gesture of this.requests.gestures) {
      if (taps.includes(gesture)) this.mark(gesture);
      const edits = Object.entries(gesture.edits ?? {});
      fill(root, Object.fromEntries(edits.map(([name, text]) => [name.split("@")[0], text])));
    }
    const hasFailed = root.dataset.state === "failed";
    if (taps.length && hasFailed) part(root, "status").scrollIntoView({ block: "center" });
    if (taps.length && !hasFailed) this.announce(remark);
    else if (this.buttonFor(TAKE_BACK)) part(root, "notice").replaceChildren();
  }

  /** @param {import("./requests.js").Gesture} tap */
  mark({ action = "" }) {
    const tapped = this.buttonFor(action);
    tapped?.setAttribute("data-pending", "");
    // What was chosen for a roll that is waiting goes with that roll.
    const spent = tapped?.closest(".tr-plays")?.closest(".tr-today")?.querySelectorAll("input");
    for (const box of spent ?? []) box.checked = box.defaultChecked;
  }

  /** @param {string} remark */
  announce(remark) {
    // As an action, it rests after a tap like any other, so that a double tap cannot land on it.
    const takeBack = button("Take back", () => {});
    takeBack.dataset.action = TAKE_BACK;
    const labels = this.taps.map(({ label }) => `“${label}”`).join(", then ");
    showNotice(this.root, `Waiting for the calculator: ${labels}. ${remark}`, takeBack);
  }

  /** @param {string} action */
  buttonFor(action) {
    return this.root.querySelector(`[data-action="${CSS.escape(action)}"]`);
  }
}
