// The browser's promise not to erase the site's storage for space. Firefox puts the question to
// the reader, so only a button that explains it ever asks.

/** Styles show that button by this. */
export async function showWhetherKept() {
  if (!navigator.storage?.persist) return;
  const isKept = await navigator.storage.persisted().catch(() => false);
  document.documentElement.toggleAttribute("data-may-ask", !isKept);
}

/** @returns {Promise<string>} what to tell the reader */
export async function askToBeKept() {
  const isKept = await navigator.storage.persist().catch(() => false);
  document.documentElement.toggleAttribute("data-may-ask", !isKept);
  return isKept
    ? "This browser will not erase your saves to make room."
    : "This browser would not promise. Export them now and then.";
}
