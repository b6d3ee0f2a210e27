// The browser brings what has the focus into the window, but may leave it under the header, or
// under an answer that sticks below the header.

import { element } from "./site.js";

const ROOM_PX = 8;

/** @param {Element} focused */
function coveredHeight(focused) {
  const header = element(".md-header").offsetHeight;
  const answer = focused.closest(".tr-widget")?.querySelector(".tr-answer");
  if (!answer || answer.contains(focused)) return header;
  return getComputedStyle(answer).position === "sticky" ? header + answer.clientHeight : header;
}

export function keepFocusInView() {
  addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab" || !(target instanceof Element) || !target.closest(".md-content")) return;
    const clearance = target.getBoundingClientRect().top - coveredHeight(target);
    if (clearance < 0) scrollBy(0, clearance - ROOM_PX);
  });
}
