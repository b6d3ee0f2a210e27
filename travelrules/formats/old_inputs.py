"""Upgrades the inputs of earlier versions as they are read, so that they keep their meaning.

Each step takes a tree to the next version. What it cannot make sense of, it leaves for the reader
of the current version to refuse.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import Any

from travelrules.forms.drafts import Draft, those_set, without
from travelrules.inputs.hulls import PACE_FIGURES, SHIP_FIGURES, figures_of, pace_names, ship_names
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_text, bare_words, key_name
from travelrules.text.numerals import read_quantity

PICKED = "picked"
"""Version 3's key for the vessel last picked, whose figures were copied in beside it."""
IN_PORT = "In port"
"""The name that a stay was given when the ship put in at no named place."""
IN_COMPANY = 4
"""Version 3 marked every day in the rival's sight, and told none within this many of another."""
HOLDERS = ("vessel", "legs", "rival", "turns", "abandoned", "chases", "quarry", "pursuer")
"""The keys under which a vessel or a leg may be."""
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


def upgraded(inputs: Draft, version: int, book: Rulebook) -> Draft:
    """Returns the inputs of version 1, 2 or 3 as they are written today."""
    if version == 1:
        inputs = _from_version_1(inputs)
    if version <= 2:
        inputs = _from_version_2(inputs)
    inputs = from_version_3(inputs, book)
    if version == 3 or not (inputs.get("played") and isinstance(inputs.get("rival"), dict)):
        return inputs
    # Imported late, since it loads the odds engine, which the speed pages start without.
    from travelrules.formats.old_races import settled

    return settled(inputs, book)


def may_need_it(stored: object) -> bool:
    """Says quickly whether a tree, or its history, has anything that `from_version_3` changes."""
    text = json.dumps(stored, default=str)
    return any(f'"{word}"' in text for word in (PICKED, IN_PORT, "chase", "met", "follows"))


def from_version_3(inputs: Draft, book: Rulebook) -> Draft:
    """Stores as facts what version 3 kept as text: a picked vessel, a nameless stay, an outcome."""
    if not may_need_it(inputs):
        return inputs
    inputs = _with_meetings(_with_unnamed_stays(_with_hulls(inputs, book)))
    return without_retold_chases(inputs, book) if inputs.get("chases") else inputs


def _with_hulls(group: Draft, book: Rulebook) -> Draft:
    def upgraded(part: object) -> object:
        if isinstance(part, list | tuple):
            return list(map(upgraded, part))
        return _with_hulls(part, book) if isinstance(part, dict) else part

    group = group | {key: upgraded(group[key]) for key in HOLDERS if key in group}
    return _with_its_hull(without(group, PICKED), group.get(PICKED), book)


def _with_its_hull(group: Draft, picked: object, book: Rulebook) -> Draft:
    """Swaps a published vessel's figures for its name, unless one of them had been edited."""
    kind = group.get("kind") or group.get("hull")
    if kind == "pace":
        names, keys = pace_names(book), PACE_FIGURES
    elif group.get("kind") is None and kind in (None, "", "sail"):
        names, keys = ship_names(book), SHIP_FIGURES
    else:
        return group
    typed = {key: as_text(group[key]) for key in keys if group.get(key)}
    usual = {"over": "land"} if kind == "pace" else {}
    # The towpath went over any water. A leg of it at sea stays there, as a pace of the user's own.
    if picked == "Towpath" and (group.get("waters") == "river" or "kind" not in group):
        typed, keys = typed | {"over": "river"}, (*keys, "waters")
    for row, name in names.items():
        if name == picked and usual | typed == figures_of(row, book):
            return {**without(group, *keys), "hull": row}
    return group


def _with_unnamed_stays(voyage: Draft) -> Draft:
    """Removes the name that stood for no name from each stay that follows a turn."""
    legs = _groups_in(voyage.get("legs"))
    turned_after = {as_text(each.get("after")) for each in _groups_in(voyage.get("turns"))}
    previous = ["", *(as_text(leg.get("id", number)) for number, leg in enumerate(legs, 1))]
    unnamed = [
        without(leg, "name") if leg.get("name") == IN_PORT and before in turned_after else leg
        for leg, before in zip(legs, previous, strict=False)
    ]
    return voyage | those_set(legs=unnamed)


def _with_meetings(voyage: Draft) -> Draft:
    """Keeps the meetings that were told, with the rival's name. A follower just keeps her legs."""
    hers = []
    if isinstance(rival := voyage.get("rival"), dict):
        hers = [rival, *_groups_in([rival.get("vessel")])]
        voyage = voyage | {"rival": without(rival, "follows")}
    name = next((each["name"] for each in hers if each.get("name")), None)
    played, last_met = [], -IN_COMPANY - 1
    for at, day in enumerate(_groups_in(voyage.get("played"))):
        has_met = as_text(day.get("met")).lower() in ("yes", "true")
        is_told = has_met and hers and at - last_met > IN_COMPANY
        played.append(
            without(day, "met") | (those_set(met="sighted", rival=name) if is_told else {})
        )
        last_met = at if has_met else last_met
    return voyage | those_set(played=played)


def without_retold_chases(voyage: Draft, book: Rulebook) -> Draft:
    """Removes the words that version 2 copied from a chase into its day, if the chase is kept."""
    # Imported late, since it loads the chase rules, which the speed pages start without.
    from travelrules.formats.chases import ChaseFile

    told = []
    for tree in _groups_in(voyage.get("chases")):
        with suppress(InputError):
            chase = ChaseFile.salvage(tree, book).record
            told.append((as_text(chase.day), chase.outcome(book)))

    def without_them(day: Draft, identity: object) -> Draft:
        return without(day, "chase") if (as_text(identity), day.get("chase")) in told else day

    played, planned = (_groups_in(voyage.get(key)) for key in ("played", "overrides"))
    return voyage | those_set(
        played=[without_them(day, day.get("id", number)) for number, day in enumerate(played, 1)],
        # A chase of today has no day yet, and its words were with what is set for today.
        overrides=[without_them(day, None) for day in planned],
    )


def _from_version_2(inputs: Draft) -> Draft:
    """Upgrades version 2, which shortened legs at turns, and had no `cause` or `over`."""
    if _is_at_a_pace(words := _words(inputs)):
        return _trip_with_its_element(inputs, words)
    inputs = {key: each for key, each in inputs.items() if key_name(key) not in CHASES_VOYAGE}
    legs, played = (_groups_in(inputs.get(key)) for key in ("legs", "played"))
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
    legs = _groups_in(holder.get("legs"))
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
    key = next((key for key in inputs if key_name(key) == "legs"), "")
    legs = _groups_in(inputs.get(key))
    legs = [_leg(each, sails=_words(each).get("kind") in ("sail", "galley")) for each in legs]
    return inputs | {key: legs} if legs else inputs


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


def _groups_in(items: object) -> list[Draft]:
    """Returns a list of groups, or none if it is anything else, which the reader will refuse."""
    if isinstance(items, list | tuple) and all(isinstance(each, Mapping) for each in items):
        return list(map(dict, items))
    return []
