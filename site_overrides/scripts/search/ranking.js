// Finds the sections of the site that match a query, and ranks them.

import MiniSearch from "./minisearch.js";
import { stemmer } from "./stemmer.js";

/**
 * @typedef {{location: string, title: string, text: string, inMenu?: string,
 *   tags?: string[], isRuling?: boolean}} Section
 * @typedef {{section: Section, matches: (word: string) => boolean}} Hit
 */

export const WORD = /[\p{L}\p{N}]+/gu;
const TITLE_WEIGHT = 4;
// A rule's anchor is its dotted name, as in #sea.tacking.
const RULE_NAME = /#(?!example\.|errata\.)\w+\.(.*)/;
const RULE_WEIGHT = 3;
const RULING_WEIGHT = 2;
const PAGE_WEIGHT = 2;
// A short rule that says a word once is more about it than a long one that says it twice.
const FAVOUR_SHORT_SECTIONS = { k: 0.5, b: 1, d: 0.5 };
const TYPO_SHARE = 0.3;
const NOT_FOR_PLAY = /^(manual|credits)\//;
const FILLER = new Set(
  "a an and are at by can do does for go how i in is it of on or s the to we what when with".split(
    " ",
  ),
);

/** @param {string} text */
const words = (text) => text.toLowerCase().match(WORD) ?? [];
/** @param {string} word */
const forms = (word) => [...new Set([word, stemmer(word)])];

/** @param {Section} section */
function weight({ location, isRuling }) {
  // A ruling, which gives its reason, is a fine point of some other rule.
  if (RULE_NAME.test(location)) return isRuling ? RULING_WEIGHT : RULE_WEIGHT;
  return location.includes("#") ? 1 : PAGE_WEIGHT;
}

/**
 * @param {Section[]} sections
 * @returns {(query: string) => Hit[]}
 */
export function ranker(sections) {
  const index = new MiniSearch({
    fields: ["title", "inMenu", "tags", "name", "text"],
    tokenize: words,
    processTerm: forms,
    searchOptions: {
      processTerm: (term) => term,
      boost: { title: TITLE_WEIGHT, tags: TITLE_WEIGHT },
      boostDocument: (id) => weight(sections[id]),
      bm25: FAVOUR_SHORT_SECTIONS,
    },
  });
  index.addAll(
    sections.map((section, id) => ({
      ...section,
      id,
      name: section.location.match(RULE_NAME)?.[1],
    })),
  );

  /**
   * @param {string[]} terms each matches by its stem, or as the start of a longer word
   * @param {"AND" | "OR"} combineWith
   * @param {number} fuzzy the share of a word's letters that may be wrong
   */
  function search(terms, combineWith, fuzzy) {
    const queries = terms.map((term) => ({
      queries: [stemmer(term), { queries: [term], prefix: true, fuzzy }],
      combineWith: /** @type {const} */ ("OR"),
    }));
    return index.search({ queries, combineWith });
  }

  return (query) => {
    const typed = words(query);
    const telling = typed.filter((word) => !FILLER.has(word));
    const terms = telling.length ? telling : typed;
    const exact = search(terms, "AND", 0);
    const found = exact.length ? exact : search(terms, "OR", TYPO_SHARE);
    // A page that is asked for by its name comes first, and otherwise the manual comes last.
    const tier = (/** @type {Section} */ { location, inMenu = "" }) =>
      `${words(inMenu)}` === `${typed}` ? -1 : Number(NOT_FOR_PLAY.test(location));
    return found
      .sort((first, second) => tier(sections[first.id]) - tier(sections[second.id]))
      .map((hit) => ({
        section: sections[hit.id],
        matches: (word) => forms(word.toLowerCase()).some((form) => hit.terms.includes(form)),
      }));
  };
}
