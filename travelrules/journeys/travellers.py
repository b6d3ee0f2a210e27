"""Turns a route into the legs of a plan. Every page that follows a route does it here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.leg import Track
from travelrules.journeys.lengths import Length
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME
from travelrules.world.gazetteer import find_map
from travelrules.world.geography import THE_CHART, Map, Place
from travelrules.world.geometry import Point
from travelrules.world.routes import Going, Hiring, route_by_way_of, with_hiring
from travelrules.world.sections import Route, Section


class Traveller(NamedTuple):
    """A way of travelling, as legs that lack only where they go."""

    going: Going
    leg: LegPlan
    river_leg: LegPlan | None = None
    """The leg to use on rivers, if it differs."""
    vessel_at: Point | None = None
    """Where the party's own vessel was left, if they have gone on without it."""

    @classmethod
    def of(cls, leg: LegPlan, book: Rulebook) -> "Traveller":
        return cls(going_of(leg, book), leg)

    def way_on(self, section: Section, book: Rulebook) -> LegPlan:
        """Returns how a section is travelled, as a leg that has no distance yet."""
        if section.is_hired:
            leg = (LegPlan("sail") if section.is_afloat else usual_pace(book))._replace(hired=True)
        else:
            leg = (section.direction and self.river_leg) or self.leg
        return leg if self.going == "air" else on_section(leg, section, book)

    def legs_along(self, found: Route, book: Rulebook) -> list[LegPlan]:
        """Returns a leg for each section of a route."""
        ruler = found.on.ruler
        return [
            self.way_on(each, book)._replace(
                title=each.name[:LONGEST_NAME] or None,
                distance=Length(ruler.rounded(each.miles), ruler),
                origin=each.origin[:LONGEST_NAME] or None,
                destination=each.destination[:LONGEST_NAME] or None,
                rivers=", ".join(each.rivers) or None,
                track=as_track(map(found.on.fit.spot, each.points)),
            )
            for each in found.sections
        ]

    def legs_through(self, stops: Sequence[Place], on: Map, book: Rulebook) -> list[LegPlan]:
        """Returns the legs of the best route through some places. Raises `NoRoute` if none is."""
        found = route_by_way_of(stops, self.going, book, on)
        return self.legs_along(with_hiring(found, self.going, book, self.vessel_at), book)


def going_of(leg: LegPlan, book: Rulebook) -> Going:
    """Returns the ground that a leg's vessel or pace keeps to."""
    if leg.kind == "pace":
        return cast("Going", leg.goes_over(book))
    return "river" if leg.kind == "river" else "water"


def usual_pace(book: Rulebook) -> LegPlan:
    """Returns the first of the published paces, which is what a traveller hires."""
    return LegPlan("pace", hull=book.rows("voyage.paces")[0])


def on_section(leg: LegPlan, section: Section, book: Rulebook) -> LegPlan:
    """Returns the leg with the ground of a section: its terrain, or a river and its current."""
    if section.direction is None:
        return leg._replace(wild=True, terrain=section.terrain) if section.kind == "trail" else leg
    if going_of(leg, book) != "river":
        leg = leg._replace(waters="river")
    if leg.kind == "pace":
        return leg
    return leg._replace(current=book.number("ports.routes.current"), direction=section.direction)


def as_track(points: Iterable[Point]) -> Track | None:
    """Rounds a line to the whole numbers that a file keeps."""
    return tuple((round(east), round(north)) for east, north in points) or None


def map_of(place: Place, book: Rulebook) -> Map:
    return find_map(place.map, book) or THE_CHART


def route_between(
    stops: Sequence[Place], going: Going, book: Rulebook, hiring: Hiring = "if needed"
) -> Route:
    """Finds the route through places that the user named, and refuses a senseless list."""
    start = stops[0]
    if apart := next((each for each in stops if each.map != start.map), None):
        raise InputError(f"{start.name} and {apart.mid_sentence} are on different maps.")
    found = route_by_way_of(stops, going, book, map_of(start, book), hiring)
    if not found.sections:
        raise InputError("Name two different places.")
    return found
