"""Upgrades the inputs of earlier versions as they are read, so that they keep their meaning."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any
from zlib import crc32

from travelrules.formats.old_version_3 import from_version_3, groups_in
from travelrules.forms.drafts import Draft
from travelrules.journeys.voyage import USUAL_SEED
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, as_text, bare_words, key_name
from travelrules.text.numerals import read_quantity

DISTANCES = ("distance", "miles-per-day", "lead", "sight")
CHASES_VOYAGE = ("of-voyage", "of-entry")
PACES = [
    ("horse", 4, 10, "land"),
    ("towpath", 2, 10, "water"),
    ("cirrus-skiff", 6, 24, "air"),
    ("agata", 30, 10, "air"),
    ("stormwind-rider", 100, 10, "air"),
]
"""Version 2's named paces: name, mph, hours a day, and what each goes over."""
MILES_IN = {"nm": Fraction("1.15"), "km": 1 / Fraction("1.609344"), "leagues": Fraction(3)}
# A file that is marked version 1 may since have been edited, with keys as the forms label them.
NAMES_BY_LABEL = {
    "weather": "climate",
    "prevailing wind": "prevailing",
    "storm rolls": "storms",
    "quarrys lead": "lead",
    "range of sight": "sight",
    "miles a day": "miles-per-day",
    "kind of vessel": "hull",
    "known speed": "speed",
    "hours a day": "hours",
}
# Version 1's flat links had no version, but always spelled out these defaults.
FLAT_LINK_SIGNS = [
    {"hull", "climate", "wind", "model", "strength", "crew-share", "endurance"},
    {"model", "wind", "quarry.bonus", "quarry.multiplier", "pursuer.bonus", "pursuer.multiplier"},
]


def is_version_1_link(parameters: Mapping[str, str]) -> bool:
    return any(signs <= parameters.keys() for signs in FLAT_LINK_SIGNS)


def planners_seed(inputs: Draft, version: int) -> int:
    """Returns the seed for a plan with none. Version 2's planner used a checksum of its text."""
    if version != 2 or inputs.get("played") or inputs.get("overrides"):
        return USUAL_SEED
    contents = {key: each for key, each in inputs.items() if key != "house"}
    return crc32(repr(contents).encode()) % 1_000_000


def upgraded(inputs: Draft, version: int, book: Rulebook) -> Draft:
    """Returns the inputs of version 1, 2 or 3 as they are written today."""
    if version == 3:
        return from_version_3(inputs, book)
    inputs = _from_version_2(_from_version_1(inputs) if version == 1 else inputs)
    inputs = from_version_3(inputs, book)
    if not (inputs.get("played") and isinstance(inputs.get("rival"), dict)):
        return inputs
    # Imported late, since it loads the odds engine, which the speed pages start without.
    from travelrules.formats.old_races import settled

    return settled(inputs, book)


def _from_version_2(inputs: Draft) -> Draft:
    """Upgrades version 2, which shortened legs at turns, and had no `cause` or `over`."""
    if _is_at_a_pace(words := _words(inputs)):
        return _trip_with_its_element(inputs, words)
    inputs = {key: each for key, each in inputs.items() if key_name(key) not in CHASES_VOYAGE}
    legs, played = (groups_in(inputs.get(key)) for key in ("legs", "played"))
    turns = [
        {"after": str(number), "midway": "yes"}
        for number, leg in enumerate(legs, 1)
        if _words(leg).get("cut-short") in ("yes", "true") and _is_behind_her(leg, number, played)
    ]
    inputs = _with_new_legs(inputs) | ({"turns": turns} if turns else {})
    if isinstance(rival := inputs.get("rival"), dict):
        inputs["rival"] = _with_new_legs(rival)
    return inputs | ({"played": list(_with_causes(played, legs))} if legs and played else {})


def _with_new_legs(holder: Draft) -> Draft:
    legs = groups_in(holder.get("legs"))
    uncut = [{key: each for key, each in leg.items() if _name(key) != "cut-short"} for leg in legs]
    return holder | {"legs": list(map(_leg_with_its_element, uncut))} if legs else holder


