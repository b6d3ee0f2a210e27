// Selects a text box's contents when it gets the focus, and keeps the focused control in view.

import { element } from "./site.js";

const ROOM_PX = 8;

/** @param {Element} focused */
function coveredHeight(focused) {
  const header = element(".md-header").offsetHeight;
  const answer = focused.closest(".tr-widget")?.querySelector(".tr-answer");
  if (!answer || answer.contains(focused)) return header;
  return getComputedStyle(answer).position === "sticky" ? header + answer.clientHeight : header;
}

/** @param {EventTarget | null} target */
function asBox(target) {
  return target instanceof HTMLInputElement && target.matches('.tr-widget [type="text"]')
    ? target
    : undefined;
}

/**
 * Selects a box's text on focus, since a value is usually replaced. A second tap places the caret.
 */
export function selectOnFocus() {
  /** @type {(HTMLInputElement | undefined)[]} */
  let [leftWithTheWindow, tapped] = [];
  addEventListener("focusout", ({ target }) => {
    leftWithTheWindow = target === document.activeElement ? asBox(target) : undefined;
  });
  addEventListener("focusin", ({ target, isTrusted }) => {
    // The user may come back from another app in the middle of a word.
    if (isTrusted && target !== leftWithTheWindow) asBox(target)?.select();
  });
  addEventListener("pointerdown", ({ target, pointerType }) => {
    const box = asBox(target);
    tapped = box === document.activeElement ? undefined : box;
    // A phone keeps a selection that is tapped.
    if (!tapped && pointerType === "touch")
      box?.setSelectionRange(box.selectionEnd, box.selectionEnd);
  });
  // Safari places the caret after the focus has come, and before the click.
  addEventListener("click", ({ target, isTrusted }) => {
    if (isTrusted && target === tapped && tapped.selectionStart === tapped.selectionEnd)
      tapped.select();
  });
}

/** Scrolls a control that Tab has reached out from under the header or the sticky answer. */
export function keepFocusInView() {
  addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab" || !(target instanceof Element) || !target.closest(".md-content")) return;
    if (target.closest(".tr-header-tools, .tr-menu")) return;
    const clearance = target.getBoundingClientRect().top - coveredHeight(target);
    if (clearance < 0) scrollBy(0, clearance - ROOM_PX);
  });
}
