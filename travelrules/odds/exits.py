"""The first exit of a random walk from an interval: when it leaves, and by which end.

The steps are independent but may differ from round to round, so there is no Markov chain and
`methods` does not apply. The distribution is one packed row, convolved with each step in turn, and
after each round whatever lies past a bound is absorbed.

The lattice fits every step exactly if that is affordable. If not, steps are binned on the finest
one that is, and the likeliest positions (atoms) are kept exact beside it, so that ties fall right.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm, sqrt
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.lattice import binned
from travelrules.odds.process import Increment, tally
from travelrules.odds.slow import Slow
from travelrules.odds.tolerance import TRACE

MOST_SUMS = 1_000_000
"""The additions spent on atoms, about half a second's worth, shared evenly among the steps."""
SWINGS = 3
"""The span of the chances after n rounds, in one round's ranges times sqrt(n). It is six standard
deviations each way, when a round's is a quarter of its range."""

Chances = dict[int, float]


class _WholeStep(NamedTuple):
    """A step in whole units. Its likeliest change moves the lattice itself, so is never binned."""

    likeliest: int
    differences: Chances
    """The chance of each change, less the likeliest."""


def first_exit(
    start: Fraction, upper: Fraction, rounds: Sequence[tuple[tuple[Increment, ...], ...]]
) -> Slow[tuple[tuple[float, ...], tuple[float, ...], float]]:
    """Compute when a position leaves the interval (0, `upper`], and by which end.

    Each round adds its steps to the position, which is tested only at the end of a round.
    Returns each round's chance of having left low, the same for high, and the chance of neither.
    """
    # Steps are keyed by identity, since hashing the same Fractions for every round would be slow.
    distinct = {id(increments): increments for steps in rounds for increments in steps}
    denominators = {each.run.denominator for increments in distinct.values() for each in increments}
    scale = lcm(start.denominator, upper.denominator, *denominators)
    in_units = {key: _in_units(increments, scale) for key, increments in distinct.items()}
    plan = [[in_units[id(increments)] for increments in steps] for steps in rounds]
    top = int(upper * scale)

    cell, exact = _choose_cell(plan, top)
    walk = _RandomWalk(int(start * scale), cell)
    sums_per_step = 0 if exact else MOST_SUMS // sum(map(len, plan))
    lows, highs, low, high = [], [], 0.0, 0.0
    for number, steps in enumerate(plan, 1):
        for step in steps:
            walk.keep_exact(sums_per_step // len(step.differences))
            walk.take(step)
        below, above = walk.absorb(top)
        lows.append(low := low + below)
        highs.append(high := high + above)
        yield number / len(plan)

    remaining = walk.chance()
    whole = low + high + remaining  # Rounding leaves this a little off 1.
    return tuple(p / whole for p in lows), tuple(p / whole for p in highs), remaining / whole


def _in_units(increments: tuple[Increment, ...], scale: int) -> _WholeStep:
    chances, _ = tally(increments, scale)
    likeliest = max(chances, key=lambda change: chances[change])
    return _WholeStep(likeliest, {change - likeliest: chance for change, chance in chances.items()})


def _choose_cell(plan: list[list[_WholeStep]], top: int) -> tuple[int, bool]:
    """Choose the size of a cell, and say whether it fits every step exactly."""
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
    finest = window / min(rows.MOST_CELLS, rows.MOST_WORK / passes)
    return (fitting, True) if fitting >= finest / 2 else (int(finest), False)


class _RandomWalk:
    """The distribution of a position, as exact atoms plus a packed row."""

    def __init__(self, start: int, cell: int) -> None:
        self._exact: Chances = {start: 1.0}
        self._row = 0
        self._origin = start
        """The position of the row's first cell."""
        self._cell = cell
        self._lowest = self._highest = start
        """Bounds on the true position. The row can pass them, where it is binned."""
        self._on_lattice: dict[int, tuple[rows.Kernel, int]] = {}

    def chance(self) -> float:
        return rows.total(self._row) + sum(self._exact.values())

    def keep_exact(self, most: int) -> None:
        """Bin all but so many of the likeliest positions into the row."""
        chances = sorted(self._exact.values(), reverse=True)
        least_kept = max([TRACE, *chances[most : most + 1]])
        handed = [(at, p) for at, p in self._exact.items() if p <= least_kept]
        if handed:
            self._exact = {at: p for at, p in self._exact.items() if p > least_kept}
            first = (min(handed)[0] - self._origin) // self._cell
            self._start_row_at(min(0, first) if self._row else first)
            self._row += rows.from_positions(
                [((at - self._origin) / self._cell, p) for at, p in handed]
            )

    def take(self, step: _WholeStep) -> None:
        moved: Chances = defaultdict(float)
        for at, chance in self._exact.items():
            for difference, step_chance in step.differences.items():
                moved[at + step.likeliest + difference] += chance * step_chance
        self._exact = moved
        self._lowest += step.likeliest + min(step.differences)
        self._highest += step.likeliest + max(step.differences)

        row_step, least = self._step_on_lattice(step)
        [self._row] = rows.rounded([row_step.applied(self._row, -least)])
        self._origin += step.likeliest + least * self._cell
        live = rows.live_cells(self._row)
        self._row &= rows.mask(live.stop)
        self._start_row_at(live.start)

    def absorb(self, top: int) -> tuple[float, float]:
        """Remove the positions up to 0 and those above `top`, and return the chance of each."""
        first, end = self._cells_up_to(0), self._cells_up_to(top)
        low = rows.total(self._row & rows.mask(first))
        low += sum(chance for at, chance in self._exact.items() if at <= 0)
        high = rows.total(rows.shifted(self._row, -end))
        high += sum(chance for at, chance in self._exact.items() if at > top)
        self._exact = {at: chance for at, chance in self._exact.items() if 0 < at <= top}
        self._row &= rows.mask(end)
        self._start_row_at(first)
        self._lowest, self._highest = max(self._lowest, 1), min(self._highest, top)
        return low, high

    def _cells_up_to(self, bound: int) -> int:
        if self._lowest > bound:
            return 0
        width, cells = rows.width(self._row), max(0, (bound - self._origin) // self._cell + 1)
        return width if self._highest <= bound else min(width, cells)

    def _start_row_at(self, cell: int) -> None:
        self._row = rows.shifted(self._row, -cell)
        self._origin += cell * self._cell

    def _step_on_lattice(self, step: _WholeStep) -> tuple[rows.Kernel, int]:
        """Return a step's kernel, and the least number of cells that it moves."""
        if id(step) not in self._on_lattice:
            moves = dict(sorted(binned(step.differences.items(), self._cell).items()))
            weights = dict(zip(moves, rows.weights(moves.values()), strict=True))
            self._on_lattice[id(step)] = rows.Kernel(weights), min(moves)
        return self._on_lattice[id(step)]
