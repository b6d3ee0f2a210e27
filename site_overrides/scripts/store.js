// The store: reads and writes everything that the user keeps, in IndexedDB. Each record is text
// that only Python reads. A game also has a summary, so that it can be listed and found without
// being read.

import { INDEXES, lookUp, OPENED_LATE, transact } from "./database.js";
import { HAS_HOUSE_RULES, HAS_VOYAGES, ifStorageWorks, setHint } from "./hints.js";
import { PREFIX } from "./site.js";

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{key: string, title: string, is_played: boolean, is_over: boolean, saved_at: number,
 *   deleted_at: number, identities: string[]}} Summary
 * @typedef {{key: string, text: string, summary?: Summary}} Row
 *
 * @typedef {object} Change
 * @property {string} key
 * @property {string | undefined} before the text that it was made from
 * @property {string} [text] with none, the record is erased
 * @property {Summary} [summary]
 * @property {ArrayBuffer} [picture] not a Blob, which Safari will not store in a private window
 *
 * @typedef {object} Wanted
 * @property {string[]} [kinds] the starts of keys
 * @property {string[]} [identities] of games
 * @property {string} [index] "latest" for the latest games' summaries, or "all"
 *
 * @typedef {object} Contents
 * @property {Texts} records
 * @property {Summary[]} summaries the latest first
 * @property {string[]} unsaved the keys of changes that only this page holds
 * @property {boolean} unread the read failed, so there may be more
 */

export const HOUSE = "house";
/** The key prefixes of the records that every page needs. */
export const ON_EVERY_PAGE = [HOUSE, "unreadable/"];
export const ALL_BUT_GAMES = [...ON_EVERY_PAGE, "ship/", "boat/", "prompt/", "map/"];

/** The number of latest games in the short index, and also the number of games under way. */
const LATEST = 15;

/**
 * The changes that the browser refused to store. They last as long as the page, and those of one
 * batch are kept or dropped together.
 * @type {Map<string, Change & {batch: Change[]}>}
 */
const unsaved = new Map();
/** Each record as this page last saw it, so that play can go on if a read fails.
 * @type {Map<string, Row>} */
const lastSeen = new Map();
const otherTabs = ifStorageWorks(() => new BroadcastChannel(PREFIX));

/**
 * Reads records and summaries, with any unsaved changes laid over them.
 * @param {Wanted} wanted
 * @returns {Promise<Contents>} what is stored, under any changes that are unsaved
 */
export async function read(wanted) {
  const { kinds = [], identities = [] } = wanted;
  const isWanted = (/** @type {Partial<Row>} */ { key = "", summary }) =>
    kinds.some((kind) => key.startsWith(kind)) ||
    identities.some((each) => summary?.identities.includes(each));
  const found = await load(wanted).catch(() => undefined);
  const rows = found?.rows ?? [...lastSeen.values()].filter(isWanted);
  const records = new Map(rows.map(({ key, text }) => [key, text]));
  const summaries = new Map(found?.summaries.map((each) => [each.key, each]));
  for (const row of rows) lastSeen.set(row.key, row);
  for (const change of unsaved.values()) {
    const { key, text, summary } = change;
    if (text && isWanted(change)) records.set(key, text);
    else records.delete(key);
    if (summary) summaries.set(key, summary);
    else summaries.delete(key);
  }
  return {
    records: Object.fromEntries(records),
    summaries: [...summaries.values()].sort((one, other) => other.saved_at - one.saved_at),
    unsaved: unsavedKeys(),
    unread: !found,
  };
}

/**
 * @param {Wanted} wanted
 * @returns {Promise<{rows: Row[], summaries: Summary[]}>}
 */
