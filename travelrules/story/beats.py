"""Finds the beats of a recap: the notable moments of played days, with no mention of dice."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from travelrules.journeys.calendar import day_number
from travelrules.odds import TENTHS
from travelrules.playing.entries import BY_A_CHASE, BY_STORM, BY_THE_RIVAL, Entry
from travelrules.playing.events import Outing
from travelrules.playing.progress import Progress
from travelrules.playing.state import PlayState
from travelrules.render.report_text import markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind
from travelrules.story.rival_words import MEETINGS, met_by
from travelrules.story.whereabouts import place_of_stay
from travelrules.story.words import time_words, wind_name
from travelrules.world.geography import mid_sentence


class Weight(IntEnum):
    """The importance of a beat. When a recap is too long, the lowest weights are dropped first."""

    PASSING = 1
    EVENT = 2
    STAY = 3
    CHOICE = 4
    DRAMA = 5
    LANDFALL = 6
    NOTE = 7


class Beat(NamedTuple):
    """One notable moment, as a sentence of the recap."""

    weight: Weight
    at: int
    """The index of the beat's stage."""
    day: int
    words: str
    """The text that follows `On day 4`, or a whole sentence if `day` is 0."""
    cause: str = ""

    @property
    def is_note(self) -> bool:
        return self.weight == Weight.NOTE


class Stage(NamedTuple):
    """An entry, with the names of the places that it passed and of any that it reached."""

    entry: Entry
    is_under_way: bool
    passed: list[str]
    reached: str | None = None


def stages_and_beats(
    state: PlayState, told: range, book: Rulebook
) -> tuple[list[Stage], list[Beat]]:
    """Returns a stage for each entry whose index is in `told`, and the beats of those entries."""
    playthrough = state.playthrough
    stages, beats, seen = list[Stage](), list[Beat](), set[str]()
    for at, place in enumerate(told):
        entry, dawn = playthrough.played[place], state.steps[place]
        places = Outing(playthrough, dawn, entry, book).places_passed
        names = (each.name for each in places if each.is_charted)
        seen.update(passed := [name for name in names if name not in seen])
        # A chase says for itself how long it took.
        if "lost" in entry.flags and entry.cause != BY_A_CHASE:
            _add_lost_time(beats, entry, at, dawn.day)
        beats += _happenings(entry, at, dawn.day, book)
        beats += _meeting(entry, at, dawn.day)
        beats += _written(entry.chase, entry.note, at, dawn.day)
        leg, dusk = state.voyage.legs[entry.leg - 1], state.steps[place + 1]
        is_over = (entry.miles or not leg.moves) and dusk.covered(leg) >= leg.length
        if is_over:
            beats += _end_of_a_leg(state, dusk, at)
        if reached := leg.destination if is_over else None:
            seen.clear()
        stages.append(Stage(entry, leg.moves and "lost" not in entry.flags, passed, reached))
    return stages, beats


def todays_beats(state: PlayState, at: int) -> list[Beat]:
    """Returns the beats for any chase or note of today, which has not been played yet."""
    note = state.today and state.today.planned.note
    return list(_written(state.todays_chases, note, at, state.day))


def _add_lost_time(beats: list[Beat], entry: Entry, at: int, day: int) -> None:
    """Adds lost time to the beat that caused it, or as a new beat if this recap lacks that one."""
    time = "a few hours" if 2 * entry.tenths < TENTHS else time_words(entry.tenths)
    for place in reversed(range(len(beats))):
        if entry.cause and beats[place].cause == entry.cause:
            cost = f"Repairs took {time}." if entry.cause == BY_STORM else f"That cost us {time}."
            beats[place] = beats[place]._replace(words=f"{beats[place].words} {cost}")
            return
    beats.append(Beat(Weight.EVENT, at, day, f" we lost {time}."))


def _end_of_a_leg(state: PlayState, dusk: Progress, at: int) -> Iterator[Beat]:
    voyage, leg = state.voyage, state.voyage.legs[dusk.leg - 1]
    # Time that is lost on the last day delays the arrival.
    day = state.day if dusk.leg == len(voyage.legs) else day_number(dusk.tenths / TENTHS)
    if not leg.moves:
        place = place_of_stay(state, dusk.leg - 1)
        where = f"at {markdown(mid_sentence(place))}" if place else "in port"
        yield Beat(Weight.STAY, at, 0, f"We stayed {time_words(int(leg.length * TENTHS))} {where}.")
    elif leg.destination:
        words = f" we reached **{markdown(mid_sentence(leg.destination))}**."
        yield Beat(Weight.LANDFALL, at, day, words)
    elif leg.is_cut_short and any(each.moves for each in voyage.legs[dusk.leg :][:1]):
        yield Beat(Weight.EVENT, at, day, " we changed course.")


def _happenings(entry: Entry, at: int, day: int, book: Rulebook) -> Iterator[Beat]:
    flags = entry.flags
    if entry.wind and "gale" in flags:
        gale = wind_name(Wind(entry.wind.knots), book)
        if "damaged" in flags:
            yield Beat(Weight.DRAMA, at, day, f" a **{gale}** all but wrecked us.", BY_STORM)
        else:
            yield Beat(Weight.PASSING, at, day, f" we weathered a {gale}.")
    if prompt := entry.prompt(book):
        weight, words = Weight.EVENT, f": **{markdown(prompt.title)}**."
        if entry.outcome:
            # A step of a thread makes little sense without the others.
            weight = Weight.DRAMA if entry.sequel or prompt.after_days else Weight.CHOICE
            ended = _ended(markdown(_in_mid_sentence(entry.outcome)))
            words = f", **{markdown(prompt.title)}**: {ended}"
        yield Beat(weight, at, day, words, entry.event or "")
    elif "aground" in flags or "collision" in flags:
        mishap = " we ran aground." if "aground" in flags else " we had a collision."
        yield Beat(Weight.EVENT, at, day, mishap)


def _meeting(entry: Entry, at: int, day: int) -> Iterator[Beat]:
    if entry.met:
        met = f" {MEETINGS[entry.met].format(f'**{markdown(met_by(entry))}**')}."
        day, words = (day, met) if entry.rows == 1 else (0, f"Meanwhile{met}")
        yield Beat(Weight.DRAMA, at, day, words, BY_THE_RIVAL)


def _written(chase: str | None, note: str | None, at: int, day: int) -> Iterator[Beat]:
    if chase:
        yield Beat(Weight.DRAMA, at, day, f" there was a **chase**. {_ended(markdown(chase))}")
    if note:
        yield Beat(Weight.NOTE, at, day, f": {_ended(markdown(note))}")


def _in_mid_sentence(outcome: str) -> str:
    """Lower-cases an outcome's first word if it is a common one. Any other may be a name."""
    first, _, rest = outcome.partition(" ")
    is_common = first in ("We", "The", "A", "An", "It", "She", "He", "They", "Our", "Her", "His")
    return f"{first.lower()} {rest}".strip() if is_common else outcome


def _ended(words: str) -> str:
    return words if words.endswith((".", "!", "?", "”", '"', "…")) else f"{words}."
