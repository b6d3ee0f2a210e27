"""Makes the mesh over a chart's open ground. That takes seconds, so the result is kept as a file.

Nodes stand along the coasts, the lines and the edges of terrain, since a quickest way bends only
there. Each is linked to its nearest neighbours on every bearing. The links are then thinned to a
greedy spanner: shortest first, one is kept only if those already kept give no way nearly as quick.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import dist

from travelrules.world.geography import Outline
from travelrules.world.geometry import (
    Point,
    Segment,
    divided,
    limits_of,
    nearest_all_round,
    rounded,
)
from travelrules.world.graph import ON_WATER, SPACING_MILES, Link, Mesh, Search, pieces_of
from travelrules.world.ground import CLEARANCE_MILES, Ground, beside
from travelrules.world.outlines import whole_land, whole_terrain

NEIGHBOURS_EACH_WAY = 4
NEARLY_AS_QUICK = {True: 1.02, False: 1.04}
"""By whether the link is afloat. A route is straightened afterwards, which wins most of it back."""
HARBOUR_MILES = 50
"""A place or the end of a line has a node on the other side of a coast that is this near."""

Node = tuple[Point, bool]
"""A point, and whether it is afloat."""


def make_mesh(ground: Ground) -> Mesh:
    """Returns the nodes and links over a chart's open sea and open country."""
    beaches, harbours = list(_beaches(ground)), list(_harbours(ground))
    open_nodes = [*_waypoints(ground), *(node for pair in beaches for node in pair)]
    nodes = dict.fromkeys([*open_nodes, *(node for pair in harbours for node in pair)])
    numbers = {node: n for n, node in enumerate(sorted(nodes, key=lambda node: not node[1]))}
    efforts = defaultdict[Node, dict[Node, float]](dict)
    for one, other in [*beaches, *harbours]:
        efforts[one][other] = efforts[other][one] = dist(one[0], other[0])
    for is_afloat in (True, False):
        points = [at for at, afloat in nodes if afloat == is_afloat == ground.is_sea(at)]
        for start, end, effort in _spanner(points, is_afloat, ground):
            one, other = (start, is_afloat), (end, is_afloat)
            efforts[one][other] = efforts[other][one] = effort
    return Mesh(
        made_from=ground.checksum,
        afloat=[list(map(int, at)) for at, is_afloat in numbers if is_afloat],
        ashore=[list(map(int, at)) for at, is_afloat in numbers if not is_afloat],
        links=[" ".join(_written(node, efforts[node], numbers)) for node in numbers],
    )


def _written(node: Node, efforts: dict[Node, float], numbers: dict[Node, int]) -> Iterator[str]:
    """Writes a node's links as `Mesh.links` holds them."""
    last, holding = numbers[node], 100
    for other in sorted(efforts, key=numbers.__getitem__):
        percentage = round(100 * efforts[other] / dist(node[0], other[0]))
        yield f"{numbers[other] - last}" + (f":{percentage}" if percentage != holding else "")
        last, holding = numbers[other], percentage


def _both_sides(outline: Outline, spacing: float, ground: Ground) -> Iterator[tuple[Point, Point]]:
    """Yields pairs of points just outside and just inside an outline, where it is on the chart."""
    (west, east), (south, north) = limits_of(*ground.chart.land)
    sides = [side for side in pairwise((*outline, outline[0])) if side[0] != side[1]]
    for before, side in pairwise([sides[-1], *sides]):
        on_chart = [west <= x <= east and south <= y <= north for x, y in side]
        if on_chart[0]:
            yield _off_a_corner(before, side, -1), _off_a_corner(before, side, 1)
        for point in divided(*side, spacing)[1:-1] if all(on_chart) else ():
            outside, inside = (beside(point, side, way * CLEARANCE_MILES) for way in (-1, 1))
            yield rounded(outside), rounded(inside)


def _off_a_corner(before: Segment, after: Segment, way: int) -> Point:
    """Returns a point that clears both sides of a corner, on their left or, for -1, their right."""
    (x1, y1), (x2, y2) = (beside((0, 0), side, 1) for side in (before, after))
    miles = way * CLEARANCE_MILES / max(1 + x1 * x2 + y1 * y2, 0.1)
    return rounded((after[0][0] + (x1 + x2) * miles, after[0][1] + (y1 + y2) * miles))


def _beaches(ground: Ground) -> Iterator[tuple[Node, Node]]:
    """Yields the pairs of nodes at which travellers may land."""
    for outline in whole_land(ground.chart.land):
        for pair in _both_sides(outline, SPACING_MILES, ground):
            one, other = ((at, ground.is_sea(at)) for at in pair)
            if one[1] != other[1]:
                yield one, other


def _harbours(ground: Ground) -> Iterator[tuple[Node, Node]]:
    """Yields the links that carry places and the ends of lines across a coast that is near."""
    drawn = ground.chart
    ends = (line.points[end] for line in drawn.lines for end in (0, -1))
    for at in [*(each.at for each in drawn.places.values()), *ends]:
        if beyond := ground.across_the_coast(at, HARBOUR_MILES):
            is_afloat = ground.is_sea(beyond)
            yield (at, is_afloat), (beyond, is_afloat)


def _waypoints(ground: Ground) -> Iterator[Node]:
    """Yields the nodes at places, along lines, and round the edges of terrain."""
    drawn = ground.chart
    for piece in pieces_of(drawn.lines, SPACING_MILES):
        for at in (piece.start, piece.end):
            yield from [(at, piece.footing in ON_WATER), (at, ground.is_sea(at))]
    yield from ((each.at, ground.is_sea(each.at)) for each in drawn.places.values())
    for _, outline in whole_terrain(drawn.terrain, drawn.land):
        for outside, _ in _both_sides(outline, 2 * SPACING_MILES, ground):
            if not ground.is_sea(outside):
                yield outside, False


def _spanner(
    points: list[Point], is_afloat: bool, ground: Ground
) -> Iterator[tuple[Point, Point, float]]:
    """Yields the links worth keeping among points that are all afloat, or all ashore."""
    numbers = {at: number for number, at in enumerate(points)}
    pairs = {
        (min(at, other), max(at, other))
        for at in points
        for other in nearest_all_round(at, points, NEIGHBOURS_EACH_WAY)
        if other != at
    }
    clear = ((ground.effort(*each, is_afloat), *each) for each in pairs if ground.is_clear(*each))
    links: list[list[Link]] = [[] for _ in points]
    searches: dict[int, Search] = {}
    for effort, start, end in sorted((round(each[0], 6), *each[1:]) for each in clear):
        one, other, limit = numbers[start], numbers[end], effort * NEARLY_AS_QUICK[is_afloat]
        # An earlier search knows none of the links added since, but any way that it finds is real.
        if one in searches and searches[one].quickest({other: 0}, limit) is not None:
            continue
        searches[one] = Search(links.__getitem__, {one: 0}, {"wild": 1})
        if searches[one].quickest({other: 0}, limit) is None:
            links[one].append((other, effort, "wild"))
            links[other].append((one, effort, "wild"))
            yield start, end, effort
