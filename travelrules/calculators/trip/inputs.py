"""The front page's inputs, and the voyage that they describe."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import cast

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Choice, Paragraph, Text
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs.charms import CharmsAsText
from travelrules.inputs.legs import KINDS, LEGS
from travelrules.inputs.places import DistanceOrPlaces, PlaceField
from travelrules.inputs.plan import Plan
from travelrules.inputs.rivers import CHANNEL
from travelrules.inputs.ships import USUAL_GALLEY, galley_names
from travelrules.inputs.times import WholeDays
from travelrules.inputs.travellers import Traveller, route_between
from travelrules.inputs.ways import (
    CAPTAIN,
    VESSEL,
    BoatWayInputs,
    GalleyWayInputs,
    PaceWayInputs,
)
from travelrules.journeys.geography import Place
from travelrules.journeys.routes import Going, Route
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook

LONGEST_REACH_DAYS = 425
WHERE = ("from", "to", "distance", "days")
SET_BY_A_ROUTE = ("waters", "current", "direction")
ABOARD = {"sail": (*VESSEL, "picked"), "galley": (*VESSEL, "picked"), "river": CAPTAIN, "pace": ()}
"""The inputs that belong to the voyage's vessel, by the kind of leg."""


def hulls(book: Rulebook) -> dict[str, str]:
    return {
        "sail": "Sailing ship",
        **galley_names(book),
        "river": "River boat",
        "pace": "Fixed pace",
    }


def kind_of_trip(kind: str | None, hull: str, ship: str | None) -> str:
    if kind:
        return kind
    return hull if hull in LEGS and not (hull == "sail" and ship) else "galley"


class Where(Inputs):
    from_ = PlaceField("From").optional()
    to = PlaceField("To").optional()
    distance = DistanceOrPlaces("Distance", hint="Miles, nm or km").optional()
    days = WholeDays(
        "Or days under way", 1, LONGEST_REACH_DAYS, hint="How far could she get?"
    ).optional()
    hull = Choice("Kind of vessel", hulls, "sail")
    kind = Choice("Kind of leg", {k: v for k, v in KINDS.items() if k != "stay"}).optional()
    name = Text("Name").optional()
    charms = CharmsAsText("Charms").unoffered().optional()
    own_ways = Paragraph("How she went before other ways were tried").unoffered().optional()


class TripInputs(GalleyWayInputs, BoatWayInputs, PaceWayInputs, Where):
    @property
    def leg_kind(self) -> str:
        return kind_of_trip(self.kind, self.hull, self.ship)

    @property
    def going(self) -> Going:
        return cast("Going", {"pace": self.over, "river": "river"}.get(self.leg_kind, "water"))

    @property
    def ends(self) -> tuple[Place, Place] | None:
        if self.distance:
            return self.distance.ends
        return (self.from_, self.to) if self.from_ and self.to else None

    @cached_property
    def route(self) -> Route | None:
        return route_between(*self.ends, self.going, self.book) if self.ends else None

    @cached_property
    def plan(self) -> Plan:
        """With no route, it has one leg."""
        return self.plan_along(self.route)

    @cached_property
    def _vessel_and_leg(self) -> tuple[Draft, Draft]:
        """Its ship and captain become the voyage's vessel, and the rest goes to each leg."""
        kind = self.leg_kind
        takes = [name for name in LEGS[kind].fields if name in self.fields and name != "kind"]
        leg = {name: self.given[name] for name in takes if self.is_set(name, self.book)}
        if kind == "galley":
            leg["ship"] = self.ship or (USUAL_GALLEY if self.hull in LEGS else self.hull)
        vessel = {name: leg.pop(name) for name in ABOARD[kind] if name in leg}
        if self.charms:
            vessel["charms"] = self.given["charms"]
        return vessel, {"kind": kind, **leg}

    @property
    def traveller(self) -> Traveller:
        _, leg = self._vessel_and_leg
        left_out = (*SET_BY_A_ROUTE, *WHERE, *CHANNEL, "name")
        means = {name: text for name, text in leg.items() if name not in left_out}
        return Traveller(self.going, means, on_a_river={k: leg[k] for k in CHANNEL if k in leg})

    def plan_along(self, found: Route | None) -> Plan:
        vessel, leg = self._vessel_and_leg
        draft: Draft
        if found is None:
            # A leg must have a length, though "how far?" has no use for one.
            draft = {"legs": [{**leg, "distance": "1" if self.ends else leg.get("distance", "1")}]}
        else:
            draft = {"legs": self.traveller.legs_along(found, self.book), "map": found.on.identity}
        try:
            return Plan.read({"vessel": vessel, **draft}, self.book)
        except InputError as error:
            own = (each._replace(path=each.path.rpartition(".")[2]) for each in error.problems)
            raise InputError(*dict.fromkeys(own)) from None

    def unused(self, has_route: bool) -> list[str]:
        """The inputs that would have no effect, even while the places are unknown."""
        if self.leg_kind in ("river", "pace"):
            idle = self.idle_aboard() if self.leg_kind == "river" else self.idle_at_a_pace()
            return [name for names, _ in idle for name in names]
        on_each = (self.copy_of(self, {"waters": each}) for each in self._waters(has_route))
        first, *others = (
            [name for names, _ in each.idle_under_sail() for name in names] for each in on_each
        )
        return [name for name in first if all(name in each for each in others)]

    def _waters(self, has_route: bool) -> set[str]:
        """Those that her own ship may sail."""
        if not (has_route or self.ends):
            return {self.waters}
        with suppress(InputError):
            sections = self.route.sections if self.route else ()
            if afloat := {each.kind for each in sections if each.is_afloat}:
                return set(afloat)
        return {"sea", "river"}

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        asked = [name for name in ("to", "distance", "days") if self.value(name)]
        if len(asked) > 1 or (self.distance and self.from_):
            yield Problem("Give two places, a distance or a number of days: one only.", asked[-1])
        elif self.to and not self.from_:
            yield Problem("Name the place that she sets out from.", "from")
        elif self.from_ and not asked:
            yield Problem("Name the place that she is bound for.", "to")
        elif not asked:
            yield Problem("Enter a distance, two places, or a number of days.", "distance")
        else:
            try:
                self.plan.voyage()
            except InputError as error:
                yield from (each._replace(path=each.path or asked[0]) for each in error.problems)

    def idle(self, book: Rulebook) -> Idle:
        kind = self.leg_kind
        vessel = "galley" if kind == "galley" else hulls(book)[kind].lower()
        others = [name for name in self.fields if name not in (*LEGS[kind].fields, *Where.fields)]
        yield others, f"a {vessel} has no use for it"
        if self.ends or self.from_:
            # What the list of vessels fills in for a bare distance is no fault.
            usual: Draft = {"current": book.number("ports.routes.current")}
            usual |= {"waters": "river"} if kind == "pace" else {}
            yield (
                [each for each in SET_BY_A_ROUTE if self.value(each) != usual.get(each)],
                "the route sets it",
            )
        own_legs = [
            {name: reason for names, reason in reversed(list(leg.idle(book))) for name in names}
            for leg in self.plan.legs
            if not leg.value("hired")
        ]
        for name, reason in own_legs[0].items() if own_legs else ():
            is_for_rivers = self.days and self.from_ and name in CHANNEL
            if all(name in each for each in own_legs) and not is_for_rivers:
                yield [name], reason
