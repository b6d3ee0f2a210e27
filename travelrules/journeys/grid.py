"""Fitting exact distances onto the cells of a `Spread`."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm

Outcomes = Sequence[tuple[Fraction, float]]
"""Values, each with its chance."""


def likeliest(outcomes: Outcomes) -> Fraction:
    return max(outcomes, key=lambda outcome: outcome[1])[0]


def choose_cell(gaps: Outcomes, finest: float) -> tuple[Fraction, bool]:
    """A cell no smaller than about `finest`, and whether every gap is a whole number of them.

    Where they cannot all be, the likeliest are: smearing those would blur the odds the most.
    """
    scale = lcm(*(gap.denominator for gap, _ in gaps))
    # An exact grid halves the sums, so it is worth twice the cells.
    least = Fraction(finest) * scale / 2
    unit, exact = 0, True
    for gap, _ in sorted(gaps, key=lambda outcome: -outcome[1]):
        finer = gcd(unit, gap.numerator * scale // gap.denominator)
        if finer == unit or finer >= least:
            unit = finer
        else:
            exact = False
    if unit == 0:
        return Fraction(finest), exact
    cell = Fraction(unit, scale)
    return (cell if exact else cell / max(1, int(cell / finest))), exact


def place(
    outcomes: Iterable[tuple[Fraction, float]], origin: Fraction, cell: Fraction
) -> dict[int, float]:
    """Chances by cells from `origin`. A value between two is shared so as to keep the mean."""
    cells: dict[int, float] = {}
    for value, chance in outcomes:
        # Plain integers: this is the inner loop of setting up a leg.
        top = value.numerator * origin.denominator - origin.numerator * value.denominator
        bottom = value.denominator * origin.denominator * cell.numerator
        index, rest = divmod(top * cell.denominator, bottom)
        cells[index] = cells.get(index, 0) + chance * (1 - rest / bottom)
        if rest:
            cells[index + 1] = cells.get(index + 1, 0) + chance * (rest / bottom)
    return cells
