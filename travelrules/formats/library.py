"""The reader's house rules, saved things and games under way, as entries in the browser's storage.

Each thing has an entry of its own, so two tabs never write over each other's.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from travelrules.formats import documents
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError, Problem
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

SAVED_KINDS = ("ship", "boat", "voyage")
GAME_KINDS = ("play", "chase")
"""These save themselves, under an identity and not a name."""
TYPED_RULES = "house-typed"
"""What is typed on the house rules page and not yet in force. The page writes it at each key."""
DEEPEST = 4


class Thing(NamedTuple):
    kind: str
    name: str
    inputs: Draft
    rules: Rulebook | None = None
    title: str = ""
    """How a game stands, so that a list of games need not work each one out."""
    is_over: bool = False
    saved_at: float = 0
    earlier: Sequence[Draft] = ()
    """What a game's Undo puts back, oldest first."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.name}"

    def renamed(self, name: str) -> "Thing":
        """A voyage is saved under the name in its inputs, and a game under the identity in them."""
        key = {"voyage": "name", **dict.fromkeys(GAME_KINDS, "id")}.get(self.kind)
        return self._replace(name=name, inputs=self.inputs | {key: name} if key else self.inputs)

    def same_as(self, other: "Thing") -> bool:
        """Whatever each is called."""
        mine, theirs = (each.renamed("").inputs for each in (self, other))
        changes = [each.rules.changes if each.rules else {} for each in (self, other)]
        return mine == theirs and changes[0] == changes[1]

    def record(self) -> Draft:
        rules = {"house": house.written(self.rules)} if self.rules else {}
        game = {name: getattr(self, name) for name in ("title", "is_over", "saved_at", "earlier")}
        return {"inputs": self.inputs, **rules, **(game if self.kind in GAME_KINDS else {})}


def read_thing(kind: object, name: object, record: Any, book: Rulebook) -> Thing:
    """`record` has a `version`."""
    inputs = record.get("inputs") if isinstance(record, dict) else None
    named = kind in SAVED_KINDS + GAME_KINDS and isinstance(name, str) and name
    if not (named and isinstance(inputs, dict) and _is_draft(inputs, DEEPEST)):
        raise InputError("This is not a saved ship, boat, voyage or chase.")
    stated = {key: record[key] for key in ("version", "house") if key in record}
    title, saved_at, earlier = (record.get(key) for key in ("title", "saved_at", "earlier"))
    return Thing(
        str(kind),
        str(name),
        *documents.read_document(inputs | stated, book),
        title if isinstance(title, str) else "",
        record.get("is_over") is True,
        saved_at if isinstance(saved_at, int | float) else 0,
        earlier if isinstance(earlier, list) else (),
    )


def _is_draft(value: object, depth_left: int) -> bool:
    if isinstance(value, dict | list) and depth_left:
        children = value.values() if isinstance(value, dict) else value
        return all(type(each) is str or _is_draft(each, depth_left - 1) for each in children)
    return False


class Library:
    def __init__(self, storage: Mapping[str, str], standard: Rulebook) -> None:
        self.stored = storage
        self.rules = standard
        self.things: dict[str, Thing] = {}
        self.unreadable: dict[str, str] = {}
        self.writes: dict[str, str | None] = {}
        """What the page should store, in order. None deletes."""
        self.typed_rules: dict[str, str] = {}
        self.typed_problems: list[Problem] = []
        for key, text in sorted(storage.items(), key=lambda entry: entry[0].casefold()):
            try:
                self._load(key, json.loads(text))
            except (ValueError, RecursionError):
                self.unreadable[key] = text
        if self.typed_rules:
            self.type_rules(self.typed_rules)

    def _load(self, key: str, record: Any) -> None:
        if key == TYPED_RULES and _is_draft(record, 1) and isinstance(record, dict):
            self.typed_rules = record
        elif not isinstance(record, dict) or "version" not in record:
            raise ValueError("no version")
        elif key == "house" and isinstance(record.get("rules"), dict):
            changes = {**record["rules"], "version": record["version"]}
            self.rules = documents.read_rules(changes, self.rules)
        else:
            kind, _, name = key.partition("/")
            self.things[key] = read_thing(kind, name, record, self.rules.standard)

    def of_kind(self, kind: str) -> list[Thing]:
        """Games come newest first, and anything else by name."""
        things = [each for each in self.things.values() if each.kind == kind]
        return sorted(things, key=lambda each: -each.saved_at)

    def find(self, kind: str, name: str) -> Thing | None:
        return self.things.get(f"{kind}/{name}")

    def keep(self, thing: Thing) -> None:
        self._write(thing.key, thing.record())
        self.things[thing.key] = thing

    def free_name(self, thing: Thing) -> str:
        """Its own name, unless a different thing has that."""
        name, copies = thing.name, 1
        while (other := self.find(thing.kind, name)) and not other.same_as(thing):
            copies += 1
            name = f"{thing.name[:190]} ({copies})"
        return name

    def discard(self, key: str) -> None:
        self.things.pop(key, None)
        self.unreadable.pop(key, None)
        self.writes[key] = None
        if key == "house":
            self.rules = self.rules.standard

    def keep_rules(self, book: Rulebook) -> None:
        if book.changes != self.rules.changes:
            self._write("house", {"rules": house.written(book)} if book.changes else None)
            self.rules = book

    def type_rules(self, typed: Mapping[str, str]) -> None:
        """Put in force whichever of these edits fit, and keep the others as they were typed."""
        rules, self.typed_problems = house.apply_what_fits(typed, self.rules)
        self.keep_rules(rules)
        self.typed_rules = {each.path: typed[each.path] for each in self.typed_problems}
        text = json.dumps(self.typed_rules) if self.typed_rules else None
        self.writes.pop(TYPED_RULES, None)
        if text != self.stored.get(TYPED_RULES):
            self.writes[TYPED_RULES] = text

    def set_aside(self, key: str, text: str) -> None:
        """Keep unreadable text. If its own key is free, a newer version can read it there."""
        taken = key in self.stored or key in self.writes
        aside = f"unreadable/{key.removeprefix('unreadable/')}" if taken else key
        while self.unreadable.get(aside, text) != text:
            aside += "+"
        self.writes[aside] = self.unreadable[aside] = text

    def _write(self, key: str, record: Draft | None) -> None:
        if key in self.unreadable:
            self.set_aside(key, self.unreadable.pop(key))
        self.writes[key] = json.dumps({"version": documents.VERSION, **record}) if record else None
