"""What stands out in some played days, as the players saw it. Nothing here tells of dice."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from travelrules.calculators.log.words import time_words, wind_name
from travelrules.calculators.play.story import place_of_stay
from travelrules.journeys.geography import mid_sentence
from travelrules.odds import TENTHS
from travelrules.playing.entries import BY_STORM, Entry
from travelrules.playing.events import Outing
from travelrules.playing.progress import fold
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState
from travelrules.render.report_text import markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO
from travelrules.rules.wind import Wind

IN_COMPANY = 4
"""A rival who was met within so many entries is no news."""


class Weight(IntEnum):
    """When there is no room for all, the least go first."""

    PASSING = 1
    EVENT = 2
    STAY = 3
    CHOICE = 4
    DRAMA = 5
    LANDFALL = 6
    NOTE = 7


class Beat(NamedTuple):
    weight: Weight
    at: int
    """The place of its stage."""
    day: int
    words: str
    """They follow `On day 4`. With no day, they stand alone."""


class Stage(NamedTuple):
    """An entry, with the names of the places that it passed and of any that it reached."""

    entry: Entry
    is_under_way: bool
    passed: list[str]
    reached: str | None = None


def stages_and_beats(
    state: PlayState, told: range, book: Rulebook
) -> tuple[list[Stage], list[Beat]]:
    playthrough, legs = state.playthrough, state.voyage.legs
    stages, beats, seen = list[Stage](), list[Beat](), set[str]()
    dawn = fold(playthrough.played[: told.start])
    for at, entry in enumerate(playthrough.played[told.start : told.stop]):
        leg, dusk = legs[entry.leg - 1], dawn.after(entry)
        names = (each.name for each in Outing(playthrough, dawn, entry, book).places_passed)
        seen.update(passed := [name for name in names if name not in seen])
        is_in_company = any(each.entry.met for each in stages[-IN_COMPANY:])
        for weight, words in _happenings(
            entry._replace(met=entry.met and not is_in_company), state, book
        ):
            if weight or not (beats and beats[-1].at == at - 1):
                alone = f" we lost {time_words(entry.tenths)}."
                beats.append(
                    Beat(weight or Weight.PASSING, at, dawn.day, words if weight else alone)
                )
            else:
                beats[-1] = beats[-1]._replace(words=f"{beats[-1].words} {words}")
        reached = None
        if (entry.miles or not leg.moves) and dusk.covered(leg) >= leg.length:
            day = -(-dusk.tenths // TENTHS)
            if not leg.moves:
                place = place_of_stay(state.voyage, entry.leg - 1)
                where = f"at {markdown(mid_sentence(place))}" if place else "in port"
                stayed = time_words(int(leg.length * TENTHS))
                beats.append(Beat(Weight.STAY, at, 0, f"We stayed {stayed} {where}."))
            elif reached := leg.destination:
                seen.clear()
                words = f" we reached **{markdown(mid_sentence(reached))}**."
                beats.append(Beat(Weight.LANDFALL, at, day, words))
            elif leg.is_cut_short and entry.leg < len(legs) and legs[entry.leg].moves:
                beats.append(Beat(Weight.EVENT, at, day, " we changed course."))
        stages.append(Stage(entry, leg.moves and "lost" not in entry.flags, passed, reached))
        dawn = dusk
    return stages, beats


def todays_beats(state: PlayState, at: int, book: Rulebook) -> list[Beat]:
    """Today is yet to be played, but may have had a chase or a note."""
    if not state.today:
        return []
    written = Entry(
        state.progress.leg, ZERO, note=state.today.planned.note, chase=state.todays_chases
    )
    happenings = _happenings(written, state, book)
    return [Beat(weight, at, state.day, words) for weight, words in happenings if weight]


def _happenings(
    entry: Entry, state: PlayState, book: Rulebook
) -> Iterator[tuple[Weight | None, str]]:
    """One with no weight is the cost of whatever came just before it."""
    flags = entry.flags
    if "lost" in flags:
        time = time_words(entry.tenths)
        if entry.cause == BY_STORM:
            yield None, f"Repairs took {time}."
        elif entry.cause and prompt_of(entry.cause, book).text:
            yield None, f"That cost us {time}."
        else:
            yield Weight.EVENT, f" we lost {time}."
    elif entry.wind and "gale" in flags:
        gale = wind_name(Wind(entry.wind.knots), book)
        if "damaged" in flags:
            yield Weight.DRAMA, f" a **{gale}** all but wrecked us."
        else:
            yield Weight.PASSING, f" we weathered a {gale}."
    if entry.event:
        title = f"**{markdown(prompt_of(entry.event, book).title)}**"
        if outcome := entry.outcome:
            yield Weight.CHOICE, f", {title}: {_ended(markdown(_in_mid_sentence(outcome)))}"
        else:
            yield Weight.DRAMA if "damaged" in flags else Weight.EVENT, f": {title}."
    elif "aground" in flags or "collision" in flags:
        yield Weight.EVENT, " we ran aground." if "aground" in flags else " we had a collision."
    if entry.met and state.race:
        yield Weight.DRAMA, f" we sighted **{markdown(mid_sentence(state.race.rival.name))}**."
    if entry.chase:
        yield Weight.DRAMA, f" there was a **chase**. {_ended(markdown(entry.chase))}"
    if entry.note:
        yield Weight.NOTE, f": {_ended(markdown(entry.note))}"


def _in_mid_sentence(outcome: str) -> str:
    """Any other first word may be a name."""
    first, _, rest = outcome.partition(" ")
    is_common = first in ("We", "The", "A", "An", "It", "She", "He", "They", "Our", "Her", "His")
    return f"{first.lower()} {rest}".strip() if is_common else outcome


def _ended(words: str) -> str:
    return words if words.endswith((".", "!", "?", "”", '"', "…")) else f"{words}."
