// Puts the user's own map under the route that Python has drawn for it. The figure stays blank if
// this browser lacks that map.

import { storedImage } from "./picture.js";

/** The figure's element. Its picture is in a shadow root, which the widget's updates leave alone. */
export class OwnMap extends HTMLElement {
  static observedAttributes = ["data-own-map"];
  shadow = this.attachShadow({ mode: "open" });

  /** @type {Promise<void> | undefined} */
  drawn;

  attributeChangedCallback() {
    this.drawn = this.draw();
  }

  async draw() {
    const { ownMap: id = "" } = this.dataset;
    const image = await storedImage(`map/${id}`);
    if (id !== this.dataset.ownMap) return;
    if (!image) return this.shadow.replaceChildren();
    image.part.add("picture");
    image.style.setProperty("--pixels-across", `${image.naturalWidth}`);
    this.shadow.replaceChildren(image, document.createElement("slot"));
  }
}

customElements.define("tr-own-map", OwnMap);
