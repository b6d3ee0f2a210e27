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
from travelrules.journeys.opening import opening_days
from travelrules.journeys.spread import CERTAIN, Move, Spread
from travelrules.journeys.track import TENTHS, Track, lay_track
from travelrules.odds.slow import Slow

NEGLIGIBLE = 1e-6
MAGNIFY = 16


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

    arrivals, dawns, spread = opening_days(track, shares, hold)
    # As chance drains away the spread is scaled up, or its rounding would swamp what is left.
    scale = 1.0
    left = sum(dawns[-1])
    while left > NEGLIGIBLE and (day := len(dawns) - 1) < LAST_DAY:
        goal, slack = track.finish_after(day)
        under_way = dawns[-1]
        in_reach = spread.end > goal - max(finish.widths)
        if in_reach:
            by_tenth, by_weather = finish.arrivals(spread, goal, slack)
            arrivals += [chance * scale for chance in by_tenth]
            under_way = [
                was - gone * scale for was, gone in zip(under_way, by_weather, strict=True)
            ]
        else:
            arrivals += [0.0] * TENTHS
        spread = spread.moved(moves, below=track.finish_after(day + 1)[0])
        if in_reach:
            left = spread.total() * scale
            if left < scale / (2 * MAGNIFY):
                spread, scale = spread.times(MAGNIFY), scale / MAGNIFY
        if changeable:
            spread = spread.mixed(hold, shares)
            under_way = [
                hold * chance + (1 - hold) * share * left
                for chance, share in zip(under_way, shares, strict=True)
            ]
        dawns.append(under_way)
        yield day / max(track.usual_days * 1.5, day + track.usual_days / 4)

    if left <= NEGLIGIBLE:
        # Rounding loses or gains a hair, which must not read as a chance of never arriving.
        arrived = sum(arrivals)
        arrivals = [chance / arrived for chance in arrivals]
    return Passage(arrivals, list(map(sum, zip(*dawns[:-1], strict=True))))
