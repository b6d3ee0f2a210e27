"""The one router: how any traveller gets from one point to another (`ports.routes`)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import Literal, get_args

from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.world.cutting import pieces_of_hop, route_of, sections_of
from travelrules.world.geography import AFLOAT, THE_CHART, LineKind, Map, Place
from travelrules.world.geometry import Point, length
from travelrules.world.graph import ON_RIVERS, ON_WATER, Footing, Hop
from travelrules.world.ground import ground_of
from travelrules.world.pathfinder import OPEN, pathfinder_of
from travelrules.world.sections import Route, Section

Going = Literal["water", "sea", "river", "land", "air"]
"""The ground that a traveller keeps to (`ports.hiring`). Only a single leg keeps to the `sea`."""
OWN_LINES: dict[Going, tuple[LineKind, ...]] = {
    "water": AFLOAT,
    "sea": ("sea",),
    "river": ("river",),
    "land": ("road", "trail"),
    "air": ("air", "sea", "river", "road", "trail"),
}
"""The kinds of section that each traveller need not hire for. A flyer may be drawn along any."""
OWN_FOOTINGS: dict[Going, tuple[Footing, ...]] = {
    "water": ON_WATER,
    "sea": ("sea",),
    "river": ON_RIVERS,
    "land": ("road", "trail", "wild"),
}
ANY_FOOTING: tuple[Footing, ...] = get_args(Footing)
AS_FAST_AS: dict[Footing, Footing] = {"wild": "road", "bank": "upstream"}
WINDING = 1.25
"""How much longer a way may be than a straight line that is drawn along it."""
Hiring = Literal["never", "if needed", "if quicker"]


class NoRoute(InputError):
    """No way joins two places, as may be on a chart or a map that has only lines."""


def route(
    start: Place,
    end: Place,
    going: Going,
    book: Rulebook,
    on: Map = THE_CHART,
    hiring: Hiring = "if needed",
) -> Route | None:
    """Returns the quickest way, or None if there is none, as on a chart that has only lines."""
    if dist(start.at, end.at) < on.fit.miles_per_step:
        return Route((), on)
    if going == "air":
        return route_of([Section("air", points=(start.at, end.at))], start, end, book, on)
    own = OWN_FOOTINGS[going]
    tries = {"never": [own], "if needed": [own, ANY_FOOTING], "if quicker": [ANY_FOOTING]}[hiring]
    found = next(filter(None, (_quickest(start, end, each, book, on) for each in tries)), None)
    return found and with_hiring(found, going, book)


def route_by_way_of(
    stops: Sequence[Place], going: Going, book: Rulebook, on: Map, hiring: Hiring = "if needed"
) -> Route:
    """Returns the quickest way through some places in order. Raises `NoRoute` if there is none."""
    sections: list[Section] = []
    for start, end in pairwise(stops):
        if (found := route(start, end, going, book, on, hiring)) is None:
            lines = "route that you have drawn" if end.map else "line on the chart"
            here = start.mid_sentence or "where you are"
            raise NoRoute(f"No {lines} joins {here} to {end.mid_sentence}.")
        sections += found.sections
    return with_hiring(Route(tuple(sections), on), going, book)


def with_hiring(
    found: Route, going: Going, book: Rulebook, vessel_at: Point | None = None
) -> Route:
    """Marks the sections that are hired: those off the traveller's ground, or without her vessel.

    A vessel starts where the route does, or else at its first water, and stays where it is left.
    """
    own, on = OWN_LINES[going], found.on
    has_a_vessel = going in ("water", "river")
    if has_a_vessel and found.sections and vessel_at is None:
        start = found.sections[0].points[0]
        vessel_at = start if any(at.kind in own for at in ground_around(start, book, on)) else None
    sections = []
    for each in found.sections:
        is_hired = each.kind not in own
        if has_a_vessel and vessel_at:
            is_hired |= dist(vessel_at, each.points[0]) > pathfinder_of(on, book).near
        sections.append(each if each.is_hired == is_hired else each._replace(is_hired=is_hired))
        vessel_at = vessel_at if is_hired else each.points[-1]
    return Route(tuple(sections), on)


@lru_cache(maxsize=512)
def _quickest(
    start: Place, end: Place, footings: tuple[Footing, ...], book: Rulebook, on: Map
) -> Route | None:
    def days(footing: Footing) -> float:
        figure = float(book.number(f"ports.routes.{AS_FAST_AS.get(footing, footing)}"))
        return figure if footing == "landing" else 1 / figure

    speeds = tuple((each, days(each)) for each in footings)
    path = pathfinder_of(on, book).path(start.at, end.at, speeds)
    return route_of(sections_of(path, book, on), start, end, book, on) if path else None


def straight_route(start: Place, end: Place, going: Going, book: Rulebook, on: Map) -> Route | None:
    """Returns a straight line, cut into sections by the ground under it, if that is known.

    A line that is drawn roughly along the traveller's own way follows that way: round a headland
    or a bay that it clips, or along a river or a road.
    """
    ground = ground_of(book)
    if going == "air":
        return route(start, end, going, book, on)
    if not (ground and on.is_of_creation):
        return None
    parts = list(ground.shores_along(start.at, end.at))
    seas = {is_sea for *_, is_sea in parts}
    if own := (going, seas) != ("water", {True}) and route(start, end, going, book, on, "never"):
        longest = WINDING * dist(start.at, end.at) + 2 * pathfinder_of(on, book).near
        is_across_country = seas == {False} and any(each.terrain for each in own.sections)
        if length(own.points) <= longest and not is_across_country:
            return own
    hops = (Hop(here, there, OPEN[is_sea], 0) for here, there, is_sea in parts)
    sections = sections_of(hops, book, on)
    return with_hiring(route_of(sections, start, end, book, on, exact=True), going, book)


@lru_cache(maxsize=16)
def ground_around(point: Point, book: Rulebook, on: Map) -> tuple[Section, ...]:
    """Returns each kind of ground, and each way on a river, by which a point may be left."""
    hops = []
    for _, at, is_afloat, piece in pathfinder_of(on, book).approaches(point):
        ways = [piece, piece.back()] if piece else [Hop(at, at, OPEN[is_afloat], 0)]
        hops += [each for each in ways if not piece or each.end != at]
    ground = ground_of(book)
    return tuple(dict.fromkeys(each.ground for hop in hops for each in pieces_of_hop(hop, ground)))
