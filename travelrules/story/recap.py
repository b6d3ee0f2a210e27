"""The played days as a story for the players: no seed, no dice, and nothing that is to come."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from travelrules.journeys.calendar import day_number
from travelrules.odds import TENTHS
from travelrules.playing.progress import Progress
from travelrules.playing.state import PlayState
from travelrules.render.report_text import LONGEST_MESSAGE, chat_length, markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import force_of
from travelrules.story.beats import Beat, Stage, Weight, stages_and_beats, todays_beats
from travelrules.story.rival_words import in_the_end
from travelrules.story.whereabouts import whereabouts
from travelrules.story.words import NOTHING_PLAYED, punctuality, title_line
from travelrules.text.number_words import CARDINALS
from travelrules.text.phrases import count, listed
from travelrules.world.geography import mid_sentence

MOST_BEATS = LONGEST_MESSAGE // 25
"""An upper bound on the beats that can fit in one chat message."""
ROOM_FOR_NOTES = LONGEST_MESSAGE // 2
ROOM_FOR_NAMES = LONGEST_MESSAGE // 2
GOLDEN = 0.618034
"""The golden ratio's fraction, whose multiples spread evenly between 0 and 1.

It breaks ties, so that beats of equal weight are kept from all through the voyage.
"""
LIGHT_FORCE, HARD_FORCE = 2, 6
VERBS = ("took us", "carried us", "gave us")
NUMBERS = dict(enumerate(CARDINALS.split(), 1))
WAYS = {"sea": "at sea", "river": "on the river", "road": "overland", "air": "in the air"}


def recap(state: PlayState, told: range, book: Rulebook) -> str:
    """Returns the entries whose indices are in `told` as a story that fits one chat message.

    If the notes would crowd out the story, they are listed after it.
    """
    stages, beats = stages_and_beats(state, told, book)
    if told.stop >= len(state.record.played):
        beats += todays_beats(state, len(stages))
    if not (stages or beats):
        return f"{title_line(state.voyage)}\n\n{NOTHING_PLAYED}\n"
    dawn, dusk = state.steps[told.start], state.steps[told.stop]
    weathers = [_weather(each, state, book) for each in stages]
    ends = _opening(state, dawn, dusk, book), _closing(state, dusk, book)
    story, notes = _Story(state, stages, weathers, *ends), [each for each in beats if each.is_note]
    if sum(chat_length(each.words) for each in notes) <= ROOM_FOR_NOTES and story.fits(notes):
        return story.text(story.weightiest(beats))
    spilled = "".join(f"On day {each.day}{each.words}\n" for each in notes)
    return story.text(story.weightiest([each for each in beats if not each.is_note])) + spilled


def _opening(state: PlayState, dawn: Progress, dusk: Progress, book: Rulebook) -> str:
    voyage, last = state.voyage, max(dawn.day, day_number(dusk.tenths / TENTHS))
    days = f"Day {last}" if dawn.day == last else f"Days {dawn.day} to {last}"
    date = voyage.date(dawn.day, book)
    days += f", from {markdown(date)}." if date else "."
    origin = None if dawn.tenths else next((leg.origin for leg in voyage.legs if leg.moves), None)
    left = f" We set out from {markdown(mid_sentence(origin))}." if origin else ""
    return f"{title_line(voyage)}\n{days}{left}\n"


def _closing(state: PlayState, dusk: Progress, book: Rulebook) -> str:
    if not (state.has_arrived and dusk.tenths == state.progress.tenths):
        where = whereabouts(state, dusk, book, for_players=True)
        return f"\nThat left us {markdown(where.words)}."
    days = count(dusk.tenths / TENTHS, "day")
    said = f"\nSo ended our journey, after {days}{punctuality(state.voyage, state.day)}."
    return f"{said} {markdown(in_the_end(state))}".rstrip()


def _weather(stage: Stage, state: PlayState, book: Rulebook) -> str:
    entry = stage.entry
    setting = state.voyage.legs[entry.leg - 1].way.setting
    if not entry.wind or setting != "sea":
        return WAYS.get(setting, "")
    if (force := force_of(entry.wind.knots, book)) <= LIGHT_FORCE:
        return "of light airs"
    if entry.wind.foul:
        return "against the wind"
    return "of hard weather" if force >= HARD_FORCE else "of fair winds"


class _Story(NamedTuple):
    """The fixed parts of a recap, which can be rendered with any selection of beats."""

    state: PlayState
    stages: Sequence[Stage]
    weathers: Sequence[str]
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
        for number, (at, group) in enumerate(groupby(beats, lambda each: each.at)):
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
        days = [at for at in span if at < len(self.stages) and self.stages[at].is_under_way]
        stages = [self.stages[at] for at in days]
        places = [name for each in stages for name in (*each.passed, each.reached) if name]
        places = places[:-1] if is_landfall else places
        charms = [name for each in stages for name in each.entry.charms]
        if not (len(days) > 1 or places or charms or (days and is_last)):
            return ""
        miles = sum(float(each.entry.miles) for each in stages)
        whole = max(1, round(sum(each.entry.tenths for each in stages) / TENTHS))
        time = f"{NUMBERS.get(whole, whole)} days".capitalize() if whole > 1 else "A day"
        [(weather, share)] = Counter(self.weathers[at] for at in days).most_common(1)
        weather = weather if 2 * share > len(days) else "under way"
        run = f"{VERBS[number % len(VERBS)]} {self.state.voyage.ruler.show(round(miles) or miles)}"
        if miles and (still := sum(not each.entry.miles for each in stages)) > 1:
            weather += f", {NUMBERS.get(still, still)} of them at a standstill,"
        said = f"{time} {weather} {run if miles else 'got us nowhere'}"
        said += f", past {_names(places, ROOM_FOR_NAMES)}" if places else ""
        if charms:
            said += ", with the help of " if miles else ", in spite of "
            said += _names(charms, ROOM_FOR_NAMES // 4)
        return f"{said}."


def _names(names: Sequence[str], room: int) -> str:
    """Lists as many names as fit in `room`, and counts the rest.

    Only the table's own names can be too many or too long to fit.
    """
    told = [markdown(mid_sentence(each)) for each in dict.fromkeys(names)]
    fitting = bisect_right(list(accumulate(chat_length(each) + 2 for each in told)), room)
    more = [f"{len(told) - fitting} more"] if fitting < len(told) else []
    return listed([*told[:fitting], *more])
