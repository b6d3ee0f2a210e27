// Offers the games that are under way, without waiting for Python.

import { rootUrl } from "./site.js";
import * as storage from "./storage.js";

const MOST_OFFERED = 3;

/** @param {string} shown the identity of the game on this page, if any */
export function offerGames(shown = "") {
  const list = document.querySelector("[data-continue]");
  if (!(list instanceof HTMLElement)) return;
  const starts = (list.dataset.continue ?? "").split(" ");
  const games = Object.entries(storage.read(starts)).flatMap(([key, text]) => {
    try {
      const { title, is_over, saved_at } = JSON.parse(text);
      const [page, identity] = key.split("/");
      return title && !is_over && identity !== shown ? [{ page, identity, title, saved_at }] : [];
    } catch {
      return [];
    }
  });
  const links = games
    .sort((one, other) => other.saved_at - one.saved_at)
    .slice(0, MOST_OFFERED)
    .map(({ page, identity, title }) => {
      const query = new URLSearchParams({ playing: identity, house: "mine" });
      return Object.assign(document.createElement("a"), {
        className: "tr-button",
        href: new URL(`calculators/${page}/?${query}`, rootUrl),
        textContent: `Continue ${title}`,
      });
    });
  list.replaceChildren(...links);
}
