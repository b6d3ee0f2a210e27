// Keeps a calculator page's inputs in the address bar.

import { rootUrl, site } from "./site.js";

// Safari throws after 100 history updates in 30 seconds.
const INTERVAL_MS = 350;

/** @type {(() => void) | null} */
let pending = null;
let resting = false;

function flush() {
  const update = pending;
  pending = null;
  resting = update !== null;
  if (!update) return;
  setTimeout(flush, INTERVAL_MS);
  update();
}

/** Puts the last edit in the address now, so that coming back to this page finds it. */
export function settle() {
  pending?.();
  pending = null;
}

/**
 * @param {string} query
 * @param {boolean} tooLong for a server, so that only the history entry may keep it
 * @param {boolean} ownRules false while someone else's link sets the rules
 */
export function show(query, tooLong, ownRules) {
  const search = query && !tooLong ? `?${query}` : "";
  // Coming back to one's own inputs should follow one's own rules, even if they have changed.
  const own = new URLSearchParams(query);
  if (ownRules) own.set("house", "mine");
  const state = query ? { query: own.toString() } : null;
  pending = () => {
    history.replaceState(state, "", location.pathname + search + location.hash);
    remember(search && `?${own}`);
  };
  if (!resting) flush();
}

/**
 * Pages that show the same inputs share what is remembered.
 * @param {string} pathname
 */
function memoryKey(pathname) {
  const twin = site.twins[pathname.slice(rootUrl.pathname.length)];
  return `travelrules:${twin ? rootUrl.pathname + twin : pathname}:inputs`;
}

/** @param {string} search */
function remember(search) {
  try {
    sessionStorage.setItem(memoryKey(location.pathname), search);
  } catch {}
}

/**
 * The menu leads back to a calculator as this tab left it.
 * @param {HTMLAnchorElement} link
 */
function resume(link) {
  try {
    link.search = sessionStorage.getItem(memoryKey(link.pathname)) ?? "";
  } catch {}
}

/** @returns {{query: string, edits: Record<string, string>}} */
export function read() {
  // That link was for this reader alone, so it should not stay where it could be shared.
  if (new URLSearchParams(location.search).get("house") === "mine") {
    history.replaceState({ query: location.search }, "", location.pathname);
  }
  return { query: history.state?.query ?? location.search, edits: history.state?.edits ?? {} };
}

/** @param {Record<string, string>} edits what Python has not seen yet, to put back afterwards */
export function reloadKeeping(edits) {
  settle();
  history.replaceState({ ...history.state, edits }, "");
  location.reload();
}

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (!link) return;
  settle();
  if (
    link.closest(".tr-tabs, .md-nav--primary") &&
    !link.hash &&
    link.pathname !== location.pathname
  ) {
    resume(link);
  }
});
