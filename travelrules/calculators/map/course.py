"""Converts a drawn route into stretches with distances, and then into a voyage's plan."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from travelrules.calculators.map.layout import DRAWN, MapLayout
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats.maps import CHARTED, FOUND, DrawnRoute, Spot, Stop
from travelrules.inputs.plan import PlanInputs
from travelrules.text.names import LONGEST_NAME
from travelrules.world.routes import Going, route, straight_route, with_hiring
from travelrules.world.sections import Route, Section, named

WAY_NAMES = {"sea": "Sea", "upstream": "Upriver", "downstream": "Downriver", "road": "Road"}
SHORTEST_CALL_MILES = 10
"""The shortest leg that a named stop can end, since every leg takes a tenth of a day at least."""


class Stretch(NamedTuple):
    """The way from one stop to the next: a straight line, or the route that the router found."""

    start: Stop
    end: Stop
    route: Route
    is_found: bool


def way_of(section: Section) -> str:
    return section.direction or section.terrain or section.kind


def found_way(layout: MapLayout, start: Spot, end: Spot, going: Going) -> Route | None:
    found = route(layout.place_at(start), layout.place_at(end), going, layout.book, layout.map)
    return found if found and found.sections else None


def charted_way(layout: MapLayout, start: Spot, end: Spot, going: Going) -> Route | None:
    """Returns a straight line in sections of sea and land, if the map's ground is known."""
    here, there = layout.place_at(start), layout.place_at(end)
    return (
        None if here.at == there.at else straight_route(here, there, going, layout.book, layout.map)
    )


def stretches_of(layout: MapLayout, drawn: DrawnRoute, going: Going) -> list[Stretch]:
    stretches = []
    for start, end in pairwise(drawn.stops if layout.measure else ()):
        found = found_way(layout, start.at, end.at, going) if end.way == FOUND else None
        charted = charted_way(layout, start.at, end.at, going) if end.way == CHARTED else None
        here, there = layout.place_at(start.at), layout.place_at(end.at)
        # If the router finds no way, the stretch is a straight road.
        straight = DRAWN.get(end.way, DRAWN["road"])._replace(
            points=(layout.fit.point(start.at), layout.fit.point(end.at)),
            miles=dist(start.at, end.at) * layout.fit.miles_per_step,
            origin=here.name,
            destination=there.name,
        )
        way = found or charted or Route((named(straight),), layout.map)
        stretches.append(Stretch(start, end, way, is_found=bool(found)))
    return stretches


def whole_route(layout: MapLayout, stretches: Sequence[Stretch], going: Going) -> Route:
    """Joins stretches into legs. A leg ends where the way changes, and at each named stop."""
    legs: list[Section] = []
    for each in (each for stretch in stretches for each in stretch.route.sections if each.miles):
        last = legs[-1] if legs else None
        is_a_call = last and each.origin and last.miles >= SHORTEST_CALL_MILES
        if last and way_of(last) == way_of(each) and not is_a_call:
            legs[-1] = named(last.followed_by(each))
        else:
            legs.append(each)
    return with_hiring(Route(tuple(legs), layout.map), going, layout.book)


def calls(found: Route) -> list[str]:
    """Names the stops that start a leg only because they are named, and so lengthen the voyage."""
    pairs = pairwise(found.sections)
    return [leg.origin for before, leg in pairs if way_of(before) == way_of(leg)]


def voyage_of(layout: MapLayout, found: Route, trip: TripInputs) -> PlanInputs:
    """Makes a voyage's plan from a route, with the traveller and the weather in `trip`."""
    # A voyage from a named place is left unnamed, so that its title follows its ends.
    is_by_ends = found.sections[0].origin and not layout.route.name.strip()
    name = "" if is_by_ends else layout.route_title(layout.route)[:LONGEST_NAME]
    return trip.plan_along(found).changed({"name": name})
