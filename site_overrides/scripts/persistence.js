// The browser's promise not to erase the site's storage for space. Firefox puts the question to
// the reader, so only a button that explains it ever asks.
import { rootUrl } from "./site.js";
import { ifStorageWorks } from "./storage.js";

const ASKED = `travelrules:${rootUrl.pathname}asked-to-keep`;

/** Styles show the warning and its button by this. */
export async function showWhetherKept() {
  if (!navigator.storage?.persist) return;
  const isKept = await navigator.storage.persisted().catch(() => false);
  const wasAsked = ifStorageWorks(() => localStorage.getItem(ASKED));
  document.documentElement.dataset.promise = isKept ? "given" : wasAsked ? "refused" : "unasked";
}

/** @returns {Promise<string>} what to tell the reader */
export async function askToBeKept() {
  ifStorageWorks(() => localStorage.setItem(ASKED, "yes"));
  const isKept = await navigator.storage.persist().catch(() => false);
  document.documentElement.dataset.promise = isKept ? "given" : "refused";
  return isKept
    ? "This browser will not erase your saves to make room."
    : "This browser would not promise. Keep a copy as a file, or add the site to your Home Screen.";
}
