"""Carries a chart's outlines on past its edge, so that the world does not end there."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from travelrules.world.geography import Outline
from travelrules.world.geometry import Point

FAR_MILES = 100_000

Limits = Sequence[tuple[float, float]]
"""The least and the most miles east, and then north."""


def limits_of(land: Sequence[Outline]) -> Limits:
    easts, norths = ([point[axis] for outline in land for point in outline] for axis in (0, 1))
    return [(min(each, default=0), max(each, default=0)) for each in (easts, norths)]


@lru_cache(maxsize=2)
def whole_land(land: tuple[Outline, ...]) -> tuple[Outline, ...]:
    """Returns each outline of the land anticlockwise, and carried on past the chart's edge."""
    return carried_on(land, limits_of(land))


def carried_on(outlines: Iterable[Outline], limits: Limits) -> tuple[Outline, ...]:
    """Returns each outline anticlockwise, and carried on where it runs along the limits."""
    return tuple(_anticlockwise(_carried_on(outline, limits)) for outline in outlines)


def _anticlockwise(outline: Outline) -> Outline:
    twice_area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*outline, outline[0])))
    return outline if twice_area > 0 else outline[::-1]


def _carried_on(outline: Outline, limits: Limits) -> Outline:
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
