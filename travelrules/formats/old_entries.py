"""Upgrades the stored entries of versions 1 to 3 to current items."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate, pairwise, starmap
from zlib import crc32

from travelrules.formats import documents, links
from travelrules.formats.documents import revision_of
from travelrules.formats.items import HistoryStep, StoredItem, patch_between, patched, read_entry
from travelrules.formats.maps import FOUND, Stop, map_name, map_tree, read_map
from travelrules.formats.old_inputs import from_version_3, may_need_it, without_retold_chases
from travelrules.formats.old_rules import stored_rules
from travelrules.formats.scales import measure_of
from travelrules.formats.store import GAME_KINDS
from travelrules.forms.drafts import Draft, those_set, without
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart

LINKED_TO = "of"
"""Marks a chase that belongs in a voyage, until `gathered` has put it there."""


def upgraded(key: str, entry: Draft, version: int, book: Rulebook) -> StoredItem:
    """Reads one old entry. A game is under the rules of `book`, unless it names its own."""
    kind, _, name = key.partition("/")
    # Only a played game had a title, which was its name, a comma and its progress.
    title = str(entry.get("title", ""))
    games_name, _, progress = title.rpartition(", ")
    if version == 3:
        item = read_entry(key, entry | {"held": entry.get("revisions", "")})
        item = item._replace(progress=progress, is_played=bool(title))
        # Version 3's links had no timestamp, so remember the revision without one.
        item = item.having_held(item.revision)._replace(changed_at=item.saved_at)
        return _from_version_3(item, book) if kind in GAME_KINDS and may_need_it(entry) else item
    if key == "house":
        rules = documents.read_rules({**entry["rules"], "version": version}, book)
        return StoredItem(key, those_set(rules=house.written(rules)))
    if kind == "map":
        # A dot in the identity marks an imported duplicate.
        tree = entry | {"name": f"{map_name(entry)} (imported copy)"} if "." in name else entry
        return _item(key, _with_found_ways(tree, book), entry, map_name(tree))
    written = entry["inputs"]
    tree = _tree(written, version, entry.get("house"), book)
    if kind in ("ship", "boat") and name:
        tree = {"name": name, **{key: text for key, text in tree.items() if text}}
        return _item(key, tree, tree, name)
    if kind == "voyage" and name:
        return _plan(name, tree | {"name": name}, written, version)
    if kind not in GAME_KINDS or not name:
        raise InputError("This is not a saved ship, boat, voyage or chase.")
    if kind == "chase" and "of-voyage" in written:
        tree[LINKED_TO] = [f"play/{written['of-voyage']}", written.get("of-entry", "0")]
    if tree.get("name") and not title.startswith(tree["name"]):
        # The old title used the ship's name, even if the voyage had a name of its own.
        games_name = tree["name"]
    is_over, when = entry.get("is_over") is True, float(entry.get("saved_at", 0))
    game = _item(key, tree, written, games_name)._replace(saved_at=when, changed_at=when)
    return game.standing_as(games_name, progress, bool(title), is_over)


def _from_version_3(item: StoredItem, book: Rulebook) -> StoredItem:
    """Upgrades a game and every tree in its history, so that Undo brings back no old key."""

    def upgraded_tree(tree: Draft) -> Draft:
        return from_version_3(tree, _rules_of(tree, book))

    def upgraded_steps(steps: tuple[HistoryStep, ...]) -> tuple[HistoryStep, ...]:
        trees = accumulate((each.patch for each in reversed(steps)), patched, initial=item.tree)
        patches = [patch_between(*pair) for pair in pairwise(map(upgraded_tree, trees))]
        return tuple(each._replace(patch=patches.pop()) for each in steps)

    undo, redo = upgraded_steps(item.undo), upgraded_steps(item.redo)
    return item._replace(tree=upgraded_tree(item.tree), undo=undo, redo=redo)


def _with_found_ways(tree: Draft, book: Rulebook) -> Draft:
    """Marks the stretches that version 2 routed by the chart: any between two ports but a road."""
    record = read_map(tree)
    if not ((measure := measure_of(record, book)) and measure.is_of_creation):
        return tree
    ports = {measure.fit.spot(each.at) for each in chart(book).places.values() if each.is_port}

    def found(start: Stop, end: Stop) -> Stop:
        return end._replace(way=FOUND) if {start.at, end.at} <= ports and end.way != "road" else end

    routes = (
        each._replace(stops=(*each.stops[:1], *starmap(found, pairwise(each.stops))))
        for each in record.routes
    )
    return tree | {"routes": map_tree(tuple(routes))}


def _rules_of(tree: Draft, book: Rulebook) -> Rulebook:
    """Returns the rules that a game names, or else those of `book`."""
    with suppress(InputError):
        return stored_rules(tree["house"], book) if "house" in tree else book
    return book


def _tree(written: Draft, version: int, rules: object, book: Rulebook) -> Draft:
    own = {} if rules is None else {"house": rules}
    return documents.read_inputs({**written, "version": version}, _rules_of(own, book)) | own


def _item(key: str, tree: Draft, written: Draft, name: str) -> StoredItem:
    tree = {key: value for key, value in tree.items() if key != "id" and value is not None}
    route = revision_of({"legs": written.get("legs")})
    return StoredItem(key, tree, name, route=route, held=(revision_of(written),))


def _plan(told_by: str, tree: Draft, written: Draft, version: int) -> StoredItem:
    """Upgrades a saved plan, which had no identity or seed. It gets the seed that its log used."""
    tree = {**tree, "seed": tree.get("seed") or str(documents.seed_of(written, version))}
    name = str(tree.get("name", "the last plan"))
    return _item(f"play/{crc32(told_by.encode()):08x}", tree, written, name)


def gathered(items: Iterable[StoredItem], book: Rulebook) -> dict[str, StoredItem]:
    """Returns the items by key, with each version 2 chase moved into its voyage.

    If two items have the same key, the first wins.
    """
    by_key: dict[str, StoredItem] = {}
    for item in items:
        by_key.setdefault(item.key, item)
    for chase in [each for each in by_key.values() if LINKED_TO in each.tree]:
        _join_its_voyage(chase, by_key, book)
    return by_key


def _join_its_voyage(chase: StoredItem, by_key: dict[str, StoredItem], book: Rulebook) -> None:
    tree = dict(chase.tree)
    key, entry = tree.pop(LINKED_TO)
    if (voyage := by_key.get(key)) is None:
        by_key[chase.key] = chase._replace(tree=tree)
        return
    del by_key[chase.key]
    chases = voyage.tree.get("chases", [])
    if all(each.get("id") != chase.id for each in chases):
        day = int(entry) <= len(voyage.tree.get("played", [])) and entry
        chases = [*chases, without(tree, "house") | those_set(id=chase.id, day=day)]
    joined = voyage.tree | {"chases": chases}
    by_key[key] = voyage._replace(tree=without_retold_chases(joined, _rules_of(joined, book)))


def last_plan(query: str, book: Rulebook) -> StoredItem:
    """Returns the plan in the planner's last address, which in version 2 may be its only copy."""
    parameters = links.read_query(query)
    written, version = documents.without_version(links.unpack(parameters["voyage"], "voyage"))
    rules = None
    if (packed := parameters.get("house")) != links.OWN_RULES:
        rules = without(links.unpack(packed, "house"), "version") if packed else {}
    return _plan(query, _tree(written, version, rules, book), written, version)
