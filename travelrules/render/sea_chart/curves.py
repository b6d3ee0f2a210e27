"""Turns the chart's outlines of straight lines into soft curves, as SVG paths in miles."""

from functools import reduce
from itertools import pairwise
from math import hypot, sin
from operator import and_

from travelrules.render.sea_chart.frame import Extent
from travelrules.world.geography import Outline
from travelrules.world.geometry import Point

SHORTEST_BENT_SIDE = 20
"""In drawing units. Finer bends would cost time and bytes, and not be seen."""
MOST_BENDS = 30
"""A side with room for more runs off the edge of the world, and is drawn straight."""
FLATNESS_MILES = 4000
"""A side bends by at most its length squared over this, so that a small island keeps its size."""


def soft_outline(outline: Outline, view: Extent, spacing: float, depth: float) -> str:
    """Returns a closed curve that follows the outline wherever that is in view.

    It bends about every `spacing` miles, by up to `depth`, and only to the left. A coast has the
    land on its left, so a track that touches its corners or runs along its sides stays afloat.
    """
    shortest = SHORTEST_BENT_SIDE * view.miles_per_unit
    spacing = max(spacing, shortest)
    points: list[Point] = []
    corners = []
    for (x, y), (next_x, next_y), is_hidden in _sides(outline, view):
        east, north = next_x - x, next_y - y
        if not (miles := hypot(east, north)):
            continue
        corners.append(len(points))
        points.append((x, y))
        if miles < shortest:
            continue
        parts = max(round(miles / spacing), 2)
        is_straight = is_hidden or parts > MOST_BENDS
        deepest = 0 if is_straight else min(miles / FLATNESS_MILES, depth / miles)
        for part in (1, parts - 1) if is_straight else range(1, parts):
            # The noise comes from the position, so a coast is the same in every drawing.
            along, aside = part / parts, sin(x + y + part) * 43758.5453 % 1 * deepest
            points.append((x + east * along - north * aside, y + north * along + east * aside))
    for index in corners:
        after = points[(index + 1) % len(points)]
        points[index] = _held_back(points[index - 1], points[index], after)
    return _curve(points) if points else ""


def _sides(outline: Outline, view: Extent) -> list[tuple[Point, Point, bool]]:
    """Returns each side and whether it is out of view. A run of hidden sides becomes one."""
    edges = view.edges_passed(outline)
    if reduce(and_, edges):
        return []
    kept = [(outline[0], edges[0])]
    for point, here, ahead in zip(outline[1:], edges[1:], [*edges[2:], edges[0]], strict=True):
        if not kept[-1][1] & here & ahead:
            kept.append((point, here))
    ends = pairwise([*kept, kept[0]])
    return [(start, end, bool(one & other)) for (start, one), (end, other) in ends]


def _held_back(before: Point, corner: Point, after: Point) -> Point:
    """Moves a bay's corner inland, by just so much that the curve passes through where it was."""
    (x1, y1), (x, y), (x2, y2) = before, corner, after
    if (x - x1) * (y2 - y) > (y - y1) * (x2 - x):
        return corner
    return x + (2 * x - x1 - x2) / 6, y + (2 * y - y1 - y2) / 6


def _curve(points: list[Point]) -> str:
    """Returns the quadratic B-spline of these points, with north upwards.

    SVG's `t` infers each control point from the last, so an error would grow along the path.
    The points are rounded to even miles, which makes every step a whole number and exact.
    """
    halves = [(round(x / 2), round(-y / 2)) for x, y in points]
    (x0, y0), (x1, y1), (x2, y2) = halves[-1], *halves[:2]
    ahead = zip(halves, [*halves[2:], halves[0]], strict=False)
    steps = " ".join([f"{to_x - x} {to_y - y}" for (x, y), (to_x, to_y) in ahead])
    start = f"M{x0 + x1} {y0 + y1}q{x1 - x0} {y1 - y0} {x2 - x0} {y2 - y0}"
    return f"{start}t{steps}z".replace(" -", "-")
