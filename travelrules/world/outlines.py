"""The outlines of land and terrain: which of them hold a point, and where a line crosses them.

A side that runs along the very limit of the land is the chart's edge, and no coast. Outlines are
carried on past it, so that the world does not end there.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist

from travelrules.world.geography import Outline, TerrainPatch
from travelrules.world.geometry import Limits, Point, Segment, limits_of, nearest_point

FAR_MILES = 100_000
SIDES_IN_A_RUN = 10
NUDGE = 0.0123, 0.0071
"""Every outline is moved by this, so that no point in whole miles lies exactly on one."""


@lru_cache(maxsize=2)
def whole_land(land: tuple[Outline, ...]) -> list[Outline]:
    limits = limits_of(*land)
    return [_carried_on(outline, limits) for outline in land]


@lru_cache(maxsize=2)
def whole_terrain(
    patches: tuple[TerrainPatch, ...], land: tuple[Outline, ...]
) -> list[TerrainPatch]:
    limits = limits_of(*land)
    return [TerrainPatch(terrain, _carried_on(outline, limits)) for terrain, outline in patches]


def _carried_on(outline: Outline, limits: Limits) -> Outline:
    """Returns an outline anticlockwise, with each side that is on a limit pushed far beyond it."""

    def push(point: Point, neighbour: Point) -> Point:
        east, north = (
            {least: -FAR_MILES, most: FAR_MILES}.get(here, 0) if here == there else 0
            for here, there, (least, most) in zip(point, neighbour, limits, strict=True)
        )
        return east, north

    points = []
    for index, point in enumerate(outline):
        if point[0] not in limits[0] and point[1] not in limits[1]:
            points.append(point)
            continue
        before, after = (push(point, outline[(index + step) % len(outline)]) for step in (-1, 1))
        far = point[0] + before[0] + after[0], point[1] + before[1] + after[1]
        points += dict.fromkeys(far if any(pushed) else point for pushed in (before, after))
    twice_area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*points, points[0])))
    return tuple(points if twice_area > 0 else reversed(points))


class Outlines:
    """Closed outlines. A set of them is an integer, with a bit for each in the order given."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        # Short runs of sides, each with its bounding box, let a line pass most of them by.
        self._runs: list[tuple[float, float, float, float, int, list[Point]]] = []
        for number, outline in enumerate(outlines):
            ring = [(x + NUDGE[0], y + NUDGE[1]) for x, y in (*outline, outline[0])]
            for first in range(0, len(outline), SIDES_IN_A_RUN):
                run = ring[first : first + SIDES_IN_A_RUN + 1]
                xs, ys = zip(*run, strict=True)
                self._runs.append((min(xs), max(xs), min(ys), max(ys), 1 << number, run))

    def around(self, point: Point) -> int:
        """Returns the outlines that hold a point: those that a ray from it crosses oddly often."""
        inside = 0
        for _, outline in self.crossings(point, (2 * FAR_MILES, point[1])):
            inside ^= outline
        return inside

    def crossings(self, start: Point, end: Point) -> Iterator[tuple[float, int]]:
        """Yields each crossing of an outline, as a share of the line's length and that outline."""
        (x, y), (end_x, end_y) = start, end
        west, east = (x, end_x) if x < end_x else (end_x, x)
        south, north = (y, end_y) if y < end_y else (end_y, y)
        dx, dy = end_x - x, end_y - y
        level = dx * y - dy * x
        for least_x, most_x, least_y, most_y, outline, run in self._runs:
            if least_y <= north and most_y >= south and least_x <= east and most_x >= west:
                x1, y1 = run[0]
                left1 = dx * y1 - dy * x1 - level
                for x2, y2 in run:
                    left2 = dx * y2 - dy * x2 - level
                    if (left1 > 0) != (left2 > 0):
                        share = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / (left2 - left1)
                        if 0 < share < 1:
                            yield share, outline
                    x1, y1, left1 = x2, y2, left2

    def stretches(self, start: Point, end: Point) -> Iterator[tuple[float, float, int]]:
        """Cuts a line at each crossing. Yields the two shares of each part, and what holds it."""
        inside, begun = self.around(start), 0.0
        for share, outline in sorted(self.crossings(start, end)):
            yield begun, share, inside
            inside, begun = inside ^ outline, share
        yield begun, 1, inside

    def sides_near(self, point: Point, miles: float) -> Iterator[tuple[float, Point, Segment]]:
        """Yields the distance, the nearest point and the ends of each side within some miles."""
        x, y = point
        for west, east, south, north, _, run in self._runs:
            if west - miles <= x <= east + miles and south - miles <= y <= north + miles:
                for side in pairwise(run):
                    if (apart := dist(point, foot := nearest_point(point, *side))) <= miles:
                        yield apart, foot, side
