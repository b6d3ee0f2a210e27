"""A row of chances, packed into one big integer so that Python does its arithmetic in C.

Each cell is a 64-bit fixed-point number, the first in the lowest bits. Adding two rows adds their
cells, a shift moves every chance along, and multiplying two rows gives the chances of a sum.

A *chance* has `CHANCE_BITS` after the point and a *weight* has `WEIGHT_BITS`. A chance times a
weight just fills a cell, so a *weighted* row must be `rounded` before it is weighted again.
"""

from array import array
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate, pairwise

CELL_BITS = 64
CELL_BYTES = 8
WEIGHT_BITS = 27
CHANCE_BITS = 36
FULL_WEIGHT = 1 << WEIGHT_BITS
CERTAIN = 1 << CHANCE_BITS
FAINT_BITS = 4
"""A chance that fits in this many bits is mostly rounding error."""
NEAR = 2
"""Steps this many cells apart, or fewer, are quicker in one multiplication than in two."""


def pack(cells: Iterable[int]) -> int:
    return int.from_bytes(array("Q", cells), "little")


def unpack(row: int) -> "array[int]":
    return array("Q", row.to_bytes(width(row) * CELL_BYTES, "little"))


def from_chances(chances: Mapping[int, float], first: int) -> int:
    """The row that starts at the cell `first`."""
    cells = [0] * (max(chances, default=first) - first + 1)
    for cell, chance in chances.items():
        cells[cell - first] = round(chance * CERTAIN)
    return pack(cells)


def width(row: int) -> int:
    return (row.bit_length() + CELL_BITS - 1) // CELL_BITS


def total(row: int) -> float:
    return sum(unpack(row)) / CERTAIN


def shifted(row: int, cells: int) -> int:
    """Move every chance up by `cells`. What moves down past the first cell is dropped."""
    return row << cells * CELL_BITS if cells >= 0 else row >> -cells * CELL_BITS


def mask(cells: int) -> int:
    """`row & mask(cells)` is the start of the row."""
    return (1 << max(0, cells) * CELL_BITS) - 1


def weights(chances: Iterable[float]) -> list[int]:
    """Rounding the running total, and not each chance, keeps their sum from drifting."""
    marks = [round(running * FULL_WEIGHT) for running in accumulate(chances, initial=0.0)]
    return [after - before for before, after in pairwise(marks)]


def rounded(weighted_rows: list[int]) -> list[int]:
    cells = width(max(weighted_rows))
    # Just under a half, or a chance of one bit could be halved for ever and never fade.
    halves = _repeated(FULL_WEIGHT // 2 - 1, cells)
    chance_bits = _repeated(2 * CERTAIN - 1, cells)
    return [((row + halves) >> WEIGHT_BITS) & chance_bits for row in weighted_rows]


def live_cells(row: int) -> range:
    """The cells left when the faint chances at both ends are ignored."""
    clear = row & _repeated(2 * CERTAIN - (1 << FAINT_BITS), width(row))
    if not clear:
        return range(0)
    lowest_bit = clear ^ (clear - 1)
    return range(width(lowest_bit) - 1, width(clear))


def _repeated(cell: int, at_least: int) -> int:
    # Rounding the length up, by an eighth at most, lets a few patterns serve every row.
    spare_bits = max(0, at_least.bit_length() - 4)
    return _pattern(cell, at_least | (1 << spare_bits) - 1)


@lru_cache(maxsize=96)
def _pattern(cell: int, count: int) -> int:
    return pack(array("Q", [cell]) * count)


class Step:
    """A random step along a row, from the weight of each number of cells."""

    def __init__(self, weight_by_cells: Mapping[int, int]) -> None:
        self._clusters: list[tuple[int, int]] = []
        """For each group of near steps: the least of them, and the row of their weights."""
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

    def taken(self, row: int, further: int) -> int:
        """The weighted row after this step, and then `further` cells more."""
        after = 0
        for least, cluster in self._clusters:
            bits = (least + further) * CELL_BITS
            after += row * cluster << bits if bits >= 0 else row * cluster >> -bits
        return after
