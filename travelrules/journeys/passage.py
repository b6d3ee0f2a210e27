"""How long it takes to cover a distance, when each day's run is left to wind and dice.

The chances of each distance run are carried from day to day, in one row for each wind.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, chain, pairwise
from operator import itemgetter, mul, sub
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.days import Weather
from travelrules.journeys.spread import CERTAIN, Move, Spread
from travelrules.journeys.track import TENTHS, Track, lay_track
from travelrules.slow import Slow

NEGLIGIBLE = 1e-6
NEARLY_DONE = 0.01


class Passage(NamedTuple):
    arrivals: list[float]
    """The chance of arriving in each tenth of a day. It stops at the last day followed."""
    days_under_way: list[float]
    """The days that can be expected to start in each weather."""


class FinishLine:
    """Reads off a spread at dawn the chance of arriving during that day."""

    def __init__(self, track: Track) -> None:
        self.track = track
        # Nobody is further off than the start, give or take what the grid has shared out.
        furthest = track.length // track.cell + LAST_DAY + 2
        runs = [[track.stride + move * track.cell for move in moves] for moves in track.moves]
        self.widths = [max(0, min(furthest, max(each) // track.cell + 1)) for each in runs]
        self.ends = list(accumulate(self.widths))
        self.runs = [
            (run, end, width)
            for each, end, width in zip(runs, self.ends, self.widths, strict=True)
            for run in each
        ]
        self.chances = [chance / CERTAIN for moves in track.moves for chance in moves.values()]
        self.by_weather = list(pairwise(accumulate(map(len, runs), initial=0)))
        self.slack = -1

    def arrivals(self, spread: Spread, goal: int, slack: int) -> tuple[list[float], list[float]]:
        """The chance in each tenth of the day, and in each weather."""
        if slack != self.slack:
            self.slack = slack
            # For each tenth and each run: where the cells start that are near enough to arrive.
            starts = [
                [
                    end - (cells if cells < width else width)
                    for cells in self.track.reach(run, slack)
                ]
                for run, end, width in self.runs
            ]
            self.starts = itemgetter(*chain.from_iterable(zip(*starts, strict=True)))
        totals = spread.running_totals(goal, self.widths)
        further = list(map(mul, self.starts(totals), self.chances * (TENTHS + 1)))
        count = len(self.runs)
        by_tenth = [sum(further[at : at + count]) for at in range(0, len(further), count)]
        arrived = list(map(sub, further, further[-count:]))
        return (
            list(map(sub, by_tenth, by_tenth[1:])),
            [sum(arrived[start:end]) for start, end in self.by_weather],
        )


def follow(miles: Fraction, weathers: Sequence[Weather], hold: float) -> Slow[Passage]:
    changeable = len(weathers) > 1
    track = lay_track(miles, weathers, hold if changeable else 0)
    finish = FinishLine(track)
    moves = [Move(chances) for chances in track.moves]
    shares = [weather.chance for weather in weathers]

    spread = Spread.of(*([share] for share in shares))
    under_way = shares
    arrivals: list[float] = []
    days_under_way = [0.0] * len(weathers)
    for day in range(LAST_DAY):
        days_under_way = [sum(pair) for pair in zip(days_under_way, under_way, strict=True)]
        goal, slack = track.finish_after(day)
        if spread.end > goal - max(finish.widths):
            by_tenth, by_weather = finish.arrivals(spread, goal, slack)
            arrivals += by_tenth
            under_way = list(map(sub, under_way, by_weather))
        else:
            arrivals += [0.0] * TENTHS
        spread = spread.moved(moves, below=track.finish_after(day + 1)[0])

        left = sum(under_way)
        if left < NEARLY_DONE and spread.is_under(NEGLIGIBLE):
            # Rounding loses or gains a hair, which must not read as a chance of never arriving.
            arrived = sum(arrivals)
            return Passage([chance / arrived for chance in arrivals], days_under_way)
        if changeable:
            spread = spread.mixed(hold, shares)
            under_way = [
                hold * chance + (1 - hold) * share * left
                for chance, share in zip(under_way, shares, strict=True)
            ]
        yield day / max(track.usual_days * 1.5, day + track.usual_days / 4)
    return Passage(arrivals, days_under_way)
