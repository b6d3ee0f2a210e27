// Reads the index that MkDocs writes, and makes a list item of each match.

import { make, pagePath, rootUrl } from "../site.js";
import { ranker, WORD } from "./ranking.js";

const MOST_RESULTS = 20;
const WORDS_BEFORE_MATCH = 8;
const WORDS_IN_EXCERPT = 28;

/** Fetches the index, and returns a function that lists the matches for a query. */
export async function readIndex() {
  const response = await fetch(new URL("search/search_index.json", rootUrl));
  /** @type {{docs: import("./ranking.js").Section[]}} */
  const { docs } = await response.json();
  // A calculator's heading is a question, and the menu has another name for it.
  const menu = /** @type {HTMLAnchorElement[]} */ ([
    ...document.querySelectorAll('.md-nav--primary .md-nav__link[href]:not([href^="#"])'),
  ]);
  const names = new Map(menu.map((link) => [pagePath(link), link.textContent?.trim()]));
  const sections = docs.map((each) => ({
    ...each,
    inMenu: names.get(each.location),
    title: plain(each.title),
    text: plain(each.text),
  }));
  const titles = new Map(sections.map(({ location, title }) => [location, title]));
  const rank = ranker(sections);
  return (/** @type {string} */ query) =>
    rank(query)
      .slice(0, MOST_RESULTS)
      .map((hit) => item(hit, titles));
}

/** @param {string} html */
function plain(html) {
  const template = make("template", { innerHTML: html.replace(/<\/(p|li|pre)>/g, " $&") });
  return template.content.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

/**
 * @param {string} text
 * @param {(word: string) => boolean} matches
 */
function marked(text, matches) {
  const pieces = text.split(new RegExp(`(${WORD.source})`, "u"));
  return pieces.map((piece) => (matches(piece) ? make("mark", {}, piece) : piece));
}

/**
 * @param {string} text
 * @param {(word: string) => boolean} matches
 */
function excerpt(text, matches) {
  const words = text.split(" ");
  const first = words.findIndex((word) => word.match(WORD)?.some(matches));
  const early = first < WORDS_IN_EXCERPT - WORDS_BEFORE_MATCH;
  const start = early ? 0 : first - WORDS_BEFORE_MATCH;
  const end = start + WORDS_IN_EXCERPT;
  return `${early ? "" : "… "}${words.slice(start, end).join(" ")}${end < words.length ? " …" : ""}`;
}

/**
 * @param {import("./ranking.js").Hit} hit
 * @param {Map<string, string>} titles by location
 */
function item({ section: { location, title, text }, matches }, titles) {
  const [page, anchor] = location.split("#");
  const heading = make("h2", {}, ...marked(title, matches));
  if (anchor) heading.append(" ", make("small", {}, titles.get(page) ?? ""));
  const body = make("p", {}, ...marked(excerpt(text, matches), matches));
  const article = make("div", { className: "md-search-result__article md-typeset" }, heading, body);
  const href = new URL(location, rootUrl).href;
  const link = make("a", { className: "md-search-result__link", href }, article);
  return make("li", { className: "md-search-result__item" }, link);
}
