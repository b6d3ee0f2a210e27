// Caches the whole site for offline use, shows whether that has worked, and offers updates.

import { button, rootUrl } from "./site.js";

// This delay is long enough for the first edits to have the processor to themselves.
const DELAY_AFTER_ANSWER_MS = 1500;
const FAILED =
  "The site could not be saved for offline use. Check your connection and free space. ";

/**
 * @param {string} state
 * @param {string} words
 */
function say(state, words) {
  for (const line of document.querySelectorAll("[data-offline]")) {
    line.setAttribute("data-offline", state);
    line.replaceChildren(words, state === "no" ? button("Make available offline", keep) : "");
  }
}

/** @param {(string | Node)[]} contents */
function offerUpdate(...contents) {
  document.getElementById("tr-update")?.replaceChildren(...contents);
}

/**
 * Asks the service worker whether it has every file, since the browser may have cleared some.
 * @param {ServiceWorker} worker
 * @param {boolean} mend
 */
function check(worker, mend) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: complete }) => {
    if (complete) say("ready", "Available offline.");
    else say("no", mend ? FAILED : "");
  };
  worker.postMessage(mend ? "mend" : "check", [port2]);
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} mend
 */
function watch(registration, mend) {
  const { waiting, active } = registration;
  const installing =
    registration.installing?.state === "redundant" ? null : registration.installing;
  if (waiting && active) {
    const update = button("Update", () => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      // A page that the old version does not control hears of no change of controller.
      waiting.onstatechange = () => waiting.state === "activated" && location.reload();
      waiting.postMessage("update");
    });
    offerUpdate("A new version of the site is ready. ", update);
    // The new version has stored every file. Asking the old one could hold up its replacement.
    say("ready", "Available offline.");
  } else if (active?.state === "activated") check(active, mend);
  else if (!installing && !waiting && !active) say("no", FAILED);
  const again = () => watch(registration, mend);
  registration.onupdatefound = again;
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = again;
}

async function keep() {
  if (!document.querySelector('[data-offline="ready"]')) say("saving", "Saving for offline use…");
  try {
    watch(await navigator.serviceWorker.register(new URL("service-worker.js", rootUrl)), true);
  } catch {
    if (!document.querySelector('[data-offline="ready"]')) say("no", FAILED);
  }
}

export async function setUpOffline() {
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) {
      const reload = button("Reload", () => location.reload());
      serviceWorker.oncontrollerchange = () => offerUpdate("The site has been updated. ", reload);
    }
    addEventListener("tr-answered", () => setTimeout(keep, DELAY_AFTER_ANSWER_MS), { once: true });
    const registration = await serviceWorker.getRegistration(rootUrl);
    // Another of the account's sites may have a service worker above this one.
    if (registration?.scope !== rootUrl.href) return say("no", "");
    watch(registration, false);
    registration.update().catch(() => {});
  } catch {
    say("unsupported", "This browser cannot keep the site for offline use.");
  }
}
