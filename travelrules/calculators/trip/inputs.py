"""The front page's inputs, and the voyage that they describe."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from travelrules.forms.fields import Choice, Flag, Text
from travelrules.forms.inputs import Idle, first_reasons
from travelrules.inputs.charms import CharmsAsText
from travelrules.inputs.hulls import (
    HullInputs,
    boat_names,
    galley_names,
    kind_of_hull,
    pace_names,
    ship_names,
)
from travelrules.inputs.legs import LEGS, leg_tree
from travelrules.inputs.places import ELSEWHERE, DistanceOrPlaces, StopsField, TripEndField
from travelrules.inputs.plan import PlanInputs
from travelrules.inputs.rivers import CHANNEL
from travelrules.inputs.times import WholeDays
from travelrules.inputs.ways import BoatWayInputs, GalleyWayInputs, PaceWayInputs, idle_on
from travelrules.journeys.leg_plan import KINDS, ROWING_BOAT, LegPlan
from travelrules.journeys.lengths import Length
from travelrules.journeys.plan import Plan
from travelrules.journeys.travellers import Traveller, going_of, route_between
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY, VESSEL, Vessel
from travelrules.text.keys import bare_words
from travelrules.world.geography import Place
from travelrules.world.routes import Going, Hiring, NoRoute
from travelrules.world.sections import Route

LONGEST_REACH_DAYS = 425
WHERE = ("from", "to", "via", "hire", "distance", "days")
SET_BY_A_ROUTE = ("waters", "current", "direction", "wild", "terrain")
HULLS = {"sail": "Sailing ship", "river": ROWING_BOAT, "pace": "Fixed pace"}
LEFT_BY_ANOTHER_WAY = (*CAPTAIN, "climate", "prevailing", "wind")
"""Inputs that are kept, with no warning, while the user tries a way that does not use them."""


def hulls(book: Rulebook) -> dict[str, str]:
    return HULLS | galley_names(book) | ship_names(book) | boat_names(book) | pace_names(book)


class HullChoice(Choice):
    """The kind of vessel on a trip. `river boat` is another name for the rowing boat."""

    def parse(self, text: str, book: Rulebook) -> str:
        return "river" if bare_words(text) == "river boat" else super().parse(text, book)


class Where(HullInputs):
    from_ = TripEndField("From").optional()
    to = TripEndField("To").optional()
    via = StopsField("By way of").optional()
    hire = Flag("Hire a ship or horses wherever that is quicker")
    distance = DistanceOrPlaces("Distance", hint="Miles, nm or km").optional()
    days = WholeDays(
        "Or days under way", 1, LONGEST_REACH_DAYS, hint="How far could you get?"
    ).optional()
    hull = HullChoice("Kind of vessel", hulls, "sail")
    kind = Choice("Kind of leg", {k: v for k, v in KINDS.items() if k != "stay"}).optional()
    name = Text("Name").optional()
    charms = CharmsAsText()

    @classmethod
    def own_hull(cls, kind: str) -> str:
        return kind


class TripInputs(GalleyWayInputs, BoatWayInputs, PaceWayInputs, Where):
    @cached_property
    def leg_kind(self) -> str:
        """The kind of leg that `kind`, `hull` and `ship` ask for."""
        if self.kind or self.hull in ("river", "pace"):
            return self.kind or self.hull
        if (published := kind_of_hull(self.hull, self.book)) in ("river", "pace"):
            return published
        return "galley" if self.ship or self.hull in galley_names(self.book) else "sail"

    @cached_property
    def vessel(self) -> Vessel:
        """The ship, the captain and the Charms, which become the voyage's vessel."""
        kind, book = self.leg_kind, self.book
        hull = self.hull if self.hull in ship_names(book) else None
        published = Vessel(hull=hull, charms=self.charms)
        vessel = self.as_value(LegPlan, kind=kind).with_its_own(published)
        if kind != "galley" or self.ship:
            return vessel
        return vessel._replace(ship=self.hull if self.hull in galley_names(book) else USUAL_GALLEY)

    @cached_property
    def leg(self) -> LegPlan:
        """The leg, built from every input of its kind that is not part of the vessel."""
        kind = self.leg_kind
        hull = self.hull if kind_of_hull(self.hull, self.book) == kind else None
        taken = (each.attribute for each in LEGS[kind].fields.values())
        typed = self.as_value(LegPlan, kind=kind, hull=hull).without(VESSEL)
        return LegPlan(typed.kind).taking(typed, taken)

    @property
    def going(self) -> Going:
        return going_of(self.leg, self.book)

    @property
    def elsewhere(self) -> Place | None:
        """The end that no chart holds, if either is such a place."""
        return next((at for at in (self.to, self.from_) if at and at.map == ELSEWHERE), None)

    @property
    def stops(self) -> tuple[Place, ...]:
        """Every place from the first to the last, or none if the trip is not between places."""
        named = self.from_ and self.to and (self.from_, self.to)
        ends = self.distance.ends if self.distance else named
        return (ends[0], *(self.via or ()), ends[1]) if ends and not self.elsewhere else ()

    @property
    def is_a_voyage(self) -> bool:
        """Whether the trip has an end that can be reached, so that it can be planned or played."""
        return not (self.days or self.elsewhere or (self.stops and self.route is None))

    def way_there(self) -> Route | None:
        """Returns the route through the stops, if any. Raises `NoRoute` if no way joins them."""
        hiring: Hiring = "if quicker" if self.hire else "if needed"
        return route_between(self.stops, self.going, self.book, hiring) if self.stops else None

    @cached_property
    def route(self) -> Route | None:
        with suppress(NoRoute):
            return self.way_there()
        return None

    @cached_property
    def plan(self) -> PlanInputs:
        """The trip as a voyage's plan. With no route, it has one leg."""
        return self.plan_along(self.route)

    def plan_along(self, found: Route | None) -> PlanInputs:
        """Returns a plan for this traveller along a route, in the user's own spelling."""
        if found is None:
            # A leg must have a length, though "how far?" has no use for one.
            distance = self.distance if self.distance and not self.stops else Length(Fraction(1))
            plan = Plan((self.leg._replace(distance=distance),), self.vessel)
        else:
            on_a_river = self.leg.without((*SET_BY_A_ROUTE, "distance", "name"))
            at_sea = on_a_river.without(each.replace("-", "_") for each in CHANNEL)
            legs = Traveller(self.going, at_sea, on_a_river).legs_along(found, self.book)
            plan = Plan(tuple(legs), self.vessel, map=found.on.identity or None)
        try:
            typed = [leg_tree(leg, self.book, self) for leg in plan.legs]
            return PlanInputs.read(PlanInputs.written(plan, self.book, legs=typed), self.book)
        except InputError as error:
            own = (each._replace(path=each.name) for each in error.problems)
            raise InputError(*dict.fromkeys(own)) from None

    def unused(self, has_route: bool) -> list[str]:
        """Returns the inputs that would have no effect, even while the places are unknown."""
        waters = {self.waters}
        if self.leg.is_by_ship and (has_route or self.stops):
            waters = {"sea", "river"}
            with suppress(InputError):
                sections = self.route.sections if self.route else ()
                waters = {each.kind for each in sections if each.is_afloat} or waters
        return list(_idle_on_all([self.leg._replace(waters=each) for each in waters], self.book))

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        asked = [name for name in ("to", "distance", "days") if self.value(name)]
        if len(asked) > 1 or (self.distance and self.from_):
            yield Problem("Give two places, a distance or a number of days: one only.", asked[-1])
        elif self.to and not self.from_:
            yield Problem("Name the place that you set out from.", "from")
        elif self.from_ and not asked:
            yield Problem("Name the place that you are bound for.", "to")
        elif self.via and not (self.stops or self.elsewhere):
            yield Problem("A stop needs a place to start from, and one to end at.", "via")
        elif not asked:
            yield Problem("Enter a distance, two places, or a number of days.", "distance")
        else:
            try:
                self.plan.voyage()
            except InputError as error:
                yield from (each._replace(path=each.path or asked[0]) for each in error.problems)

    def idle(self, book: Rulebook) -> Idle:
        if self.elsewhere:
            return
        kind = self.leg_kind
        vessel = {"galley": "galley", "river": "boat"}.get(kind) or HULLS[kind].lower()
        taken = {*LEGS[kind].fields, *Where.fields, *LEFT_BY_ANOTHER_WAY}
        taken -= {"charms"} if kind == "pace" else set()
        yield [name for name in self.fields if name not in taken], f"a {vessel} has no use for it"
        if not self.stops:
            yield ["hire"], "there is no route to choose"
        if self.stops or self.from_:
            # Do not warn about values that the vessel picker filled in for a bare distance.
            usual: dict[str, object] = {"current": book.number("ports.routes.current")}
            typed = [each for each in SET_BY_A_ROUTE if self.value(each) != usual.get(each)]
            yield typed, "the route sets it"
        own_legs = [leg for leg in self.plan.plain.legs if not leg.hired]
        for name, reason in _idle_on_all(own_legs, book).items():
            is_for_rivers = self.days and self.from_ and name in CHANNEL
            if not is_for_rivers:
                yield [name], reason


def _idle_on_all(legs: list[LegPlan], book: Rulebook) -> dict[str, str]:
    """Returns the inputs that have no effect on any of these legs, each with the first reason."""
    idle = [first_reasons(idle_on(leg, book)) for leg in legs]
    first = idle[0] if idle else {}
    return {name: reason for name, reason in first.items() if all(name in each for each in idle)}
