// Keeps a calculator page's inputs in the address bar, and brings the user back to them.

import { ifStorageWorks, rememberedQuery, rememberQuery } from "./hints.js";
import { pagePath, site } from "./site.js";

// Safari throws after 100 history updates in 30 seconds.
const INTERVAL_MS = 350;

/** @typedef {Record<string, string>} Fields */
/** @typedef {{shown: string, own: string, remembered: string}} Address */

/** @type {(() => void) | null} */
let pending = null;
let resting = false;
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let isReload = visit?.type === "reload";

function flush() {
  const update = pending;
  pending = null;
  resting = update !== null;
  if (!update) return;
  setTimeout(flush, INTERVAL_MS);
  update();
}

/** Writes any throttled update to the address now, so that Back finds the last edit. */
export function settle() {
  pending?.();
  pending = null;
}

function ownQuery() {
  return /** @type {string} */ (history.state?.query ?? location.search);
}

/**
 * Updates the address bar, at most once in each interval.
 * @param {Address} address
 */
export function show({ shown, own, remembered }) {
  const { pathname } = location;
  saveNewest({ query: own });
  if (remembered) rememberQuery(pagePath(), remembered);
  pending = () => {
    history.replaceState(
      own ? { query: own } : null,
      "",
      `${pathname}${shown && `?${shown}`}${location.hash}`,
    );
    const session = readSession(pathname);
    if (session) writeSession(pathname, { ...session, of: own });
  };
  if (!resting) flush();
}

/**
 * The newest inputs, kept in sessionStorage for a reload, since the address lags behind typing.
 * @typedef {{query: string, gestures: import("./requests.js").Gesture[], draft: Fields}} Newest
 * @typedef {Newest & {of: string}} Session
 */

const sessionKey = (/** @type {string} */ pathname) => `travelrules:${pathname}:newest`;

/** @returns {Session | undefined} */
function readSession(/** @type {string} */ pathname) {
  return ifStorageWorks(() => JSON.parse(sessionStorage.getItem(sessionKey(pathname)) ?? ""));
}

/**
 * @param {string} pathname
 * @param {Session} session
 */
function writeSession(pathname, session) {
  ifStorageWorks(() => sessionStorage.setItem(sessionKey(pathname), JSON.stringify(session)));
}

/** @param {Partial<Newest>} newest the inputs, and typing that is not in force */
export function saveNewest(newest) {
  writeSession(location.pathname, { ...current(), ...newest, of: ownQuery() });
}

function current() {
  const session = readSession(location.pathname);
  return session?.of === ownQuery() ? session : { query: ownQuery(), gestures: [], draft: {} };
}

/**
 * Returns the inputs to open the page with, from its address or from before a reload.
 * @returns {Newest}
 */
export function read() {
  // A link that is too long for a server comes after the #.
  const long = location.hash.startsWith("#?") && location.hash.slice(1);
  // Either link was for this user alone, so it should not stay where it could be shared.
  if (long || new URLSearchParams(location.search).get("house") === "mine") {
    history.replaceState({ query: long || location.search }, "", location.pathname);
  }
  // A reload may have set out before the last change to the address.
  const newest = (isReload && readSession(location.pathname)) || current();
  isReload = false;
  saveNewest(newest);
  return newest;
}

/**
 * Goes to an address by clicking a link, so that `navigation.js` can stay in the document.
 * @param {string} href
 */
export function go(href) {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}

/**
 * Points a menu link at a calculator as the user left it, even after a restart. Between the views
 * of a voyage it leads to the same voyage, and from elsewhere Python finds the latest.
 * @param {HTMLAnchorElement} link
 */
function resume(link) {
  const [fromVoyage, toVoyage] = [location, link].map((url) =>
    site.voyagePages.includes(pagePath(url)),
  );
  const voyage = fromVoyage ? current().query.replace("?", "") : "";
  const query = toVoyage ? voyage : rememberedQuery(pagePath(link));
  // The map gives its days for the ship and the weather that the front page has just shown.
  const isFrontToMap = !pagePath() && pagePath(link) === "calculators/map/";
  const trip = isFrontToMap ? `&${new URLSearchParams({ trip: current().query })}` : "";
  link.hash = query + trip && `?${query}${trip}&resumed=yes`;
}

/**
 * Finds the button that a plain link to another view of the same voyage stands for.
 * @param {HTMLAnchorElement} link
 */
function buttonFor(link) {
  if (link.search || link.hash || !site.voyagePages.includes(pagePath())) return undefined;
  const buttons = /** @type {HTMLAnchorElement[]} */ ([
    ...document.querySelectorAll('[data-part="details"] a[data-onward]'),
  ]);
  return buttons.find((each) => each !== link && each.pathname === link.pathname);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  settle();
  const isMenu = link.closest(".tr-tabs, .tr-switch, .md-nav--primary");
  const hasAnchor = link.hash && !link.hash.startsWith("#?");
  if (isMenu && !hasAnchor && link.pathname !== location.pathname) resume(link);
  const button = !isMenu && buttonFor(link);
  if (!button) return;
  event.preventDefault();
  button.click();
});

/**
 * Returns session storage for an embedded example's edits, since it has no address of its own.
 * @param {string} id
 */
export function exampleMemory(id) {
  const key = `travelrules:${location.pathname}#${id}`;
  if (visit?.type === "navigate") ifStorageWorks(() => sessionStorage.removeItem(key));
  return {
    /** @type {Fields | undefined} */
    kept: ifStorageWorks(() => JSON.parse(sessionStorage.getItem(key) ?? "")),
    keep: (/** @type {Fields} */ fields) =>
      ifStorageWorks(() => sessionStorage.setItem(key, JSON.stringify(fields))),
  };
}
