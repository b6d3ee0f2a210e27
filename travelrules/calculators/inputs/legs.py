"""Each kind of leg as it is typed."""

from collections.abc import Iterator, Mapping
from typing import Any

from travelrules.calculators.inputs.places import Passage, TrackField, route_title
from travelrules.calculators.inputs.ships import Vessel
from travelrules.calculators.inputs.times import Days
from travelrules.calculators.inputs.ways import (
    VESSEL,
    BoatWayInputs,
    GalleyWayInputs,
    PaceWayInputs,
    ShipWayInputs,
)
from travelrules.forms.fields import Choice, Text
from travelrules.forms.inputs import Idle, Inputs, Many
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.legs.fixed import STAY
from travelrules.journeys.legs.leg import Leg, Way
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import key_name
from travelrules.text.phrases import listed

KINDS = {"sail": "Sail", "galley": "Galley", "river": "River", "pace": "Fixed pace", "stay": "Stay"}


class LegInputs(Inputs):
    kind = Choice("Kind", KINDS)
    name = Text("Name").optional()

    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        raise NotImplementedError

    def takes_from_vessel(self) -> list[str]:
        return [name for name in VESSEL if name in self.fields and self.value(name) is None]

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        try:
            self.leg(Vessel(), book)
        except InputError as error:
            yield from error.problems

    @classmethod
    def unknown(cls, name: str) -> str:
        if kinds := [kind for kind, inputs in LEGS.items() if name in inputs.fields]:
            return f"Only a {listed(kinds, 'or')} leg takes this."
        return super().unknown(name)


class StayLeg(LegInputs):
    days = Days("Days", 0, LAST_DAY)

    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return Leg(STAY, self.days, self.name or KINDS[self.kind])


class MovingLeg(LegInputs):
    distance = Passage("Distance", hint="Miles, nm, km, or port to port")
    track = TrackField("Its line on the chart").optional()

    def travelled(self, way: Way) -> Leg:
        miles, _, route = self.distance
        if route:
            return Leg(way, miles, self.name or route_title(route), route.points)
        return Leg(way, miles, self.name or KINDS[self.kind], self.track or ())


class SailLeg(ShipWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.ship_way(vessel, None, book))

    def idle(self, book: Rulebook) -> Idle:
        return self.idle_under_sail()


class GalleyLeg(GalleyWayInputs, SailLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.galley_way(vessel, book))


class RiverLeg(BoatWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.boat_way(vessel))

    def idle(self, book: Rulebook) -> Idle:
        return self.idle_aboard()


class PaceLeg(PaceWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.pace_way())

    def idle(self, book: Rulebook) -> Idle:
        return self.idle_on_the_road()


LEGS: dict[str, type[LegInputs]] = {
    "sail": SailLeg,
    "galley": GalleyLeg,
    "river": RiverLeg,
    "pace": PaceLeg,
    "stay": StayLeg,
}


def leg_inputs(given: Mapping[Any, object], book: Rulebook) -> type[LegInputs]:
    field = LegInputs.fields["kind"]
    kind = next((value for key, value in given.items() if key_name(key) == "kind"), None)
    if not kind:
        raise InputError(Problem(f"Every leg needs a kind: {field.accepts(book)}.", "kind"))
    try:
        return LEGS[field.read(kind, book)]
    except InputError as error:
        raise InputError(*error.under("kind")) from None


def legs_field(least: int) -> Many[LegInputs]:
    return Many("Legs", list(LEGS.values()), least, MOST_LEGS, leg_inputs)
