"""Points, and lines through them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, pairwise
from math import atan2, ceil, dist, floor, tau

Point = tuple[float, float]
"""Miles east and north of the chart's origin, or on a drawing, units right and down."""
Segment = tuple[Point, Point]
Limits = Sequence[tuple[float, float]]
"""A bounding box, as `[(west, east), (south, north)]`."""

BEARINGS = 32


def length(points: Sequence[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(points))


def limits_of(*lines: Iterable[Point]) -> Limits:
    return [(min(axis), max(axis)) for axis in zip(*chain(*lines), strict=True)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def nearest_point(point: Point, start: Point, end: Point) -> Point:
    """Returns the point of the straight line from `start` to `end` that is nearest to `point`."""
    east, north = end[0] - start[0], end[1] - start[1]
    ahead = (point[0] - start[0]) * east + (point[1] - start[1]) * north
    return start if ahead <= 0 else between(start, end, min(ahead / (east**2 + north**2), 1))


def split_line(points: Sequence[Point], share: float) -> tuple[list[Point], list[Point]]:
    """Returns a line's parts before and after the point that is a `share` of the way along it."""
    miles_left = max(share, 0) * length(points)
    for passed, (start, end) in enumerate(pairwise(points), 1):
        if miles_left < (miles := dist(start, end)):
            here = between(start, end, miles_left / miles)
            return [*points[:passed], here], [here, *points[passed:]]
        miles_left -= miles
    return list(points), [points[-1]] * 2


def point_along(points: Sequence[Point], share: float) -> Point:
    return split_line(points, share)[1][0]


def rounded(point: Point) -> Point:
    return round(point[0]), round(point[1])


def divided(start: Point, end: Point, longest: float) -> list[Point]:
    """Returns a line's ends, with whole points between them that are at most `longest` apart."""
    parts = ceil(dist(start, end) / longest)
    return [start, *(rounded(between(start, end, each / parts)) for each in range(1, parts)), end]


def nearest_all_round(point: Point, others: Iterable[Point], each_way: int) -> list[Point]:
    """Returns the few of `others` that are nearest to a point on each of its compass bearings."""
    (x, y), by_bearing = point, defaultdict[int, list[Point]](list)
    for other in sorted(others, key=partial(dist, point)):
        by_bearing[floor(atan2(other[1] - y, other[0] - x) * (BEARINGS / tau))].append(other)
    return [other for nearest in by_bearing.values() for other in nearest[:each_way]]


def simplified(points: Sequence[Point], slack: float) -> tuple[Point, ...]:
    """Returns a line without the points that are within `slack` of going straight on."""
    kept = [points[0]]
    for point, following in pairwise(points[1:]):
        if kept[-1] == following or dist(point, nearest_point(point, kept[-1], following)) > slack:
            kept.append(point)
    return (*kept, points[-1])
