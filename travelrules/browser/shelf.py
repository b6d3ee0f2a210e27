"""The reader's house rules and saved things, as entries in the browser's storage.

Each saved thing has an entry of its own, so two tabs never write over each other's.
"""

import json
from collections.abc import Mapping
from typing import Any

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

STORAGE_VERSION = 1
KINDS = ("ship", "boat", "voyage")
BLOCKED = "This browser is not letting the site store anything. Save to a file, or keep the link."
HOUSE_UNREADABLE = (
    "Your house rules could not be read, so the standard rules are in force. They have been kept: "
    "see Saved things."
)


class Shelf:
    def __init__(self, storage: Mapping[str, str] | None, standard: Rulebook) -> None:
        self.blocked = storage is None
        self.stored = storage or {}
        self.standard = standard
        self.rules = standard
        self.saved: dict[str, dict[str, Draft]] = {kind: {} for kind in KINDS}
        self.unreadable: dict[str, str] = {}
        self.writes: dict[str, str | None] = {}
        """What the page should store, in order. None deletes."""
        for key, text in sorted(self.stored.items(), key=lambda entry: entry[0].casefold()):
            try:
                self._load(key, json.loads(text))
            except (ValueError, RecursionError):
                self.unreadable[key] = text

    def _load(self, key: str, record: Any) -> None:
        if not isinstance(record, dict) or record.get("version") != STORAGE_VERSION:
            raise ValueError("unknown version")
        kind, _, name = key.partition("/")
        if key == "house" and isinstance(record.get("rules"), dict):
            self.rules = house.apply(record["rules"], self.standard)
        else:
            self.saved[kind][name] = checked_thing(kind, name, record.get("inputs"))

    def keep_rules(self, book: Rulebook) -> None:
        if book.changes != self.rules.changes:
            self._write("house", {"rules": book.changes} if book.changes else None)
            self.rules = book

    def keep(self, kind: str, name: str, inputs: Draft) -> None:
        self._write(f"{kind}/{name}", {"inputs": inputs})
        self.saved[kind][name] = inputs

    def keep_both(self, kind: str, name: str, inputs: Draft) -> None:
        """Keep it under a free name if another thing has this one."""
        free, copies = name, 1
        while self.saved[kind].get(free, inputs) != inputs:
            copies += 1
            free = f"{name[:190]} ({copies})"
        self.keep(kind, free, inputs)

    def discard(self, key: str) -> None:
        kind, _, name = key.partition("/")
        self.saved.get(kind, {}).pop(name, None)
        self.unreadable.pop(key, None)
        self.writes[key] = None

    def set_aside(self, key: str, text: str) -> None:
        """Keep unreadable text. If its own key is free, a newer version can read it there."""
        taken = key in self.stored or key in self.writes
        aside = f"unreadable/{key.removeprefix('unreadable/')}" if taken else key
        while self.unreadable.get(aside, text) != text:
            aside += "+"
        self.writes[aside] = self.unreadable[aside] = text

    def _write(self, key: str, record: Draft | None) -> None:
        if self.blocked:
            raise InputError(BLOCKED)
        if key in self.unreadable:
            self.set_aside(key, self.unreadable.pop(key))
        self.writes[key] = json.dumps({"version": STORAGE_VERSION, **record}) if record else None


def checked_thing(kind: object, name: object, inputs: object) -> Draft:
    """A saved thing's inputs, if it has the shape of one."""

    def texts(group: object) -> bool:
        return isinstance(group, dict) and all(isinstance(each, str) for each in group.values())

    def fits(value: object) -> bool:
        listed = kind == "voyage" and isinstance(value, list) and all(map(texts, value))
        return listed or isinstance(value, str)

    named = kind in KINDS and isinstance(name, str) and name
    if not (named and isinstance(inputs, dict) and all(map(fits, inputs.values()))):
        raise InputError("This is not a saved ship, boat or voyage.")
    return inputs


def read_name(text: str, book: Rulebook) -> str:
    if not text.strip():
        raise InputError("Give it a name first.")
    return Text("Name").parse(text, book)
