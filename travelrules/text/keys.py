"""Names and values as they arrive from a file, a link, a form or a program."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from travelrules.problems import InputError, quote, unknown_name
from travelrules.text.numerals import normal_words
from travelrules.text.phrases import listed
from travelrules.text.tidying import as_seen


def as_text(given: object) -> str:
    """Returns what a person would have typed for this value."""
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
        slip = _missing_space(given) if isinstance(given, str) else ""
        raise InputError(slip or "Write this as lines of “name: value”.")
    return given


def _missing_space(entry: str) -> str:
    """Returns the message for a slip like `distance:410`, or nothing for any other text."""
    slip = re.match(r"([^\W\d][\w'’ .-]{0,60}):([^\s/]\S*)", entry)
    return f"Put a space after the colon: {quote(f'{slip[1]}: {slip[2]}')}." if slip else ""


def unknown_key(name: str, valid: Iterable[str]) -> str:
    """Returns the message for a key that is not one of the valid ones."""
    return _missing_space(name) or unknown_name(name, valid)


def read_choice(text: str, labels: Mapping[str, str]) -> str:
    """Returns the value that text names, by itself or by its label. A blank is never named."""
    wanted = key_name(normal_words(text).removesuffix("."))
    for value, label in labels.items():
        if value and wanted in (value, key_name(label)):
            return value
    raise InputError(f"{quote(text)} is not a choice. Use {listed(filter(None, labels), 'or')}.")


def key_name(key: object) -> str:
    """Returns a key in lower case, with hyphens between words. Python writes `from` as `from_`."""
    return as_seen(str(key)).strip().casefold().rstrip("_").replace("_", "-").replace(" ", "-")


def bare_words(key: str) -> str:
    """Returns a label or a dotted key without its punctuation, like `sea day hours`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", as_seen(key).casefold())))
