// Has Python open a game out of sight, if the screen that was kept for it no longer holds. It is
// opened afresh, since the page on show may be another view of it, or have a tool open.

import { ask, forget } from "./engine.js";
import { playedGames } from "./games.js";
import { keepScreen, keptScreen } from "./screens.js";
import { shelfFor } from "./shelf.js";

const ASKER = "kept screen";
const unseen = () => {};

/** Counts drawings, so that one which is stopped while it reads storage is never asked for. */
let turn = 0;

export function stopRedrawing() {
  turn++;
  forget(ASKER);
}

/** @param {string} [shown] a game's identity, or else it is the one that Continue leads to */
export async function redraw(shown) {
  const own = ++turn;
  const games = playedGames(["play/", "chase/"]);
  const game = games.find((each) => each.identity === shown) ?? games.find((each) => !each.is_over);
  if (!game) return;
  const shelf = shelfFor(["*"], true);
  const storage = await shelf.read();
  if ((await keptScreen(`${game.page}/${game.identity}`, storage)) || own !== turn) return;
  const page = { view: game.page, root: "../../", link: game.query };
  ask(
    {
      id: ASKER,
      loading: unseen,
      failed: unseen,
      replied: ({ screen }) => screen && keepScreen(screen, storage),
    },
    { ...page, storage, unsaved: shelf.unsaved(), ahead: true },
  );
}
