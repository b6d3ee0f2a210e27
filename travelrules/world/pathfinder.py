"""Finds the quickest line between any two points of a graph's world, as straight hops."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist, inf
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart
from travelrules.world.geography import Map
from travelrules.world.geometry import Point, nearest_all_round, nearest_point
from travelrules.world.graph import ON_RIVERS, ON_WATER, Footing, Graph, Hop, Mesh, Prices, Search
from travelrules.world.ground import Ground, ground_of

NEIGHBOURS_EACH_WAY = 2
OPEN: dict[bool, Footing] = {True: "sea", False: "wild"}
"""The footing on which any line may be taken, by whether it is afloat."""

Path = tuple[Hop, ...]
Speeds = tuple[tuple[Footing, float], ...]
"""The days that a unit of effort takes on each footing that may be used."""


class Approach(NamedTuple):
    """How a point gets onto open ground or a line, from where it can reach the graph's nodes."""

    path: Path
    at: Point
    is_afloat: bool
    piece: Hop | None = None
    """The piece of a line that `at` is on, or None if it is on open ground."""


class Pathfinder:
    """A graph with its ground, if it has any. A point counts as on whatever is `near` it."""

    def __init__(self, graph: Graph, ground: Ground | None, near: float) -> None:
        self._graph, self._ground, self.near = graph, ground, near
        # Most questions share a start or an end with the last, so these are worth keeping.
        self.approaches = lru_cache(256)(self._approaches)
        self._entrances = lru_cache(512)(self._entrances_by)
        self._search = lru_cache(16)(self._new_search)
        self._straight = lru_cache(4096)(self._straight_hop)

    def path(self, start: Point, end: Point, speeds: Speeds) -> Path | None:
        """Returns the quickest way, or None if the footings in `speeds` do not join the two."""
        prices = dict(speeds)
        paths = [each for each in self._direct(start, end) if _days_of(each, prices) < inf]
        exits = self._ways_in(end, prices, is_reversed=True)
        onward = {node: _days_of(path, prices) for node, path in exits.items()}
        search, entrances = self._search(start, speeds)
        if (last := search.quickest(onward)) is not None:
            first, steps = search.way_to(last)
            hops = (*entrances[first], *(self._graph.hop(*each) for each in steps), *exits[last])
            paths.append(tuple(self._straightened(hops)))
        return min(paths, key=lambda each: _days_of(each, prices), default=None)

    def _new_search(self, start: Point, speeds: Speeds) -> tuple[Search, dict[int, Path]]:
        entrances = self._ways_in(start, prices := dict(speeds))
        starts = {node: _days_of(path, prices) for node, path in entrances.items()}
        return Search(self._graph.links, starts, prices), entrances

    def _approaches(self, point: Point) -> list[Approach]:
        """Returns an approach to the ground under a point, and to each coast and line near it."""
        found = []
        if ground := self._ground:
            is_sea = ground.is_sea(point)
            found.append(Approach((), point, is_sea))
            if beyond := ground.across_the_coast(point, self.near):
                effort = ground.effort(point, beyond, not is_sea)
                hop = Hop(point, beyond, OPEN[not is_sea], effort)
                found.append(Approach((hop,), beyond, not is_sea))
        for piece in self._graph.pieces:
            if dist(point, piece.start) <= piece.effort + self.near:
                foot = nearest_point(point, piece.start, piece.end)
                if dist(point, foot) <= self.near:
                    footing = "bank" if piece.footing in ON_RIVERS else piece.footing
                    path = _along(piece._replace(footing=footing), point, foot)
                    found.append(Approach(path, foot, footing in ON_WATER, piece))
        return found

    def _ways_in(self, point: Point, prices: Prices, is_reversed: bool = False) -> dict[int, Path]:
        """Returns the quickest path from a point to each node beside it, or from each to it."""
        best: dict[int, tuple[float, Path]] = {}
        for approach in self.approaches(point):
            if (approach.piece.footing if approach.piece else OPEN[approach.is_afloat]) in prices:
                for node, path in self._entrances(approach):
                    path = _backwards(path) if is_reversed else path
                    if (days := _days_of(path, prices)) < best.get(node, (inf,))[0]:
                        best[node] = days, path
        return {node: path for node, (_, path) in best.items()}

    def _entrances_by(self, approach: Approach) -> list[tuple[int, Path]]:
        path, at, is_afloat, piece = approach
        nodes = self._graph.nodes[is_afloat]
        if piece:
            ways = (piece, piece.back())
            return [(nodes[each.end], (*path, *_along(each, at, each.end))) for each in ways]
        if at in nodes:
            return [(nodes[at], path)]
        neighbours = nearest_all_round(at, nodes, NEIGHBOURS_EACH_WAY)
        hops = (self._straight(at, each, is_afloat) for each in neighbours)
        return [(nodes[hop.end], (*path, hop)) for hop in hops if hop]

    def _direct(self, start: Point, end: Point) -> Iterator[Path]:
        """Yields the ways between two points that pass no node."""
        for here in self.approaches(start):
            for there in self.approaches(end):
                if (here.is_afloat, here.piece) != (there.is_afloat, there.piece):
                    continue
                if piece := here.piece:
                    is_forward = dist(piece.start, here.at) <= dist(piece.start, there.at)
                    along = _along(piece if is_forward else piece.back(), here.at, there.at)
                    yield (*here.path, *along, *_backwards(there.path))
                elif hop := self._straight(here.at, there.at, here.is_afloat):
                    yield (*here.path, hop, *_backwards(there.path))

    def _straight_hop(self, start: Point, end: Point, is_afloat: bool) -> Hop | None:
        """Returns the straight way over open ground, or None if a coast is in the way."""
        ground = self._ground
        if not (ground and ground.is_clear(start, end) and ground.is_sea(start) == is_afloat):
            return None
        return Hop(start, end, OPEN[is_afloat], ground.effort(start, end, is_afloat))

    def _straightened(self, hops: Sequence[Hop]) -> list[Hop]:
        """Cuts every corner on open ground where the straight line is clear, and no slower."""
        kept: list[Hop] = []
        for hop in hops:
            while kept and kept[-1].footing == hop.footing and hop.footing in OPEN.values():
                cut = self._straight(kept[-1].start, hop.end, hop.footing == "sea")
                # The mesh's efforts are rounded, and a bend that saves so little is not worth it.
                if not cut or cut.effort > (kept[-1].effort + hop.effort) * 1.005:
                    break
                kept.pop()
                hop = cut
            kept.append(hop)
        return kept


