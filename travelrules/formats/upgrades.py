"""Version 1 data, rewritten as it is read so that it means today what it meant then."""

import re
from collections.abc import Mapping
from typing import Any

from travelrules.forms.drafts import Draft
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, as_text, bare_words, key_name

DISTANCES = ("distance", "miles-per-day", "lead", "sight")
# A file that is marked version 1 may since have been edited, with keys as the forms label them.
NAMES_BY_LABEL = {
    "weather": "climate",
    "prevailing wind": "prevailing",
    "storm rolls": "storms",
    "quarrys lead": "lead",
    "range of sight": "sight",
    "miles a day": "miles-per-day",
    "kind of vessel": "hull",
}
# Its flat links had no version, but always spelled out these defaults.
FLAT_LINK_SIGNS = [
    {"hull", "climate", "wind", "model", "strength", "crew-share", "endurance"},
    {"model", "wind", "quarry.bonus", "quarry.multiplier", "pursuer.bonus", "pursuer.multiplier"},
]


def is_version_1_link(parameters: Mapping[str, str]) -> bool:
    return any(signs <= parameters.keys() for signs in FLAT_LINK_SIGNS)


def inputs_from_version_1(inputs: Draft) -> Draft:
    """It had no foul winds or storm roll, and a steady wind by default."""
    words = _words(inputs)
    if "lead" in words:
        return _written_in(_with_clear_points(inputs), storms="ignored")
    if "distance" in words:
        return _leg(inputs, sails=words.get("hull") not in ("river", "river-boat"))
    return {
        key: list(map(_voyage_leg, value))
        if key_name(key) == "legs" and isinstance(value, list | tuple)
        else value
        for key, value in inputs.items()
    }


def house_from_version_1(changes: object, book: Rulebook) -> Draft:
    """It read a percentage of 0.05 as 0.05%."""
    return {
        key: f"{as_text(value)}%"
        if (setting := book.standard.setting_named(key))
        and house.looks_like_a_share(setting, value)
        else value
        for key, value in house.by_key(as_group(changes))
    }


def _voyage_leg(leg: Any) -> Any:
    if not isinstance(leg, Mapping):
        return leg
    return _leg(leg, sails=_words(leg).get("kind") in ("sail", "galley"))


def _leg(leg: Mapping[str, Any], sails: bool) -> Draft:
    upgraded, words = _with_clear_points(leg), _words(leg)
    if not sails or words.get("method") in ("table", "daily-table"):
        return upgraded
    if words.get("climate", "steady") in ("steady", "steady-wind"):
        return _written_in(upgraded, climate="steady", storms="ignored")
    return _written_in(upgraded, prevailing="astern", storms="ignored")


def _name(key: object) -> str:
    return NAMES_BY_LABEL.get(bare_words(str(key)), key_name(key))


def _words(group: Mapping[str, Any]) -> dict[str, str]:
    """Its plain values that are not blank, as choices are compared."""
    return {
        _name(key): key_name(" ".join(str(value).split()))
        for key, value in group.items()
        if isinstance(value, str | int | float) and str(value).strip()
    }


def _written_in(group: Draft, **values: str) -> Draft:
    missing = {name: value for name, value in values.items() if name not in _words(group)}
    return {key: value for key, value in group.items() if _name(key) not in missing} | missing


def _with_clear_points(group: Mapping[str, Any]) -> Draft:
    """It read 2.050 as two and a bit. One more zero says so."""
    return {
        key: re.sub(r"^\D*?\d{1,3}\.\d{3}(?!\d)", r"\g<0>0", value)
        if _name(key) in DISTANCES and isinstance(value, str)
        else value
        for key, value in group.items()
    }
