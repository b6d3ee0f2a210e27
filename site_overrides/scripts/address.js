// Keeps a calculator page's inputs in the address bar.

// Safari throws after 100 history updates in 30 seconds.
const INTERVAL_MS = 350;

/** @type {(() => void) | null} */
let pending = null;
let resting = false;

function flush() {
  const update = pending;
  pending = null;
  resting = update !== null;
  if (!update) return;
  setTimeout(flush, INTERVAL_MS);
  update();
}

/**
 * A query too long for a server is kept in the history entry alone, so that a reload still has it.
 * @param {string} query
 * @param {boolean} tooLong
 */
export function show(query, tooLong) {
  const search = query && !tooLong ? `?${query}` : "";
  pending = () =>
    history.replaceState(tooLong ? { query } : null, "", location.pathname + search + location.hash);
  if (!resting) flush();
}

/** @returns {{query: string, edits: Record<string, string>}} */
export function read() {
  return { query: history.state?.query ?? location.search, edits: history.state?.edits ?? {} };
}

/** @param {Record<string, string>} edits what Python has not seen yet, to put back afterwards */
export function reloadKeeping(edits) {
  pending?.();
  history.replaceState({ ...history.state, edits }, "");
  location.reload();
}

// Going back should find the last edit, even if the link was followed at once.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) pending?.();
});
