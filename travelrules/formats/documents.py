"""Inputs and house rules as a file, a link or the browser's storage holds them."""

import json
from datetime import UTC, datetime
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from travelrules.formats.old_rules import from_version_1, stored_rules
from travelrules.forms.drafts import Draft, without
from travelrules.forms.inputs import Inputs
from travelrules.journeys.voyage import USUAL_SEED
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, as_text

VERSION = 4
CHANGED = "changed"
"""The key under which a link or a file says when its record was last changed."""
END_OF_TIME = 10**10
"""The limit on timestamps, in seconds from 1970. Every platform can show dates up to it."""
LARGEST_FILE = 1024**2
ROOM_FOR_HOUSE_RULES = 16_000
DEEPEST = 7
"""The deepest nesting in a document: one side's Charms in an hour of a voyage's chase."""
SEEDS = 1_000_000

R = TypeVar("R")


class RecordFile(Inputs, Generic[R]):
    """A record as text, with its problems. Commands work on the plain `record` alone."""

    @property
    def record(self) -> R:
        raise NotImplementedError

    def tree_of(self, record: R) -> Draft:
        """Writes this record, or a changed one. Whatever has not changed keeps its text."""
        raise NotImplementedError


class Snapshot(NamedTuple):
    """A copy of a voyage or a chase, as a link or a file carries it."""

    inputs: Draft
    rules: Rulebook
    revision: str
    changed_at: float
    """The time of the snapshot's last change, or zero if it does not say."""
    planners_seed: int
    """The seed that the planner gives the snapshot, if it names none."""

    @classmethod
    def read(cls, tree: object, book: Rulebook) -> "Snapshot":
        """Reads a snapshot, which is under the rules of `book` unless it names its own."""
        body, version = without_version(tree)
        try:
            rules = stored_rules(body["house"], book) if "house" in body else book
        except InputError as error:
            raise InputError(*error.under("house")) from None
        inputs = read_inputs(without(body, "house") | {"version": version}, rules)
        return cls(inputs, rules, revision_of(body), _read_stamp(body), seed_of(body, version))


def without_version(tree: object) -> tuple[Draft, int]:
    """Splits a tree into its body and its format version. With no version, it is current."""
    body = dict(as_group(tree))
    text = as_text(body.pop("version", "")) or str(VERSION)
    whole, _, decimals = text.partition(".")
    if not (whole.isascii() and whole.isdecimal() and whole.strip("0")) or decimals.strip("0"):
        message = f"{quote(text)} is not a format version. Write {VERSION}, or leave this line out."
        raise InputError(Problem(message, "version"))
    if len(whole) > 9 or int(whole) > VERSION:
        raise InputError(Problem("This was made by a newer travelrules.", "version"))
    return body, int(whole)


def stamp(changed_at: float) -> Draft:
    """Returns the `changed` line of a document, or nothing if the time is not known."""
    if not changed_at:
        return {}
    # Add half a millisecond, since `isoformat` truncates and does not round.
    when = datetime.fromtimestamp(changed_at + 0.0005, UTC)
    return {CHANGED: when.isoformat(timespec="milliseconds").replace("+00:00", "Z")}


def _read_stamp(document: Draft) -> float:
    """Returns when a document was last changed, or zero if that is missing or invalid."""
    try:
        seconds = datetime.fromisoformat(document[CHANGED]).timestamp()
    except (KeyError, TypeError, ValueError, OverflowError):
        return 0
    return seconds if 0 < seconds < END_OF_TIME else 0


def revision_of(document: Draft) -> str:
    """Returns a checksum of a document, which tells one state of a record from every other.

    It covers the `changed` line, to detect a day that was played again, and the contents, to detect
    a file that was edited by hand.
    """
    contents = without(document, "version", "house", "id")
    return f"{crc32(json.dumps(contents, sort_keys=True).encode()):08x}"


def seed_of(inputs: Draft, version: int) -> int:
    """Returns the seed for a plan with none. Version 2's planner used a checksum of its text."""
    if version != 2 or inputs.get("played") or inputs.get("overrides"):
        return USUAL_SEED
    return crc32(repr(without(inputs, "house")).encode()) % SEEDS


def read_inputs(tree: object, book: Rulebook) -> Draft:
    """Returns a document's inputs in the current format. `book` is the rules that it uses."""
    body, version = without_version(tree)
    body.pop(CHANGED, None)
    if version == VERSION:
        return body
    # Imported late, since few documents need it.
    from travelrules.formats.old_inputs import upgraded

    return upgraded(body, version, book)


def read_rules(tree: object, book: Rulebook) -> Rulebook:
    changes, version = without_version(tree)
    return stored_rules(from_version_1(changes, book) if version == 1 else changes, book)


def document_tree(inputs: Draft, rules: Rulebook) -> Draft:
    """Returns a document with its version and house rules.

    The standard rules are written too, as `{}`, so that a reader's own do not change the answer.
    """
    return {"version": VERSION, "house": house.written(rules), **inputs}


def rules_tree(rules: Rulebook) -> Draft:
    return {"version": VERSION, **house.written(rules)}


def fits_a_file(inputs: Draft) -> bool:
    """Says whether inputs fit the file size limit, by a cautious estimate, as writing is slow."""
    is_small = len(json.dumps(inputs)) < LARGEST_FILE / 4
    return is_small or _most_bytes(inputs, 0) <= LARGEST_FILE - ROOM_FOR_HOUSE_RULES


def refuse_if_outgrown(inputs: Draft, before: Draft | None = None) -> None:
    """Refuses a change that would make a file too large to open. An oversized one may shrink."""
    if not fits_a_file(inputs) and _most_bytes(inputs, 0) > _most_bytes(before, 0):
        raise InputError(
            f"It would no longer fit its file: the limit is {LARGEST_FILE // 1024**2} MB. "
            "Shorten some notes, or go on in a new voyage."
        )


def _most_bytes(tree: object, indent: int) -> int:
    """Returns an upper estimate of a tree's size as YAML."""
    if isinstance(tree, dict):
        return sum(indent + len(key) + 3 + _most_bytes(tree[key], indent + 2) for key in tree)
    if isinstance(tree, list):
        return sum(_most_bytes(each, indent) for each in tree)
    text = str(tree)
    if not text.isprintable():
        return len(json.dumps(text)) + len(text) // 10
    is_plain = text.replace(" ", "").replace(".", "").isalnum() and text.lower() != "null"
    return len(text.encode()) + (0 if is_plain else 2 + text.count("'"))
