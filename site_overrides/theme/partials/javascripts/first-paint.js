// Inline, so that an answer which a link or a house rule outdates is never painted as current.
window.markOutdatedAnswers = () => {
  const root = new URL(JSON.parse(document.getElementById("tr-site").textContent).root, location);
  const base = `travelrules:${root.pathname}`;
  let keys = [];
  let houseRules = new URLSearchParams(location.search).has("house");
  try {
    keys = Object.keys(localStorage).map((key) => key.replace(`${base}:`, base));
    houseRules ||=
      keys.includes(`${base}house`) && !localStorage[`${base}:house`].includes('"blank":');
  } catch {}
  const isStored = (start) => keys.some((key) => key.startsWith(base + start));
  if (houseRules) document.getElementById("tr-rules")?.removeAttribute("hidden");
  for (const { dataset } of document.querySelectorAll(".tr-widget")) {
    const hasLink = location.search || location.hash.startsWith("#?") || history.state;
    const resumes = dataset.resumes?.split(" ").some(isStored);
    const linked = !("embedded" in dataset) && Boolean(hasLink || resumes);
    if (houseRules || linked || dataset.view === "saved") {
      Object.assign(dataset, { state: "busy", stale: "" });
    }
    // A packed link or a stored game cannot be read without Python, so the form would mislead.
    const isOpaque = "packed" in dataset || /playing=/.test(location.href + history.state?.query);
    if ((linked && isOpaque) || (dataset.stale === "" && !dataset.calculator)) {
      dataset.unopened = "";
    }
  }
};
markOutdatedAnswers();

window.scriptsFailed = () => {
  for (const status of document.querySelectorAll('[data-part="status"]')) {
    status.closest("[data-state], #tr-rules").dataset.state = "failed";
    status.innerHTML = `The calculator did not load, so this page shows the standard rules.
      <button type="button" class="tr-button tr-small" onclick="location.reload()">Reload the page</button>`;
  }
};
