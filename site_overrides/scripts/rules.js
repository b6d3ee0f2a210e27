// Asks Python to redraw a rules page's blocks under the user's house rules.

import { morph } from "./dom.js";
import { ask } from "./engine.js";
import { unmoved } from "./old-storage.js";
import { Requests } from "./requests.js";
import { part, showFailure, showProgress } from "./status.js";
import * as store from "./store.js";

const STANDARD = "This page shows the standard rules";

/** @type {Requests | undefined} */
let requests;

export function applyHouseRules() {
  const banner = document.getElementById("tr-rules");
  const blocks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-block]")]);
  if (!banner) return;
  const waiting = `${STANDARD} while your house rules load.`;
  const applied = "live" in banner.dataset;
  banner.hidden = false;
  banner.dataset.state = "busy";
  showProgress(banner, applied ? "Your house rules have changed. Updating this page." : waiting, 0);

  const names = blocks.map((block) => block.dataset.block);
  /** @type {import("./requests.js").View} */
  const view = {
    wanted: () => ({ kinds: store.ON_EVERY_PAGE }),
    describe: () => ({ view: "rules", blocks: names, link: location.search }),
    loading: (share) => applied || showProgress(banner, waiting, share),
    show({ parts, state }) {
      if (!state || !parts) return;
      for (const block of blocks) morph(block, parts[block.dataset.block ?? ""]);
      morph(part(banner, "status"), parts.status);
      Object.assign(banner.dataset, { state, live: "" });
    },
    failed(message) {
      banner.dataset.state = "failed";
      const shown = applied ? "This page may be out of date" : `${STANDARD}, not your house rules`;
      showFailure(banner, `${shown}. ${message}`, applyHouseRules);
    },
  };
  requests ??= new Requests({ ask, store, unmoved }, view);
  requests.view = view;
  requests.send();
}
