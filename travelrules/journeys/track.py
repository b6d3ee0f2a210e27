"""A leg laid out on a grid that is fine enough for its odds, and no finer than is quick."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, lcm, sqrt
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.days import Weather
from travelrules.journeys.grid import Outcomes, choose_cell, place

TENTHS = 10
WINDOW_DEVIATIONS = 13
"""Further from the mean than this, the chances round to nothing."""
CELL_BUDGET = 16_000_000
"""Cells times outcomes times days: the work that may go on a finer grid than the odds need."""
FEWEST_CELLS = 2600
"""Across the window, where the odds have steps in them."""
SMOOTH_CELLS = 400
"""Across the window, where they have none."""
SMALL_STEP = 0.003
"""The odds are smooth if no one total has more chance than this,"""
FEWEST_SMOOTHED_RUNS = 10
"""and a day's run is as varied as a fair die with this many sides."""


class Track(NamedTuple):
    """After n days, cell x stands for a distance of `n * stride + x * cell`."""

    length: int
    stride: int
    cell: int
    moves: list[dict[int, float]]
    """For each weather, the chance of each move in cells."""
    exact_runs: list[list[tuple[int, float]]]
    """For each weather, its runs and their chances, if the grid may blur a tie between them."""
    smooth: bool
    usual_days: float

    def finish_after(self, days: int) -> tuple[int, int]:
        """The first cell that has arrived, and how far past the finish it lies."""
        left = self.length - days * self.stride
        return -(-left // self.cell), -left % self.cell

    def reach(self, run: int, slack: int) -> list[int]:
        """From how many cells short a day's run arrives, at dawn and after each tenth."""
        cell, tenths = self.cell * TENTHS, range(TENTHS + 1)
        if self.smooth:
            # The slack is half a cell. Ties go to even, so as to favour neither side.
            return [round(run * tenth / cell) for tenth in tenths]
        return [(max(0, run) * tenth + slack * TENTHS) // cell for tenth in tenths]


def lay_track(miles: Fraction, weathers: Sequence[Weather], hold: float) -> Track:
    # Any run this long arrives in its first tenth.
    ample = miles * TENTHS
    runs = [[(min(day.miles, ample), chance) for day, chance in each.days] for each in weathers]
    overall = [
        (run, chance * weather.chance)
        for weather, outcomes in zip(weathers, runs, strict=True)
        for run, chance in outcomes
    ]
    rough: dict[float, float] = {}
    for run, chance in overall:
        rough[float(run)] = rough.get(float(run), 0) + chance
    mean = sum(run * chance for run, chance in rough.items())
    days = min(LAST_DAY, miles / max(mean, 1e-12) + 1)
    persistence = min(days, (1 + hold) / max(1 - hold, 1e-9))
    daily = sqrt(sum((run - mean) ** 2 * chance for run, chance in rough.items()) * persistence)
    window = min(float(miles), WINDOW_DEVIATIONS * daily * sqrt(days) + 2 * max(rough))

    stride, exact = Fraction(0), True
    varied = sum(chance**2 for chance in rough.values()) * FEWEST_SMOOTHED_RUNS < 1
    smooth = varied and hold > 0 and _largest_step(miles, weathers, runs, hold) < SMALL_STEP
    if smooth:
        # Sharing runs between cells widens the odds, so a cell stays well under a day's deviation.
        rough_cell = min(daily / 4, max(daily / 10, window / SMOOTH_CELLS))
        # With the finish midway between two cells, neither straddles it.
        cell = miles / (ceil(miles / rough_cell) + Fraction(1, 2))
    elif len(rough) == 1:
        stride = cell = overall[0][0]
    else:
        stride = max(overall, key=lambda outcome: rough[float(outcome[0])])[0]
        # A leg that seldom moves must be followed far beyond its usual time.
        fickle = daily / max(mean, 1e-12)
        followed = min(LAST_DAY, days + 5 * fickle * sqrt(days) + 10 * fickle**2)
        affordable = CELL_BUDGET / (followed * (2 * len(overall) + 8 * len(weathers)))
        gaps = [(run - stride, chance) for run, chance in overall]
        cell, exact = choose_cell(gaps, window / max(FEWEST_CELLS, affordable))

    unfitted = [] if exact else runs
    denominators = (run.denominator for outcomes in unfitted for run, _ in outcomes)
    scale = lcm(miles.denominator, stride.denominator, cell.denominator, *denominators)
    return Track(
        int(miles * scale),
        int(stride * scale),
        int(cell * scale),
        [place(outcomes, stride, cell) for outcomes in runs],
        [[(int(run * scale), chance) for run, chance in outcomes] for outcomes in unfitted],
        smooth,
        days,
    )


def _largest_step(
    miles: Fraction, weathers: Sequence[Weather], runs: Sequence[Outcomes], hold: float
) -> float:
    """About the greatest chance of any one total: that of a wind which holds all the way."""
    steps = []
    for weather, outcomes in zip(weathers, runs, strict=True):
        mean = sum(float(run) * chance for run, chance in outcomes)
        days = max(1, miles / max(mean, 1e-12))
        stays = (hold + (1 - hold) * weather.chance) ** (days - 1)
        peak = max(chance for _, chance in outcomes)
        steps.append(weather.chance * stays * max(peak**days, peak / sqrt(days)))
    return float(max(steps))
