// Shows the gestures that Python has yet to apply, on a form that was drawn without them. Until
// Python has started, the form cannot show what a tap has done, so it accepts only one.

import { fill } from "./dom.js";
import { button } from "./site.js";
import { part, showNotice } from "./status.js";

export const TAKE_BACK = "take-back";

export class Waiting {
  /**
   * @param {HTMLElement} root
   * @param {import("./requests.js").Requests} requests
   */
  constructor(root, requests) {
    this.root = root;
    this.requests = requests;
  }

  /** The tap on a button that is waiting for Python to start, if any. */
  get tap() {
    const { opening, gestures } = this.requests;
    return opening ? gestures.find(({ isTap }) => isTap) : undefined;
  }

  takeBack() {
    const { tap } = this;
    if (!tap) return;
    this.requests.withdraw(tap);
    this.show();
    showNotice(this.root, `Taken back: “${tap.label}”.`);
  }

  /**
   * Fills in the pending text, and marks the pending tap with a notice that can take it back.
   * @param {string} [remark] on the tap
   */
  show(remark = "") {
    const { root, tap } = this;
    for (const { edits = {} } of this.requests.gestures) {
      const texts = Object.entries(edits).map(([name, text]) => [name.split("@")[0], text]);
      fill(root, Object.fromEntries(texts));
    }
    root.querySelector("[data-pending]")?.removeAttribute("data-pending");
    if (tap) this.buttonFor(tap.action ?? "")?.setAttribute("data-pending", "");
    const hasFailed = root.dataset.state === "failed";
    if (tap && hasFailed) part(root, "status").scrollIntoView({ block: "center" });
    if (tap && !hasFailed) {
      // As an action, it rests after a tap like any other, so that a double tap cannot land on it.
      const takeBack = button("Take back", () => {});
      takeBack.dataset.action = TAKE_BACK;
      showNotice(root, `Waiting for the calculator: “${tap.label}”. ${remark}`, takeBack);
    } else if (this.buttonFor(TAKE_BACK)) part(root, "notice").replaceChildren();
  }

  /** @param {string} action */
  buttonFor(action) {
    return this.root.querySelector(`[data-action="${CSS.escape(action)}"]`);
  }
}
