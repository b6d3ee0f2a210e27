// Saves half-written text and switches as a hint, since no address or record holds them yet.

import { textsIn } from "./dom.js";
import { hint, setHint } from "./hints.js";
import { pagePath } from "./site.js";

export class Unfinished {
  page = `last/unfinished/${pagePath()}`;
  /**
   * The hint's key and value as this tab last stored them, so that a tab which has changed nothing
   * leaves another's work alone.
   */
  key = "";
  query = "";

  /** @param {string} link */
  awaits(link) {
    return Boolean(hint(this.page + link));
  }

  /**
   * Restores the texts that were left unfinished on this page.
   * @param {string} link that leads to what the page shows
   * @returns {Record<string, string> | undefined} texts by control name, the first time only
   */
  takeUp(link) {
    if (this.key) return undefined;
    this.key = this.page + link;
    this.query = hint(this.key);
    return this.query ? Object.fromEntries(new URLSearchParams(this.query)) : undefined;
  }

  /**
   * Saves the texts of the controls that are marked as unfinished.
   * @param {Element} root
   * @param {string} link
   */
  keep(root, link) {
    const parts = [...root.querySelectorAll("[data-unfinished]")];
    const texts = parts.flatMap((each) => Object.entries(textsIn(each)).filter(([, text]) => text));
    const [key, query] = [this.page + link, String(new URLSearchParams(texts))];
    if (!this.key || (key === this.key && query === this.query)) return;
    if (this.query) setHint(this.key, "");
    if (query) setHint(key, query);
    Object.assign(this, { key, query });
  }
}
