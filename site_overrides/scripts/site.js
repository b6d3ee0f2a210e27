// The settings that the build wrote into the page, and the small helpers that every page needs.

/**
 * @typedef {object} Site
 * @property {string} root relative to the page now shown
 * @property {string[]} voyagePages the views of one voyage
 * @property {string[]} calculators the pages that can take each other's place in one document
 * @property {string} build
 * @property {string} scripts
 * @property {string} style
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("tr-site")?.textContent ?? "");

export const rootUrl = new URL(site.root, location.href);

const [load] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** Whether the user has come back to this document, by a reload or through the history. */
export const isReturn = load?.type !== "navigate";

/**
 * The prefix of every name in storage, since an account's sites on GitHub Pages share one origin.
 */
export const PREFIX = `travelrules:${rootUrl.pathname}`;

/**
 * A 32-bit FNV-1a hash, to notice that a text has changed.
 * @param {string} text
 */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length} ${hash}`;
}

/** Returns a page's path from the site's root. */
export function pagePath({ pathname } = /** @type {{pathname: string}} */ (location)) {
  return pathname.slice(rootUrl.pathname.length);
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const made = Object.assign(document.createElement("button"), {
    type: "button",
    className: "tr-button tr-small",
    textContent: label,
  });
  made.addEventListener("click", onClick);
  return made;
}

/** @param {string} selector of something that every page has */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Replaces one of the theme's header icons with a button, since a keyboard cannot work a label.
 * @param {HTMLInputElement} toggle the checkbox that the label ticks
 * @param {string} name
 */
export function headerButton(toggle, name) {
  const label = element(`.md-header__button[for="${toggle.id}"]`);
  const made = button("", () => toggle.click());
  Object.assign(made, { className: label.className, ariaLabel: name, ariaExpanded: "false" });
  // The theme's styles find it by this.
  made.setAttribute("for", toggle.id);
  made.append(...label.children);
  label.replaceWith(made);
  toggle.addEventListener("change", () => {
    made.ariaExpanded = String(toggle.checked);
  });
  return made;
}

/** @param {Element | null} target whose folds are to be opened, with its form if it is in an example */
export function unfold(target) {
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  // A click, since that is what makes the example fetch its form.
  const form = target?.closest(".tr-example")?.querySelector(".tr-try:not([open]) > summary");
  if (form instanceof HTMLElement) form.click();
  return target;
}

/** Opens the folds around an anchor, and returns its element. */
export const reveal = (/** @type {string} */ hash) =>
  unfold(document.getElementById(hash.slice(1)));
