"""Which record a link or a file stands for. Finding that out stores nothing."""

from random import randrange
from typing import Any, NamedTuple

from travelrules.browser.desk import Desk, as_item
from travelrules.calculators.games import View
from travelrules.formats import links
from travelrules.formats.items import new_identity, revision_of
from travelrules.formats.snapshots import SEEDS, Snapshot
from travelrules.formats.store import Store

COMPARE = "compare"
"""In a link: ask which copy to keep, even if this browser has held the link's."""
KNOWN_AS = "known-as"
"""In a link: the identity of a snapshot that has none of its own."""


class Opened(NamedTuple):
    desk: Desk
    """The stored record with the snapshot's identity, or else the snapshot's own."""
    parameters: dict[str, str]
    """To add to the link, so that it opens just the same until it is stored."""
    other: Desk | None = None
    """The snapshot's, if it differs from the stored record."""
    is_known: bool = False
    """This browser has held the snapshot, so there is nothing to ask."""


def stored(identity: str, view: View, store: Store) -> Desk | None:
    game = view.game
    store.require([identity] if identity else [])
    if item := store.items.get(f"{game.name}/{identity}"):
        return Desk(item, game, store)
    for whole in store.items.values():
        if any(part.get("id") == identity for part in whole.tree.get(game.listed_in, ())):
            return Desk(whole, game, store, identity)
    return None


def latest(view: View, store: Store) -> Desk | None:
    games = [] if view.game.listed_in else store.listed(view.game.name)
    under_way = [each for each in games if view.plays and each.title and not each.is_over]
    return next((stored(each.id, view, store) for each in under_way or games), None)


def of_snapshot(snapshot: Snapshot, parameters: dict[str, str], view: View, store: Store) -> Opened:
    read: Any = view.game.file.salvage(snapshot.inputs, snapshot.rules)
    added = {}
    if view.usual_seed and not read.given.get("seed"):
        added[links.SEED] = _seed(parameters.get(links.SEED) or str(view.usual_seed(snapshot)))
        snapshot = snapshot._replace(inputs={**read.given, "seed": added[links.SEED]})
    if not (identity := read.id or parameters.get(KNOWN_AS)):
        added[links.RECORD] = parameters.get(links.RECORD) or new_identity()
    item = as_item(snapshot, view.game, identity or added[links.RECORD], store.rules)
    theirs = Desk(item, view.game, store)
    if not (identity and (mine := stored(identity, view, store))):
        return Opened(theirs, added)
    if theirs.shown == mine.shown and theirs.book.changes == mine.book.changes:
        return Opened(mine, added)
    held = *mine.item.held, revision_of(mine.document)
    is_known = snapshot.revision in held and COMPARE not in parameters
    return Opened(mine, added, theirs, is_known)


def _seed(asked: str) -> str:
    """A link that starts a voyage asks for a new one by a word."""
    return asked if asked.isdecimal() else str(randrange(SEEDS))
