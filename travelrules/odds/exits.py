"""A position that wanders between two bounds, and when it first leaves them.

The chances lie in one packed row, on a grid that fits every step if that is affordable. If not,
steps are shared between cells, and the likeliest positions are kept exact beside the row.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm, sqrt
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.grid import shared
from travelrules.odds.process import UNSEEN, Outcome
from travelrules.odds.slow import Slow

MOST_WORK = 400_000_000
"""Operations on cells: a second or two."""
MOST_CELLS = 200_000
MOST_SUMS = 1_000_000
"""On exact positions, shared evenly among the steps that are left."""
FAINT = 1e-7
"""A position with no more chance than this is not kept exact."""
SWINGS = 3
"""After n rounds the chances span at most about this times sqrt(n) of one round's whole range."""

Chances = dict[int, float]


class Exits(NamedTuple):
    low_by_round: tuple[float, ...]
    """The chance of having left low by the end of each round."""
    high_by_round: tuple[float, ...]
    remaining: float


class _Step(NamedTuple):
    """In whole units. The likeliest change moves the grid itself, so it is never blurred."""

    likeliest: int
    differences: Chances


def first_exit(
    start: Fraction, upper: Fraction, rounds: Sequence[tuple[tuple[Outcome, ...], ...]]
) -> Slow[Exits]:
    """Each round adds its steps to the position, which then leaves if <= 0 or > `upper`."""
    # By identity, since hashing the same Fractions for every round would be slow.
    distinct = {id(outcomes): outcomes for steps in rounds for outcomes in steps}
    denominators = {each.run.denominator for outcomes in distinct.values() for each in outcomes}
    scale = lcm(start.denominator, upper.denominator, *denominators)
    in_units = {key: _in_units(outcomes, scale) for key, outcomes in distinct.items()}
    plan = [[in_units[id(outcomes)] for outcomes in steps] for steps in rounds]
    top = int(upper * scale)

    cell, exact = _choose_cell(plan, top)
    wanderer = _Wanderer(int(start * scale), cell)
    sums_per_step = 0 if exact else MOST_SUMS // sum(map(len, plan))
    lows, highs = [], []
    for number, steps in enumerate(plan, 1):
        for step in steps:
            wanderer.keep_exact(sums_per_step // len(step.differences))
            wanderer.take(step)
        lows.append(wanderer.remove_up_to(0))
        highs.append(wanderer.remove_above(top))
        yield number / len(plan)

    low_by, high_by = list(accumulate(lows, initial=0.0)), list(accumulate(highs, initial=0.0))
    remaining = wanderer.chance()
    whole = low_by[-1] + high_by[-1] + remaining
    return Exits(
        tuple(chance / whole for chance in low_by[1:]),
        tuple(chance / whole for chance in high_by[1:]),
        remaining / whole,
    )


def _in_units(outcomes: tuple[Outcome, ...], scale: int) -> _Step:
    chances: Chances = defaultdict(float)
    for outcome in outcomes:
        if outcome.chance >= UNSEEN:
            chances[int(outcome.run * scale)] += outcome.chance
    likeliest = max(chances, key=lambda change: chances[change])
    return _Step(likeliest, {change - likeliest: chance for change, chance in chances.items()})


def _choose_cell(plan: list[list[_Step]], top: int) -> tuple[int, bool]:
    """The cell, and whether it fits every step."""
    steps = [step for round_steps in plan for step in round_steps]
    fitting = gcd(*{difference for step in steps for difference in step.differences})
    if not fitting:
        return 1, True
    swing = max(
        sum(max(step.differences) - min(step.differences) for step in round_steps)
        for round_steps in plan
    )
    window = min(top, SWINGS * swing * sqrt(len(plan))) + swing
    passes = sum(2 * len(step.differences) + 4 for step in steps)
    finest = window / min(MOST_CELLS, MOST_WORK / passes)
    return (fitting, True) if fitting >= finest / 2 else (int(finest), False)


class _Wanderer:
    def __init__(self, start: int, cell: int) -> None:
        self._exact: Chances = {start: 1.0}
        self._row = 0
        self._origin = start
        """The position of the row's first cell."""
        self._cell = cell
        self._lowest = self._highest = start
        """No true position is outside these. The row can be, where it is blurred."""
        self._on_grid: dict[int, tuple[rows.Step, int]] = {}

    def chance(self) -> float:
        return rows.total(self._row) + sum(self._exact.values())

    def keep_exact(self, most: int) -> None:
        """Hand all but so many of the likeliest positions to the row."""
        chances = sorted(self._exact.values(), reverse=True)
        faint = max([FAINT, *chances[most : most + 1]])
        handed = [(at - self._origin, p) for at, p in self._exact.items() if p <= faint]
        if handed:
            self._exact = {at: p for at, p in self._exact.items() if p > faint}
            cells = shared(handed, self._cell)
            first = min(0, *cells) if self._row else min(cells)
            self._start_row_at(first)
            self._row += rows.from_chances(cells, first)

    def take(self, step: _Step) -> None:
        moved: Chances = defaultdict(float)
        for at, chance in self._exact.items():
            for difference, step_chance in step.differences.items():
                moved[at + step.likeliest + difference] += chance * step_chance
        self._exact = moved
        self._lowest += step.likeliest + min(step.differences)
        self._highest += step.likeliest + max(step.differences)

        row_step, least = self._step_on_grid(step)
        [self._row] = rows.rounded([row_step.taken(self._row, -least)])
        self._origin += step.likeliest + least * self._cell
        live = rows.live_cells(self._row)
        self._row &= rows.mask(live.stop)
        self._start_row_at(live.start)

    def remove_up_to(self, bound: int) -> float:
        """Returns the chance removed."""
        if self._lowest > bound:
            return 0.0
        cells = rows.width(self._row) if self._highest <= bound else self._cells_up_to(bound)
        removed = rows.total(self._row & rows.mask(cells))
        removed += sum(chance for at, chance in self._exact.items() if at <= bound)
        self._exact = {at: chance for at, chance in self._exact.items() if at > bound}
        self._start_row_at(cells)
        self._lowest = bound + 1
        return removed

    def remove_above(self, bound: int) -> float:
        """Returns the chance removed."""
        if self._highest <= bound:
            return 0.0
        cells = 0 if self._lowest > bound else self._cells_up_to(bound)
        removed = rows.total(rows.shifted(self._row, -cells))
        removed += sum(chance for at, chance in self._exact.items() if at > bound)
        self._exact = {at: chance for at, chance in self._exact.items() if at <= bound}
        self._row &= rows.mask(cells)
        self._highest = bound
        return removed

    def _cells_up_to(self, bound: int) -> int:
        return min(rows.width(self._row), max(0, (bound - self._origin) // self._cell + 1))

    def _start_row_at(self, cell: int) -> None:
        self._row = rows.shifted(self._row, -cell)
        self._origin += cell * self._cell

    def _step_on_grid(self, step: _Step) -> tuple[rows.Step, int]:
        """With the least number of cells that it moves."""
        if id(step) not in self._on_grid:
            moves = dict(sorted(shared(step.differences.items(), self._cell).items()))
            weights = dict(zip(moves, rows.weights(moves.values()), strict=True))
            self._on_grid[id(step)] = rows.Step(weights), min(moves)
        return self._on_grid[id(step)]
