"""A position that wanders between two bounds, and when it first leaves them."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm, sqrt
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.chain import UNSEEN
from travelrules.odds.grid import shared
from travelrules.odds.process import Outcome
from travelrules.odds.slow import Slow

MOST_WORK = 150_000_000
"""Operations on cells: about half a second."""
MOST_CELLS = 200_000
MOST_SUMS = 300_000
"""On exact positions, where no grid fits the steps."""
FAINT = 1e-7

Chances = dict[int, float]


class Exits(NamedTuple):
    low_by_round: tuple[float, ...]
    """The chance of having left low by the end of each round."""
    high_by_round: tuple[float, ...]
    remaining: float


class _Step(NamedTuple):
    """In whole units: the likeliest change, and the chance of each difference from it."""

    stride: int
    differences: Chances


def first_exit(
    start: Fraction, upper: Fraction, rounds: Sequence[tuple[tuple[Outcome, ...], ...]]
) -> Slow[Exits]:
    """Each round adds its steps to the position, which then leaves if <= 0 or > `upper`."""
    # By identity, since hashing the same Fractions for every round would be slow.
    distinct = {id(outcomes): outcomes for steps in rounds for outcomes in steps}
    denominators = {each.run.denominator for outcomes in distinct.values() for each in outcomes}
    scale = lcm(start.denominator, upper.denominator, *denominators)
    steps = {key: _in_units(outcomes, scale) for key, outcomes in distinct.items()}
    plan = [[steps[id(outcomes)] for outcomes in each] for each in rounds]
    origin, top = int(start * scale), int(upper * scale)

    cell, exact = _choose_cell(plan, top)
    on_grid = {
        id(step): _on_grid(step, cell) for step in steps.values()
    }  # fmt: skip
    positions: Chances = {} if exact else {origin: 1.0}
    row, first = (rows.CERTAIN if exact else 0), 0
    sums = 0
    lowest = highest = origin
    lows, highs = [], []
    for number, round_steps in enumerate(plan, 1):
        for step in round_steps:
            work = len(positions) * len(step.differences)
            sums += work
            least_kept = FAINT if sums < MOST_SUMS else 2
            faint = [(at - origin, p) for at, p in positions.items() if p < least_kept]
            if faint:
                cells = shared(faint, cell)
                new_first = min(min(cells), first) if row else min(cells)
                row = rows.shifted(row, first - new_first) + rows.from_chances(cells, new_first)
                first = new_first
            moved: Chances = defaultdict(float)
            for at, chance in positions.items():
                if chance >= least_kept:
                    for difference, step_chance in step.differences.items():
                        moved[at + step.stride + difference] += chance * step_chance
            positions = moved
            move, least = on_grid[id(step)]
            [row] = rows.rounded([move.taken(row, -least)])
            first += least
            origin += step.stride
            lowest += step.stride + min(step.differences)
            highest += step.stride + max(step.differences)

        low = sum(chance for at, chance in positions.items() if at <= 0)
        high = sum(chance for at, chance in positions.items() if at > top)
        positions = {at: chance for at, chance in positions.items() if 0 < at <= top}
        inside_from, inside_to = -origin // cell + 1, (top - origin) // cell + 1
        if highest <= 0:
            low, row = low + rows.total(row), 0
        if lowest > top:
            high, row = high + rows.total(row), 0
        if highest > top and inside_to - first < rows.width(row):
            high += rows.total(rows.shifted(row, min(0, first - inside_to)))
            row &= rows.mask(inside_to - first)
        if lowest <= 0 and inside_from > first:
            low += rows.total(row & rows.mask(min(rows.width(row), inside_from - first)))
            row, first = rows.shifted(row, first - inside_from), inside_from
        lowest, highest = max(lowest, 1), min(highest, top)
        live = rows.live_cells(row)
        row, first = rows.shifted(row & rows.mask(live.stop), -live.start), first + live.start
        lows.append(low)
        highs.append(high)
        yield number / len(plan)

    remaining = rows.total(row) + sum(positions.values())
    low_by, high_by = list(accumulate(lows, initial=0.0)), list(accumulate(highs, initial=0.0))
    whole = low_by[-1] + high_by[-1] + remaining
    return Exits(
        tuple(chance / whole for chance in low_by[1:]),
        tuple(chance / whole for chance in high_by[1:]),
        remaining / whole,
    )


def _in_units(outcomes: tuple[Outcome, ...], scale: int) -> _Step:
    chances: Chances = defaultdict(float)
    for outcome in outcomes:
        if outcome.chance > UNSEEN:
            chances[int(outcome.run * scale)] += outcome.chance
    stride = max(chances, key=chances.__getitem__)
    return _Step(stride, {run - stride: chance for run, chance in chances.items()})


def _on_grid(step: _Step, cell: int) -> tuple[rows.Step, int]:
    moves = dict(sorted(shared(step.differences.items(), cell).items()))
    return rows.Step(dict(zip(moves, rows.weights(moves.values()), strict=True))), min(moves)


def _choose_cell(plan: list[list[_Step]], top: int) -> tuple[int, bool]:
    steps = [step for round_steps in plan for step in round_steps]
    exact = gcd(*{difference for step in steps for difference in step.differences})
    if not exact:
        return 1, True
    swing = max(sum(max(s.differences) - min(s.differences) for s in each) for each in plan)
    window = min(top, 3 * swing * sqrt(len(plan))) + swing
    passes = sum(2 * len(step.differences) + 4 for step in steps)
    finest = window / min(MOST_CELLS, MOST_WORK / passes)
    return (exact, True) if exact >= finest / 2 else (int(finest), False)
