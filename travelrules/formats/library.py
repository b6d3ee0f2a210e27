"""Everything that the reader's browser keeps, an entry for each thing."""

import json
from collections.abc import Mapping
from functools import lru_cache
from time import time

from travelrules.formats import documents, old_entries
from travelrules.formats.kept import Kept, read_entry, revision_of
from travelrules.formats.own_rules import EDITS, HOUSE, OwnRules
from travelrules.forms.drafts import without
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import told_apart

VESSEL_KINDS = ("ship", "boat")
GAME_KINDS = ("play", "chase")
KINDS = (*GAME_KINDS, *VESSEL_KINDS, "prompt", "map", HOUSE)
LAST_USED = "last/"
"""Starts the keys under which the page keeps a query for each calculator."""
DAYS_IN_THE_BIN = 30
DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


def read_thing(key: str, entry: object, book: Rulebook) -> Kept:
    """Raises one of `DAMAGE` if it cannot be read."""
    body, version = documents.without_version(entry)
    if version < documents.VERSION:
        thing = old_entries.upgraded(key, body, version, book)
    elif key.partition("/")[0] in KINDS:
        thing = read_entry(key, body)
    else:
        raise InputError("This is not a saved ship, boat, voyage or chase.")
    if thing.kind == "map":
        # Most readers have no map, and start sooner without this.
        from travelrules.formats.maps import read_map

        read_map(thing.tree)
    elif not _is_text(thing.tree, documents.DEEPEST):
        raise InputError("This is damaged.")
    return thing


def _is_text(tree: object, depth_left: int) -> bool:
    if not (isinstance(tree, dict | list) and depth_left):
        return False
    values = tree.values() if isinstance(tree, dict) else tree
    return all(type(each) is str or _is_text(each, depth_left - 1) for each in values)


@lru_cache(maxsize=256)
def _read_text(key: str, text: str, book: Rulebook) -> Kept:
    """Remembered, since a request leaves all but one as they were."""
    return read_thing(key, json.loads(text), book)


