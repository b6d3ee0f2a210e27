"""A draft is input as it was typed: a tree of strings, valid or not."""

from collections.abc import Iterator, Mapping
from typing import Any

from travelrules.forms.fields import Flag, as_text, key_name
from travelrules.forms.inputs import Group, Inputs, Many, as_group
from travelrules.problems import InputError, join_path
from travelrules.rulebook.book import Rulebook

Draft = dict[str, Any]
FORM_STATE = ("picked", "save-as", "editing")
"""Controls that a form keeps for itself. They are no part of any answer."""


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
        else:
            draft[name] = text
    for name, inner in groups.items():
        group = unflatten(inner)
        draft[name] = list(group.values()) if all(map(str.isdecimal, group)) else group
    return draft


def conform(inputs: type[Inputs], given: object, book: Rulebook) -> Draft:
    """Keep the names that `inputs` declares, in its order, so that a form can show them."""
    named = {key_name(key): value for key, value in as_group(given).items()}
    draft: Draft = {name: as_text(named[name]) for name in FORM_STATE if name in named}
    for name, field in inputs.fields.items():
        value = named.get(name)
        if isinstance(field, Many):
            items = map(as_group, field.items(value))
            draft[name] = [conform(field.inputs_of(item, book), item, book) for item in items]
        elif isinstance(field, Group):
            draft[name] = conform(field.inputs, value, book)
        elif value is not None:
            draft[name] = value if isinstance(value, str) else as_text(value)
    return draft


def written(inputs: type[Inputs], draft: Draft, book: Rulebook, *, defaults: bool) -> Draft:
    """A draft for a link or a file, with no blanks, and its defaults spelled out or left out."""
    kept: Draft = {}
    for name, field in inputs.fields.items():
        value = draft.get(name)
        if isinstance(field, Many):
            value = [
                written(field.inputs_of(item, book), item, book, defaults=defaults)
                for item in value or []
            ]
        elif isinstance(field, Group):
            value = written(field.inputs, value or {}, book, defaults=defaults)
        elif (value := as_text(value)) in ("", field.default):
            follows_rules = "{" in field.default
            spelled = defaults and not follows_rules and not isinstance(field, Flag)
            value = field.default if spelled else ""
        if value:
            kept[name] = value
    return kept


def versioned(tree: object, version: int, what: str) -> Draft:
    """A stored tree without its `version` key. One with no version is the current one."""
    body = dict(as_group(tree))
    if as_text(body.pop("version", version)) != str(version):
        raise InputError(f"This {what} is not version {version}. It may need a newer travelrules.")
    return body
