"""The user's store, as far as one request has loaded it, and the changes to make to it."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from time import time
from typing import Any, ClassVar, Literal, TypedDict

from travelrules.formats import documents
from travelrules.formats.items import PARTS, ItemSummary, StoredItem, new_identity, read_entry
from travelrules.formats.own_rules import EDITS, HOUSE, OwnRules
from travelrules.forms.drafts import those_set
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import told_apart

VESSEL_KINDS = ("ship", "boat")
GAME_KINDS = ("play", "chase")
"""The kinds that a request loads only by identity, since there may be thousands of them."""
KINDS = (*GAME_KINDS, *VESSEL_KINDS, "prompt", "map", HOUSE)
CHART = "chart"
"""The identity of our own chart among the maps."""
CHART_KEY = f"map/{CHART}"
UNREADABLE = "unreadable/"
MOVE_LOG = "moved"
"""The key of the migration log that `old_storage.py` keeps."""
DAYS_IN_THE_BIN = 30
DAMAGE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)

Keep = Literal["theirs", "mine", "both"]


class NotLoaded(Exception):
    """Raised when a request lacks some games. The page loads their identities, and asks again."""

    def __init__(self, identities: list[str]) -> None:
        self.identities = identities


class Write(TypedDict, total=False):
    """The values that the page's script stores under one key."""

    text: str
    summary: dict[str, Any]
    picture: str
    """The name under which the page holds a picture to store with the record."""


def read_item(key: str, entry: object, book: Rulebook) -> StoredItem:
    """Reads an entry of any version. Raises one of `DAMAGE` if it cannot."""
    body, version = documents.without_version(entry)
    if version < documents.VERSION:
        # Imported late, since few requests need it.
        from travelrules.formats.old_entries import upgraded

        item = upgraded(key, body, version, book)
    else:
        item = read_entry(key, body)
    if item.kind not in KINDS:
        raise InputError("This is not a kind of thing that is saved.")
    if item.kind == "map":
        # Most users have no map, and start sooner without this.
        from travelrules.formats.maps import read_map

        read_map(item.tree)
    elif not (_is_text(item.tree, documents.DEEPEST) and _are_groups(item.tree.get(PARTS, []))):
        raise InputError("This is damaged.")
    if key == HOUSE:
        OwnRules.of(item, book)
    return item


def _is_text(tree: object, depth_left: int) -> bool:
    if not (isinstance(tree, dict | list) and depth_left):
        return False
    values = tree.values() if isinstance(tree, dict) else tree
    return all(type(each) is str or _is_text(each, depth_left - 1) for each in values)


def _are_groups(parts: object) -> bool:
    return isinstance(parts, list) and all(isinstance(each, dict) for each in parts)


@lru_cache(maxsize=256)
def _read_text(key: str, text: str, book: Rulebook) -> StoredItem:
    """Reads an entry's JSON. It is cached, since a request changes at most a few entries."""
    return read_item(key, json.loads(text), book)


def _now() -> float:
    return round(time(), 3)


