"""Names and values as they arrive from a file, a link, a form or a program."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from travelrules.problems import InputError


def as_text(given: object) -> str:
    """What a person would have typed for this value."""
    match given:
        case str():
            return given.strip()
        case None:
            return ""
        case bool():
            return "yes" if given else "no"
        case float():
            return f"{Decimal(str(given)):f}"
        case int() | Fraction() | Decimal():
            return str(given)
    raise InputError("Give one value here, not a list or a group.")


def as_group(given: object) -> Mapping[Any, object]:
    if given is None or given == "":
        return {}
    if not isinstance(given, Mapping):
        raise InputError("Write this as lines of “name: value”.")
    return given


def key_name(key: object) -> str:
    """An input's name, however it is spelled. Python writes `from` as `from_`."""
    return str(key).strip().casefold().rstrip("_").replace("_", "-").replace(" ", "-")
