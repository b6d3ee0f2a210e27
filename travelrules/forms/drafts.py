"""A draft is input as it was typed: a tree of strings, valid or not."""

from collections.abc import Iterator, Mapping
from typing import Any

from travelrules.forms.fields import Flag
from travelrules.forms.inputs import Group, Inputs
from travelrules.problems import join_path
from travelrules.text.keys import as_text

Draft = dict[str, Any]


def flatten(draft: Draft, path: str = "") -> Iterator[tuple[str, str]]:
    """Yields each text with the path that a form or a link gives it, like `legs.1.distance`."""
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
        is_list = all(map(str.isdecimal, group))
        draft[name] = [group[number] for number in sorted(group, key=int)] if is_list else group
    return draft


def with_edits(draft: Draft, edits: Mapping[str, str]) -> Draft:
    """Returns a copy of a draft with these controls' texts laid over it."""
    touched = {path.partition(".")[0] for path in edits}
    before = {name: value for name, value in draft.items() if name in touched}
    return draft | unflatten({**dict(flatten(before)), **edits})


def without(draft: Draft, *keys: str) -> Draft:
    return {key: value for key, value in draft.items() if key not in keys}


def those_set(**values: object) -> Draft:
    """Returns the values as text, leaving out any that is blank, zero or false."""
    return {
        name: value if isinstance(value, dict | list) else as_text(value)
        for name, value in values.items()
        if value
    }


def with_defaults(inputs: type[Inputs], draft: Draft) -> Draft:
    """Spells out the defaults that follow no rule, so that a link outlasts a change to them."""
    spelled: Draft = {}
    for name, field in inputs.fields.items():
        if isinstance(field, Group):
            spelled[name] = with_defaults(field.inputs, draft.get(name, {}))
        elif name in draft:
            spelled[name] = draft[name]
        elif field.default and "{" not in field.default and not isinstance(field, Flag):
            spelled[name] = field.default
    return spelled
