"""Chances spread over a row of whole-numbered cells.

A row lives in one big integer, as fixed-point numbers of 64 bits each. Moving it is then a shift,
and weighting it a multiplication, both done in C. Chances that round to nothing drop off the
ends, so only the live window is carried.
"""

from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

CELL_BITS = 64
CELL_BYTES = CELL_BITS // 8
# One digit of a Python integer, which is the fastest size to multiply by.
WEIGHT_BITS = 30
CHANCE_BITS = CELL_BITS - WEIGHT_BITS - 1
CERTAIN = 1 << CHANCE_BITS


def _weight(chance: float) -> int:
    return round(chance * (1 << WEIGHT_BITS))


class Move:
    """A random step, from the chance of each number of cells."""

    def __init__(self, chances: Mapping[int, float]) -> None:
        # Neighbouring cells share one multiplication; far ones are cheaper apart.
        runs: list[tuple[int, int]] = []
        for cells in sorted(chances, reverse=True):
            weights = _weight(chances[cells])
            if runs and runs[-1][0] - cells <= 2:
                start, higher = runs.pop()
                weights += higher << CELL_BITS * (start - cells)
            runs.append((cells, weights))
        self.runs = runs
        self.least = runs[-1][0]

    def applied(self, row: int, first: int, room: int) -> int:
        """The row after this move, starting at cell `first`. Steps of `room` or more are lost."""
        total = at = 0
        for cells, weights in self.runs:
            if cells < room:
                total = (
                    (total << CELL_BITS * (at - cells)) + row * weights if total else row * weights
                )
                at = cells
        return total << CELL_BITS * (at - first) if total else 0


class Spread(NamedTuple):
    """One row for each state, such as each wind, all starting at the same cell."""

    first: int = 0
    rows: Sequence[int] = (0,)

    @classmethod
    def of(cls, *rows: Sequence[float], first: int = 0) -> "Spread":
        cells = (array("Q", [round(chance * CERTAIN) for chance in row]) for row in rows)
        return cls(first, [int.from_bytes(row, "little") for row in cells])._trimmed()

    @property
    def end(self) -> int:
        """The cell after the last one with any chance."""
        return self.first - max(map(int.bit_length, self.rows)) // -CELL_BITS

    def moved(self, moves: Sequence[Move], below: int | None = None) -> "Spread":
        """Each row takes its own step. Whatever reaches the cell `below` is dropped."""
        least = min(move.least for move in moves)
        room = max(move.runs[0][0] for move in moves) + 1 if below is None else below - self.first
        rows = [move.applied(row, least, room) for row, move in zip(self.rows, moves, strict=True)]
        moved = Spread(self.first + least, _rounded(rows, WEIGHT_BITS))
        return (moved if below is None else moved.below(below))._trimmed()

    def mixed(self, hold: float, shares: Sequence[float]) -> "Spread":
        """Each state holds by chance `hold`. Otherwise it is drawn again by `shares`."""
        held, every = _weight(hold), sum(self.rows)
        rows = [
            row * held + every * _weight((1 - hold) * share)
            for row, share in zip(self.rows, shares, strict=True)
        ]
        return Spread(self.first, _rounded(rows, WEIGHT_BITS))

    def plus(self, other: "Spread") -> "Spread":
        """The spread of the sum of two independent values."""
        [weights] = _rounded([sum(other.rows)], CHANCE_BITS - WEIGHT_BITS)
        rows = _rounded([row * weights for row in self.rows], WEIGHT_BITS)
        return Spread(self.first + other.first, rows)._trimmed()

    def below(self, cell: int) -> "Spread":
        if cell >= self.end:
            return self
        keep = (1 << CELL_BITS * max(0, cell - self.first)) - 1
        return Spread(self.first, [row & keep for row in self.rows])

    def at_least(self, cell: int) -> "Spread":
        if cell <= self.first:
            return self
        return Spread(cell, [row >> CELL_BITS * (cell - self.first) for row in self.rows])

    def chances(self) -> list[float]:
        """From `first` up to `end`, whatever the state."""
        return [cell / CERTAIN for cell in self._cells()]

    def total(self) -> float:
        return sum(self._cells()) / CERTAIN

    def times(self, factor: int) -> "Spread":
        return Spread(self.first, [row * factor for row in self.rows])

    def running_totals(self, end: int, widths: Sequence[int]) -> list[int]:
        """Lay the last cells before `end` of each row in a line, and add along it, in CERTAINs."""
        pieces = []
        for row, width in zip(self.rows, widths, strict=True):
            skip = CELL_BITS * (end - width - self.first)
            piece = row >> skip if skip >= 0 else row << -skip
            pieces.append(piece.to_bytes(width * CELL_BYTES, "little"))
        return list(accumulate(array("Q", b"".join(pieces)), initial=0))

    def _cells(self) -> "array[int]":
        return array("Q", sum(self.rows).to_bytes((self.end - self.first) * CELL_BYTES, "little"))

    def _trimmed(self) -> "Spread":
        every = sum(self.rows)
        lowest_bit = (every ^ (every - 1)).bit_length() - 1
        return self.at_least(self.first + lowest_bit // CELL_BITS)


def _rounded(rows: list[int], bits: int) -> list[int]:
    """Drop the low `bits` of every cell, rounding to nearest."""
    cells = max(map(int.bit_length, rows)) // CELL_BITS + 1
    # Rounding the size up lets a few patterns serve every window.
    halves, keep = _patterns(cells | (1 << max(0, cells.bit_length() - 4)) - 1, bits)
    return [(row + halves) >> bits & keep for row in rows]


@lru_cache(maxsize=32)
def _patterns(cells: int, bits: int) -> tuple[int, int]:
    def repeated(cell: int) -> int:
        return int.from_bytes(cell.to_bytes(CELL_BYTES, "little") * cells, "little")

    return repeated(1 << bits - 1), repeated((1 << CELL_BITS - bits) - 1)
