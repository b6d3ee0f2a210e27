// Asks the browser not to erase the site's storage for space. Firefox puts that question to the
// user, so only a button that explains it ever asks.

/** Marks the page if storage is not yet persistent, so that styles show the button that asks. */
export async function showWhetherKept() {
  if (!navigator.storage?.persist) return;
  const isKept = await navigator.storage.persisted().catch(() => false);
  document.documentElement.toggleAttribute("data-may-ask", !isKept);
}

/** @returns {Promise<string>} what to tell the user */
export async function askToBeKept() {
  const isKept = await navigator.storage.persist().catch(() => false);
  document.documentElement.toggleAttribute("data-may-ask", !isKept);
  return isKept
    ? "This browser will not erase your saves to make room."
    : "This browser would not promise. Export them now and then.";
}
