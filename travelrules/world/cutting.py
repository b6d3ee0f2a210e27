"""Cuts a path of hops into the sections of a route."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby, zip_longest
from math import dist
from typing import cast, get_args

from travelrules.rulebook.book import Rulebook
from travelrules.world.gazetteer import place_at
from travelrules.world.geography import Direction, LineKind, Map, Place
from travelrules.world.geometry import length, simplified
from travelrules.world.graph import Hop
from travelrules.world.ground import Ground, ground_of, terrain_share
from travelrules.world.sections import Route, Section, named


def pieces_of_hop(hop: Hop, ground: Ground | None) -> Iterator[Section]:
    """Yields a hop as sections. A landing is none, and one in the wild is one for each terrain."""
    start, end, footing, _, river = hop
    if footing == "wild" and ground:
        for here, there, terrain in ground.terrain_along(start, end):
            yield Section("trail", None, terrain, (here, there), dist(here, there))
    elif footing in get_args(Direction):
        direction, rivers = cast("Direction", footing), (river,) if river else ()
        yield Section("river", direction, None, (start, end), dist(start, end), rivers=rivers)
    elif footing == "bank":
        # With no miles it is a scrap, and takes the direction of the river beside it.
        yield Section("river", "upstream", None, (start, end), miles=0)
    elif footing != "landing":
        yield Section(cast("LineKind", footing), points=(start, end), miles=dist(start, end))


def sections_of(hops: Iterable[Hop], book: Rulebook, on: Map) -> list[Section]:
    """Returns a path's unbroken sections, with each scrap given to a neighbour, shortest first.

    The neighbour must be afloat if the scrap is, and ashore if not, so no rider swims a strait.
    """

    def usual_days(section: Section) -> float:
        # Rounding would make a leg of it several times as long.
        if on.is_of_creation and 2 * section.miles < book.whole("ports.routes.rounding"):
            return 0
        footing = "road" if section.terrain else section.direction or section.kind
        share = terrain_share(section.terrain, book) if section.terrain else 1
        return section.miles / float(book.number(f"ports.routes.{footing}")) / float(share)

    # A picture may be of a harbour, where every stretch is short.
    least = float(book.number("ports.routes.scrap")) if on.is_of_creation else 0
    sections = _joined(piece for hop in hops for piece in pieces_of_hop(hop, ground_of(book)))
    while True:
        days = list(map(usual_days, sections))
        scraps = [
            (days[at], -days[other], at, other)
            for at, scrap in enumerate(sections)
            for other in (at - 1, at + 1)
            if days[at] <= least and 0 <= other < len(days)
            if sections[other].is_afloat == scrap.is_afloat
        ]
        if not scraps:
            return sections
        *_, at, other = min(scraps)
        kind, direction, terrain, *_ = sections[other]
        given = sections[at]._replace(kind=kind, direction=direction, terrain=terrain, rivers=())
        sections = _joined([*sections[:at], given, *sections[at + 1 :]])


def _joined(pieces: Iterable[Section]) -> list[Section]:
    """Joins each run of pieces over the same ground into one section."""
    # The first three fields are the kind, the direction and the terrain.
    return [reduce(Section.followed_by, run) for _, run in groupby(pieces, lambda each: each[:3])]


def route_of(
    sections: list[Section], start: Place, end: Place, book: Rulebook, on: Map, exact: bool = False
) -> Route:
    """Joins sections end to end, and gives each its names and its miles, rounded unless exact."""
    finished, here, origin = [], start.at, start.name
    step = book.whole("ports.routes.rounding")
    for section, following in zip_longest(sections, sections[1:]):
        there = section.points[-1] if following else end.at
        place = place_at(there, book, on) if following else end
        points = simplified([here, *section.points[:-1], there], on.fit.miles_per_step)
        miles, goal = length(points), place.name if place else ""
        if on.is_of_creation and not exact:
            # A leg must have some length, so the shortest is one step.
            miles = step * max(1, int(miles / step + 0.5))
        section = section._replace(points=points, miles=miles, origin=origin, destination=goal)
        finished.append(named(section, following))
        here, origin = there, goal
    return Route(tuple(finished), on)
