"""Converts a drawn route into stretches with distances, and then into a voyage's plan."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from travelrules.calculators.map.layout import DRAWN, MapLayout
from travelrules.calculators.map.open_map import OpenMap
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats.maps import CHARTED, FOUND, DrawnRoute, Spot, Stop
from travelrules.forms.drafts import Draft
from travelrules.text.names import LONGEST_NAME
from travelrules.world.routes import route, straight_route, with_hiring
from travelrules.world.sections import Route, Section, named

SHORTEST_CALL_MILES = 10
"""The shortest leg that a named stop can end, since every leg takes a tenth of a day at least."""


class Stretch(NamedTuple):
    """The way from one stop to the next: a straight line, or the route that the router found."""

    start: Stop
    end: Stop
    route: Route
    is_lost: bool = False
    """Whether the router was asked and found no way, so that it is a straight road."""


def way_of(section: Section) -> str:
    return section.direction or section.terrain or section.kind


def found_way(opened: OpenMap, start: Spot, end: Spot) -> Route | None:
    layout = opened.layout
    ends = layout.place_at(start), layout.place_at(end)
    found = route(*ends, opened.going, layout.book, layout.map)
    return found if found and found.sections else None


def stretches_of(opened: OpenMap, drawn: DrawnRoute) -> list[Stretch]:
    stops = drawn.stops if opened.layout.measure else ()
    return [_stretch(opened, start, end) for start, end in pairwise(stops)]


def _stretch(opened: OpenMap, start: Stop, end: Stop) -> Stretch:
    if end.way == FOUND and (found := found_way(opened, start.at, end.at)):
        return Stretch(start, end, found)
    layout = opened.layout
    here, there = layout.place_at(start.at), layout.place_at(end.at)
    is_charted = end.way == CHARTED and here.at != there.at
    charted = is_charted and straight_route(here, there, opened.going, layout.book, layout.map)
    straight = DRAWN.get(end.way, DRAWN["road"])._replace(
        points=(layout.fit.point(start.at), layout.fit.point(end.at)),
        miles=dist(start.at, end.at) * layout.fit.miles_per_step,
        origin=here.name,
        destination=there.name,
    )
    is_lost = end.way == FOUND and start.at != end.at
    return Stretch(start, end, charted or Route((named(straight),), layout.map), is_lost)


def whole_route(opened: OpenMap, stretches: Sequence[Stretch]) -> Route:
    """Joins stretches into legs. A leg ends where the way changes, and at each named stop."""
    legs: list[Section] = []
    for each in (each for stretch in stretches for each in stretch.route.sections if each.miles):
        last = legs[-1] if legs else None
        is_a_call = last and each.origin and last.miles >= SHORTEST_CALL_MILES
        if last and way_of(last) == way_of(each) and not is_a_call:
            legs[-1] = named(last.followed_by(each))
        else:
            legs.append(each)
    return with_hiring(Route(tuple(legs), opened.layout.map), opened.going, opened.layout.book)


def voyage_of(layout: MapLayout, found: Route, traveller: Draft) -> Draft:
    """Writes a route as a voyage, with the vessel and the weather in `traveller`."""
    # A trip needs a distance, though the route gives it here.
    trip = TripInputs.read({**traveller, "distance": "1"}, layout.book)
    # A voyage from a named place is left unnamed, so that its title follows its ends.
    is_by_ends = found.sections[0].origin and not layout.route.name.strip()
    name = "" if is_by_ends else layout.route_title(layout.route)[:LONGEST_NAME]
    return trip.plan_along(found).changed({"name": name}).spelled()
