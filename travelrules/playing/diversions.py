"""A new course from where she is."""

from math import dist
from typing import NamedTuple

from travelrules.inputs.legs import MovingLeg, make_leg
from travelrules.inputs.travellers import Traveller, Values, no_way_between
from travelrules.journeys.bearings import end_of
from travelrules.journeys.gazetteer import place_on, places_on
from travelrules.journeys.geography import Map, Place
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.reach import mean_days
from travelrules.playing.new_legs import her_own, new_leg, traveller
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook

PLACES_OFFERED = 4
PLACES_WEIGHED = 10
"""The nearest as the crow flies, among which the quickest to reach are found."""


class TurningPoint(NamedTuple):
    """Where she is on the chart or on her map, and how she travels."""

    state: PlayState
    on: Map
    here: Place
    traveller: Traveller
    book: Rulebook

    @classmethod
    def of(cls, state: PlayState, book: Rulebook) -> "TurningPoint | None":
        """None if her leg is not drawn, or this browser lacks its map."""
        plan, on, spot = state.record.plan, state.playthrough.on, state.sighting.spot
        if not (on and spot):
            return None
        # If all has been hired so far, the legs ahead tell how she travels when she can.
        so_far, ahead = plan.legs[: state.progress.leg], plan.legs[state.progress.leg :]
        legs = her_own(so_far) or her_own(ahead)[:1]
        return cls(
            state, on, place_on(spot, "", on, book), traveller(None, plan.vessel, legs), book
        )

    @property
    def ahead(self) -> Place | None:
        """Where today's leg is to leave her, and where any later leg starts."""
        legs = self.state.voyage.legs[: self.state.progress.leg]
        last = next((leg for leg in reversed(legs) if leg.moves), None)
        if not (last and last.track and self.state.today):
            return None
        return end_of(last, self.on, self.book)

    def course(self, end: Place, rejoins: bool = False) -> list[Values]:
        if end.map != ("" if self.on.is_of_creation else self.on.identity):
            raise InputError(Problem("That is not on this voyage's map.", "to"))
        if not (legs := self._legs(self.here, end)):
            raise InputError(Problem("She is there already.", "to"))
        return legs + (self._legs(end, self.ahead) if rejoins and self.ahead else [])

    def nearest(self) -> dict[Place, list[Leg]]:
        """The quickest to reach, in order, each with its course."""
        places = sorted(places_on(self.on, self.book), key=lambda each: dist(each.at, self.here.at))
        courses = [
            (each, legs) for each in places[:PLACES_WEIGHED] if (legs := self._travelled(each))
        ]
        courses.sort(key=lambda each: mean_days(each[1], self.book))
        return dict(courses[:PLACES_OFFERED])

    def _legs(self, start: Place, end: Place) -> list[Values]:
        if (legs := self.traveller.legs_between(start, end, self.on, self.book)) is None:
            raise InputError(Problem(no_way_between(start, end), "to"))
        return legs

    def _travelled(self, place: Place) -> list[Leg]:
        """None at all, if she cannot set that course."""
        vessel = self.state.record.plan.vessel.vessel
        try:
            return [make_leg(each, self.book).leg(vessel, self.book) for each in self.course(place)]
        except InputError:
            return []


def as_before(state: PlayState) -> Values:
    """For a bare distance. She goes on as she last travelled: in her ship, a boat or the saddle."""
    plan = state.record.plan
    so_far = plan.legs[: state.progress.leg]
    moving = [leg for leg in so_far if isinstance(leg, MovingLeg) and leg.is_finished]
    if not moving:
        return new_leg("sea", plan.vessel, [])
    unmapped = dict.fromkeys(["track", "origin", "destination", "rivers"])
    return {**moving[-1].given, **moving[-1].ground(plan.book), **unmapped}