class Store:
    """The records that a request carries, read as items, and the writes that it asks for."""

    _last_written: ClassVar[tuple[str, str, StoredItem]] = "", "", StoredItem("", {})
    """The key, text and item of the game last written, which the next tap usually sends back."""

    def __init__(
        self,
        records: Mapping[str, str],
        standard: Rulebook,
        index: Sequence[Mapping[str, Any]] = (),
        looked_up: Collection[str] | None = None,
    ) -> None:
        """Reads `records`, which hold the games in `looked_up`, or every game if it is None."""
        self.records, self.standard, self._index = records, standard, index
        self._looked_up = None if looked_up is None else set(looked_up)
        self.items: dict[str, StoredItem] = {}
        self.unreadable: dict[str, str] = {}
        self.writes: dict[str, Write | None] = {}
        """The writes for the page to make in one transaction, by key. None erases a record."""
        for key, text in records.items():
            try:
                if (key, text) == Store._last_written[:2]:
                    self.items[key] = Store._last_written[2]
                elif key not in (EDITS, MOVE_LOG):
                    self.items[key] = _read_text(key, text, standard)
            except DAMAGE:
                self.unreadable[key] = text
        self.own_rules = self._read_own_rules()
        if EDITS in records:
            self.save_rules(self.own_rules.after_edits(records[EDITS]))
            self.writes[EDITS] = None

    def _read_own_rules(self) -> OwnRules:
        return OwnRules.of(self.items.get(HOUSE, StoredItem(HOUSE, {})), self.standard)

    @property
    def rules(self) -> Rulebook:
        return self.own_rules.book

    @property
    def has_unreadable_rules(self) -> bool:
        return HOUSE not in self.items and bool({HOUSE, UNREADABLE + HOUSE} & {*self.unreadable})

    def require(self, identities: Iterable[str]) -> None:
        """Raises `NotLoaded` unless the page has looked up games by all of these identities."""
        if self._looked_up is not None and (missing := set(identities) - self._looked_up):
            raise NotLoaded(sorted(missing))

    def require_keys(self, keys: Iterable[str]) -> None:
        """Raises `NotLoaded` unless the page has looked up every game among these keys."""
        parted = (key.partition("/") for key in keys if key not in self.writes)
        self.require(identity for kind, _, identity in parted if kind in GAME_KINDS)

    def find(self, key: str) -> StoredItem:
        if key not in self.items:
            self.require_keys([key])
            raise Gone("It cannot be read." if key in self.unreadable else "It has been deleted.")
        return self.items[key]

    def of_kind(self, *kinds: str) -> list[StoredItem]:
        """Returns the loaded items of these kinds that are not deleted, the latest first."""
        items = (each for each in self.items.values() if each.kind in kinds and not each.deleted_at)
        return sorted(items, key=lambda each: (-each.saved_at, each.name.casefold()))

    def summaries(self) -> list[ItemSummary]:
        """Returns the summary of every item that is loaded or in the index, deleted or not."""
        known = {*self.items, *self.writes, *self.unreadable}
        indexed = [ItemSummary(**each) for each in self._index if each["key"] not in known]
        return [*indexed, *(each.summary for each in self.items.values())]

    def listed(self, *kinds: str) -> list[ItemSummary]:
        """Returns the summaries of these kinds that are not deleted, the latest first."""
        found = (each for each in self.summaries() if each.kind in kinds and not each.deleted_at)
        return sorted(found, key=lambda each: (-each.saved_at, each.name.casefold()))

    def told_apart(self, item: StoredItem, names: Iterable[str] | None = None) -> StoredItem:
        """Returns the item with a number after its name, if another of its kind has that name."""
        if names is None:
            names = (each.name for each in self.listed(item.kind) if each.key != item.key)
        if (name := told_apart(item.name, names)) == item.name:
            return item
        return item._replace(tree=item.tree | {"name": name}, name=name)

    def save(self, item: StoredItem, changed_at: float | None = None) -> StoredItem:
        """Stores a change to an item, which was made now unless `changed_at` says otherwise."""
        if item == (before := self.items.get(item.key)):
            return item
        if before is None or item.tree != before.tree:
            item = item.having_held(before.revision) if before else item
            when = _now() if changed_at is None else changed_at
            item = item._replace(changed_at=when, has_copy=False)
        return self.put(item._replace(saved_at=_now(), deleted_at=0))

    def save_rules(self, own: OwnRules) -> None:
        if own.item != self.own_rules.item:
            self.own_rules = own._replace(item=self.save(own.item))

    def put(self, item: StoredItem) -> StoredItem:
        """Stores the item as it is, without updating its times or revisions."""
        if item.key in self.unreadable:
            self.set_aside(item.key, self.unreadable.pop(item.key))
        write = self.writes[item.key] = self.writes.get(item.key) or Write()
        write["text"] = json.dumps(item.entry(), separators=(",", ":"))
        if item.kind in GAME_KINDS:
            write["summary"] = item.summary._asdict()
            Store._last_written = item.key, write["text"], item
        self.items[item.key] = item
        if item.key == HOUSE:
            self.own_rules = OwnRules.of(item, self.standard)
        return item

    def keep(self, which: Keep, theirs: StoredItem, name: str = "the change of copy") -> StoredItem:
        """Stores the user's choice between two copies, and returns the one chosen or made.

        Keeping both copies of the chart merges them, since there is only one chart. Keeping both
        sets of house rules keeps the stored set. `name` is what Undo calls any change.
        """
        mine = self.find(theirs.key)
        if which == "theirs":
            used = mine.changed(theirs.tree, name)._replace(route=theirs.route)
            used = used.standing_as(theirs.name, theirs.progress, theirs.is_played, theirs.is_over)
            return self.save(self.told_apart(used), theirs.changed_at)
        if which == "mine" or theirs.key == HOUSE:
            return mine
        if theirs.key == CHART_KEY:
            # Most users have no map, and start sooner without this.
            from travelrules.formats.maps import merged

            return self.save(mine.changed(merged(mine.tree, theirs.tree), name))
        return self.keep_as_another(theirs)

    def keep_as_another(self, item: StoredItem) -> StoredItem:
        """Stores a copy with new identities for it and its parts, so no address matches both."""
        parts = [each | {"id": new_identity()} for each in item.tree.get(PARTS, ())]
        key, tree = f"{item.kind}/{new_identity()}", item.tree | those_set(**{PARTS: parts})
        copy = item._replace(key=key, tree=tree, held=(), undo=(), redo=())
        return self.save(self.told_apart(copy), item.changed_at)

    def put_picture(self, key: str, held_as: str) -> None:
        """Has the page store the picture that it holds under that name, beside this record."""
        text = self.records.get(key, "")
        self.writes[key] = {"text": text, **(self.writes.get(key) or {}), "picture": held_as}

    def delete(self, key: str) -> None:
        self.put(self.find(key)._replace(deleted_at=_now()))

    def restore(self, key: str) -> StoredItem:
        return self.put(self.told_apart(self.find(key))._replace(deleted_at=0))

    def erase(self, key: str) -> None:
        self.require_keys([key])
        self.items.pop(key, None)
        self.unreadable.pop(key, None)
        self.writes[key] = None
        if key == HOUSE:
            self.own_rules = self._read_own_rules()

    def empty_the_bin(self) -> None:
        long_ago = time() - DAYS_IN_THE_BIN * 24 * 3600
        expired = [each.key for each in self.summaries() if 0 < each.deleted_at < long_ago]
        self.require_keys(expired)
        for key in expired:
            self.erase(key)

    def set_aside(self, key: str, text: str) -> str:
        """Moves unreadable text to a key that nothing will overwrite, and returns that key."""
        aside = UNREADABLE + key.removeprefix(UNREADABLE)
        while self.unreadable.get(aside, text) != text:
            aside += "+"
        if aside not in self.unreadable:
            self.unreadable[aside], self.writes[aside] = text, Write(text=text)
        return aside