class Library:
    def __init__(self, storage: Mapping[str, str], standard: Rulebook) -> None:
        self.stored = storage
        self.things: dict[str, Kept] = {}
        self.unreadable: dict[str, str] = {}
        self.writes: dict[str, str | None] = {}
        """What the page should store, in order. None erases."""
        read = []
        for key, text in storage.items():
            try:
                if not key.startswith((LAST_USED, EDITS, old_entries.TYPED_RULES)):
                    read.append(_read_text(key, text, standard))
            except DAMAGE:
                self.unreadable[key] = text
        self._take_in(old_entries.gathered(read, storage))
        self.own_rules = self._own_rules(standard)
        if EDITS in storage:
            self.keep_rules(self.own_rules.after_edits(storage[EDITS]))
            self.writes[EDITS] = None

    def _take_in(self, things: list[Kept]) -> None:
        """One that is yet to move to its key may find that it is there already."""
        for thing in things:
            met = self.meet(thing)
            self.things[met.key] = met._replace(replaces=(*met.replaces, *thing.replaces))

    def _own_rules(self, standard: Rulebook) -> OwnRules:
        try:
            return OwnRules.of(self.things.pop(HOUSE, Kept(HOUSE, {})), standard)
        except DAMAGE:
            self.unreadable[HOUSE] = self.stored.get(HOUSE, "")
            return OwnRules.of(Kept(HOUSE, {}), standard)

    @property
    def rules(self) -> Rulebook:
        return self.own_rules.book

    def of_kind(self, *kinds: str) -> list[Kept]:
        """Without the deleted ones, and the latest first."""
        things = (each for each in self.things.values() if each.kind in kinds)
        things = (each for each in things if not each.deleted_at)
        return sorted(things, key=lambda each: (-each.saved_at, each.name.casefold()))

    def find(self, key: str) -> Kept:
        if key not in self.things:
            raise Gone("It has been deleted for good.")
        return self.things[key]

    def meet(self, arrival: Kept) -> Kept:
        """What something from a link or a file stands for here. Nothing is stored yet.

        That is the stored thing if it has grown from it, the stored thing a step on if it is the
        other way round, and a copy if the two have parted.
        """
        stored = self.things.get(arrival.key)
        if stored is None:
            return arrival
        if stored.has_grown_from(arrival):
            return stored
        if arrival.has_grown_from(stored):
            tree = without(arrival.tree, "house")
            tree |= {"house": stored.tree["house"]} if "house" in stored.tree else {}
            later = stored.changed(tree, "bringing in the later copy")
            head = {name: getattr(arrival, name) for name in ("name", "title", "is_over")}
            return later._replace(revisions=(*later.revisions, *arrival.revisions), **head)
        # The same link always makes the same copy.
        key = f"{arrival.key[:40]}.{arrival.arrived_as or revision_of(arrival.tree)}"
        return self.things.get(key) or self.told_apart(arrival._replace(key=key))

    def told_apart(self, thing: Kept) -> Kept:
        """With a number after its name, if another of its kind has that."""
        others = (each.name for each in self.of_kind(thing.kind) if each.key != thing.key)
        if (name := told_apart(thing.name, others)) == thing.name:
            return thing
        title = thing.title and name + thing.title.removeprefix(thing.name)
        return thing.becoming(thing.tree | {"name": name})._replace(name=name, title=title)

    def keep(self, thing: Kept) -> Kept:
        """Stores it as the latest, unless it is stored just so."""
        if thing == self.things.get(thing.key):
            return thing
        return self._put(thing._replace(saved_at=time(), deleted_at=0))

    def bring_in(self, arrival: Kept) -> Kept | None:
        """For an import. None if it adds nothing."""
        met = self.meet(arrival)
        if met is self.things.get(met.key) and not met.deleted_at:
            return None
        return self._put(self.told_apart(met)._replace(deleted_at=0))

    def delete(self, key: str) -> None:
        self._put(self.find(key)._replace(deleted_at=time()))

    def restore(self, key: str) -> Kept:
        return self._put(self.told_apart(self.find(key))._replace(deleted_at=0))

    def erase(self, key: str) -> None:
        thing = self.things.pop(key, None)
        self.unreadable.pop(key, None)
        self.writes |= dict.fromkeys([*(thing.replaces if thing else ()), key])

    def empty_the_bin(self) -> None:
        long_ago = time() - DAYS_IN_THE_BIN * 24 * 3600
        for thing in list(self.things.values()):
            if 0 < thing.deleted_at < long_ago:
                self.erase(thing.key)

    def keep_rules(self, own: OwnRules) -> None:
        if own.kept != self.own_rules.kept:
            self._write(own.kept)
            self.own_rules = own._replace(kept=own.kept._replace(replaces=()))

    def set_aside(self, key: str, text: str) -> str:
        """Keep unreadable text. If its own key is free, a newer version can read it there."""
        taken = key in self.stored or key in self.writes
        aside = f"unreadable/{key.removeprefix('unreadable/')}" if taken else key
        if taken and key.startswith("map/"):
            aside = f"{key}+"  # It must stay in the store that has its picture.
        while self.unreadable.get(aside, text) != text:
            aside += "+"
        self.writes[aside] = self.unreadable[aside] = text
        return aside

    def _put(self, thing: Kept) -> Kept:
        self._write(thing)
        stored = self.things[thing.key] = thing._replace(replaces=())
        return stored

    def _write(self, thing: Kept) -> None:
        """What it replaces goes last, so that a write which fails or is cut off loses nothing."""
        if thing.key in self.unreadable:
            self.set_aside(thing.key, self.unreadable.pop(thing.key))
        self.writes[thing.key] = json.dumps(thing.entry(), separators=(",", ":"))
        self.writes |= dict.fromkeys(thing.replaces)
