"""Which part of the world the drawing shows, and where a point falls on it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from travelrules.render.markup import Html, tag
from travelrules.world.geometry import Point, limits_of

WIDTH, HEIGHT = 720, 480
BORDER = 9
"""The width of the edge that is kept clear of names and ornaments."""
ROOM_ACROSS, ROOM_DOWN = 64, 58
"""Kept clear on each side of the subject, for its names."""
FEWEST_MILES_ACROSS = 2100
"""Any closer, and a rough coast shows nothing that a reader could know the place by."""
OVERSCAN_MILES = 150
"""An outline this far outside the frame may still bend into it, or its wash may."""


class Extent(NamedTuple):
    """A rectangle of the world, in miles, and the scale at which it is seen."""

    west: float
    south: float
    east: float
    north: float
    miles_per_unit: float

    def edges_passed(self, points: Iterable[Point]) -> list[int]:
        """Returns for each point a bit for each edge that it lies beyond (Cohen–Sutherland).

        A line is out of view if all of its points share a bit.
        """
        west, south, east, north, _ = self
        return [
            (1 if x < west else 2 if x > east else 0) | (4 if y < south else 8 if y > north else 0)
            for x, y in points
        ]

    def place(self, point: Point) -> Point:
        """Returns where a point falls on a drawing that is centred on this rectangle."""
        west, south, east, north, miles_per_unit = self
        return (
            WIDTH / 2 + (point[0] - (west + east) / 2) / miles_per_unit,
            HEIGHT / 2 - (point[1] - (south + north) / 2) / miles_per_unit,
        )

    @property
    def transform(self) -> str:
        """The SVG transform that places a drawing whose units are miles east and south."""
        x, y = self.place((0, 0))
        return f"translate({x:.1f} {y:.1f})scale({1 / self.miles_per_unit:.5g})"


def frame_around(subject: Sequence[Point], least_across: float = FEWEST_MILES_ACROSS) -> Extent:
    """Returns the closest view that has all of these points, with room for their names."""
    (west, east), (south, north) = limits_of(subject)
    clear_width, clear_height = WIDTH - 2 * ROOM_ACROSS, HEIGHT - 2 * ROOM_DOWN
    to_fit = max((east - west) / clear_width, (north - south) / clear_height)
    miles_per_unit = max(to_fit, least_across / WIDTH)
    x, y = (west + east) / 2, (south + north) / 2
    across, down = (size / 2 * miles_per_unit + OVERSCAN_MILES for size in (WIDTH, HEIGHT))
    return Extent(x - across, y - down, x + across, y + down, miles_per_unit)


def in_view(point: Point) -> bool:
    return BORDER < point[0] < WIDTH - BORDER and BORDER < point[1] < HEIGHT - BORDER


def lines_svg(lines: Iterable[Sequence[Point]], style: str) -> Html:
    """Draws lines as one path in whole steps, which compress far better than positions do."""
    paths = []
    for line in lines:
        points = [(round(x), round(y)) for x, y in line]
        sides = (side for side in pairwise(points) if side[0] != side[1])
        steps = [f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in sides]
        if steps:
            paths.append(f"M{points[0][0]} {points[0][1]}l{' '.join(steps)}")
    return tag("path", d="".join(paths).replace(" -", "-"), class_=style) if paths else Html()
