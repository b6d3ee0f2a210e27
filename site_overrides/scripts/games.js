// Offers the games that are under way, without waiting for Python.

import { rootUrl } from "./site.js";
import * as storage from "./storage.js";

/** @param {string} shown the identity of the game on this page, if any */
export function offerGames(shown = "") {
  const list = document.querySelector("[data-continue]");
  if (!(list instanceof HTMLElement)) return;
  const starts = (list.dataset.continue ?? "").split(" ");
  const games = Object.entries(storage.read(starts)).flatMap(([key, text]) => {
    try {
      const { title, is_over, saved_at, deleted_at } = JSON.parse(text);
      const [page, identity] = key.split("/");
      const isUnderWay = title && !is_over && !deleted_at;
      return isUnderWay && identity !== shown ? [{ page, identity, title, saved_at }] : [];
    } catch {
      return [];
    }
  });
  const [latest, ...others] = games.sort((one, other) => other.saved_at - one.saved_at);
  list.replaceChildren();
  if (!latest) return;
  const query = new URLSearchParams({ playing: latest.identity, house: "mine" });
  list.append(linkButton(`Continue ${latest.title}`, `calculators/${latest.page}/?${query}`));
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
