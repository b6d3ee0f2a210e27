"""Finds the beats of a recap: the notable moments of played days, with no mention of dice."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from travelrules.journeys.calendar import day_number
from travelrules.journeys.legs.leg import Leg
from travelrules.odds import TENTHS
from travelrules.playing.entries import BY_A_CHASE, BY_STORM, BY_THE_RIVAL, Entry
from travelrules.playing.progress import Progress
from travelrules.playing.state import PlayState
from travelrules.render.report_text import markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind, force_of
from travelrules.story.words import MEETINGS, met_by, time_words, wind_name
from travelrules.text.number_words import in_words
from travelrules.text.phrases import listed
from travelrules.world.gazetteer import place_named
from travelrules.world.geography import mid_sentence

LIGHT_FORCE, HARD_FORCE = 2, 6
WAYS = {"sea": "at sea", "air": "in the air"}
"""The ways whose days are summed up between the beats. The others are told by their country."""


class Weight(IntEnum):
    """The importance of a beat. When a recap is too long, the lowest weights are dropped first."""

    PASSING = 1
    EVENT = 2
    LORE = 3
    STAY = 4
    CHOICE = 5
    DRAMA = 6
    PLACE = 7
    COUNTRY = 8
    LANDFALL = 9
    NOTE = 10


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
    """An entry, with the progress before it and the places that it passed or reached."""

    entry: Entry
    dawn: Progress
    is_under_way: bool
    weather: str
    """How a day at sea or in the air went, as in `of fair winds`. Blank for any other."""
    passed: list[str]
    """The places that are known for nothing, and so have no beat of their own."""
    reached: str | None = None

    @property
    def day(self) -> int:
        return self.dawn.day


def stages_and_beats(state: PlayState, told: range) -> tuple[list[Stage], list[Beat]]:
    """Returns a stage for each entry whose index is in `told`, and the beats of those entries.

    If they reach today, any chase or note of today's follows them.
    """
    book = state.book
    stages, beats, seen = list[Stage](), list[Beat](), set[str]()
    later = enumerate(state.playthrough.played[told.start :], told.start)
    last_of_leg = {each.leg: place for place, each in later if "lost" not in each.flags}
    for at, place in enumerate(told):
        entry, dawn = state.as_told(place), state.steps[place]
        seen.update(passed := [name for name in entry.passed if name not in seen])
        famous = {name: lore for name in passed if (lore := _known_for(name, book))}
        for name, lore in famous.items():
            beats.append(Beat(Weight.PLACE, at, dawn.day, f" we passed {_bold(name)}."))
            beats.append(Beat(Weight.LORE, at, 0, lore))
        # A chase says for itself how long it took.
        if "lost" in entry.flags and entry.cause != BY_A_CHASE:
            _add_lost_time(beats, entry, at, dawn.day)
        beats += _happenings(entry, at, dawn.day, state.rules_on(place))
        beats += _meeting(entry, at, dawn.day)
        beats += _written(entry.chase, entry.note, at, dawn.day)
        leg, dusk = state.voyage.legs[entry.leg - 1], state.steps[place + 1]
        if is_over := last_of_leg.get(entry.leg) == place and entry.leg < state.progress.leg:
            beats += _end_of_a_leg(state, dusk, at)
        if (reached := leg.destination if is_over else None) and reached not in seen:
            seen.add(reached)
            if lore := _known_for(reached, book):
                beats.append(Beat(Weight.DRAMA, at, 0, lore))
        is_under_way = leg.moves and "lost" not in entry.flags
        passed = [name for name in passed if name not in famous]
        weather = _weather(entry, leg, state.rules_on(place)) if is_under_way else ""
        stages.append(Stage(entry, dawn.on_leg(entry.leg), is_under_way, weather, passed, reached))
    if told.stop >= len(state.record.played):
        note = state.today and state.today.planned.note
        beats += _written(state.todays_chases, note, len(stages), state.day)
    return stages, beats


def _weather(entry: Entry, leg: Leg, book: Rulebook) -> str:
    if not entry.wind or leg.way.setting != "sea":
        return WAYS.get(leg.way.setting, "")
    if (force := force_of(entry.wind.knots, book)) <= LIGHT_FORCE:
        return "of light winds"
    if entry.wind.foul:
        return "against the wind"
    return "of hard weather" if force >= HARD_FORCE else "of fair winds"


def days_of(stages: Sequence[Stage]) -> str:
    """Says how long some stages took, in whole days: `a day`, `nine days` or `29 days`."""
    whole = round(sum(each.entry.tenths for each in stages) / TENTHS)
    return f"{in_words(whole)} days" if whole > 1 else "a day"


def names_of(names: Sequence[str]) -> str:
    return listed(markdown(mid_sentence(each)) for each in dict.fromkeys(names))


def _known_for(name: str, book: Rulebook) -> str:
    place = place_named(name, book.published)
    return markdown(place.known_for) if place else ""


def _add_lost_time(beats: list[Beat], entry: Entry, at: int, day: int) -> None:
    """Adds lost time to the beat that caused it, or as a new beat if this recap lacks that one."""
    time = time_words(entry.tenths)
    for place in reversed(range(len(beats))):
        if entry.cause and beats[place].cause == entry.cause:
            cost = f"Repairs took {time}." if entry.cause == BY_STORM else f"That cost us {time}."
            beats[place] = beats[place]._replace(words=f"{beats[place].words} {cost}")
            return
    if entry.cause == BY_THE_RIVAL:
        beats.append(Beat(Weight.DRAMA, at, day, f" we lost {time} to {_bold(met_by(entry))}."))
    else:
        beats.append(Beat(Weight.EVENT, at, day, f" we lost {time}."))


def _bold(name: str) -> str:
    return f"**{markdown(mid_sentence(name))}**"


def _end_of_a_leg(state: PlayState, dusk: Progress, at: int) -> Iterator[Beat]:
    voyage, leg = state.voyage, state.voyage.legs[dusk.leg - 1]
    # Time that is lost on the last day delays the arrival.
    day = state.day if dusk.leg == len(voyage.legs) else day_number(dusk.tenths / TENTHS)
    if leg.destination:
        yield Beat(Weight.LANDFALL, at, day, f" we reached {_bold(leg.destination)}.")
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
        met = f" {MEETINGS[entry.met].format(_bold(met_by(entry)))}."
        day, words = (day, met) if entry.rows == 1 else (0, f"Meanwhile{met}")
        yield Beat(Weight.DRAMA, at, day, words)


def _written(chase: str | None, note: str | None, at: int, day: int) -> Iterator[Beat]:
    if chase:
        yield Beat(Weight.DRAMA, at, day, f" there was a **chase**. {_ended(markdown(chase))}")
    if note:
        yield Beat(Weight.NOTE, at, day, written_words(_ended(markdown(note))))


def written_words(text: str) -> str:
    """Returns a note as it follows `On day 4`: after a colon, unless it can run straight on."""
    return f" we {text.removeprefix('We ')}" if text.startswith("We ") else f": {text}"


def _in_mid_sentence(outcome: str) -> str:
    """Lower-cases an outcome's first word if it is a common one. Any other may be a name."""
    first, _, rest = outcome.partition(" ")
    is_common = first in ("We", "The", "A", "An", "It", "She", "He", "They", "Our", "Her", "His")
    return f"{first.lower()} {rest}".strip() if is_common else outcome


def _ended(words: str) -> str:
    return words if words.endswith((".", "!", "?", "”", '"', "…")) else f"{words}."
