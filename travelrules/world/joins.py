"""How a point that is on no line is joined to the lines (`ports.anywhere`)."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import dist

from travelrules.world.geography import LineKind
from travelrules.world.geometry import Point, length, nearest_point
from travelrules.world.land import Lookout, Shore
from travelrules.world.network import OFF_THE_LINES, Hop, Network, Path

ASHORE: dict[LineKind, bool] = {"sea": False, "trail": True}
"""The two kinds of straight line."""

Approach = tuple[Point, ...]
"""From the point to where its straight lines start."""


class FreePoint:
    def __init__(self, at: Point, network: Network, shore: Shore | None, near: float) -> None:
        """With no `shore`, nothing is known of the ground, and only a line that is `near` joins."""
        self.at, self._network, self._near = at, network, near
        self._feet = dict(self._pieces_in_reach())
        self._lookouts: dict[LineKind, tuple[Approach, Lookout]] = {}
        self.joins: dict[str, list[Path]] = {}
        """By the node that each leads to."""
        for path in [*self._along_lines(), *(self._straight(shore) if shore else ())]:
            self.joins.setdefault(path[-1].end, []).append(path)

    def directly_to(self, other: "FreePoint") -> Iterator[Path]:
        """The ways between the two that pass no node."""
        for piece in self._feet.keys() & other._feet.keys():
            here, there = self._feet[piece], other._feet[piece]
            is_forward = dist(piece.points[0], here) <= dist(piece.points[0], there)
            yield ((piece if is_forward else piece.back()).by(self.at, here, there, other.at),)
        for kind, (approach, lookout) in self._lookouts.items():
            if kind in other._lookouts and lookout.sees(other._lookouts[kind][0][-1]):
                yield (_hop(kind, (*approach, *reversed(other._lookouts[kind][0]))),)

    def _pieces_in_reach(self) -> Iterator[tuple[Hop, Point]]:
        """Each with its nearest point. At sea a straight line does better than joining a lane."""
        for piece in self._network.pieces:
            reach = min(self._near, 1) if piece.kind == "sea" else self._near
            if dist(self.at, piece.points[0]) <= piece.miles + reach:
                foot = nearest_point(self.at, *piece.points)
                if dist(self.at, foot) <= reach:
                    yield piece, foot

    def _along_lines(self) -> Iterator[Path]:
        for piece, foot in self._feet.items():
            for hop in (piece, piece.back()):
                yield (hop.by(self.at, foot, hop.points[-1]),)

    def _straight(self, shore: Shore) -> Iterator[Path]:
        is_ashore, hops = shore.is_land(self.at), list[Hop]()
        for kind, ashore in ASHORE.items():
            start = self.at if ashore == is_ashore else shore.landing(self.at, ashore, self._near)
            if start:
                approach = tuple(dict.fromkeys([self.at, start]))
                self._lookouts[kind] = approach, Lookout(start, shore)
                hops += self._round_the_coast(kind, approach, shore)
        yield from ((hop,) for hop in hops)
        # On an island that no line touches, she goes down to the beach.
        if not hops and (beach := shore.landing(self.at, ashore=False)):
            down = _hop("trail", (self.at, beach))
            yield from ((down, hop) for hop in self._round_the_coast("sea", (beach,), shore))

    def _round_the_coast(self, kind: LineKind, start: Approach, shore: Shore) -> list[Hop]:
        """From a bay or a cape that hides every node, she first goes to where some are in sight."""
        queue, ahead = [(0.0, start)], None
        while queue:
            _, approach = heappop(queue)
            lookout = Lookout(approach[-1], shore)
            if hops := list(self._in_sight(kind, approach, lookout)):
                return hops
            ahead = set(shore.landings(ASHORE[kind])) if ahead is None else ahead
            for landing in list(filter(lookout.sees, ahead)):
                ahead.remove(landing)
                heappush(queue, (length((*approach, landing)), (*approach, landing)))
        return []

    def _in_sight(self, kind: LineKind, approach: Approach, lookout: Lookout) -> Iterator[Hop]:
        for node, hops in self._network.hops.items():
            # A trail may end at a harbour, whose point is a little way out in the water.
            is_goal = any((hop.kind == "sea") == (kind == "sea") for hop in hops)
            is_goal = is_goal or (kind == "trail" and node in self._network.places)
            if is_goal and lookout.sees(at := hops[0].points[0], self._near * ASHORE[kind]):
                yield _hop(kind, (*approach, at), node)


def _hop(kind: LineKind, points: tuple[Point, ...], end: str = OFF_THE_LINES) -> Hop:
    return Hop(OFF_THE_LINES, end, points, length(points), kind)
