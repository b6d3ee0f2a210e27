// The map page's widget. It draws each reply's plot on a `Board`, which sends back actions.
import { Refusal } from "../files.js";
import { hint } from "../hints.js";
import { checkPicture } from "../own-maps/picture.js";
import { element, pagePath } from "../site.js";
import { part } from "../status.js";
import { Widget } from "../widget.js";
import { Board } from "./board.js";
import { action as withDetails } from "./plot.js";

export class MapWidget extends Widget {
  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.board = new Board(element(".tr-stage"), (action) => this.act(action));
    const asked = new URLSearchParams(this.link || hint(`last/${pagePath()}`));
    const chart = JSON.parse(this.board.frame.dataset.plot ?? "");
    if ((asked.get("map") ?? chart.map) === chart.map) this.board.show(chart);
    if (!asked.has("map")) return;
    // A tap would add to any stored route, which the page does not show yet.
    this.board.frame.inert = true;
    root.dataset.unopened = "";
    this.refresh();
  }

  /**
   * Lets the map take taps before Python starts, if nothing is stored that would change it.
   * @param {import("../store.js").Contents} contents
   */
  meanwhile({ records }) {
    const { plot, frame } = this.board;
    if (plot && !(`map/${plot.map}` in records)) frame.inert = false;
  }

  /** @type {Widget["leave"]} */
  leave(onStored) {
    super.leave(onStored);
    this.board.close();
  }

  /**
   * Adds the open map's identity to an action, so that Python can refuse it if that map has gone.
   * @param {string} action
   * @param {import("../requests.js").Details} [details]
   */
  act(action, details) {
    const on = this.board.plot?.map;
    if (action === "reload-picture") this.board.showPictureIfMissing();
    else
      super.act(on && !(action in this.ownActions) ? withDetails(action, { on }) : action, details);
  }

  /** Checks a picture and holds it for the store. Python is told only its size.
   * @type {Widget["take"]} */
  async take(verb, file) {
    const { bytes, width, height } = await checkPicture(file);
    const { map: open = "", size } = this.board.plot ?? {};
    const isNew = verb === "new-map";
    if (!isNew && `${size}` !== `${[width, height]}`) {
      throw new Refusal(`That is not the same picture, which is ${size?.join(" × ")} pixels.`);
    }
    const map = isNew ? Math.random().toString(36).slice(2) : open;
    const details = { map, name: file.name, size: `${width} ${height}` };
    this.act(isNew ? withDetails(verb, details) : verb, { held: new Map([[`map/${map}`, bytes]]) });
  }

  /** @type {Widget["show"]} */
  show(reply, taken) {
    const { plot, ...parts } = reply.parts ?? {};
    if (plot && !this.onStored) this.board.show(JSON.parse(plot));
    this.board.frame.inert = false;
    const hadFocus = part(this.root, "form").contains(document.activeElement);
    super.show({ ...reply, parts }, taken);
    if (hadFocus && !this.root.contains(document.activeElement)) {
      this.board.frame.focus({ preventScroll: true });
    }
  }
}
