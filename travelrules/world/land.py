"""Where the land is, and what it hides."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist, floor, tau

from travelrules.world.geography import Outline
from travelrules.world.geometry import Point, between, nearest_point

CoastSide = tuple[Point, Point]
"""A straight piece of coast, with the land on its left."""

FAR_MILES = 100_000
CLEARANCE_MILES = 3
"""A point this far from the coast stays on its own side when a track is rounded to whole miles."""
SECTORS = 64


@lru_cache(maxsize=2)
def whole_land(land: tuple[Outline, ...]) -> tuple[Outline, ...]:
    """Each outline anticlockwise, and carried on past the edge of its map."""
    easts, norths = ([point[axis] for outline in land for point in outline] for axis in (0, 1))
    limits = [(min(each, default=0), max(each, default=0)) for each in (easts, norths)]
    return tuple(_anticlockwise(_carried_on(outline, limits)) for outline in land)


def _anticlockwise(outline: Outline) -> Outline:
    twice_area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*outline, outline[0])))
    return outline if twice_area > 0 else outline[::-1]


def _carried_on(outline: Outline, limits: Sequence[tuple[float, float]]) -> Outline:
    """A side that runs along the very limit of the land is the map's edge, and no coast."""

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
        before = push(point, outline[index - 1])
        after = push(point, outline[(index + 1) % len(outline)])
        far = point[0] + before[0] + after[0], point[1] + before[1] + after[1]
        if any(before) and any(after):
            points.append(far)
        elif any(before):
            points += [far, point]
        elif any(after):
            points += [point, far]
        else:
            points.append(point)
    return tuple(points)


class Shore:
    def __init__(self, land: tuple[Outline, ...]) -> None:
        sides = (side for each in whole_land(land) for side in pairwise((*each, each[0])))
        self.sides: list[CoastSide] = [(start, end) for start, end in sides if start != end]

    def is_land(self, point: Point) -> bool:
        """A line due east from a point on land crosses the coast an odd number of times."""
        x, y = point
        crossings = sum(
            x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in self.sides
            if (y1 > y) != (y2 > y)
        )
        return crossings % 2 == 1

    def landing(self, point: Point, ashore: bool, within: float = FAR_MILES) -> Point | None:
        """Just ashore, or just afloat, at the nearest coast."""
        feet = ((nearest_point(point, *side), side) for side in self.sides)
        near = sorted((miles, *each) for each in feet if (miles := dist(point, each[0])) <= within)
        beside = (_beside(foot, side, ashore) for _, foot, side in near)
        return next((each for each in beside if self.is_land(each) == ashore), None)

    def landings(self, ashore: bool) -> list[Point]:
        """One beside the middle of each piece of coast."""
        return [_beside(between(*side, 0.5), side, ashore) for side in self.sides]


def _beside(point: Point, side: CoastSide, ashore: bool) -> Point:
    (x1, y1), (x2, y2) = side
    left = (1 if ashore else -1) * CLEARANCE_MILES / dist(*side)
    return point[0] - (y2 - y1) * left, point[1] + (x2 - x1) * left


class Lookout:
    """The coast as seen from one point, sorted by bearing so that a sight line meets few sides."""

    def __init__(self, at: Point, shore: Shore) -> None:
        self.at = east, north = at
        self._sides: list[list[tuple[float, ...]]] = [[] for _ in range(SECTORS)]
        for start, end in shore.sides:
            x1, y1, x2, y2 = start[0] - east, start[1] - north, end[0] - east, end[1] - north
            first, last = _sector(x1, y1), _sector(x2, y2)
            if x1 * y2 < x2 * y1:
                first, last = last, first
            for sector in range(first, first + (last - first) % SECTORS + 1):
                self._sides[sector % SECTORS].append((x1, y1, x2, y2))

    def sees(self, target: Point, but_for_miles: float = 0) -> bool:
        """The straight line to it crosses no coast, or just one that near to it."""
        x, y = target[0] - self.at[0], target[1] - self.at[1]
        has_crossed = False
        for x1, y1, x2, y2 in self._sides[_sector(x, y)]:
            one, other = x * y1 - y * x1, x * y2 - y * x2
            if (one > 0) != (other > 0) and 0 < (share := (x1 * y2 - x2 * y1) / (other - one)) < 1:
                if has_crossed or (1 - share) * dist(self.at, target) >= but_for_miles:
                    return False
                has_crossed = True
        return True


def _sector(east: float, north: float) -> int:
    return floor(atan2(north, east) / tau * SECTORS) % SECTORS
