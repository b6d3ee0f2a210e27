"""Finds a new course from where the ship is now."""

from math import dist
from typing import NamedTuple

from travelrules.journeys.bearings import end_of
from travelrules.journeys.leg_building import build_leg, on_its_route
from travelrules.journeys.leg_plan import PLACING, LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.reach import mean_days
from travelrules.journeys.travellers import Traveller
from travelrules.playing.new_legs import new_leg, not_hired, traveller
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.world.gazetteer import place_on, places_on
from travelrules.world.geography import Map, Place

PLACES_OFFERED = 4
PLACES_WEIGHED = 10
"""How many of the nearest places, as the crow flies, are timed to find the quickest."""


class TurningPoint(NamedTuple):
    """The start of a diversion: the ship's position on a map, and its means of travel."""

    state: PlayState
    on: Map
    here: Place
    traveller: Traveller
    book: Rulebook

    @classmethod
    def of(cls, state: PlayState, book: Rulebook) -> "TurningPoint | None":
        """Returns today's position, or None if the leg has no track or its map is missing."""
        plan, on, spot = state.record.plan, state.playthrough.on, state.sighting.spot
        if not (on and spot):
            return None
        # If every leg so far was hired, the next one that is not tells how the party travels.
        so_far, ahead = plan.legs[: state.progress.leg], plan.legs[state.progress.leg :]
        legs = not_hired(so_far) or not_hired(ahead)[:1]
        on = on._replace(ruler=state.voyage.ruler)
        who = traveller(None, plan.vessel, legs, book)
        moved = [leg for leg in state.voyage.legs[: state.progress.leg] if leg.moves]
        own = [leg for leg in moved if leg.track and not leg.is_hired]
        if own and moved[-1].is_hired:
            who = who._replace(vessel_at=on.fit.point(own[-1].track[-1]))
        return cls(state, on, place_on(spot, "", on, book), who, book)

    @property
    def ahead(self) -> Place | None:
        """The place where today's leg ends, and so where any later leg starts."""
        legs = self.state.voyage.legs[: self.state.progress.leg]
        last = next((leg for leg in reversed(legs) if leg.moves), None)
        if not (last and last.track):
            return None
        return end_of(last, self.on, self.book)

    def course(self, end: Place, rejoins: bool = False) -> list[LegPlan]:
        """Returns the legs to `end`. With `rejoins`, adds those from there to today's leg's end."""
        if end.map != ("" if self.on.is_of_creation else self.on.identity):
            raise InputError(Problem("That is not on this voyage's map.", "to"))
        if dist(self.here.at, end.at) < self.on.fit.miles_per_step:
            raise InputError(Problem("You are there already.", "to"))
        stops = [self.here, end, *([self.ahead] if rejoins and self.ahead else [])]
        try:
            return self.traveller.legs_through(stops, self.on, self.book)
        except InputError as error:
            raise InputError(*error.under("to")) from None

    def nearest(self) -> dict[Place, list[Leg]]:
        """Returns the places that are quickest to reach, in order, each with its course."""
        places = sorted(places_on(self.on, self.book), key=lambda each: dist(each.at, self.here.at))
        courses = [
            (each, legs) for each in places[:PLACES_WEIGHED] if (legs := self._travelled(each))
        ]
        courses.sort(key=lambda each: mean_days(each[1], self.book))
        return dict(courses[:PLACES_OFFERED])

    def _travelled(self, place: Place) -> list[Leg]:
        """Returns the built legs to a place, or none if that course cannot be set."""
        vessel = self.state.record.plan.vessel
        try:
            return [build_leg(each, vessel, self.book) for each in self.course(place)]
        except InputError:
            return []


def as_before(state: PlayState) -> LegPlan:
    """Returns a leg that travels as the last one did, for a diversion given only as a distance."""
    plan, book = state.record.plan, state.book
    moving = [leg for leg in plan.legs[: state.progress.leg] if leg.moves and leg.is_complete]
    if not moving:
        return new_leg("sea", plan.vessel, [], book)
    return on_its_route(moving[-1], book).without(PLACING)
