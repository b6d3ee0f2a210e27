// Moves between calculators without leaving the document. Firefox, and any browser without shared
// workers, would otherwise start Python again for each one.

import * as address from "./address.js";
import { closeMenu } from "./menu.js";
import { enter, leave, prepare } from "./page.js";
import { reveal, rootUrl, site } from "./site.js";

/** The selectors of everything that differs from one calculator's page to the next. */
const PARTS = [
  "title",
  "#tr-site",
  "#__config",
  '[data-md-component="skip"]',
  '[data-md-component="header-topic"]',
  ".md-nav--primary",
  ".md-sidebar--secondary",
  "#tr-content",
];
// After this, the browser's own navigation takes over, with its own sign of progress.
const PATIENCE_MS = 5000;
const IDLE_MS = 600;

/** @type {Map<string, string>} */
const fetched = new Map();
/** The number of the latest navigation, so that an earlier one that is still loading gives way. */
let moves = 0;

const content = () => /** @type {HTMLElement} */ (document.getElementById("tr-content"));

/**
 * @param {string} pathname
 * @returns {Promise<Document | null>} null if it did not load, or belongs to a newer deploy
 */
async function load(pathname) {
  try {
    const text =
      fetched.get(pathname) ??
      (await (await fetch(pathname, { signal: AbortSignal.timeout(PATIENCE_MS) })).text());
    const page = new DOMParser().parseFromString(text, "text/html");
    const { build, scripts, style } = JSON.parse(page.getElementById("tr-site")?.textContent ?? "");
    if (build !== site.build || scripts !== site.scripts || style !== site.style) return null;
    await prepare(page);
    fetched.set(pathname, text);
    return page;
  } catch {
    return null;
  }
}

/** @param {Document} page */
function show(page) {
  site.root = JSON.parse(page.getElementById("tr-site")?.textContent ?? "").root;
  for (const unwanted of page.querySelectorAll("noscript")) unwanted.remove();
  for (const selector of PARTS) {
    document.querySelector(selector)?.replaceWith(page.querySelector(selector) ?? "");
  }
  const { readyForFirstPaint, document$ } = /** @type {any} */ (window);
  readyForFirstPaint();
  // The theme sets its components up again on this signal.
  setTimeout(() => document$?.next(document));
  closeMenu();
  enter();
  // A screen reader then announces the new page, and Tab starts there.
  const heading = content().querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/**
 * @param {HTMLAnchorElement} link
 * @param {MouseEvent} click
 */
function leadsToCalculator(link, click) {
  const modified = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (click.defaultPrevented || click.button !== 0 || modified || link.target) return false;
  const jump = link.hash && link.pathname + link.search === location.pathname + location.search;
  return (
    !jump && site.calculators.some((page) => rootUrl.href + page === link.origin + link.pathname)
  );
}

// These stay in the document, so they must not depend on its address.
const staying = "a.md-logo, link[rel$=icon], link[rel=manifest]";
for (const link of document.querySelectorAll(staying)) {
  link.setAttribute("href", /** @type {HTMLAnchorElement} */ (link).href);
}

// A failure to preload the map's scripts is ignored, since the map page will meet it again.
const preload = () => import("./map/widget.js").catch(() => {});
addEventListener("tr-answered", () => setTimeout(preload, IDLE_MS), { once: true });

addEventListener("click", async (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || !leadsToCalculator(link, event)) return;
  event.preventDefault();
  const { href, pathname } = link;
  const move = ++moves;
  content().ariaBusy = "true";
  const page = await load(pathname);
  if (move !== moves) return;
  content().ariaBusy = null;
  address.settle();
  if (!page) return location.assign(href);
  leave();
  // Back can then show this page at once, in time for the browser to restore its scrolling.
  const left = location.pathname;
  if (!fetched.has(left)) setTimeout(() => load(left), 500);
  if (href === location.href) history.replaceState(null, "", href);
  else history.pushState(null, "", href);
  show(page);
  scrollTo(0, 0);
  reveal(location.hash)?.scrollIntoView();
});

addEventListener("popstate", async () => {
  const move = ++moves;
  content().ariaBusy = null;
  // An entry from before a jump to an anchor lacks the edits that have been made since.
  if (address.isSameVisit()) return address.update();
  leave();
  content().inert = true;
  const page = await load(location.pathname);
  if (move !== moves) return;
  if (!page) return location.reload();
  show(page);
  reveal(location.hash);
});
