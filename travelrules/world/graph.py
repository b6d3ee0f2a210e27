"""The graph of a chart's drawn lines and the mesh over its ground, and the search of it.

A node is a point that is either afloat or ashore, so a quay or a river's bank has two.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from math import dist, inf
from typing import Literal, NamedTuple

from travelrules.world.geography import Line
from travelrules.world.geometry import Point, divided

Footing = Literal["sea", "downstream", "upstream", "bank", "road", "trail", "wild", "landing"]
"""What a hop runs over. A `landing` joins a node afloat to one ashore. A `bank` joins a point to a
river that it is near, and is as slow either way, so that no route turns round to gain by it."""
ON_RIVERS: tuple[Footing, ...] = ("downstream", "upstream", "bank")
ON_WATER: tuple[Footing, ...] = ("sea", *ON_RIVERS)
TURNED_ROUND: dict[Footing, Footing] = {"downstream": "upstream", "upstream": "downstream"}

SPACING_MILES = 120
"""The farthest apart that nodes are along a line or a coast."""
BEACH_EFFORT = 1.5
"""The mesh can be out by half a day, so a beach must beat a harbour by that much."""

Link = tuple[int, float, Footing]
"""The node that a link leads to, its `Hop.effort` and its footing."""
Prices = Mapping[Footing, float]
"""The days that a unit of effort takes on each footing. Those that are left out are barred."""


class Hop(NamedTuple):
    """A straight piece of a route, on one footing."""

    start: Point
    end: Point
    footing: Footing
    effort: float
    """Its miles, or in the wild the miles of road that take as long. A harbour's landing is 1."""
    river: str = ""

    def back(self) -> "Hop":
        start, end, footing, effort, river = self
        return Hop(end, start, TURNED_ROUND.get(footing, footing), effort, river)


class Mesh(NamedTuple):
    """The nodes and links over a chart's open ground, as `meshing` makes and stores them."""

    made_from: int = 0
    """A checksum of everything that the mesh depends on."""
    afloat: Sequence[Sequence[int]] = ()
    ashore: Sequence[Sequence[int]] = ()
    links: Sequence[str] = ()
    """Each node's links, afloat first. They stay text, since a search reads only some.

    A link is the step from the last node's number to the next's, starting at this node's own. One
    in the wild may then have a colon and its effort as a percentage of its miles, which holds for
    those after it too.
    """

    @classmethod
    def read(cls, text: str) -> "Mesh":
        return cls(**json.loads(text))

    def written(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":")) + "\n"


def pieces_of(lines: Iterable[Line], longest: float = inf) -> Iterator[Hop]:
    """Yields the straight pieces of some lines, each taken the way that it was drawn."""
    for kind, points, name in lines:
        assert kind != "air"
        footing: Footing = "downstream" if kind == "river" else kind
        for side in pairwise(points):
            for start, end in pairwise(divided(*side, longest)):
                yield Hop(start, end, footing, dist(start, end), name)


class Graph:
    """Numbered nodes, and the links that leave each."""

    def __init__(self, lines: Iterable[Line], mesh: Mesh) -> None:
        self._mesh = mesh
        self.points: list[Point] = [(x, y) for x, y in (*mesh.afloat, *mesh.ashore)]
        first_ashore = len(mesh.afloat)
        self.nodes = {
            True: dict(zip(self.points[:first_ashore], range(first_ashore), strict=True)),
            False: {at: n for n, at in enumerate(self.points[first_ashore:], first_ashore)},
        }
        """The number of the node at each point, by whether it is afloat."""
        self.pieces = list(pieces_of(lines, SPACING_MILES if mesh.links else inf))
        self._drawn = defaultdict[int, dict[int, Hop]](dict)
        for piece in self.pieces:
            is_afloat = piece.footing in ON_WATER
            start, end = self._node(piece.start, is_afloat), self._node(piece.end, is_afloat)
            self._drawn[start][end] = self._drawn[end][start] = piece
        self.links = cache(self._links)

    def _node(self, point: Point, is_afloat: bool) -> int:
        node = self.nodes[is_afloat].setdefault(point, len(self.points))
        if node == len(self.points):
            self.points.append(point)
        return node

    def _links(self, node: int) -> list[Link]:
        """Returns the links that leave a node: along lines, to its twin, and over open ground."""
        points, here = self.points, self.points[node]
        links = [
            (end, hop.effort, (hop if hop.start == here else hop.back()).footing)
            for end, hop in self._drawn[node].items()
        ]
        is_afloat = self.nodes[True].get(here) == node
        if (twin := self.nodes[not is_afloat].get(here)) is not None:
            links.append((twin, 1, "landing"))
        other, slowness, first_ashore = node, 1.0, len(self._mesh.afloat)
        for text in self._mesh.links[node].split() if node < len(self._mesh.links) else ():
            step, _, percentage = text.partition(":")
            other += int(step)
            if percentage:
                slowness = int(percentage) / 100
            if (other < first_ashore) != is_afloat:
                links.append((other, BEACH_EFFORT, "landing"))
            else:
                effort = dist(here, points[other]) * slowness
                links.append((other, effort, "sea" if is_afloat else "wild"))
        return links

    def hop(self, node: int, link: Link) -> Hop:
        """Returns a link from a node as a piece of a route."""
        other, effort, footing = link
        drawn = self._drawn[node].get(other)
        river = drawn.river if drawn and footing in ON_RIVERS else ""
        return Hop(self.points[node], self.points[other], footing, effort, river)


class Search:
    """Dijkstra's search from some nodes, which are reached after the days in `starts`.

    It goes only as far as it is asked to, and can then be asked again.
    """

    def __init__(
        self, links: Callable[[int], Iterable[Link]], starts: Mapping[int, float], prices: Prices
    ) -> None:
        self._links, self._prices = links, prices
        self._days = dict(starts)
        self._came_by: dict[int, tuple[int, Link]] = {}
        self._queue = sorted((days, node) for node, days in starts.items())

    def quickest(self, ends: Mapping[int, float], limit: float = inf) -> int | None:
        """Returns the best node to leave by, given the days on from each, if any beats `limit`."""
        days_to, queue, prices, best = self._days, self._queue, self._prices, None
        for node, onward in ends.items():
            if days_to.get(node, inf) + onward < limit:
                best, limit = node, days_to[node] + onward
        while ends and queue and queue[0][0] < limit:
            days, node = heappop(queue)
            if days > days_to[node]:
                continue
            if node in ends and days + ends[node] < limit:
                best, limit = node, days + ends[node]
            for link in self._links(node):
                other, effort, footing = link
                if (there := days + effort * prices.get(footing, inf)) < days_to.get(other, inf):
                    days_to[other], self._came_by[other] = there, (node, link)
                    heappush(queue, (there, other))
        return best

    def way_to(self, node: int) -> tuple[int, list[tuple[int, Link]]]:
        """Returns the start from which a node was reached, and each node and link on the way."""
        steps = []
        while node in self._came_by:
            steps.append(self._came_by[node])
            node = steps[-1][0]
        return node, steps[::-1]
