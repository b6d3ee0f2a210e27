"""The shortest way by water between ports, as stretches of sea and river (`ports.routes`)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate, groupby, pairwise
from math import dist
from typing import Literal, NamedTuple

from travelrules.journeys.chart import Lane, Point, Port, chart, length, port_at
from travelrules.rulebook.book import Rulebook

Direction = Literal["upstream", "downstream"]

UNDER_WAY = ""
"""The key of a route's start when that is no port."""
SAME_PLACE_MILES = 0.01


class Stretch(NamedTuple):
    """Unbroken sea, or river in one direction."""

    name: str
    miles: int
    waters: Literal["sea", "river"]
    direction: Direction | None
    points: tuple[Point, ...]


class Route(NamedTuple):
    """It has no stretches if it ends where it starts."""

    start: Port
    end: Port
    stretches: tuple[Stretch, ...]

    @property
    def miles(self) -> int:
        return sum(stretch.miles for stretch in self.stretches)

    @property
    def points(self) -> tuple[Point, ...]:
        return (self.start.at, *(point for each in self.stretches for point in each.points[1:]))


class _Hop(NamedTuple):
    """A lane or river, taken one way. At sea it has no direction."""

    start: str
    end: str
    points: tuple[Point, ...]
    miles: float
    direction: Direction | None


def route(start: Port, end: Port, book: Rulebook) -> Route | None:
    """None if no water joins them."""
    return _trace(start, end, _search_from_port(start.key, book), book)


def routes_from(start: Port, book: Rulebook) -> list[Route]:
    """The route to every other port that water joins to `start`, shortest first."""
    arrivals = _search_from_port(start.key, book)
    ends = (port for port in chart(book).ports.values() if port != start)
    routes = (_trace(start, end, arrivals, book) for end in ends)
    return sorted(filter(None, routes), key=lambda each: (each.miles, each.end.key))


def route_from(point: Point, end: Port, book: Rulebook) -> Route | None:
    """The route of a ship under way, who may go on along her lane or river, or turn back."""
    if port := port_at(point, book):
        return route(port, end, book)
    here = Port(UNDER_WAY, "Here", "", point)
    hops = {**_hops(book.standard), UNDER_WAY: _hops_from_point(point, book)}
    return _trace(here, end, _search(UNDER_WAY, hops, book), book)


def leg_miles(points: Sequence[Point], book: Rulebook) -> int:
    step = book.whole("ports.routes.rounding")
    # A leg must have some length, so the shortest is one step.
    return step * max(1, int(length(points) / step + 0.5))


def point_along(points: Sequence[Point], share: float) -> Point:
    """The point that lies a `share`, from 0 to 1, of the way along a line."""
    miles_left = max(share, 0) * length(points)
    for start, end in pairwise(points):
        miles = dist(start, end)
        if miles_left < miles:
            return _between(start, end, miles_left / miles)
        miles_left -= miles
    return points[-1]


def split_line(points: Sequence[Point], share: float) -> tuple[list[Point], list[Point]]:
    """The parts of a line before and after the point that lies a `share` of the way along it."""
    here, miles = point_along(points, share), share * length(points)
    reached = accumulate(dist(start, end) for start, end in pairwise(points))
    passed = 1 + sum(each < miles for each in reached)
    return [*points[:passed], here], [here, *(points[passed:] or [here])]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _both_ways(lane: Lane, is_river: bool) -> Iterator[_Hop]:
    yield _Hop(lane.start, lane.end, lane.points, lane.miles, "downstream" if is_river else None)
    yield _Hop(
        lane.end, lane.start, lane.points[::-1], lane.miles, "upstream" if is_river else None
    )


@lru_cache(maxsize=2)
def _hops(book: Rulebook) -> dict[str, list[_Hop]]:
    """The ways out of each port and mark."""
    hops: dict[str, list[_Hop]] = {}
    for lanes, is_river in ((chart(book).lanes, False), (chart(book).rivers, True)):
        for lane in lanes:
            for hop in _both_ways(lane, is_river):
                hops.setdefault(hop.start, []).append(hop)
    return hops


