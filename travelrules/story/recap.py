"""The played days as a story for the players: no seed, no dice, and nothing that is to come."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from travelrules.odds import TENTHS
from travelrules.playing.record import Recapped
from travelrules.playing.state import PlayState
from travelrules.render.report_text import LONGEST_MESSAGE, chat_length, markdown
from travelrules.rulebook.book import Rulebook
from travelrules.story.beats import Beat, Stage, Weight, days_of, names_of
from travelrules.story.country import charm_beats, country_beats, stay_beats
from travelrules.story.rival_words import in_the_end
from travelrules.story.situation import where_left
from travelrules.story.telling import news
from travelrules.story.words import NOTHING_PLAYED, punctuality, time_words, title_line
from travelrules.text.number_words import in_words
from travelrules.text.phrases import count
from travelrules.world.geography import mid_sentence

MOST_BEATS = LONGEST_MESSAGE // 25
"""An upper bound on the beats that can fit in one chat message."""
ROOM_FOR_NOTES = LONGEST_MESSAGE // 2
GOLDEN = 0.618034
"""The golden ratio's fraction, whose multiples spread evenly between 0 and 1.

It breaks ties, so that beats of equal weight are kept from all through the voyage.
"""
VERBS = ("took us", "carried us", "gave us")


def recap(state: PlayState, told: Recapped, book: Rulebook) -> str:
    """Returns what is to be told as a story that fits one chat message.

    If the notes would crowd out the story, they are listed after it.
    """
    stages, beats = news(state, told)
    if not (stages or beats):
        return f"{title_line(state.voyage)}\n\n{NOTHING_PLAYED}\n"
    summing_up = *stay_beats(state, stages), *country_beats(state, stages)
    beats = sorted([*charm_beats(stages), *beats, *summing_up], key=attrgetter("at"))
    start, stop = told.entries.start, told.entries.stop
    ends = _opening(state, start, stages, beats), _closing(state, stop, book)
    story, notes = _Story(state, stages, *ends), [each for each in beats if each.is_note]
    if sum(chat_length(each.words) for each in notes) <= ROOM_FOR_NOTES and story.fits(notes):
        return story.text(story.weightiest(beats))
    spilled = "".join(f"On day {each.day}{each.words}\n" for each in notes)
    return story.text(story.weightiest([each for each in beats if not each.is_note])) + spilled


def _opening(state: PlayState, start: int, stages: Sequence[Stage], beats: Sequence[Beat]) -> str:
    voyage = state.voyage
    told = [day for each in stages for day in (each.day, each.day + each.entry.rows - 1)]
    # An arrival may fall on the day after that on which its run started.
    told += [each.day for each in beats if each.day and (0 <= each.at < len(stages) or not stages)]
    first, last = min(told, default=state.day), max(told, default=state.day)
    days = f"Day {last}" if first == last else f"Days {first} to {last}"
    date = voyage.date(first, state.book)
    days += f", from {markdown(date)}." if date else "."
    origin = state.origin if stages and not start else None
    left = f" We set out from {markdown(mid_sentence(origin))}." if origin else ""
    return f"{title_line(voyage)}\n{days}{left}\n"


def _closing(state: PlayState, stop: int, book: Rulebook) -> str:
    dusk = state.steps[stop]
    if not (state.has_arrived and dusk.tenths == state.progress.tenths):
        return f"\nThat left us {markdown(where_left(state, stop))}."
    days = count(state.day, "day") if dusk.tenths > TENTHS else time_words(dusk.tenths)
    said = f"\nSo ended our journey, after {days}{punctuality(state.voyage, state.day)}."
    return f"{said} {markdown(in_the_end(state))}".rstrip()


class _Story(NamedTuple):
    """The fixed parts of a recap, which can be rendered with any selection of beats."""

    state: PlayState
    stages: Sequence[Stage]
    opening: str
    closing: str

    def text(self, beats: Sequence[Beat]) -> str:
        return "\n".join([self.opening, *self._lines(beats), self.closing]) + "\n"

    def fits(self, beats: Sequence[Beat]) -> bool:
        return chat_length(self.text(beats)) <= LONGEST_MESSAGE

    def weightiest(self, beats: Sequence[Beat]) -> list[Beat]:
        """Returns the most important beats that fit one message, in their original order."""
        ranked = sorted(range(len(beats)), key=lambda at: (-beats[at].weight, at * GOLDEN % 1))

        def first(number: int) -> list[Beat]:
            return [beats[at] for at in sorted(ranked[:number])]

        numbers = range(1, min(len(beats), MOST_BEATS) + 1)
        return first(bisect_left(numbers, True, key=lambda number: not self.fits(first(number))))

    def _lines(self, beats: Sequence[Beat]) -> Iterator[str]:
        """Yields the story's lines.

        Each sums up some quiet days, then gives the beats that end them.
        """
        start = last_day = 0
        groups = groupby(beats, lambda each: (each.at, each.weight == Weight.COUNTRY))
        for number, ((at, is_new_country), group) in enumerate(groups):
            if is_new_country and number:
                yield ""
            same = list(group)
            is_landfall = any(each.weight == Weight.LANDFALL for each in same)
            sentences = [self._run(range(start, at + 1), is_landfall, number)]
            for each in same:
                lead = "That day" if each.day == last_day else f"On day {each.day}"
                sentences.append(f"{lead}{each.words}" if each.day else each.words)
                last_day = each.day
            start = at + 1
            yield " ".join(filter(None, sentences))
        if rest := self._run(range(start, len(self.stages)), False, 0, is_last=True):
            yield rest

    def _run(self, span: range, is_landfall: bool, number: int, is_last: bool = False) -> str:
        """Returns a sentence that sums up a span of stages. Blank if there is too little to say."""
        stages = [each for each in self.stages[span.start : span.stop] if each.weather]
        places = [name for each in stages for name in (*each.passed, each.reached) if name]
        places = places[:-1] if is_landfall and stages and stages[-1].reached else places
        is_charmed = any(each.entry.charms for each in stages)
        # A lone day goes untold only if its own beat follows.
        has_its_own_beat = not is_last and stages == self.stages[span.stop - 1 : span.stop]
        if not stages or (has_its_own_beat and not (places or is_charmed)):
            return ""
        miles = sum(float(each.entry.miles) for each in stages)
        run = f"{VERBS[number % len(VERBS)]} {self.state.voyage.ruler.show(round(miles) or miles)}"
        said = f"{_spell(stages)} {run if miles else 'got us nowhere'}"
        return f"{said}, past {names_of(places)}." if places else f"{said}."


def _spell(stages: Sequence[Stage]) -> str:
    """Names some days by their weather, as in `Nine days mostly of fair winds`."""
    [(weather, alike)] = Counter(each.weather for each in stages).most_common(1)
    if 2 * alike <= len(stages):
        weather = "under way"
    elif alike < len(stages):
        weather = f"mostly {weather}"
    still = sum(not each.entry.miles for each in stages)
    aside = f", {in_words(still)} of them at a standstill," if 1 < still < len(stages) else ""
    return f"{days_of(stages).capitalize()} {weather}{aside}"
