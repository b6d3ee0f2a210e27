"""Which part of the world the drawing shows, and where a point falls on it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from travelrules.world.geometry import Point

WIDTH, HEIGHT = 720, 480
BORDER = 9
"""The width of the graduated edge."""
ROOM_ACROSS, ROOM_DOWN = 64, 58
"""Kept clear on each side of the subject, for its names."""
FEWEST_MILES_ACROSS = 2100
"""Any closer, and a rough coast shows nothing that a reader could know the place by."""


class Frame(NamedTuple):
    centre: Point
    units_per_mile: float

    def place(self, point: Point) -> Point:
        return (
            WIDTH / 2 + (point[0] - self.centre[0]) * self.units_per_mile,
            HEIGHT / 2 - (point[1] - self.centre[1]) * self.units_per_mile,
        )

    def line(self, points: Iterable[Point]) -> list[Point]:
        return [self.place(point) for point in points]


def frame_around(subject: Sequence[Point]) -> Frame:
    easts, norths = zip(*subject, strict=True)
    miles_per_unit = max(
        (max(easts) - min(easts)) / (WIDTH - 2 * ROOM_ACROSS),
        (max(norths) - min(norths)) / (HEIGHT - 2 * ROOM_DOWN),
        FEWEST_MILES_ACROSS / WIDTH,
    )
    centre = (max(easts) + min(easts)) / 2, (max(norths) + min(norths)) / 2
    return Frame(centre, 1 / miles_per_unit)


def in_view(point: Point) -> bool:
    return BORDER < point[0] < WIDTH - BORDER and BORDER < point[1] < HEIGHT - BORDER


def out_of_view(start: Point, end: Point, margin: float = 0) -> bool:
    """Whether both ends of a line lie beyond the same side of the drawing."""
    (x1, y1), (x2, y2) = start, end
    return (
        (x1 < -margin and x2 < -margin)
        or (y1 < -margin and y2 < -margin)
        or (x1 > WIDTH + margin and x2 > WIDTH + margin)
        or (y1 > HEIGHT + margin and y2 > HEIGHT + margin)
    )


def path_data(lines: Iterable[Sequence[Point]], closed: bool = False) -> str:
    """An SVG path in whole steps, which compress far better than positions do."""
    paths = []
    for line in lines:
        points = [(round(x), round(y)) for x, y in line]
        steps = [
            f"{x2 - x1} {y2 - y1}"
            for (x1, y1), (x2, y2) in pairwise(points)
            if (x1, y1) != (x2, y2)
        ]
        if steps:
            paths.append(f"M{points[0][0]} {points[0][1]}l{' '.join(steps)}{'z' if closed else ''}")
    return "".join(paths).replace(" -", "-")
