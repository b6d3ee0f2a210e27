// The entry script of every page. It loads the widgets' scripts only when something needs them.

import "./address.js";
import { keepFocusInView, selectOnFocus } from "./focus.js";
import { expectsOtherRules, HAS_HOUSE_RULES, hint } from "./hints.js";
import { setUpMenu } from "./menu.js";
import { setUpOffline } from "./offline.js";
import { setUpSearch } from "./search.js";
import { isReturn, reveal } from "./site.js";

const TOUCHES = ["focusin", "input", "click"];
/** The localStorage key under which versions 1 to 3 kept house rules. */
const OLD_HOUSE_RULES = ":house";

/** The events on widgets that came while their scripts were loading, to be replayed.
 * @type {Event[]} */
const missed = [];
const isCalculator = Boolean(document.querySelector(".tr-tool"));

async function loadWidgets() {
  try {
    await (isCalculator ? import("./navigation.js") : import("./page.js"));
  } catch (error) {
    /** @type {any} */ (window).scriptsFailed();
    throw error;
  } finally {
    for (const type of TOUCHES) removeEventListener(type, onTouch);
  }
  for (const { type, target } of missed.splice(0))
    target?.dispatchEvent(new Event(type, { bubbles: true }));
}

/** @param {Event} event */
function onTouch(event) {
  const root = /** @type {Element} */ (event.target).closest?.(".tr-widget");
  if (!(root instanceof HTMLElement)) return;
  if (event.type === "input") Object.assign(root.dataset, { state: "busy", stale: "" });
  missed.push(event);
  loadWidgets();
}

function loadWidgetsWhenNeeded() {
  for (const form of document.querySelectorAll("fieldset[data-part]")) {
    form.removeAttribute("disabled");
  }
  for (const type of TOUCHES) addEventListener(type, onTouch);
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => hint(HAS_HOUSE_RULES) && loadWidgets());
  }
  lookForHouseRules().catch(() => {});
}

/**
 * Looks in the store for house rules, in case their hint was lost. A user with no database is
 * spared loading the scripts.
 */
async function lookForHouseRules() {
  const databases = await indexedDB.databases?.();
  if (databases?.length === 0 && !hint(OLD_HOUSE_RULES)) return;
  const { houseRules } = await import("./house-rules.js");
  if (await houseRules()) loadWidgets();
}

// A user who comes back to a page may have left edits in its examples.
if (isCalculator || expectsOtherRules() || isReturn) loadWidgets();
else loadWidgetsWhenNeeded();

reveal(location.hash)?.scrollIntoView();
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("click", ({ target }) => {
  const element = /** @type {Element} */ (target);
  reveal(element.closest("a")?.hash ?? "");
  if (element.closest("[data-print]")) print();
});

// Paper cannot be tapped, so folds are opened while the page prints.
addEventListener("beforeprint", () => {
  const shut = [...document.querySelectorAll("article details:not([open], form *)")];
  for (const fold of shut) fold.toggleAttribute("open");
  const shutAgain = () => {
    for (const fold of shut) fold.removeAttribute("open");
  };
  addEventListener("afterprint", shutAgain, { once: true });
});

keepFocusInView();
selectOnFocus();
setUpMenu();
setUpSearch();
setUpOffline();
