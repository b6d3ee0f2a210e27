// The games that are under way, found without waiting for Python.

import { rootUrl } from "./site.js";
import * as storage from "./storage.js";

/** @param {string} playing a stored game's identity */
export const queryOf = (playing) => String(new URLSearchParams({ playing, house: "mine" }));

/**
 * @param {string[]} starts of their keys
 * @returns the latest first
 */
export function playedGames(starts) {
  const games = Object.entries(storage.read(starts)).flatMap(([key, text]) => {
    try {
      const { title, is_over, saved_at, deleted_at } = JSON.parse(text);
      const [page, identity] = key.split("/");
      const query = queryOf(identity);
      return title && !deleted_at ? [{ page, identity, query, title, is_over, saved_at }] : [];
    } catch {
      return [];
    }
  });
  return games.sort((one, other) => other.saved_at - one.saved_at);
}

/** @param {string[]} starts */
export const gamesUnderWay = (starts) => playedGames(starts).filter(({ is_over }) => !is_over);

/** @param {string} shown the identity of the game on this page, if any */
export function offerGames(shown) {
  const list = document.querySelector("[data-continue]");
  if (!(list instanceof HTMLElement)) return;
  const games = gamesUnderWay((list.dataset.continue ?? "").split(" "));
  const [latest, ...others] = games.filter(({ identity }) => identity !== shown);
  list.replaceChildren();
  if (!latest) return;
  const { title, page, query } = latest;
  list.append(linkButton(`Continue ${title}`, `calculators/${page}/?${query}`));
  if (others.length) list.append(linkButton(`${others.length} more`, "table/saved/"));
}

/**
 * @param {string} textContent
 * @param {string} address
 */
function linkButton(textContent, address) {
  const href = new URL(address, rootUrl);
  return Object.assign(document.createElement("a"), { className: "tr-button", href, textContent });
}
