"""Upgrades the inputs of format version 3, and of earlier versions once they have reached it."""

import json
import re
from contextlib import suppress
from typing import cast

from travelrules.forms.drafts import Draft, those_set, without
from travelrules.inputs.hulls import PACE_FIGURES, SHIP_FIGURES, figures_of, pace_names, ship_names
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_text

PICKED = "picked"
"""Version 3's key for the vessel last picked, whose figures were copied in beside it."""
IN_PORT = "In port"
"""The name that a stay was given when the ship put in at no named place."""
IN_COMPANY = 4
"""Version 3 marked every day in the rival's sight, and told none within this many of another."""
HOLDERS = ("vessel", "legs", "rival", "turns", "abandoned", "chases", "quarry", "pursuer")
"""The keys under which a vessel or a leg may be."""


def may_need_it(stored: object) -> bool:
    """Says quickly whether a tree, or its history, has anything that `from_version_3` changes."""
    return bool(
        re.search(f'"({PICKED}|{IN_PORT}|chase|met|follows)"', json.dumps(stored, default=str))
    )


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
    legs = groups_in(voyage.get("legs"))
    turned_after = {as_text(each.get("after")) for each in groups_in(voyage.get("turns"))}
    previous = ["", *(as_text(leg.get("id", number)) for number, leg in enumerate(legs, 1))]
    unnamed = [
        without(leg, "name") if leg.get("name") == IN_PORT and before in turned_after else leg
        for leg, before in zip(legs, previous, strict=False)
    ]
    return voyage | those_set(legs=unnamed)


def _with_meetings(voyage: Draft) -> Draft:
    """Keeps the meetings that were told, with the rival's name. A follower just keeps her legs."""
    rival = voyage.get("rival")
    if isinstance(rival, dict):
        voyage = voyage | {"rival": without(rival, "follows")}
    hers = groups_in([rival]) + groups_in([rival.get("vessel")] if isinstance(rival, dict) else ())
    name = next((each["name"] for each in hers if each.get("name")), None)
    played, last_met = [], -IN_COMPANY - 1
    for at, day in enumerate(groups_in(voyage.get("played"))):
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
    for tree in groups_in(voyage.get("chases")):
        with suppress(InputError):
            chase = ChaseFile.salvage(tree, book).record
            told.append((as_text(chase.day), chase.outcome(book)))

    def without_them(day: Draft, identity: object) -> Draft:
        return without(day, "chase") if (as_text(identity), day.get("chase")) in told else day

    played, planned = (groups_in(voyage.get(key)) for key in ("played", "overrides"))
    return voyage | those_set(
        played=[without_them(day, day.get("id", number)) for number, day in enumerate(played, 1)],
        # A chase of today has no day yet, and its words were with what is set for today.
        overrides=[without_them(day, None) for day in planned],
    )


def groups_in(items: object) -> list[Draft]:
    """Returns a list of groups, or none if it is anything else, which the reader will refuse."""
    is_list = isinstance(items, list | tuple) and all(isinstance(each, dict) for each in items)
    return list(cast("list[Draft]", items)) if is_list else []
