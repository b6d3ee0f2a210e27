// Readies a pre-rendered page for this user. This script is inline, so that an answer that a link or
// a house rule outdates is never painted as current, and Continue never moves what is painted.
window.readyForFirstPaint = () => {
  const root = new URL(JSON.parse(document.getElementById("tr-site").textContent).root, location);
  const hint = (name) => {
    try {
      return localStorage.getItem(`travelrules:${root.pathname}last/${name}`);
    } catch {}
  };
  const games = document.querySelector(".tr-byline + [data-continue]");
  if (games) games.innerHTML = hint("continue") ?? "";
  const houseRules = new URLSearchParams(location.search).has("house") || hint("has-house-rules");
  if (houseRules) document.getElementById("tr-rules")?.removeAttribute("hidden");
  for (const { dataset } of document.querySelectorAll(".tr-widget")) {
    const hasLink = location.search || location.hash.startsWith("#?") || history.state?.query;
    const resumes =
      ("resumes" in dataset && hint("has-voyages")) || ("boards" in dataset && hint("traveller"));
    const linked = !("embedded" in dataset) && Boolean(hasLink || resumes);
    if (houseRules || linked || dataset.view === "saved") {
      Object.assign(dataset, { state: "busy", stale: "" });
    }
    if (linked && dataset.calculator) dataset.unanswered = "";
    // A packed link or a stored game cannot be read without Python, so the form would mislead.
    const isOpaque = "packed" in dataset || /playing=/.test(location.href + history.state?.query);
    if ((linked && isOpaque) || (dataset.stale === "" && !dataset.calculator)) {
      dataset.unopened = "";
    }
  }
};
readyForFirstPaint();

window.scriptsFailed = () => {
  for (const status of document.querySelectorAll('[data-part="status"]')) {
    status.closest("[data-state], #tr-rules").dataset.state = "failed";
    status.innerHTML = `The calculator did not load, so this page shows the standard rules.
      <button type="button" class="tr-button tr-small" onclick="location.reload()">Reload the page</button>`;
  }
};
