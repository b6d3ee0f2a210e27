"""Points, and lines through them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist

Point = tuple[float, float]
"""Miles east and north of the chart's origin, or on a drawing, units right and down."""


def length(points: Sequence[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(points))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def nearest_point(point: Point, start: Point, end: Point) -> Point:
    """Of those on the straight line from `start` to `end`."""
    east, north = end[0] - start[0], end[1] - start[1]
    ahead = (point[0] - start[0]) * east + (point[1] - start[1]) * north
    return start if ahead <= 0 else between(start, end, min(ahead / (east**2 + north**2), 1))


def point_along(points: Sequence[Point], share: float) -> Point:
    """The point that lies a `share`, from 0 to 1, of the way along a line."""
    miles_left = max(share, 0) * length(points)
    for start, end in pairwise(points):
        miles = dist(start, end)
        if miles_left < miles:
            return between(start, end, miles_left / miles)
        miles_left -= miles
    return points[-1]


def split_line(points: Sequence[Point], share: float) -> tuple[list[Point], list[Point]]:
    """The parts of a line before and after the point that lies a `share` of the way along it."""
    here, miles = point_along(points, share), share * length(points)
    reached = accumulate(dist(start, end) for start, end in pairwise(points))
    passed = 1 + sum(each < miles for each in reached)
    return [*points[:passed], here], [here, *(points[passed:] or [here])]
