"""A voyage that is being played, as the planner, the log and play all keep it."""

from typing import Any
from zlib import crc32

from travelrules.calculators.calculator import Game, Standing
from travelrules.calculators.editing import Editing
from travelrules.calculators.inputs.played import PLACE, OverrideInputs, sets_anything
from travelrules.calculators.inputs.voyage import VoyageInputs
from travelrules.formats.library import Library
from travelrules.forms.drafts import Draft, conform, written
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.journeys.calendar import day_number
from travelrules.odds import TENTHS
from travelrules.odds.slow import Slow
from travelrules.playing.progress import fold, position_of
from travelrules.playing.records import is_storm_loss
from travelrules.rulebook.book import Rulebook

WORDS = ("note", "chase")
"""What is written of a day waits in its override until the day is played."""


def odds_from_here(inputs: VoyageInputs, book: Rulebook) -> Slow[Arrival]:
    playthrough = inputs.playthrough(book)
    return arrival(playthrough.voyage, book, position_of(playthrough))


def voyage_name(inputs: VoyageInputs) -> str:
    if ship := inputs.vessel.name:
        return f"the {ship.removeprefix('The ').removeprefix('the ')}"
    return inputs.name or inputs.legs[0].name or "the voyage"


def standing(inputs: VoyageInputs, book: Rulebook) -> Standing:
    playthrough = inputs.playthrough(book)
    now = fold(playthrough.played).at_dawn(playthrough.voyage.legs)
    if now.leg > len(inputs.legs):
        day = day_number(now.tenths / TENTHS)
        return Standing(f"{voyage_name(inputs)}, arrived on day {day}", is_over=True)
    return Standing(f"{voyage_name(inputs)}, day {now.day}", is_over=False)


def with_own_seed(draft: Draft) -> Draft:
    """Or every voyage would meet the same luck. One that has days set or played keeps its dice."""
    if draft.get("seed") or draft.get("played") or draft.get("overrides"):
        return draft
    return {**draft, "seed": str(crc32(repr(draft).encode()) % 1_000_000)}


def set_for_day(draft: Draft, day: int, leg: int, **texts: str) -> None:
    """Write these for that day on that leg, in place of any that were set for the whole day."""
    others, hers = [], {"day": str(day), "leg": str(leg)}
    for override in draft["overrides"]:
        its_day, its_leg = (override.get(name, "").strip() for name in PLACE)
        if its_day != str(day) or its_leg not in ("", str(leg)):
            others.append(override)
        elif its_leg:
            hers |= override
        elif sets_anything(rest := override | dict.fromkeys(texts, "")):
            others.append(rest)
    hers = {name: text for name, text in (hers | texts).items() if text}
    draft["overrides"] = [*others, hers] if sets_anything(hers) else others


def keep_plans_by_day(draft: Draft, first_day: int, book: Rulebook) -> None:
    """On a new course, what was set for a day stays with that day, whichever leg it falls on."""
    past, by_day = [], dict[int, Draft]()
    # One that names a leg outranks one that does not.
    for override in sorted(draft["overrides"], key=lambda each: bool(each.get("leg"))):
        day = OverrideInputs.read(override, book).day
        if day < first_day:
            past.append(override)
        else:
            texts = {name: text for name, text in override.items() if text and name != "leg"}
            by_day[day] = by_day.get(day, {}) | texts
    draft["overrides"] = [*past, *by_day.values()]


def write_chase(library: Library, identity: str, entry: int, text: str) -> None:
    """Into a stored voyage: that entry if it has been played, and otherwise the day to come."""
    if (game := library.find("play", identity)) is None:
        return
    book = game.rules or library.rules
    draft = conform(VoyageInputs, game.inputs, book)
    played = draft["played"]
    if entry <= len(played):
        others = {name: each for name, each in played[entry - 1].items() if name != "chase"}
        played[entry - 1] = {**others, "chase": text} if text else others
    else:
        playthrough = VoyageInputs.read(draft, book).playthrough(book)
        now = fold(playthrough.played).at_dawn(playthrough.voyage.legs)
        set_for_day(draft, now.day, now.leg, chase=text)
    inputs = written(VoyageInputs, draft, book, defaults=False)
    if inputs != game.inputs:
        library.keep(game._replace(inputs=inputs))


def step_back(editing: Editing) -> str:
    """The days that a storm cost go with it. What was written of the day is kept for its replay."""
    draft, _, book = editing
    entries = VoyageInputs.read(draft, book).playthrough(book).played
    kept = len(entries) - (2 if is_storm_loss(entries, len(entries) - 1) else 1)
    before = fold(entries[:kept])
    words = {name: text for name in WORDS if (text := draft["played"][kept].get(name))}
    draft["played"] = draft["played"][:kept]
    if words:
        set_for_day(draft, before.day, entries[kept].leg, **words)
    return f"day {before.day}"


VOYAGE_GAME: Game[Any] = Game("play", standing, step_back)
