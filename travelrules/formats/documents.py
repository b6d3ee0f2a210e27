"""Inputs and house rules as a file, a link or the browser's storage holds them."""

from typing import NamedTuple

from travelrules.formats import upgrades
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, as_text

VERSION = 2


class Document(NamedTuple):
    inputs: Draft
    rules: Rulebook | None = None
    """None if it does not say which rules it was made under."""


def without_version(tree: object) -> tuple[Draft, int]:
    """A tree with no version is current."""
    body = dict(as_group(tree))
    text = as_text(body.pop("version", "")) or str(VERSION)
    whole, _, decimals = text.partition(".")
    if not (whole.isascii() and whole.isdecimal() and whole.strip("0")) or decimals.strip("0"):
        message = f"{quote(text)} is not a format version. Write {VERSION}, or leave this line out."
        raise InputError(Problem(message, "version"))
    if len(whole) > 9 or int(whole) > VERSION:
        raise InputError(Problem("This was made by a newer travelrules.", "version"))
    return body, int(whole)


def read_inputs(tree: object) -> Draft:
    body, version = without_version(tree)
    return upgrades.inputs_from_version_1(body) if version == 1 else body


def read_rules(tree: object, book: Rulebook) -> Rulebook:
    changes, version = without_version(tree)
    return house.apply(
        upgrades.house_from_version_1(changes, book) if version == 1 else changes, book
    )


def read_document(tree: object, book: Rulebook) -> Document:
    inputs = read_inputs(tree)
    if "house" not in inputs:
        return Document(inputs)
    try:
        rules = house.apply(inputs.pop("house"), book)
    except InputError as error:
        raise InputError(*error.under("house")) from None
    return Document(inputs, rules)


def document_tree(inputs: Draft, rules: Rulebook) -> Draft:
    """Standard rules are written too, as `{}`, so that a reader's own do not change the answer."""
    return {"version": VERSION, "house": house.written(rules), **inputs}


def rules_tree(rules: Rulebook) -> Draft:
    return {"version": VERSION, **house.written(rules)}
