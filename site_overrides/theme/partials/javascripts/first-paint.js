// Inline, so that an answer which a link or a house rule outdates is never painted as current.
window.markOutdatedAnswers = () => {
  const root = new URL(JSON.parse(document.getElementById("tr-site").textContent).root, location);
  let houseRules = false;
  try {
    houseRules = localStorage.getItem(`travelrules:${root.pathname}:house`) !== null;
  } catch {}
  if (houseRules) document.getElementById("tr-rules")?.removeAttribute("hidden");
  for (const { dataset } of document.querySelectorAll(".tr-widget")) {
    const linked = !("embedded" in dataset) && Boolean(location.search || history.state);
    if (houseRules || linked || dataset.view === "saved") {
      Object.assign(dataset, { state: "busy", stale: "" });
    }
    // A packed link cannot be read without Python, so the form would show something else.
    if ((linked && dataset.packed) || (dataset.stale === "" && !dataset.calculator)) {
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
