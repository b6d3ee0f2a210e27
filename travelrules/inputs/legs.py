"""Each kind of leg as it is typed."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Self, cast

from travelrules.forms.fields import Choice, Flag, Paragraph, Text
from travelrules.forms.inputs import Changes, Idle, Inputs, Many
from travelrules.inputs.distances import Length
from travelrules.inputs.places import DistanceOrPlaces, TrackField
from travelrules.inputs.ships import Vessel
from travelrules.inputs.times import Days
from travelrules.inputs.travellers import ground_of, no_way_between
from travelrules.inputs.ways import (
    VESSEL,
    BoatWayInputs,
    GalleyWayInputs,
    PaceWayInputs,
    ShipWayInputs,
)
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.gazetteer import place_at
from travelrules.journeys.geography import LineKind
from travelrules.journeys.legs.fixed import STAY, Pace
from travelrules.journeys.legs.leg import Leg, Way
from travelrules.journeys.routes import OWN_LINES, Going, Route, Section, route
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm, switchable
from travelrules.rules.units import MILES, ZERO
from travelrules.text.keys import key_name
from travelrules.text.phrases import listed

KINDS = {"sail": "Sail", "galley": "Galley", "river": "River", "pace": "Fixed pace", "stay": "Stay"}


class LegInputs(Inputs):
    kind = Choice("Kind", KINDS)
    name = Text("Name").narrow().optional()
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
            plain = {"method": "dice", "distance": self.length(book)}
            return self.copy_of(self, plain).leg(vessel, book)

    def changed(self, changes: Changes) -> Self:
        """A change of kind drops what the new kind does not take."""
        new = cast("Self", make_leg({**self.given, **changes}, self.book))
        return new.no_worse_than(self, changes)

    def unused(self) -> list[str]:
        """The inputs that would have no effect, even if it is not finished."""
        try:
            return [name for names, _ in self.idle(self.book) for name in names]
        except InputError:
            return []

    def set_by_its_route(self) -> dict[str, object]:
        try:
            return self.ground(self.book)
        except InputError:
            return {}

    def ground(self, book: Rulebook) -> dict[str, object]:
        """The inputs that its two places set, as text."""
        return {}

    def takes_from_vessel(self) -> list[str]:
        return [name for name in VESSEL if name in self.fields and self.value(name) is None]

    def for_another_vessel(self, vessel: Vessel) -> "LegInputs":
        """The same way, with nothing of our own ship or captain."""
        return self.variant(**dict.fromkeys(VESSEL))

    def variant(self, **values: str | None) -> "LegInputs":
        """A copy with these values. It is kept, since each played day asks for the same again."""
        made: dict[object, LegInputs] = vars(self).setdefault("variants", {})
        if (key := tuple(values.items())) not in made:
            made[key] = LEGS[values.get("kind") or self.kind].copy_of(self, values)
        return made[key]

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
    distance = DistanceOrPlaces("Distance", hint="Miles, nm, km, or place to place")
    hired = Flag("Hired, and not our own")
    track = TrackField("Its line on the chart").optional()
    origin = Text("Where it starts").unoffered().optional()
    destination = Text("Where it ends").unoffered().optional()
    rivers = Paragraph("The rivers that it follows").unoffered().optional()

    @property
    def is_finished(self) -> bool:
        return self.distance is not None

    @property
    def going(self) -> Going:
        return "river" if self.kind == "river" else "water"

    def takes_from_vessel(self) -> list[str]:
        return [] if self.hired else super().takes_from_vessel()

    def aboard(self, vessel: Vessel) -> Vessel:
        return Vessel() if self.hired else vessel

    def route(self, book: Rulebook) -> Route | None:
        return route(*self.distance.ends, self.going, book) if self.distance.ends else None

    def length(self, book: Rulebook) -> Length:
        found = self.route(book)
        return Length(Fraction(found.miles)) if found else self.distance._replace(ends=None)

    def section(self, book: Rulebook) -> Section | None:
        """Two places as its distance say what it travels on, as well as how long it is."""
        if not (self.distance and self.distance.ends):
            return None
        if not ((found := self.route(book)) and found.sections):
            raise InputError(Problem(no_way_between(*self.distance.ends), "distance"))
        first, *others = found.sections
        if others:
            parts = listed(f"“{each.name}” ({MILES.show(each.miles)})" for each in found.sections)
            message = f"That way is several legs: {parts}. Add it as a route, or a leg at a time."
            raise InputError(Problem(message, "distance"))
        if first.kind not in OWN_LINES[self.going]:
            message = f"That way is by {first.kind}, where this leg cannot go. Add it as a route."
            raise InputError(Problem(message, "distance"))
        return first

    def ground(self, book: Rulebook) -> dict[str, object]:
        if (section := self.section(book)) is None:
            return {}
        ground = {"waters": "sea", **ground_of(section, self.kind, book)}
        if "current" in ground and self.value("current"):
            del ground["current"]
        return {name: text for name, text in ground.items() if name in self.fields}

    def on_its_route(self, book: Rulebook) -> Self:
        values = {
            name: self.fields[name].read(text, book) for name, text in self.ground(book).items()
        }
        return self.copy_of(self, values) if values else self

    def idle_on_its_route(self, book: Rulebook) -> Idle:
        yield list(self.ground(book).keys() & {"waters", "direction"}), "the route sets it"

    def travelled(self, way: Way, vessel: Vessel, book: Rulebook) -> Leg:
        title, track, rivers = KINDS[self.kind], self.track or (), (self.rivers or "").split(", ")
        first, last = (place_at(track[at], book) if track else None for at in (0, -1))
        if (section := self.section(book)) and self.distance.ends:
            (first, last), track, rivers = self.distance.ends, section.points, [*section.rivers]
            title = f"{first.name} to {last.mid_sentence}"
        # Names that were written for a track do not outlast two places typed in its stead.
        origin, destination = (None, None) if section else (self.origin, self.destination)
        is_wild = isinstance(way, Pace) and way.is_wild
        return Leg(
            way,
            self.length(book).miles,
            self.name or title,
            track,
            cast("LineKind", "trail" if way.setting == "road" and is_wild else way.setting),
            origin or (first.name if first else None),
            destination or (last.name if last else None),
            tuple(filter(None, rivers)),
            self.hired,
            charms=() if self.hired else _of_use(switchable(vessel.charms, book), way, book),
        )


def _of_use(charms: Iterable[Charm], way: Way, book: Rulebook) -> tuple[Charm, ...]:
    return tuple(each for each in charms if way.charmed([each], book) != way)


class SailLeg(ShipWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        way = self.on_its_route(book).ship_way(self.aboard(vessel), None, book)
        return self.travelled(way, vessel, book)

    def for_another_vessel(self, vessel: Vessel) -> LegInputs:
        kind = self.aboard(vessel).kind_of_leg(self.kind)
        return self.variant(**dict.fromkeys(VESSEL), kind=kind)

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_on_its_route(book)
        yield from self.on_its_route(book).idle_under_sail()


class GalleyLeg(GalleyWayInputs, SailLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        way = self.on_its_route(book).galley_way(self.aboard(vessel), book)
        return self.travelled(way, vessel, book)


class RiverLeg(BoatWayInputs, MovingLeg):
    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        way = self.on_its_route(book).boat_way(self.aboard(vessel), book)
        return self.travelled(way, vessel, book)

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_on_its_route(book)
        yield from self.on_its_route(book).idle_aboard()


class PaceLeg(PaceWayInputs, MovingLeg):
    @property
    def is_finished(self) -> bool:
        return super().is_finished and (self.speed, self.miles_per_day) != (None, None)

    @property
    def going(self) -> Going:
        return cast("Going", self.over)

    def leg(self, vessel: Vessel, book: Rulebook) -> Leg:
        return self.travelled(self.on_its_route(book).pace_way(book), vessel, book)

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_on_its_route(book)
        yield from self.idle_at_a_pace()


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
        by_identity[identity] = leg if leg.id == identity else leg.variant(id=identity)
    return tuple(by_identity.values())


def legs_field(least: int) -> Many[LegInputs]:
    return Many("Legs", list(LEGS.values()), least, MOST_LEGS, leg_inputs)
