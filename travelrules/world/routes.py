"""The one router: how any traveller gets from one point to another (`ports.routes`)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import dist
from typing import TYPE_CHECKING, Literal, NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart
from travelrules.world.gazetteer import place_at
from travelrules.world.geography import AFLOAT, THE_CHART, LineKind, Map, Place, mid_sentence
from travelrules.world.geometry import Point, length
from travelrules.world.network import (
    OFF_THE_LINES,
    Costs,
    Direction,
    Hop,
    Network,
    Path,
    Search,
    backwards,
    cost_of,
)

if TYPE_CHECKING:
    from travelrules.world.joins import FreePoint

Going = Literal["water", "river", "land", "air"]
OWN_LINES: dict[Going, tuple[LineKind, ...]] = {
    "water": AFLOAT,
    "river": ("river",),
    "land": ("road", "trail"),
    "air": ("air", "sea", "river", "road", "trail"),
}
"""She hires on any other. In the air she hires nothing, though she is drawn to follow a line."""


class Section(NamedTuple):
    """An unbroken part of a route, of one kind and on a river of one direction. It makes a leg."""

    kind: LineKind
    direction: Direction | None = None
    points: tuple[Point, ...] = ()
    miles: float = 1
    name: str = ""
    origin: str = ""
    destination: str = ""
    """Each end is blank if it has no name."""
    rivers: tuple[str, ...] = ()

    @property
    def is_afloat(self) -> bool:
        return self.kind in AFLOAT


class Route(NamedTuple):
    """It has no sections if it ends where it starts."""

    sections: tuple[Section, ...]
    on: Map = THE_CHART

    @property
    def miles(self) -> float:
        return sum(each.miles for each in self.sections)

    @property
    def points(self) -> tuple[Point, ...]:
        rest = (point for each in self.sections for point in each.points[1:])
        return (*self.sections[0].points[:1], *rest)


def route(
    start: Place,
    end: Place,
    going: Going,
    book: Rulebook,
    on: Map = THE_CHART,
    may_hire: bool = True,
) -> Route | None:
    """None if no lines join them, as may be on a fork's chart or a map of another world."""
    if dist(start.at, end.at) < on.fit.miles_per_step:
        return Route((), on)
    if going == "air":
        line = start.at, end.at
        path: Path | None = (Hop(OFF_THE_LINES, OFF_THE_LINES, line, length(line), "air"),)
    else:
        tries = (_cheapest(start.at, end.at, going, hires, on, book) for hires in (False, may_hire))
        path = next(filter(None, tries), None)
    return Route(tuple(_sections(path, start, end, on, book)), on) if path else None


def lines_from(point: Point, book: Rulebook, on: Map) -> list[Section]:
    """One for each kind of line, and each way on a river, that leaves this point."""
    firsts = [path[0] for paths in _joins(point, on, book).values() for path in paths if path]
    if place := place_at(point, book, on):
        firsts = _network(on, book).hops.get(place.key, [])
    return list(dict.fromkeys(Section(hop.kind, hop.direction) for hop in firsts))


def leg_miles(points: Sequence[Point], book: Rulebook) -> int:
    step = book.whole("ports.routes.rounding")
    # A leg must have some length, so the shortest is one step.
    return step * max(1, int(length(points) / step + 0.5))


def _network(on: Map, book: Rulebook) -> Network:
    return _built(THE_CHART if on.is_of_creation else on, book.published)


@lru_cache(maxsize=4)
def _built(on: Map, book: Rulebook) -> Network:
    if on.lines is None:
        return Network(chart(book).lines, chart(book).places.values())
    return Network(on.lines, on.places)


@lru_cache(maxsize=64)
def _free_point(point: Point, on: Map, book: Rulebook) -> "FreePoint | None":
    """None at a place that lines may end at."""
    if place_at(point, book, on):
        return None
    # Most routes are between such places, and the browser starts sooner without these.
    from travelrules.world.joins import FreePoint
    from travelrules.world.land import Shore

    if not on.is_of_creation:
        return FreePoint(point, _network(on, book), None, on.fit.miles_per_step)
    near = float(book.number("ports.anywhere.near"))
    return FreePoint(point, _network(on, book), Shore(chart(book).land), near)


def _joins(point: Point, on: Map, book: Rulebook) -> dict[str, list[Path]]:
    if place := place_at(point, book, on):
        return {place.key: [()]}
    free = _free_point(point, on, book)
    return free.joins if free else {}


def _costs(going: Going, hires: bool, book: Rulebook) -> Costs:
    kinds: tuple[LineKind, ...] = ("river", "road", "trail")
    costs: dict[LineKind, float] = {"sea": 1}
    costs |= {kind: float(book.number(f"ports.routes.{kind}_weight")) for kind in kinds}
    hired = float(book.number("ports.hiring.weight"))
    return {
        kind: cost if kind in OWN_LINES[going] else cost * hired
        for kind, cost in costs.items()
        if hires or kind in OWN_LINES[going]
    }


@lru_cache(maxsize=32)
def _search(start: Point, going: Going, hires: bool, on: Map, book: Rulebook) -> Search:
    return Search(_network(on, book), _joins(start, on, book), _costs(going, hires, book))


@lru_cache(maxsize=256)
def _cheapest(
    start: Point, end: Point, going: Going, hires: bool, on: Map, book: Rulebook
) -> Path | None:
    search, costs = _search(start, going, hires, on, book), _costs(going, hires, book)
    endings = [
        (search.costs[node] + cost, node, path)
        for node, paths in _joins(end, on, book).items()
        for path in paths
        if node in search.costs and (cost := cost_of(path, costs)) is not None
    ]
    best = min(endings, key=lambda each: each[0], default=None)
    paths = [(*search.path_to(best[1]), *backwards(best[2]))] if best else []
    if (here := _free_point(start, on, book)) and (there := _free_point(end, on, book)):
        paths += (each for each in here.directly_to(there) if cost_of(each, costs) is not None)
    return min(paths, key=lambda path: cost_of(path, costs) or 0, default=None)


def _sections(path: Path, start: Place, end: Place, on: Map, book: Rulebook) -> Iterator[Section]:
    # A point may be all but at a node, and the step between the two is no leg.
    hops = [hop for hop in path if hop.miles >= on.fit.miles_per_step] or path
    runs = [list(run) for _, run in groupby(hops, key=lambda hop: (hop.kind, hop.direction))]
    places, here, origin = _network(on, book).places, start.at, start.name
    for run, following in pairwise([*runs, []]):
        *bends, there = (point for hop in run for point in hop.points[1:])
        place = places.get(run[-1].end) if following else end
        points = tuple(at for at, _ in groupby([here, *bends, place.at if place else there]))
        section = Section(
            run[0].kind,
            run[0].direction,
            points,
            leg_miles(points, book) if on.is_of_creation else length(points),
            origin=origin,
            destination=place.name if place else "",
            rivers=tuple(dict.fromkeys(hop.river for hop in run if hop.river)),
        )
        yield named(section, following[0].kind if following else None)
        here, origin = points[-1], section.destination


def named(section: Section, following: LineKind | None = None) -> Section:
    goal = mid_sentence(section.destination)
    if following and not goal:
        goal = "the fork" if following == section.kind else f"the {following}"
    if section.direction:
        how = "Upriver" if section.direction == "upstream" else "Downriver"
    else:
        how = section.origin if section.kind == "sea" and goal else ""
    how = how or f"By {section.kind}"
    return section._replace(name=f"{how} to {goal}" if goal else how)