function load({ kinds = [], identities = [], index }) {
  return transact(["records", "summaries"], "readonly", async ({ records, summaries }) => {
    const rows = [
      ...kinds.map((kind) => records.getAll(IDBKeyRange.bound(kind, `${kind}\uffff`))),
      ...identities.map((each) => records.index("identity").getAll(each)),
    ];
    const lists = index === "all" ? [summaries.getAll()] : [];
    if (index === "latest") {
      lists.push(...INDEXES.map((name) => summaries.index(name).getAll(null, LATEST)));
    }
    const [found, listed] = await Promise.all([Promise.all(rows), Promise.all(lists)]);
    // Another tab's write drops an unsaved change. A game's address still has it, so its page asks.
    for (const { key, before, batch } of unsaved.values()) {
      if ((await records.get(key))?.text === before) continue;
      for (const each of unsaved.values()) if (each.batch === batch) unsaved.delete(each.key);
    }
    return { rows: found.flat(), summaries: listed.flat().map(({ summary }) => summary) };
  });
}

/** @param {Summary} game */
export const isUnderWay = (game) => game.is_played && !game.is_over && !game.deleted_at;

export const unsavedKeys = () => [...unsaved.keys()].sort();

/**
 * Stores all of the changes or none. If the browser will not, this page holds them.
 * @param {Change[]} changes
 * @param {boolean} [isBlind] they were made after a failed read, so trying again would not help
 * @returns {Promise<boolean>} false if another tab has changed one of these records first
 */
export async function write(changes, isBlind = false) {
  const isCurrent = (/** @type {Change} */ { key, before }) =>
    !unsaved.has(key) || unsaved.get(key)?.text === before;
  if (!changes.every(isCurrent)) return false;
  const whole = changes.map((change) => {
    const earlier = unsaved.get(change.key) ?? change;
    return { ...change, before: earlier.before, picture: change.picture ?? earlier.picture };
  });
  const isSaved = await commit(whole).catch(() => undefined);
  if (isSaved === false && !isBlind) return false;
  if (!isSaved) for (const change of whole) unsaved.set(change.key, { ...change, batch: whole });
  // This write may have made room for the unsaved changes.
  else if (unsaved.size) await commit([...unsaved.values()]).catch(() => {});
  return true;
}

/**
 * Writes the changes in one transaction, if each record is still as it was read.
 * @param {Change[]} changes
 */
async function commit(changes) {
  /** @type {import("./database.js").Table[]} */
  const tables = ["records", "summaries", "pictures", "screens"];
  const isSaved = await transact(tables, "readwrite", async (all) => {
    const { records, summaries, pictures } = all;
    const stored = await Promise.all(changes.map(({ key }) => records.get(key)));
    if (changes.some(({ before }, at) => stored[at]?.text !== before)) return false;
    for (const { key, text, summary, picture } of changes) {
      if (!text) await Promise.all(tables.map((name) => all[name].delete(key)));
      else await records.put({ key, text, summary });
      if (summary) await summaries.put(indexed(summary));
      if (text && picture) await pictures.put(picture, key);
    }
    return true;
  });
  if (!isSaved) return false;
  for (const { key, text, summary } of changes) {
    unsaved.delete(key);
    if (text) lastSeen.set(key, { key, text, summary });
    else lastSeen.delete(key);
    if (key === HOUSE) setHint(HAS_HOUSE_RULES, inForce(text) && "yes");
  }
  if (changes.some(({ key, text }) => text && key.startsWith("play/"))) setHint(HAS_VOYAGES, "yes");
  otherTabs?.postMessage("changed");
  return true;
}

/**
 * Makes a summary's row. An index leaves out any row that lacks its field, and sorts upwards.
 * @param {Summary} summary
 */
function indexed(summary) {
  const latest = summary.deleted_at ? undefined : -summary.saved_at;
  return { summary, latest, underWay: isUnderWay(summary) ? latest : undefined };
}

/**
 * @param {string} [text] of the house rules' record
 * @returns that text, or a blank if it holds no rule
 */
export function inForce(text = "") {
  return ifStorageWorks(() => Object.keys(JSON.parse(text).inputs).length) === 0 ? "" : text;
}

/**
 * @param {string} key of its map
 * @returns {Promise<ArrayBuffer | undefined>} nothing if it is missing, or cannot be read
 */
export async function readPicture(key) {
  return unsaved.get(key)?.picture ?? lookUp("pictures", key);
}

/** @param {() => void} listener called when another tab or page may have changed a record */
export function onChange(listener) {
  otherTabs?.addEventListener("message", listener);
  addEventListener(OPENED_LATE, listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
