// What the reader has half written or switched on, which no address or record holds yet.

import { textsIn } from "./dom.js";
import { rememberedQuery, rememberQuery } from "./hints.js";
import { pagePath } from "./site.js";

export class Unfinished {
  page = `unfinished/${pagePath()}`;
  /** As this tab last stored them. A tab that has changed nothing leaves another's work alone. */
  key = "";
  query = "";

  /** @param {string} link */
  awaits(link) {
    return Boolean(rememberedQuery(this.page + link));
  }

  /**
   * @param {string} link that leads to what the page shows
   * @returns {Record<string, string> | undefined} texts by control name, the first time only
   */
  takeUp(link) {
    if (this.key) return undefined;
    this.key = this.page + link;
    this.query = rememberedQuery(this.key);
    return this.query ? Object.fromEntries(new URLSearchParams(this.query)) : undefined;
  }

  /**
   * @param {Element} root
   * @param {string} link
   */
  keep(root, link) {
    const parts = [...root.querySelectorAll("[data-unfinished]")];
    const texts = parts.flatMap((each) => Object.entries(textsIn(each)).filter(([, text]) => text));
    const [key, query] = [this.page + link, String(new URLSearchParams(texts))];
    if (!this.key || (key === this.key && query === this.query)) return;
    if (this.query) rememberQuery(this.key, "");
    if (query) rememberQuery(key, query);
    Object.assign(this, { key, query });
  }
}
