"""Stored entries of versions 1 and 2, as the things that they are today.

Reading them writes nothing. Each moves to its new form when it is next changed.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from zlib import crc32

from travelrules.formats import documents, links
from travelrules.formats.kept import Kept, revision_of
from travelrules.formats.old_inputs import planners_seed
from travelrules.forms.drafts import Draft, those_set
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

TYPED_RULES = "house-typed"
LAST_PLAN = "last/calculators/voyage/"
"""It may hold the only copy of a plan."""
VOYAGES = ("play/", "voyage/", LAST_PLAN)
"""The starts of every key that may hold one."""
LINKED_TO = "of"


def upgraded(key: str, entry: Draft, version: int, book: Rulebook) -> Kept:
    kind, _, name = key.partition("/")
    if key == "house":
        rules = documents.read_rules({**entry["rules"], "version": version}, book)
        return Kept(key, those_set(rules=house.written(rules)))
    if kind == "map":
        # It needs the chart, which most pages start sooner without.
        from travelrules.formats.old_maps import upgraded_map

        tree, name = upgraded_map(name, entry, book)
        return _arrived(key, tree, entry, name)
    written = entry["inputs"]
    tree = documents.read_inputs({**written, "version": version})
    tree |= {"house": entry["house"]} if "house" in entry else {}
    if kind in ("ship", "boat") and name:
        tree = {"name": name, **{key: text for key, text in tree.items() if text}}
        return _arrived(key, tree, tree, name)
    if kind == "voyage" and name:
        return _plan(key, name, tree | {"name": name}, written, version)
    if kind not in ("play", "chase") or not name:
        raise InputError("This is not a saved ship, boat, voyage or chase.")
    if kind == "chase" and "of-voyage" in written:
        tree[LINKED_TO] = [f"play/{written['of-voyage']}", written.get("of-entry", "0")]
    title = str(entry.get("title", ""))
    game = _arrived(key, tree, written, title.rpartition(", ")[0])
    is_over, saved_at = entry.get("is_over") is True, float(entry.get("saved_at", 0))
    if tree.get("name") and not title.startswith(tree["name"]):
        # A voyage went by its ship's name, whatever its own.
        game, title = game._replace(name=tree["name"]), tree["name"] + title.removeprefix(game.name)
    return game._replace(title=title, is_over=is_over, saved_at=saved_at)


def _arrived(key: str, tree: Draft, written: Draft, name: str) -> Kept:
    revision = revision_of(written)
    tree = {key: value for key, value in tree.items() if key != "id" and value is not None}
    route = revision_of({"legs": written.get("legs")})
    kept = Kept(key, tree, name, route=route, revisions=(revision,))
    return kept._replace(arrived_as=revision, is_untraced=True)


def _plan(key: str, told_by: str, tree: Draft, written: Draft, version: int) -> Kept:
    """Its dice are those that its log had."""
    tree = {**tree, "seed": tree.get("seed") or str(planners_seed(written, version))}
    name = str(tree.get("name", "the last plan"))
    plan = _arrived(f"play/{crc32(told_by.encode()):08x}", tree, written, name)
    return plan._replace(replaces=(key,))


def gathered(things: list[Kept], storage: Mapping[str, str]) -> list[Kept]:
    """With what lay in several entries brought together. Those that are yet to move come last."""
    by_key = {each.key: each for each in things if not each.replaces}
    for chase in [each for each in things if LINKED_TO in each.tree]:
        _join_its_voyage(chase, by_key)
    with suppress(ValueError, TypeError):
        own = by_key.get("house", Kept("house", {}))
        typed = json.loads(storage.get(TYPED_RULES, ""))
        tree = own.tree | {"typed": {**own.tree.get("typed", {}), **typed}}
        by_key["house"] = own._replace(tree=tree, replaces=(TYPED_RULES,))
    things = [*by_key.values(), *(each for each in things if each.replaces)]
    with suppress(InputError, KeyError):
        things.append(_last_plan(storage[LAST_PLAN], things))
    return things


def _join_its_voyage(chase: Kept, by_key: dict[str, Kept]) -> None:
    tree = dict(chase.tree)
    key, entry = tree.pop(LINKED_TO)
    if (voyage := by_key.get(key)) is None:
        by_key[chase.key] = chase._replace(tree=tree)
        return
    del by_key[chase.key]
    chases = voyage.tree.get("chases", [])
    if all(each.get("id") != chase.id for each in chases):
        tree.pop("house", None)
        day = int(entry) <= len(voyage.tree.get("played", [])) and entry
        chases = [*chases, tree | those_set(id=chase.id, day=day)]
    tree, replaces = voyage.tree | {"chases": chases}, (*voyage.replaces, chase.key)
    by_key[key] = voyage._replace(tree=tree, replaces=replaces)


def _last_plan(query: str, things: list[Kept]) -> Kept:
    parameters = links.read_query(query)
    document = links.unpack(parameters["voyage"], "voyage")
    tree, (written, version) = documents.read_inputs(document), documents.without_version(document)
    if (packed := parameters.get("house")) != links.OWN_RULES:
        tree["house"] = links.unpack(packed, "house") if packed else {}
        tree["house"].pop("version", None)
    plan = _plan(LAST_PLAN, query, tree, written, version)
    for each in things:
        if each.kind == "play" and plan.arrived_as in each.revisions:
            return each._replace(replaces=(LAST_PLAN,))
    # It was what the planner opened with.
    latest = max((each.saved_at for each in things if each.arrived_as), default=0)
    return plan._replace(saved_at=latest + 1)
