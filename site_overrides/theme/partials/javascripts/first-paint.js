// Inline, so that an answer which a link or a house rule outdates is never painted as current.
window.markOutdatedAnswers = () => {
  const root = new URL(JSON.parse(document.getElementById("tr-site").textContent).root, location);
  const isStored = (start, whole = false) => {
    try {
      const prefix = `travelrules:${root.pathname}:${start}`;
      return Object.keys(localStorage).some((key) =>
        whole ? key === prefix : key.startsWith(prefix),
      );
    } catch {
      return false;
    }
  };
  const linkedRules = new URLSearchParams(location.search).has("house");
  const houseRules = linkedRules || isStored("house", true);
  if (houseRules) document.getElementById("tr-rules")?.removeAttribute("hidden");
  for (const { dataset } of document.querySelectorAll(".tr-widget")) {
    const hasLink = location.search || location.hash.startsWith("#?") || history.state;
    const resumes = dataset.resumes && isStored(`${dataset.resumes}/`);
    const linked = !("embedded" in dataset) && Boolean(hasLink || resumes);
    if (houseRules || linked || dataset.view === "saved") {
      Object.assign(dataset, { state: "busy", stale: "" });
    }
    // A packed link cannot be read without Python, so the form would show something else.
    if ((linked && "packed" in dataset) || (dataset.stale === "" && !dataset.calculator)) {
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
