// Patches Python's HTML into the page, and reads and fills the texts of its controls.

import morphdom from "./morphdom.js";
import { unfold } from "./site.js";

/**
 * Patches an element to match `html`, leaving the focus, the caret and open folds as they are.
 * @param {Element} element
 * @param {string} html
 * @param {boolean} everyControl also reset controls whose markup has not changed
 */
export function morph(element, html, everyControl = false) {
  const wanted = /** @type {Element} */ (element.cloneNode(false));
  wanted.innerHTML = html;
  morphdom(element, wanted, {
    childrenOnly: true,
    onBeforeElUpdated(/** @type {Element} */ from, /** @type {Element} */ to) {
      if (from instanceof HTMLDetailsElement && from.open) to.setAttribute("open", "");
      // What a later reply will replace stays meanwhile, so that nothing below it jumps.
      if (to.hasAttribute("data-awaited")) {
        from.toggleAttribute("data-awaited", true);
        return false;
      }
      return everyControl || !from.isEqualNode(to);
    },
  });
}

/**
 * @param {Element} root
 * @param {string} name a control's name, or a button's action or verb
 */
export function focusOn(root, name) {
  const quoted = CSS.escape(name);
  const selector = `[name="${quoted}"], [data-action="${quoted}"], [data-action^="${quoted}?"]`;
  const inNotice = root.querySelector('[data-part="notice"]')?.querySelector(selector);
  const target = /** @type {HTMLElement | null} */ (inNotice ?? root.querySelector(selector));
  unfold(target);
  // A floating editor must not cover the button that opened it.
  if (target?.closest(".tr-sheet") && document.activeElement?.closest("table")) {
    document.activeElement.scrollIntoView();
  }
  target?.focus();
  if (target instanceof HTMLInputElement) target.select();
}

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * Returns the controls' texts by name. Of a row of radio buttons, only the checked one counts.
 * @param {Element} root
 */
export function textsIn(root) {
  const controls = /** @type {Control[]} */ ([
    ...root.querySelectorAll('[name]:not([type="radio"]:not(:checked))'),
  ]);
  return Object.fromEntries(controls.map((each) => [each.name, textOf(each)]));
}

/** @param {Control} control */
export function textOf(control) {
  return "checked" in control && control.type === "checkbox" && !control.checked
    ? ""
    : control.value;
}

/**
 * @param {Element} root
 * @param {Record<string, string>} texts by control name
 */
export function fill(root, texts) {
  for (const control of /** @type {Control[]} */ ([...root.querySelectorAll("[name]")])) {
    if (!Object.hasOwn(texts, control.name)) continue;
    const ticks = control.type === "checkbox" || control.type === "radio";
    if (ticks && "checked" in control) control.checked = texts[control.name] === control.value;
    else control.value = texts[control.name];
  }
}
