"""Each kind of leg as it is typed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self, cast

from travelrules.forms.fields import Choice, Text
from travelrules.forms.inputs import Changes, Idle, Inputs, Many
from travelrules.inputs.places import NO_BOATS_AT_SEA, Passage, TrackField, route_title
from travelrules.inputs.ships import Vessel
from travelrules.inputs.times import Days
from travelrules.inputs.ways import (
    VESSEL,
    BoatWayInputs,
    GalleyWayInputs,
    PaceWayInputs,
    ShipWayInputs,
)
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.chart import port_at
from travelrules.journeys.legs.fixed import STAY
from travelrules.journeys.legs.leg import Leg, Way
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, ZERO
from travelrules.text.keys import key_name
from travelrules.text.phrases import listed

KINDS = {"sail": "Sail", "galley": "Galley", "river": "River", "pace": "Fixed pace", "stay": "Stay"}


class LegInputs(Inputs):
    kind = Choice("Kind", KINDS)
    name = Text("Name").optional()
    id = Text("Its identity").unoffered().optional()
    rest_of = Text("The leg that it takes up again, after she put in").unoffered().optional()

    @property
    def is_finished(self) -> bool:
        """It has all that a leg of its kind needs."""
        raise NotImplementedError

    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        raise NotImplementedError

    def playable(self, vessel: Vessel, book: Rulebook) -> Leg:
        """Whatever a house rule has made of it. One that is not finished takes no time."""
        if not self.is_finished:
            return Leg(STAY, ZERO, self.name or KINDS[self.kind])
        try:
            return self.leg(vessel, book)
        except InputError:
            assert isinstance(self, MovingLeg)
            plain = {"method": "dice", "distance": self.distance._replace(route=None)}
            return self.copy_of(self, plain).leg(vessel, book)

    def changed(self, changes: Changes) -> Self:
        """A change of kind drops what the new kind does not take."""
        new = cast("Self", make_leg({**self.given, **changes}, self.book))
        return new.no_worse_than(self, changes)

    def takes_from_vessel(self) -> list[str]:
        return [name for name in VESSEL if name in self.fields and self.value(name) is None]

    def for_another_vessel(self, vessel: Vessel) -> "LegInputs":
        """The same way, with nothing of our own ship or captain."""
        return self.copy_of(self, dict.fromkeys(VESSEL))

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        try:
            self.leg(Vessel(), book)
        except InputError as error:
            yield from error.problems

    @classmethod
    def unknown(cls, name: str) -> str:
        if kinds := [
            kind for kind, inputs in LEGS.items() if inputs.name_of(name) in inputs.fields
        ]:
            return f"Only a {listed(kinds, 'or')} leg takes this."
        return super().unknown(name)


class StayLeg(LegInputs):
    days = Days("Days", 0, LAST_DAY)

    @property
    def is_finished(self) -> bool:
        return self.days is not None

    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return Leg(STAY, self.days, self.name or KINDS[self.kind])


class MovingLeg(LegInputs):
    distance = Passage("Distance", hint="Miles, nm, km, or port to port")
    track = TrackField("Its line on the chart").optional()
    destination = Text("Where it ends, if not at a port on the chart").unoffered().optional()

    @property
    def is_finished(self) -> bool:
        return self.distance is not None

    def on_its_route(self, book: Rulebook) -> Self:
        """Two ports as its distance say what water it is on, as well as how long it is."""
        if self.distance.route is None:
            return self
        stretch, *others = self.distance.route.stretches
        if others:
            parts = listed(
                f"“{each.name}” ({MILES.show(each.miles)})" for each in (stretch, *others)
            )
            message = f"That way is several legs: {parts}. Add it as a route, or a leg at a time."
            raise InputError(Problem(message, "distance"))
        if self.kind == "river" and stretch.waters == "sea":
            raise InputError(Problem(NO_BOATS_AT_SEA, "distance"))
        water: dict[str, object] = {"waters": stretch.waters}
        if stretch.direction:
            current = self.value("current") or book.number("ports.routes.current")
            water |= {"direction": stretch.direction, "current": current}
        return self.copy_of(self, water)

    def idle_on_its_route(self) -> Idle:
        if route := self.distance.route:
            on_a_river = route.stretches[0].direction
            yield ["waters", "direction"] if on_a_river else ["waters"], "the route sets it"

    def travelled(self, way: Way) -> Leg:
        miles, _, route = self.distance
        track = route.points if route else self.track or ()
        title = self.name or (route_title(route) if route else KINDS[self.kind])
        port = port_at(track[-1], self.book) if track else None
        return Leg(way, miles, title, track, port.mid_sentence if port else self.destination)


class SailLeg(ShipWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.on_its_route(book).ship_way(vessel, None, book))

    def for_another_vessel(self, vessel: Vessel) -> LegInputs:
        kind = vessel.kind_of_leg(self.kind)
        return LEGS[kind].copy_of(self, {**dict.fromkeys(VESSEL), "kind": kind})

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_on_its_route()
        yield from self.on_its_route(book).idle_under_sail()


class GalleyLeg(GalleyWayInputs, SailLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.on_its_route(book).galley_way(vessel, book))


class RiverLeg(BoatWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.on_its_route(book).boat_way(vessel))

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_on_its_route()
        yield from self.on_its_route(book).idle_aboard()


class PaceLeg(PaceWayInputs, MovingLeg):
    @property
    def is_finished(self) -> bool:
        return super().is_finished and (self.speed, self.miles_per_day) != (None, None)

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


def make_leg(values: Changes, book: Rulebook) -> LegInputs:
    """From those of these values that its kind takes. It need not be finished."""
    kind = leg_inputs(values, book)
    return kind.salvage({name: values[name] for name in kind.fields if name in values}, book)


def identified(legs: Iterable[LegInputs]) -> tuple[LegInputs, ...]:
    """A leg with no identity of its own goes by its number."""
    by_identity: dict[str, LegInputs] = {}
    for number, leg in enumerate(legs, 1):
        identity = leg.id or str(number)
        while identity in by_identity:
            identity += "+"
        by_identity[identity] = leg if leg.id == identity else leg.copy_of(leg, {"id": identity})
    return tuple(by_identity.values())


def legs_field(least: int) -> Many[LegInputs]:
    return Many("Legs", list(LEGS.values()), least, MOST_LEGS, leg_inputs)
