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
 * Creates an element with these properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} [onclick]
 */
export function button(label, onclick) {
  return make("button", { type: "button", className: "tr-button tr-small", onclick }, label);
}

/** @param {string} selector of something that every page has */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Makes one of the theme's panels work by keyboard. Its icon in the header, which is a label,
 * becomes a button, and the panel closes when the focus leaves it.
 * @param {HTMLInputElement} toggle the checkbox that opens the panel
 * @param {Element} panel
 * @param {string} name
 */
export function setUpPanel(toggle, panel, name) {
  const label = element(`.md-header__button[for="${toggle.id}"]`);
  const opener = button("", () => toggle.click());
  Object.assign(opener, { className: label.className, ariaLabel: name, ariaExpanded: "false" });
  // The theme's styles find it by this.
  opener.setAttribute("for", toggle.id);
  opener.append(...label.children);
  label.replaceWith(opener);
  toggle.addEventListener("change", () => {
    opener.ariaExpanded = String(toggle.checked);
  });
  addEventListener("focusin", ({ target }) => {
    if (toggle.checked && !panel.contains(/** @type {Node} */ (target))) toggle.click();
  });
  return opener;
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
