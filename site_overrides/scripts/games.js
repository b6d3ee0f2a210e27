// Finds the games that are under way from their summaries, without waiting for Python.

import { CONTINUE, setHint } from "./hints.js";
import { make, rootUrl } from "./site.js";
import * as store from "./store.js";

/** @param {string} playing a stored game's identity */
export const queryOf = (playing) => String(new URLSearchParams({ playing, house: "mine" }));

/**
 * @param {store.Summary[]} summaries
 * @param {string} kinds the starts of their keys, with spaces between
 */
export function gamesUnderWay(summaries, kinds) {
  return summaries.filter(store.isUnderWay).flatMap(({ key, title }) => {
    const [page, identity] = key.split("/");
    return kinds.includes(`${page}/`) ? [{ page, identity, query: queryOf(identity), title }] : [];
  });
}

/**
 * Makes the link that continues the latest of these games, and one to the others.
 * @param {ReturnType<typeof gamesUnderWay>} games
 */
function linksTo([latest, ...others]) {
  const links = make("p", {});
  const offer = (/** @type {string} */ label, /** @type {string} */ address) =>
    links.append(make("a", { className: "tr-button", href: rootUrl.href + address }, label));
  if (latest) offer(`Continue ${latest.title}`, `calculators/${latest.page}/?${latest.query}`);
  if (others.length) offer("Others", "table/saved/");
  return links;
}

/**
 * Shows this page's links to games under way, and keeps the front page's for its first paint.
 * @param {string} shown the identity of the game on this page, if any
 */
export async function offerGames(shown) {
  const list = document.querySelector("[data-continue]");
  // Only a page with an index of games can change one.
  if (!list && !document.querySelector("[data-index]")) return;
  const { summaries } = await store.read({ index: "latest" });
  setHint(CONTINUE, linksTo(gamesUnderWay(summaries, "play/ chase/")).innerHTML);
  if (!(list instanceof HTMLElement)) return;
  const games = gamesUnderWay(summaries, list.dataset.continue ?? "");
  const links = linksTo(games.filter(({ identity }) => identity !== shown));
  // A link that is replaced between a finger's landing and its lifting takes no tap.
  if (links.innerHTML !== list.innerHTML) list.replaceChildren(...links.children);
}
