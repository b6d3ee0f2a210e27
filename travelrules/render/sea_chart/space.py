"""The parts of the drawing that are taken, so that names can keep off them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from travelrules.render.sea_chart.frame import BORDER, HEIGHT, WIDTH
from travelrules.world.geometry import Point

CELL = 4
INSET = BORDER + 4
"""How near to the edge of the drawing a name may come."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def nearest_to(self, point: Point) -> Point:
        left, top, width, height = self
        return min(max(point[0], left), left + width), min(max(point[1], top), top + height)

    def widened(self, across: float, down: float) -> "Box":
        left, top, width, height = self
        return Box(left - across, top - down, width + 2 * across, height + 2 * down)

    @property
    def in_view(self) -> bool:
        return (
            INSET <= self.left <= WIDTH - INSET - self.width
            and INSET <= self.top <= HEIGHT - INSET - self.height
        )


def box_around(point: Point, radius: float) -> Box:
    return Box(point[0] - radius, point[1] - radius, 2 * radius, 2 * radius)


def corners(width: float, height: float) -> list[Box]:
    """Returns a box of this size in each corner, from the bottom left to the top right."""
    inset = BORDER + 8
    lefts, tops = (inset, WIDTH - inset - width), (HEIGHT - inset - height, inset)
    return [Box(left, top, width, height) for top in tops for left in lefts]


def _cells_along(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    """Yields each cell on a line, as its row and a mask of its column."""
    (x1, y1), (x2, y2), steps = start, end, int(dist(start, end) / CELL) + 1
    for step in range(steps):
        x, y = x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps
        yield int(y / CELL), 1 << int(x / CELL)


class Space:
    """A grid of cells, each row one integer with a bit for each cell, so that a test is quick."""

    def __init__(self) -> None:
        self._rows = [0] * (HEIGHT // CELL + 1)

    def take(self, box: Box) -> None:
        rows, columns = self._cells(box)
        self._rows[rows] = [row | columns for row in self._rows[rows]]

    def take_lines(self, lines: Iterable[Sequence[Point]]) -> None:
        """Takes the cells under some lines, which must be in view."""
        for line in lines:
            for start, end in pairwise(line):
                for row, column in _cells_along(start, end):
                    self._rows[row] |= column

    def cells_along(self, start: Point, end: Point) -> int:
        return sum(bool(self._rows[row] & column) for row, column in _cells_along(start, end))

    def is_free(self, box: Box) -> bool:
        rows, columns = self._cells(box)
        return not any(map(columns.__and__, self._rows[rows]))

    def cells_taken(self, box: Box) -> int:
        rows, columns = self._cells(box)
        return sum((row & columns).bit_count() for row in self._rows[rows])

    @staticmethod
    def _cells(box: Box) -> tuple[slice, int]:
        """Returns the rows that a box touches, and a mask of its columns."""
        left, top, width, height = box
        first, last = int(max(left, 0) / CELL), int((left + width) / CELL)
        rows = slice(int(max(top, 0) / CELL), int((top + height) / CELL) + 1)
        return rows, (2 << last) - (1 << first)
