"""Outlines of straight lines, drawn as a ragged coast and cut to the frame."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import hypot, sin

from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, Frame, Point, out_of_view, path_data

Outline = tuple[Point, ...]

LONGEST_STRAIGHT = 11
"""In drawing units."""
DEEPEST_BEND_MILES = 26
MARGIN = 24
"""The land is cut this far outside the frame, so that the wash along the cut stays unseen."""
FAR_MILES = 100_000


def coast_path(land: tuple[Outline, ...], frame: Frame) -> str:
    coasts = (_coast(outline, frame) for outline in _prepared(land))
    return path_data((coast for coast in coasts if len(coast) > 2), closed=True)


@lru_cache(maxsize=2)
def _prepared(land: tuple[Outline, ...]) -> list[Outline]:
    """Each outline anticlockwise, and carried on past the edge of its map."""
    easts, norths = ([point[axis] for outline in land for point in outline] for axis in (0, 1))
    limits = [(min(each, default=0), max(each, default=0)) for each in (easts, norths)]
    return [_anticlockwise(_carried_on(outline, limits)) for outline in land]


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


def _coast(outline: Outline, frame: Frame) -> list[Point]:
    """Halve each side that is in view until it is short, nudging each new point sideways.

    Every side is then short or wholly outside the frame, so that holding each point within the
    margin cuts the shape to the frame.
    """
    deepest = DEEPEST_BEND_MILES * frame.units_per_mile
    points: list[Point] = []

    def follow(start: Point, end: Point, seed: float, inland_only: bool) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        length = hypot(across, down)
        if length < LONGEST_STRAIGHT or out_of_view(start, end, MARGIN):
            x, y = end
            points.append(
                (min(max(x, -MARGIN), WIDTH + MARGIN), min(max(y, -MARGIN), HEIGHT + MARGIN))
            )
            return
        # The seed comes from the world, so a coast keeps its shape in every frame.
        noise = sin(seed) * 43758.5453 % 1
        bend = (0.3 + 0.7 * noise if inland_only else 1.7 * noise - 0.75) * min(
            0.22, deepest / length
        )
        middle = start[0] + across / 2 + down * bend, start[1] + down / 2 - across * bend
        follow(start, middle, seed * 2, False)
        follow(middle, end, seed * 2 + 1, False)

    corners = frame.line((*outline, outline[0]))
    for index, (start, end) in enumerate(pairwise(corners)):
        # Lanes hug the outline, so the first and largest bend gives way to them.
        follow(start, end, sum(outline[index]) + 0.5, inland_only=True)
    return _without_idle_points(points)


def _without_idle_points(points: Sequence[Point]) -> list[Point]:
    """Leave out the points that only slide along the margin."""
    kept: list[Point] = []
    for x, y in points:
        while len(kept) > 1 and (
            kept[-2][0] == kept[-1][0] == x or kept[-2][1] == kept[-1][1] == y
        ):
            kept.pop()
        kept.append((x, y))
    return kept
