// Taps that are made before Python is up: showing them, and keeping them if the page goes first.

import { part, showNotice } from "./status.js";
import { rememberedQuery, rememberQuery } from "./storage.js";

/** @typedef {import("./requests.js").Requests} Requests */

/** The last widget to open each game in this document. One at a time holds a tap.
 * @type {Map<string, Requests>} */
const holders = new Map();
const keyOf = (/** @type {string} */ game) => `waiting/${game}`;

/**
 * @param {Requests | undefined} requests
 * @param {string} game
 */
function putAway(requests, game) {
  if (!requests?.opening || !requests.gestures.length) return;
  const text = JSON.stringify(requests.gestures);
  rememberQuery(keyOf(game), text);
  if (rememberedQuery(keyOf(game)) === text) requests.withdraw();
}

/**
 * Takes over whatever an earlier page left waiting.
 * @param {Requests} requests
 * @param {string} game
 */
export function holdTaps(requests, game) {
  putAway(holders.get(game), game);
  holders.set(game, requests);
  const text = requests.opening && rememberedQuery(keyOf(game));
  if (!text) return;
  rememberQuery(keyOf(game), "");
  requests.gestures = JSON.parse(text);
}

addEventListener("pagehide", () => holders.forEach(putAway));
addEventListener("pageshow", ({ persisted }) => persisted && holders.forEach(holdTaps));

/**
 * @param {HTMLElement} root
 * @param {import("./requests.js").Gesture[]} gestures
 */
export function showWaitingTaps(root, gestures) {
  const taps = gestures.filter(({ label }) => label);
  for (const each of /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-action]")])) {
    each.toggleAttribute(
      "data-pending",
      taps.some(({ action }) => action === each.dataset.action),
    );
  }
  if (taps.length) {
    const labels = taps.map(({ label }) => `“${label}”`).join(", then ");
    const takeBack = document.createElement("button");
    Object.assign(takeBack, { type: "button", className: "tr-button tr-small" });
    takeBack.append("Take back");
    takeBack.dataset.action = "take-back";
    showNotice(root, `Waiting for the calculator: ${labels}.`, takeBack);
  } else if (root.querySelector('[data-action="take-back"]')) {
    part(root, "notice").replaceChildren();
  }
}
