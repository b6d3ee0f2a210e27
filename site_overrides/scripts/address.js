// Keeps a calculator page's inputs in the address bar, and brings the user back to them.

import { hint, ifStorageWorks, setHint } from "./hints.js";
import { make, pagePath, site } from "./site.js";

// Safari throws after 100 history updates in 30 seconds.
const INTERVAL_MS = 350;

/**
 * @typedef {{shown: string, own: string, remembered: string}} Address
 *
 * @typedef {object} Visit the newest state of a page, which its address lags behind
 * @property {number} id which the page's entries in the history also hold
 * @property {string} path
 * @property {string} query that brings this user back to it
 * @property {import("./requests.js").Gesture[]} gestures typing that Python has yet to apply
 * @property {import("./store.js").Texts} draft typing that is not in force
 */

/** @type {Visit | undefined} */
let visit;
/** What the address bar should show after the path. */
let search = "";
let isPending = false;
let isResting = false;

/**
 * Keeps a value in this tab, for a reload or Back.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  ifStorageWorks(() => sessionStorage.setItem(`travelrules:${name}`, JSON.stringify(value)));
}

/** @param {string} name */
export function recall(name) {
  return ifStorageWorks(() => JSON.parse(sessionStorage.getItem(`travelrules:${name}`) ?? ""));
}

/** Returns the state to open the page with: that of an earlier visit, or else its address's. */
export function enter() {
  // A link that is too long for a server comes after the #.
  const long = location.hash.startsWith("#?") && location.hash.slice(1);
  const { id = Math.random(), query = long || location.search } = history.state ?? {};
  // Either link was for this user alone, so it should not stay where it could be shared.
  const isPrivate = long || new URLSearchParams(location.search).get("house") === "mine";
  history.replaceState({ id, query }, "", isPrivate ? location.pathname : location.href);
  search = location.search;
  const kept = recall(location.pathname);
  visit = kept?.id === id ? kept : { id, path: location.pathname, query, gestures: [], draft: {} };
  return /** @type {Visit} */ (visit);
}

export function leave() {
  visit = undefined;
}

/** Whether the current entry in the history is this page's, as after a jump to an anchor. */
export const isSameVisit = () =>
  visit?.path === location.pathname &&
  (history.state ? history.state.id === visit.id : !location.hash.startsWith("#?"));

/** @param {Partial<Visit>} newest */
export function save(newest) {
  if (visit) keep(visit.path, Object.assign(visit, newest));
}

/** @param {Address} address */
export function show({ shown, own, remembered }) {
  search = shown && `?${shown}`;
  save({ query: own });
  if (remembered) setHint(`last/${pagePath()}`, remembered);
  update();
}

/** Brings the address bar up to date, at most once in each interval. */
export function update() {
  isPending = true;
  if (isResting) return;
  settle();
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (isPending) update();
  }, INTERVAL_MS);
}

/** Makes any pending update now, so that Back finds the last edit. */
export function settle() {
  if (isPending && visit) {
    const { id, path, query } = visit;
    history.replaceState({ id, query }, "", `${path}${search}${location.hash}`);
  }
  isPending = false;
}

/**
 * Goes to an address by clicking a link, so that `navigation.js` can stay in the document.
 * @param {string} href
 */
export function go(href) {
  const link = document.body.appendChild(make("a", { href }));
  link.click();
  link.remove();
}

const showsAVoyage = (/** @type {{pathname: string}} */ url) =>
  site.voyagePages.includes(pagePath(url));

/**
 * Points a link at a calculator as the user left it, even after a restart. Between the views
 * of a voyage it leads to the same voyage, and from elsewhere Python finds the latest.
 * @param {HTMLAnchorElement} link
 */
function resume(link) {
  const here = visit?.query ?? "";
  const voyage = showsAVoyage(location) ? here.replace("?", "") : "";
  const query = showsAVoyage(link) ? voyage : hint(`last/${pagePath(link)}`);
  // The map gives its days for the ship and the weather that the front page has just shown.
  const isFrontToMap = !pagePath() && pagePath(link) === "calculators/map/";
  const trip = isFrontToMap ? `&${new URLSearchParams({ trip: here })}` : "";
  link.hash = query + trip && `?${query}${trip}&resumed=yes`;
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  settle();
  const isMenu = link.closest(".tr-tabs, .tr-switch, .tr-resumes, .md-nav--primary");
  const isInProse = !link.search && !link.closest(".tr-widget");
  const resumes = isMenu || (isInProse && showsAVoyage(location) && showsAVoyage(link));
  const hasAnchor = link.hash && !link.hash.startsWith("#?");
  if (resumes && !hasAnchor && link.pathname !== location.pathname) resume(link);
});
