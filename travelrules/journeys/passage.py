"""How long it takes to cover a distance, when each day's run is left to wind and dice.

The chances of each distance run are carried from day to day, one spread for each wind.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm, sqrt
from operator import itemgetter, mul
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.days import Weather
from travelrules.journeys.grid import choose_cell, likeliest, place
from travelrules.journeys.spread import CERTAIN, Spread, weight
from travelrules.slow import Slow

TENTHS = 10
NEGLIGIBLE = 1e-6
CELL_BUDGET = 10_000_000
"""Cells times outcomes times days: the work that may go on a finer grid than the odds need."""
FEWEST_CELLS = 2600
"""Across the live window. It keeps each day's chance within about 0.002."""


class Passage(NamedTuple):
    arrivals: list[float]
    """The chance of arriving in each tenth of a day. It stops at the last day followed."""
    days_under_way: list[float]
    """The days that can be expected to start in each weather."""


class Track(NamedTuple):
    """A leg on a grid. After n days, cell x stands for `n * stride + x * cell`."""

    length: int
    stride: int
    cell: int
    moves: list[dict[int, float]]
    """For each weather, the chance of each move in cells."""
    blur: int
    """How many cells short may count as arrived, so that a tie split by the grid still does."""


def mean_run(weathers: Sequence[Weather]) -> float:
    return sum(w.chance * chance * float(day.miles) for w in weathers for day, chance in w.days)


def lay_track(miles: Fraction, weathers: Sequence[Weather], hold: float) -> Track:
    # Any run this long arrives in its first tenth.
    ample = miles * TENTHS
    runs = [[(min(day.miles, ample), chance) for day, chance in each.days] for each in weathers]
    overall = [
        (run, chance * weather.chance)
        for weather, outcomes in zip(weathers, runs, strict=True)
        for run, chance in outcomes
    ]
    rough = [(float(run), chance) for run, chance in overall]
    mean = sum(run * chance for run, chance in rough)
    days = min(LAST_DAY, miles / max(mean, 1e-12) + 1)
    persistence = min(days, (1 + hold) / max(1 - hold, 1e-9))
    deviation = sqrt(sum((run - mean) ** 2 * chance for run, chance in rough) * days * persistence)
    window = min(float(miles), 13 * deviation + 2 * max(rough)[0])
    affordable = CELL_BUDGET / (2 * days * (2 * len(overall) + 8 * len(weathers)))

    stride = likeliest(overall)
    gaps = [(run - stride, chance) for run, chance in overall]
    cell, exact = choose_cell(gaps, window / max(FEWEST_CELLS, affordable))
    if not any(gap for gap, _ in gaps):
        cell = stride
    scale = lcm(miles.denominator, stride.denominator, cell.denominator)
    return Track(
        int(miles * scale),
        int(stride * scale),
        int(cell * scale),
        [place(outcomes, stride, cell) for outcomes in runs],
        blur=0 if exact else int(window / FEWEST_CELLS / 2 / cell),
    )


class FinishLine:
    """Reads off a spread the chance of arriving by each tenth of one weather's day."""

    def __init__(self, track: Track, moves: dict[int, float]) -> None:
        self.track = track
        self.runs = [track.stride + move * track.cell for move in moves]
        self.chances = [chance / CERTAIN for chance in moves.values()]
        # Nobody is ever further off than the start.
        self.furthest = track.length // track.cell + LAST_DAY * (track.blur > 0) + 2
        self.reach = min(self.furthest, max(self.runs) // track.cell + 1)
        self.slack = -1

    def arrivals(self, spread: Spread, goal: int, slack: int) -> list[float]:
        """`goal` is the first cell that has arrived, and lies `slack` past the finish."""
        if slack != self.slack:
            self.slack = slack
            cells = [
                min(self.reach, max(0, run * tenth + slack * TENTHS) // (self.track.cell * TENTHS))
                for tenth in range(1, TENTHS + 1)
                for run in self.runs
            ]
            self.pick = itemgetter(*cells)
        covered = map(mul, self.pick(spread.within(goal, self.reach)), self.chances * TENTHS)
        return list(map(sum, zip(*[covered] * len(self.runs), strict=True)))


def follow(miles: Fraction, weathers: Sequence[Weather], hold: float) -> Slow[Passage]:
    hold = hold if len(weathers) > 1 else 0
    track = lay_track(miles, weathers, hold)
    finishes = [FinishLine(track, moves) for moves in track.moves]
    moves = [[(move, weight(chance)) for move, chance in each.items()] for each in track.moves]
    expected_days = min(LAST_DAY, miles / max(mean_run(weathers), 1e-12))

    def finish_after(days: int) -> tuple[int, int]:
        left = track.length - days * track.stride - min(days + 1, track.blur) * track.cell
        return -(-left // track.cell), -left % track.cell

    spreads = [Spread.of([weather.chance]) for weather in weathers]
    under_way = [weather.chance for weather in weathers]
    passage = Passage([], [0.0] * len(weathers))
    for day in range(LAST_DAY):
        goal, slack = finish_after(day)
        next_goal, _ = finish_after(day + 1)
        today = [[0.0] * TENTHS]
        for index, spread in enumerate(spreads):
            passage.days_under_way[index] += under_way[index]
            if spread.packed and spread.end > goal - finishes[index].reach:
                today.append(finishes[index].arrivals(spread, goal, slack))
                under_way[index] -= today[-1][-1]
            room = next_goal - spread.first
            parts = [(spread, move, by) for move, by in moves[index] if move < room]
            spreads[index] = Spread.blend(parts).below(next_goal).trimmed()
        by_tenth = list(map(sum, zip(*today, strict=True)))
        passage.arrivals.extend(b - a for a, b in zip([0.0, *by_tenth], by_tenth, strict=False))

        left = sum(under_way)
        if left < NEGLIGIBLE or not any(spread.packed for spread in spreads):
            # Rounding loses or gains a hair, which must not read as a chance of never arriving.
            arrived = sum(passage.arrivals)
            return passage._replace(arrivals=[chance / arrived for chance in passage.arrivals])
        if len(weathers) > 1:
            changing = Spread.blend((spread, 0, weight(1 - hold)) for spread in spreads)
            for index, weather in enumerate(weathers):
                parts = [(spreads[index], 0, weight(hold)), (changing, 0, weight(weather.chance))]
                spreads[index] = Spread.blend(parts)
                under_way[index] = hold * under_way[index] + (1 - hold) * weather.chance * left
        yield day / (day + max(expected_days * 1.5 - day, expected_days / 4))
    return passage