def _hops_from_point(point: Point, book: Rulebook) -> list[_Hop]:
    """What is left, each way, of the lane or river nearest to `point`."""
    segments = [
        (_miles_off(point, *hop.points[index : index + 2]), hop, index)
        for hops in _hops(book.standard).values()
        for hop in hops
        for index in range(len(hop.points) - 1)
    ]
    nearest = min((miles_off for miles_off, _, _ in segments), default=0)
    onward = []
    for miles_off, hop, index in segments:
        # The margin takes in both directions of a lane, and any lane that shares this water.
        if miles_off < nearest + SAME_PLACE_MILES:
            points = (point, *hop.points[index + 1 :])
            onward.append(_Hop(UNDER_WAY, hop.end, points, length(points), hop.direction))
    # At a mark, the lanes that end there have nothing left to run.
    return [hop for hop in onward if hop.miles > SAME_PLACE_MILES]


def _miles_off(point: Point, start: Point, end: Point) -> float:
    """The distance from `point` to the straight line between `start` and `end`."""
    east, north = end[0] - start[0], end[1] - start[1]
    ahead = (point[0] - start[0]) * east + (point[1] - start[1]) * north
    share = ahead / (east**2 + north**2) if ahead > 0 else 0
    return dist(point, _between(start, end, min(share, 1)))


@lru_cache(maxsize=16)
def _search_from_port(key: str, book: Rulebook) -> dict[str, _Hop]:
    return _search(key, _hops(book.standard), book)


def _search(start: str, hops: Mapping[str, Sequence[_Hop]], book: Rulebook) -> dict[str, _Hop]:
    """Dijkstra's search: for each place that can be reached, the last hop of the best way there."""
    river_weight = float(book.number("ports.routes.river_weight"))
    costs = {start: 0.0}
    arrivals: dict[str, _Hop] = {}
    queue = [(0.0, start)]
    while queue:
        cost, place = heappop(queue)
        if cost > costs[place]:
            continue
        for hop in hops.get(place, ()):
            cost_there = cost + (hop.miles * river_weight if hop.direction else hop.miles)
            if hop.end not in costs or cost_there < costs[hop.end]:
                costs[hop.end], arrivals[hop.end] = cost_there, hop
                heappush(queue, (cost_there, hop.end))
    return arrivals


def _trace(start: Port, end: Port, arrivals: Mapping[str, _Hop], book: Rulebook) -> Route | None:
    """Follow a search back from `end`, and gather its hops into stretches."""
    way: list[_Hop] = []
    place = end.key
    while place != start.key:
        if place not in arrivals:
            return None
        way.append(arrivals[place])
        place = arrivals[place].start
    runs = [list(hops) for _, hops in groupby(reversed(way), key=lambda hop: hop.direction)]
    stretches = (_stretch(run, following, book) for run, following in pairwise([*runs, []]))
    return Route(start, end, tuple(stretches))


def _stretch(hops: Sequence[_Hop], following: Sequence[_Hop], book: Rulebook) -> Stretch:
    points = (hops[0].points[0], *(point for hop in hops for point in hop.points[1:]))
    direction = hops[0].direction
    name = _stretch_name(hops, following, chart(book).ports)
    return Stretch(
        name, leg_miles(points, book), "river" if direction else "sea", direction, points
    )


def _stretch_name(
    hops: Sequence[_Hop], following: Sequence[_Hop], ports: Mapping[str, Port]
) -> str:
    start, end, direction = hops[0].start, hops[-1].end, hops[0].direction
    if end in ports:
        goal = ports[end].mid_sentence
    elif not direction:
        goal = "the river"
    else:
        goal = "the fork" if following[0].direction else "the sea"
    if direction:
        return f"{'Upriver' if direction == 'upstream' else 'Downriver'} to {goal}"
    return f"{ports[start].name} to {goal}" if start in ports else f"By sea to {goal}"