def _along(piece: Hop, start: Point, end: Point) -> Path:
    """Returns the way between two points on the footing of a piece of a line."""
    return (piece._replace(start=start, end=end, effort=dist(start, end)),) if start != end else ()


def _backwards(path: Path) -> Path:
    return tuple(hop.back() for hop in reversed(path))


def _days_of(path: Path, prices: Prices) -> float:
    return sum(hop.effort * prices.get(hop.footing, inf) for hop in path)


def pathfinder_of(on: Map, book: Rulebook) -> Pathfinder:
    """Returns the pathfinder for a map. Every map of Creation shares the chart's."""
    if on.is_of_creation:
        return _over_the_chart(book.published, float(book.number("ports.anywhere.near")))
    return _over_a_picture(on)


@lru_cache(maxsize=2)
def _over_the_chart(book: Rulebook, near: float) -> Pathfinder:
    return Pathfinder(Graph(chart(book).lines, mesh_of(book)), ground_of(book), near)


@lru_cache(maxsize=4)
def _over_a_picture(on: Map) -> Pathfinder:
    return Pathfinder(Graph(on.lines or (), Mesh()), None, on.fit.miles_per_step)


def mesh_of(book: Rulebook) -> Mesh:
    """Returns the mesh over the chart's ground: the stored one, unless the chart has changed."""
    if not (ground := ground_of(book)):
        return Mesh()
    stored = Mesh.read(book.data["mesh"])
    if stored.made_from == ground.checksum:
        return stored
    # Only a fork needs this, and the browser starts sooner without it.
    from travelrules.world.meshing import make_mesh

    return make_mesh(ground)
