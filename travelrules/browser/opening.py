"""Which record a link or a file stands for. Finding that out stores nothing."""

from random import randrange
from typing import Any, NamedTuple

from travelrules.browser.desk import Desk, as_kept
from travelrules.calculators.games import View
from travelrules.formats import links
from travelrules.formats.kept import Kept, new_identity
from travelrules.formats.library import Library
from travelrules.formats.snapshots import SEEDS, Snapshot
from travelrules.forms.drafts import without

AS_A_COPY = "copy"


class Opened(NamedTuple):
    desk: Desk
    parameters: dict[str, str] = {}
    """To add to the link, so that it opens just the same until it is stored."""
    is_older: bool = False
    """The snapshot has given way to a record that has grown from it."""
    is_copy: bool = False


def stored(identity: str, view: View, library: Library) -> Desk | None:
    game = view.game
    if kept := library.things.get(f"{game.name}/{identity}"):
        return Desk(kept, game, library)
    for whole in library.things.values():
        if any(part.get("id") == identity for part in whole.tree.get(game.listed_in, ())):
            return Desk(whole, game, library, identity)
    return None


def latest(view: View, library: Library) -> Desk | None:
    records = [] if view.game.listed_in else library.of_kind(view.game.name)
    under_way = [each for each in records if view.plays and each.title and not each.is_over]
    return next((Desk(each, view.game, library) for each in under_way or records), None)


def of_snapshot(
    snapshot: Snapshot, parameters: dict[str, str], view: View, library: Library
) -> Opened:
    read: Any = view.game.file.salvage(snapshot.inputs, snapshot.rules or library.rules)
    added = {}
    if view.usual_seed and not read.given.get("seed"):
        added[links.SEED] = _seed(parameters.get(links.SEED) or str(view.usual_seed(snapshot)))
        snapshot = snapshot._replace(inputs={**read.given, "seed": added[links.SEED]})
    if AS_A_COPY in parameters or not read.id:
        added[links.RECORD] = parameters.get(links.RECORD) or new_identity()
    arrival = as_kept(snapshot, view.game, added.get(links.RECORD, read.id), library.rules)
    if (desk := stored(arrival.id, view, library)) and desk.part:
        if Kept(arrival.key, without(desk.shown or {}, "id")).has_grown_from(arrival):
            return Opened(desk)
        arrival = arrival._replace(key=f"{arrival.key}.{snapshot.revision}")
    return _among_the_stored(arrival, view, library)._replace(parameters=added)


def _seed(asked: str) -> str:
    """A link that starts a voyage asks for a new one by a word."""
    return asked if asked.isdecimal() else str(randrange(SEEDS))


def _among_the_stored(arrival: Kept, view: View, library: Library) -> Opened:
    ours = library.things.get(arrival.key)
    # It may be no more than a tab's old address, which should not take an Undo back.
    met = ours if ours and ours.has_undone(arrival) else library.meet(arrival)
    desk = Desk(met, view.game, library)
    if met is library.things.get(met.key):
        return Opened(desk, is_older=without(met.tree, "house") != without(arrival.tree, "house"))
    return Opened(desk, is_copy=met.key != arrival.key)
