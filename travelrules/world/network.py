"""Lines as a graph with a node at every end and bend, and the cheapest ways across it."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import dist
from typing import Literal, NamedTuple

from travelrules.world.geography import Line, LineKind, Place
from travelrules.world.geometry import Point, length

Direction = Literal["upstream", "downstream"]
OPPOSITE: dict[Direction | None, Direction] = {"upstream": "downstream", "downstream": "upstream"}

OFF_THE_LINES = ""
"""In place of a node, for the end of a hop that is at none."""
TOLL = 1e-6
"""Each hop costs this too, so that of two equal ways the plainer is taken."""

Costs = Mapping[LineKind, float]
"""Of a mile, on each kind of line that may be taken."""


class Hop(NamedTuple):
    """A piece of a line, taken one way."""

    start: str
    end: str
    points: tuple[Point, ...]
    miles: float
    kind: LineKind
    direction: Direction | None = None
    river: str = ""

    def back(self) -> "Hop":
        start, end, points, miles, kind, direction, river = self
        return Hop(end, start, points[::-1], miles, kind, OPPOSITE.get(direction), river)

    def by(self, *points: Point) -> "Hop":
        """The same kind of going, from a point that is on no line."""
        return self._replace(start=OFF_THE_LINES, points=points, miles=length(points))


Path = tuple[Hop, ...]


def backwards(path: Path) -> Path:
    return tuple(hop.back() for hop in reversed(path))


def cost_of(path: Path, costs: Costs) -> float | None:
    """None if it may not be taken."""
    if any(hop.kind not in costs for hop in path):
        return None
    return sum(hop.miles * costs[hop.kind] + TOLL for hop in path)


class Network:
    def __init__(self, lines: Iterable[Line], places: Iterable[Place]) -> None:
        self.places = {place.key: place for place in places}
        self.pieces: list[Hop] = []
        """Every straight piece of every line, taken the way that it was drawn."""
        for number, (kind, start, end, points, name) in enumerate(lines):
            nodes = [start, *(f"{number}/{bend}" for bend in range(len(points) - 2)), end]
            direction: Direction | None = "downstream" if kind == "river" else None
            self.pieces += (
                Hop(*ends, piece, dist(*piece), kind, direction, name)
                for ends, piece in zip(pairwise(nodes), pairwise(points), strict=True)
            )
        self.hops: dict[str, list[Hop]] = {}
        """The ways out of each node."""
        for piece in self.pieces:
            self.hops.setdefault(piece.start, []).append(piece)
            self.hops.setdefault(piece.end, []).append(piece.back())


class Search:
    """Dijkstra's, for the cheapest way to every node."""

    def __init__(
        self, network: Network, starts: Mapping[str, Sequence[Path]], costs: Costs
    ) -> None:
        """`starts` has the ways onto the network, by the node that they lead to."""
        self.costs: dict[str, float] = {}
        self._onto: dict[str, Path] = {}
        self._last_hops: dict[str, Hop] = {}
        for node, paths in starts.items():
            priced = [(cost, path) for path in paths if (cost := cost_of(path, costs)) is not None]
            if priced:
                self.costs[node], self._onto[node] = min(priced, key=lambda each: each[0])
        queue = sorted((cost, node) for node, cost in self.costs.items())
        while queue:
            cost, node = heappop(queue)
            for hop in network.hops.get(node, ()) if cost == self.costs[node] else ():
                if hop.kind in costs:
                    there = cost + hop.miles * costs[hop.kind] + TOLL
                    if hop.end not in self.costs or there < self.costs[hop.end]:
                        self.costs[hop.end], self._last_hops[hop.end] = there, hop
                        heappush(queue, (there, hop.end))

    def path_to(self, node: str) -> Path:
        hops = []
        while node in self._last_hops:
            hops.append(self._last_hops[node])
            node = hops[-1].start
        return (*self._onto[node], *reversed(hops))
