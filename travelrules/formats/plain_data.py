"""Converts a document for programs, with numbers and truth values in place of their text."""

import re
from typing import Any

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Field, Flag, Ranged
from travelrules.forms.inputs import Group, Inputs, Many
from travelrules.rulebook.book import Rulebook

# JSON would write a smaller number with an exponent, which no input reads.
PLAIN_NUMBER = re.compile(r"(0|[1-9][0-9]{0,18})|([1-9][0-9]{0,5}|0(?!\.0000))\.[0-9]{1,9}")


def as_plain_data(inputs: type[Inputs], tree: Draft, book: Rulebook) -> Draft:
    return {
        name: _plain(inputs.fields[name], value, book) if name in inputs.fields else value
        for name, value in tree.items()
    }


def _plain(field: Field[Any], value: Any, book: Rulebook) -> Any:
    if isinstance(field, Many):
        return [as_plain_data(field.inputs_of(item, book), item, book) for item in value]
    if isinstance(field, Group):
        return as_plain_data(field.inputs, value, book)
    if isinstance(field, Flag):
        return field.read(value, book)
    if isinstance(field, Ranged) and (number := PLAIN_NUMBER.fullmatch(value)):
        if number[1]:
            return int(value)
        # A last zero may be there to show that a point is a decimal point.
        return value if value.endswith("0") else float(value)
    return value
