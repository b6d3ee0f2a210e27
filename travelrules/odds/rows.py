"""A row of chances, packed into one big integer so that Python does its arithmetic in C.

This is Kronecker substitution. Every walk uses it.

Each cell is a 64-bit fixed-point number, the first in the lowest bits. Adding two rows adds their
cells, a shift moves every chance along, and multiplying two rows convolves them.

A *chance* has `CHANCE_BITS` after the point and a *weight* has `WEIGHT_BITS`. A chance times a
weight just fills a cell, so a *weighted* row must be `rounded` before it is weighted again.
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

CELL_BITS = 64
CELL_BYTES = CELL_BITS // 8
WEIGHT_BITS = 27
"""The bits in a weight, which a chance cannot have. Under 30, it is one of Python's digits."""
CHANCE_BITS = CELL_BITS - 1 - WEIGHT_BITS
FULL_WEIGHT = 1 << WEIGHT_BITS
CERTAIN = 1 << CHANCE_BITS
NOISE_BITS = 4
"""The low bits of a chance, which are mostly rounding error."""
MOST_CELLS = 200_000
"""The most cells in a row, to bound memory."""
MOST_WORK = 400_000_000
"""The operations on cells that take about a second. Cells are widened to keep a walk near it."""
NEAR = 2
"""The most cells between two moves that are quicker in one multiplication than in two."""


def pack(cells: Iterable[int]) -> int:
    return int.from_bytes(array("Q", cells), "little")


def unpack(row: int) -> "array[int]":
    return array("Q", row.to_bytes(width(row) * CELL_BYTES, "little"))


def from_positions(chances: Sequence[tuple[float, float]]) -> int:
    """Bin each (position in cells, chance) between the two nearest cells, keeping its mean."""
    if not chances:
        return 0
    first, last = int(max(0, min(chances)[0])), int(max(0, max(chances)[0]))
    cells = array("Q", bytes(CELL_BYTES * (last - first + 2)))
    for position, chance in chances:
        whole = round(chance * CERTAIN)
        lower = int(position) if position > 0 else 0
        upper_share = int(whole * (position - lower)) if position > 0 else 0
        cells[lower - first] += whole - upper_share
        cells[lower - first + 1] += upper_share
    return shifted(int.from_bytes(cells, "little"), first)


def width(row: int) -> int:
    """Count the cells of a row, up to its last that has any chance."""
    return (row.bit_length() + CELL_BITS - 1) // CELL_BITS


def total(row: int) -> float:
    """Add up the chances in a row."""
    return sum(unpack(row)) / CERTAIN


def shifted(row: int, cells: int) -> int:
    """Move every chance up by `cells`. What moves down past the first cell is dropped."""
    return row << cells * CELL_BITS if cells >= 0 else row >> -cells * CELL_BITS


def mask(cells: int) -> int:
    """Make the bit mask that selects the first so many cells of a row."""
    return (1 << max(0, cells) * CELL_BITS) - 1


def weights(chances: Iterable[float]) -> list[int]:
    """Convert chances to weights. Rounding their running total keeps the sum from drifting."""
    marks = [round(running * FULL_WEIGHT) for running in accumulate(chances, initial=0.0)]
    return [after - before for before, after in pairwise(marks)]


def rounded(weighted_rows: list[int]) -> list[int]:
    """Round weighted rows back to rows of chances."""
    halves, chance_bits, _ = _patterns_for(max(weighted_rows))
    return [((row + halves) >> WEIGHT_BITS) & chance_bits for row in weighted_rows]


def live_cells(row: int) -> range:
    """Find the cells of a row that are left when the noise at both ends is ignored."""
    clear = row & _patterns_for(row)[2]
    if not clear:
        return range(0)
    lowest_bit = clear ^ (clear - 1)
    return range(width(lowest_bit) - 1, width(clear))


def _patterns_for(row: int) -> tuple[int, ...]:
    # Rounding the length up a little lets a few patterns serve every row.
    cells = row.bit_length() // CELL_BITS + 1
    return _patterns(cells | (1 << (cells >> 4).bit_length()) - 1 | 15)


@lru_cache(maxsize=32)
def _patterns(cells: int) -> tuple[int, ...]:
    """Make three rows that repeat a value: half a weight, a chance's bits, and those over noise."""
    # Just under a half, or a chance of one bit could be halved for ever and never fade.
    each = FULL_WEIGHT // 2 - 1, 2 * CERTAIN - 1, 2 * CERTAIN - (1 << NOISE_BITS)
    return tuple(pack(array("Q", [cell]) * cells) for cell in each)


class Kernel:
    """A sparse convolution kernel, made from the weight of moving each number of cells."""

    def __init__(self, weight_by_cells: Mapping[int, int]) -> None:
        self._clusters: list[tuple[int, int]] = []
        """For each group of near moves: the least of them, and the row of their weights."""
        previous = 0
        for cells, weight in sorted(weight_by_cells.items()):
            if not weight:
                continue
            if self._clusters and cells - previous <= NEAR:
                least, cluster = self._clusters[-1]
                self._clusters[-1] = least, cluster + (weight << (cells - least) * CELL_BITS)
            else:
                self._clusters.append((cells, weight))
            previous = cells

    def applied(self, row: int, further: int) -> int:
        """Return the weighted row that is this row convolved, and shifted up `further` cells."""
        after = 0
        for least, cluster in self._clusters:
            bits = (least + further) * CELL_BITS
            moved = row * cluster << bits if bits > 0 else row * cluster >> -bits
            # Even adding to 0 would copy the row.
            after = after + moved if after else moved
        return after
