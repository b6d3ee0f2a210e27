// Shows the gestures that Python has yet to apply, on a form that was drawn without them. Until
// Python has started, the form cannot show what a tap has done, so it accepts only one.

import { fill } from "./dom.js";
import { button } from "./site.js";
import { part, showNotice } from "./status.js";

export const TAKE_BACK = "take-back";

/**
 * Fills in the pending text, and marks the pending tap with a notice that can take it back.
 * @param {import("./widget.js").Widget} widget
 * @param {string} [remark] on the tap
 */
export function showWaiting({ root, requests: { gestures, waitingTap: tap } }, remark = "") {
  const buttonFor = (action = "") => root.querySelector(`[data-action="${CSS.escape(action)}"]`);
  for (const { edits = {} } of gestures) {
    const texts = Object.entries(edits).map(([name, text]) => [name.split("@")[0], text]);
    fill(root, Object.fromEntries(texts));
  }
  root.querySelector("[data-pending]")?.removeAttribute("data-pending");
  if (tap) buttonFor(tap.action)?.setAttribute("data-pending", "");
  const hasFailed = root.dataset.state === "failed";
  if (tap && hasFailed) part(root, "status").scrollIntoView({ block: "center" });
  if (tap && !hasFailed) {
    // As an action, it rests after a tap like any other, so that a double tap cannot land on it.
    const takeBack = button("Take back");
    takeBack.dataset.action = TAKE_BACK;
    showNotice(root, `Waiting for the calculator: “${tap.label}”. ${remark}`, takeBack);
  } else if (buttonFor(TAKE_BACK)) part(root, "notice").replaceChildren();
}
