"""Cuts a path of hops into the sections of a route."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from math import dist
from typing import cast, get_args

from travelrules.rulebook.book import Rulebook
from travelrules.world.gazetteer import place_at
from travelrules.world.geography import Direction, LineKind, Map, Place
from travelrules.world.geometry import Point, length, simplified
from travelrules.world.graph import Hop
from travelrules.world.ground import Ground, ground_of, terrain_share
from travelrules.world.sections import Route, Section, joined, named, without_scraps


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
    """Returns a path's unbroken sections, with each scrap given to its neighbour."""

    def usual_days(section: Section) -> float:
        # Rounding would make a leg of it several times as long.
        if on.is_of_creation and 2 * section.miles < book.whole("ports.routes.rounding"):
            return 0
        footing = "road" if section.terrain else section.direction or section.kind
        share = terrain_share(section.terrain, book) if section.terrain else 1
        return section.miles / float(book.number(f"ports.routes.{footing}")) / float(share)

    # A picture may be of a harbour, where every stretch is short.
    least = float(book.number("ports.routes.scrap")) if on.is_of_creation else 0
    pieces = (piece for hop in hops for piece in pieces_of_hop(hop, ground_of(book)))
    return without_scraps(joined(pieces), usual_days, least)


def route_of(
    sections: list[Section],
    start: Place,
    end: Place,
    book: Rulebook,
    on: Map,
    is_exact: bool = False,
) -> Route:
    """Joins sections end to end, and gives each its names and its miles, rounded unless exact."""
    finished, here, origin = [], start.at, start.name
    for section, following in zip_longest(sections, sections[1:]):
        there = section.points[-1] if following else end.at
        place = place_at(there, book, on) if following else end
        points = simplified([here, *section.points[:-1], there], on.fit.miles_per_step)
        section = section._replace(
            points=points,
            miles=_leg_miles(points, book)
            if on.is_of_creation and not is_exact
            else length(points),
            origin=origin,
            destination=place.name if place else "",
        )
        finished.append(named(section, following))
        here, origin = there, section.destination
    return Route(tuple(finished), on)


def _leg_miles(points: Sequence[Point], book: Rulebook) -> int:
    step = book.whole("ports.routes.rounding")
    # A leg must have some length, so the shortest is one step.
    return step * max(1, int(length(points) / step + 0.5))
