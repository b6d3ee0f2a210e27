"""A draft is input as it was typed: a tree of strings, valid or not."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from travelrules.forms.fields import Flag
from travelrules.forms.inputs import Group, Inputs, Many, Records
from travelrules.problems import join_path
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, as_text, key_name

Draft = dict[str, Any]
WHOLE = ":json"
"""Ends the name of a control that carries a whole branch of the draft."""


def flatten(draft: Draft, path: str = "") -> Iterator[tuple[str, str]]:
    """Name each value as a form or a link does: `legs.1.distance`."""
    for name, value in draft.items():
        if isinstance(value, list):
            value = {str(number): item for number, item in enumerate(value, 1)}
        if isinstance(value, dict):
            yield from flatten(value, join_path(path, name))
        else:
            yield join_path(path, name), value


def unflatten(flat: Mapping[str, str]) -> Draft:
    groups: dict[str, dict[str, str]] = {}
    draft: Draft = {}
    for path, text in flat.items():
        name, dot, rest = path.partition(".")
        if dot:
            groups.setdefault(name, {})[rest] = text
        elif name.endswith(WHOLE):
            draft[name.removesuffix(WHOLE)] = json.loads(text)
        else:
            draft[name] = text
    for name, inner in groups.items():
        group = unflatten(inner)
        is_list = all(map(str.isdecimal, group))
        draft[name] = [group[number] for number in sorted(group, key=int)] if is_list else group
    return draft


def with_edits(draft: Draft, edits: Mapping[str, str]) -> Draft:
    """A copy with these controls' texts laid over it."""
    touched = {path.partition(".")[0] for path in edits}
    before = {name: value for name, value in draft.items() if name in touched}
    return draft | unflatten({**dict(flatten(before)), **edits})


def as_draft(given: object) -> Any:
    """Any tree of values as a tree of strings, with its names spelled the standard way."""
    if isinstance(given, Mapping):
        return {key_name(key): as_draft(value) for key, value in given.items()}
    return list(map(as_draft, given)) if isinstance(given, list | tuple) else as_text(given)


def conform(inputs: type[Inputs], draft: object, book: Rulebook) -> Draft:
    """Keep the names that `inputs` declares, in its order, so that a form can show them."""
    named = _renamed(inputs, as_group(draft))
    kept: Draft = {}
    for name, field in inputs.fields.items():
        value = named.get(name)
        if isinstance(field, Records):
            kept[name] = [
                _renamed(field.kinds[0], each) if isinstance(each, dict) else each
                for each in field.items(value)
            ]
        elif isinstance(field, Many):
            kept[name] = [_conform_item(field, as_group(each), book) for each in field.items(value)]
        elif isinstance(field, Group):
            if field.required or value not in (None, ""):
                kept[name] = conform(field.inputs, value, book)
        elif value is not None:
            kept[name] = value if isinstance(value, str) else as_text(value)
    return kept


def _renamed(inputs: type[Inputs], group: Mapping[str, Any]) -> Mapping[str, Any]:
    """With each input under its name, though it was given under its label."""
    if group.keys() <= inputs.fields.keys():
        return group
    return {inputs.name_of(key): value for key, value in group.items()}


def _conform_item(field: Many[Any], item: Mapping[str, object], book: Rulebook) -> Draft:
    """What only another kind takes is kept too, so that changing kind and back loses nothing."""
    of_any_kind = {
        name: as_text(value)
        for name, value in item.items()
        if any(name in kind.fields for kind in field.kinds)
    }
    return of_any_kind | conform(field.inputs_of(item, book), item, book)


def written(inputs: type[Inputs], draft: Draft, book: Rulebook, *, defaults: bool) -> Draft:
    """A draft for a link or a file, with no blanks, and its defaults spelled out or left out."""
    kept: Draft = {}
    for name, field in inputs.fields.items():
        value = draft.get(name)
        if isinstance(field, Records):
            value = list(value or [])
        elif isinstance(field, Many):
            value = [
                written(field.inputs_of(item, book), item, book, defaults=defaults)
                for item in value or []
            ]
        elif isinstance(field, Group):
            if value is not None or field.required:
                value = written(field.inputs, value or {}, book, defaults=defaults)
        elif (value := as_text(value)) in ("", field.default):
            follows_rules = "{" in field.default
            spelled = defaults and not follows_rules and not isinstance(field, Flag)
            value = field.default if spelled else ""
        if value or (value == {} and not field.required):
            kept[name] = value
    return kept
