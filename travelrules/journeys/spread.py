"""Chances spread over a row of whole-numbered cells.

All the cells live in one big integer, as fixed-point numbers of 64 bits each. Moving a spread is
then a shift, and weighting it a multiplication, both done in C. Chances that round to nothing
drop off the ends, so only the live window is carried.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

CELL_BITS = 64
WEIGHT_BITS = 30
"""One digit of a Python integer, which is the fastest size to multiply by."""
CHANCE_BITS = CELL_BITS - WEIGHT_BITS - 1
CERTAIN = 1 << CHANCE_BITS

Weight = int


def weight(chance: float) -> Weight:
    return round(chance * (1 << WEIGHT_BITS))


class Spread(NamedTuple):
    first: int = 0
    packed: int = 0

    @classmethod
    def of(cls, chances: Sequence[float], first: int = 0) -> "Spread":
        cells = array("Q", [round(chance * CERTAIN) for chance in chances])
        return cls(first, int.from_bytes(cells.tobytes(), "little")).trimmed()

    @classmethod
    def blend(cls, parts: Iterable[tuple["Spread", int, Weight]]) -> "Spread":
        """Add up spreads, each moved by some cells and weighted. The total may not pass 1."""
        live = [(each.first + move, each.packed, by) for each, move, by in parts if each.packed]
        if not live:
            return cls()
        live.sort(key=lambda part: -part[0])
        # From the highest down, so that each addition is as short as it can be.
        first, total = live[0][0], 0
        for start, packed, by in live:
            total = (total << CELL_BITS * (first - start)) + packed * by
            first = start
        return cls(first, _rounded(total, WEIGHT_BITS))

    @property
    def end(self) -> int:
        """The cell after the last one with any chance."""
        return self.first - self.packed.bit_length() // -CELL_BITS

    def plus(self, other: "Spread") -> "Spread":
        """The spread of the sum of two independent values."""
        weights = _rounded(other.packed, CHANCE_BITS - WEIGHT_BITS)
        total = _rounded(self.packed * weights, WEIGHT_BITS)
        return Spread(self.first + other.first, total).trimmed()

    def trimmed(self) -> "Spread":
        """The same spread, without the empty cells at its start."""
        lowest_bit = (self.packed ^ (self.packed - 1)).bit_length() - 1
        empty = max(0, lowest_bit) // CELL_BITS
        return Spread(self.first + empty, self.packed >> CELL_BITS * empty) if empty else self

    def below(self, cell: int) -> "Spread":
        if cell >= self.end:
            return self
        return Spread(self.first, self.packed & (1 << CELL_BITS * max(0, cell - self.first)) - 1)

    def at_least(self, cell: int) -> "Spread":
        if cell <= self.first:
            return self
        return Spread(cell, self.packed >> CELL_BITS * (cell - self.first))

    def chances(self) -> list[float]:
        """From `first` up to `end`."""
        return [cell / CERTAIN for cell in self._cells(self.end - self.first)]

    def total(self) -> float:
        return sum(self._cells(self.end - self.first)) / CERTAIN

    def within(self, goal: int, reach: int) -> list[int]:
        """For 0 to `reach` cells short of `goal`: the chance, in CERTAINs, of being that near."""
        near = self.at_least(goal - reach)
        sums = list(accumulate(near._cells(goal - near.first)[::-1], initial=0))
        return sums + sums[-1:] * (reach + 1 - len(sums))

    def _cells(self, count: int) -> "array[int]":
        return array("Q", self.packed.to_bytes(count * CELL_BITS // 8, "little"))


def _rounded(packed: int, bits: int) -> int:
    """Drop the low `bits` of every cell, rounding to nearest."""
    # A few sizes serve every window.
    halves, keep = _patterns((packed.bit_length() // CELL_BITS | 31) + 1, bits)
    return (packed + halves) >> bits & keep


@lru_cache(maxsize=64)
def _patterns(cells: int, bits: int) -> tuple[int, int]:
    def repeated(cell: int) -> int:
        return int.from_bytes(cell.to_bytes(CELL_BITS // 8, "little") * cells, "little")

    return repeated(1 << bits - 1), repeated((1 << CELL_BITS - bits) - 1)
