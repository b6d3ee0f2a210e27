// Caches the HTML last drawn for each game, to show until Python has started. Any failure counts as
// a cache miss.

import { transact } from "./database.js";
import { checksum, site } from "./site.js";

/** @typedef {import("./store.js").Texts} Texts */

/** @param {Texts} records */
function stampOf(records) {
  return checksum(
    JSON.stringify([site.build, site.scripts, site.style, Object.entries(records).sort()]),
  );
}

/**
 * @param {string} game its key
 * @param {Texts} records that it was drawn from
 * @param {Texts} parts
 */
export function keepScreen(game, records, parts) {
  const screen = { stamp: stampOf(records), parts };
  return transact(["screens"], "readwrite", (transaction) =>
    transaction.objectStore("screens").put(screen, game),
  ).catch(() => {});
}

/**
 * @param {string} game
 * @param {Texts} records
 * @returns {Promise<Texts | undefined>} its parts, if this build drew them from just these records
 */
export async function keptScreen(game, records) {
  const screen = await transact(["screens"], "readonly", (transaction) =>
    transaction.objectStore("screens").get(game),
  ).catch(() => undefined);
  return screen?.stamp === stampOf(records) ? screen.parts : undefined;
}