def _is_at_a_pace(words: Mapping[str, str]) -> bool:
    return (words.get("kind") or words.get("hull")) in ("pace", "fixed-pace")


def _is_between_ports(words: Mapping[str, str]) -> bool:
    return bool(re.fullmatch(r"\D+(-to-|→|->)\D+", words.get("distance", "")))


def _element_of(words: Mapping[str, str]) -> str | None:
    """Returns what a named pace goes over, or None. A house rule may have changed its figures."""
    try:
        figures = tuple(read_quantity(words.get(name, ""))[0] for name in ("speed", "hours"))
    except ValueError:
        return None
    named = (
        over
        for name, *usual, over in PACES
        if tuple(usual) == figures or name == words.get("picked")
    )
    return None if "miles-per-day" in words else next(named, None)


def _trip_with_its_element(trip: Draft, words: Mapping[str, str]) -> Draft:
    is_routed = "distance" not in words or _is_between_ports(words)
    over = _element_of(words) or ("water" if is_routed else None)
    return _written_in(trip, over=over) if over else trip


def _leg_with_its_element(leg: Draft) -> Draft:
    """Adds `over` to a pace leg.

    A leg that followed the lanes and rivers stays on water, so that its miles do not change.
    """
    if not _is_at_a_pace(words := _words(leg)):
        return leg
    over, name = _element_of(words), words.get("name", "")
    is_on_the_lanes = "track" in words and not name.startswith("by-road") and over != "air"
    if _is_between_ports(words):
        return _written_in(leg, over="water")
    if is_on_the_lanes or over == "water":
        is_a_river = name.startswith(("upriver", "downriver")) or not is_on_the_lanes
        return _written_in(leg, over="water", **({"waters": "river"} if is_a_river else {}))
    return _written_in(leg, over="air") if over == "air" else leg


def _is_behind_her(leg: Draft, number: int, played: list[Draft]) -> bool:
    """Says whether a cut-short leg has been sailed. A restarted voyage kept such legs unsailed."""
    try:
        entries = [(int(each["leg"]), read_quantity(as_text(each["miles"]))[0]) for each in played]
        length, unit = read_quantity(as_text(leg["distance"]), thousands=True)
    except (ValueError, KeyError, TypeError):
        return False
    covered = sum(miles for on, miles in entries if on == number)
    return any(on > number for on, _ in entries) or covered >= length * MILES_IN.get(unit, 1)


def _with_causes(played: list[Draft], legs: list[Draft]) -> Iterator[Draft]:
    """Adds a `cause` to lost time. Time lost in a stay gets none, as the stay already counts it."""
    stays = {str(n) for n, leg in enumerate(legs, 1) if _words(leg).get("kind") == "stay"}
    last_day: dict[str, str] = {}
    for before, entry in pairwise([{}, *played]):
        words, cause = _words(entry), None
        if "lost" not in words.get("flags", ""):
            last_day = entry
        elif "damaged" in _words(before).get("flags", ""):
            cause = "storm"
        elif "note" in words and words.get("leg") not in stays:
            cause = last_day.get("event")
        yield entry | {"cause": cause} if cause else entry


def _from_version_1(inputs: Draft) -> Draft:
    """Upgrades version 1, which had no foul winds or storm roll, and a steady wind by default."""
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
    """Upgrades version 1's house rules, where a percentage of 0.05 meant 0.05%."""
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
    """Returns a group's non-blank scalar values, normalised as choices are for comparing."""
    return {
        _name(key): key_name(" ".join(str(value).split()))
        for key, value in group.items()
        if isinstance(value, str | int | float) and str(value).strip()
    }


def _written_in(group: Draft, **values: str) -> Draft:
    missing = {name: value for name, value in values.items() if name not in _words(group)}
    return {key: value for key, value in group.items() if _name(key) not in missing} | missing


def _with_clear_points(group: Mapping[str, Any]) -> Draft:
    """Adds a zero to a distance like 2.050, which version 1 read as a decimal, to keep it one."""
    return {
        key: re.sub(r"^\D*?\d{1,3}\.\d{3}(?!\d)", r"\g<0>0", value)
        if _name(key) in DISTANCES and isinstance(value, str)
        else value
        for key, value in group.items()
    }
