"""Outlines of straight lines, drawn as a ragged coast and cut to the frame."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot, sin

from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, Frame, out_of_view, path_data
from travelrules.world.geography import Outline
from travelrules.world.geometry import Point

LONGEST_STRAIGHT = 11
"""In drawing units."""
DEEPEST_BEND_MILES = 26
MARGIN = 24
"""The land is cut this far outside the frame, so that the wash along the cut stays unseen."""


def coast_path(land: tuple[Outline, ...], frame: Frame) -> str:
    coasts = (_coast(outline, frame) for outline in land)
    return path_data((coast for coast in coasts if len(coast) > 2), closed=True)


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
