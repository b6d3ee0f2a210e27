"""The graph that every route is searched on: a chart's drawn lines, and a mesh over its ground.

A node is a point that is either afloat or ashore, so a quay or a river's bank has two.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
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
