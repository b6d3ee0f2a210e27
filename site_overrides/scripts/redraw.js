// A map, a house rule or a new build outdates the screen that Continue would show. Python is then
// asked to open that game out of sight, which keeps its screen as any visit does.

import { ask } from "./engine.js";
import { gamesUnderWay } from "./games.js";
import { Requests } from "./requests.js";
import { keptScreen } from "./screens.js";
import { shelfFor } from "./shelf.js";

const unseen = () => {};

export async function redrawLatestGame() {
  const [game] = gamesUnderWay(["play/", "chase/"]);
  if (!game) return;
  const shelf = shelfFor(["*"], true);
  if (await keptScreen(`${game.page}/${game.identity}`, await shelf.read())) return;
  const page = { view: game.page, ident: `tr-${game.page}`, root: "../../", link: game.query };
  const view = { show: unseen, rest: unseen, loading: unseen, failed: unseen, refused: unseen };
  new Requests(ask, shelf, { ...view, describe: () => page }).send();
}
