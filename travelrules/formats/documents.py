"""Inputs and house rules as a file, a link or the browser's storage holds them."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

from travelrules.formats import old_inputs
from travelrules.formats.old_rules import stored_rules
from travelrules.forms.drafts import Draft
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


class Document(NamedTuple):
    inputs: Draft
    rules: Rulebook | None = None
    """The rules that the document was made under, or None if it does not say."""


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


def read_stamp(document: Draft) -> float:
    """Returns when a document was last changed, or zero if that is missing or invalid."""
    try:
        seconds = datetime.fromisoformat(document[CHANGED]).timestamp()
    except (KeyError, TypeError, ValueError, OverflowError):
        return 0
    return seconds if 0 < seconds < END_OF_TIME else 0


def read_inputs(tree: object, book: Rulebook) -> Draft:
    """Returns a document's inputs in the current format. `book` is the rules that it uses."""
    body, version = without_version(tree)
    body.pop(CHANGED, None)
    return body if version == VERSION else old_inputs.upgraded(body, version, book)


def read_rules(tree: object, book: Rulebook) -> Rulebook:
    changes, version = without_version(tree)
    return stored_rules(
        old_inputs.house_from_version_1(changes, book) if version == 1 else changes, book
    )


def read_document(tree: object, book: Rulebook) -> Document:
    """Returns a document's inputs and rules. It is read under `book`, unless it has its own."""
    body, version = without_version(tree)
    try:
        rules = stored_rules(body.pop("house"), book) if "house" in body else None
    except InputError as error:
        raise InputError(*error.under("house")) from None
    return Document(read_inputs(body | {"version": version}, rules or book), rules)


def document_tree(inputs: Draft, rules: Rulebook) -> Draft:
    """Returns a document with its version and house rules.

    The standard rules are written too, as `{}`, so that a reader's own do not change the answer.
    """
    return {"version": VERSION, "house": house.written(rules), **inputs}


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


def rules_tree(rules: Rulebook) -> Draft:
    return {"version": VERSION, **house.written(rules)}
