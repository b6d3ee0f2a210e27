// Finds the games that are under way from their summaries, without waiting for Python.

import { rootUrl } from "./site.js";
import * as store from "./store.js";

/** @param {string} playing a stored game's identity */
export const queryOf = (playing) => String(new URLSearchParams({ playing, house: "mine" }));

/**
 * @param {store.Summary[]} summaries
 * @param {string[]} starts of their keys
 */
export function gamesUnderWay(summaries, starts) {
  return summaries.filter(store.isUnderWay).flatMap(({ key, title }) => {
    const [page, identity] = key.split("/");
    return starts.includes(`${page}/`) ? [{ page, identity, query: queryOf(identity), title }] : [];
  });
}

/**
 * Shows the link that continues the latest game, and one to the others.
 * @param {string} shown the identity of the game on this page, if any
 */
export async function offerGames(shown) {
  const list = document.querySelector("[data-continue]");
  if (!(list instanceof HTMLElement)) return;
  const { summaries } = await store.read({ index: "latest" });
  const games = gamesUnderWay(summaries, (list.dataset.continue ?? "").split(" "));
  const [latest, ...others] = games.filter(({ identity }) => identity !== shown);
  const links = [
    latest && linkButton(`Continue ${latest.title}`, `calculators/${latest.page}/?${latest.query}`),
    others.length && linkButton("Others", "table/saved/"),
  ].filter((each) => each instanceof HTMLElement);
  // A link that is replaced between a finger's landing and its lifting takes no tap.
  if (links.map((each) => each.outerHTML).join("") !== list.innerHTML)
    list.replaceChildren(...links);
}

/**
 * @param {string} textContent
 * @param {string} address
 */
function linkButton(textContent, address) {
  const href = new URL(address, rootUrl);
  return Object.assign(document.createElement("a"), { className: "tr-button", href, textContent });
}
