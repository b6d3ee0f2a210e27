// The search box. It replaces the theme's search, which cannot match "poling" to "poles".

import { element, setUpPanel } from "./site.js";

const toggle = /** @type {HTMLInputElement} */ (element("#__search"));
const input = /** @type {HTMLInputElement} */ (element(".md-search__input"));
const summary = element(".md-search-result__meta");
const list = element(".md-search-result__list");
/** @type {Promise<(query: string) => HTMLElement[]> | undefined} */
let finder;

/** @param {boolean} open */
function setOpen(open) {
  if (toggle.checked !== open) toggle.click();
}

async function showResults() {
  try {
    finder ??= import("./search/results.js").then(({ readIndex }) => readIndex());
    const items = (await finder)(input.value);
    list.replaceChildren(...items);
    if (!input.value.trim()) summary.textContent = "Type to start searching";
    else summary.textContent = items.length ? "Best matches first" : "Nothing matches";
  } catch {
    finder = undefined;
    summary.textContent = "Search did not load. Check your connection, and reload the page.";
  }
}

function followResult() {
  // On a phone the theme holds the page still under the search, and would scroll back afterwards.
  document.body.removeAttribute("data-md-scrolllock");
  document.body.style.top = "";
  setOpen(false);
}

/** @param {number} step */
function moveFocus(step) {
  const stops = [input, ...list.querySelectorAll("a")];
  const now = stops.indexOf(/** @type {HTMLAnchorElement} */ (document.activeElement));
  stops.at((now + step) % stops.length)?.focus();
}

export function setUpSearch() {
  const opener = setUpPanel(toggle, element(".md-search"), "Search");
  const begin = () => {
    input.focus();
    showResults();
  };
  toggle.addEventListener("change", () => toggle.checked && begin());
  input.addEventListener("click", () => setOpen(true));
  input.addEventListener("input", () => (toggle.checked ? showResults() : setOpen(true)));
  input.form?.addEventListener("reset", begin);
  input.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    await showResults();
    list.querySelector("a")?.click();
  });
  list.addEventListener("click", followResult);

  addEventListener("keydown", (event) => {
    const typing = /** @type {Element} */ (event.target).matches("input, textarea, select");
    if (event.key === "/" && !typing) {
      setOpen(true);
    } else if (toggle.checked && event.key === "Escape") {
      setOpen(false);
      (opener.offsetParent ? opener : input).focus();
    } else if (toggle.checked && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      moveFocus(event.key === "ArrowDown" ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  });

  // The user may have started typing before this script arrived.
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (input.value) setOpen(true);
}
