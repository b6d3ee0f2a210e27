"""The front page's inputs, and the voyage that they describe."""

from collections.abc import Iterator

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Choice, Text
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs.legs import KINDS, LEGS
from travelrules.inputs.places import Passage, PortField, route_legs
from travelrules.inputs.plan import Plan
from travelrules.inputs.rivers import CHANNEL
from travelrules.inputs.ships import USUAL_GALLEY, galley_names
from travelrules.inputs.times import WholeDays
from travelrules.inputs.ways import (
    CAPTAIN,
    VESSEL,
    BoatWayInputs,
    GalleyWayInputs,
    PaceWayInputs,
)
from travelrules.journeys.chart import Port
from travelrules.journeys.legs.leg import Way
from travelrules.journeys.routes import Route, route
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
    from_ = PortField("From").optional()
    to = PortField("To").optional()
    distance = Passage("Distance", hint="Miles, nm or km").optional()
    days = WholeDays(
        "Or days under way", 1, LONGEST_REACH_DAYS, hint="How far could she get?"
    ).optional()
    hull = Choice("Kind of vessel", hulls, "sail")
    kind = Choice("Kind of leg", {k: v for k, v in KINDS.items() if k != "stay"}).optional()
    name = Text("Name").optional()


class TripInputs(GalleyWayInputs, BoatWayInputs, PaceWayInputs, Where):
    @property
    def leg_kind(self) -> str:
        return kind_of_trip(self.kind, self.hull, self.ship)

    @property
    def ports(self) -> tuple[Port, Port] | None:
        if self.distance and (typed := self.distance.route):
            return typed.start, typed.end
        return (self.from_, self.to) if self.from_ and self.to else None

    def route(self, book: Rulebook) -> Route | None:
        return route(*self.ports, book) if self.ports else None

    @property
    def galley(self) -> str:
        return self.ship or (USUAL_GALLEY if self.hull in LEGS else self.hull)

    def voyage_draft(self, found: Route | None, book: Rulebook) -> Draft:
        """Its ship and captain become the voyage's vessel, and the rest goes to each leg."""
        kind = self.leg_kind
        takes = [name for name in LEGS[kind].fields if name in self.fields and name != "kind"]
        given = {name: self.given[name] for name in takes if self.is_set(name, book)}
        if kind == "galley":
            given["ship"] = self.galley
        vessel = {name: given.pop(name) for name in ABOARD[kind] if name in given}
        if found is None:
            # A leg must have a length, though "how far?" has no use for one.
            return {"vessel": vessel, "legs": [{"kind": kind, "distance": "1", **given}]}
        on_a_river = {
            name: text
            for name, text in given.items()
            if name not in (*SET_BY_A_ROUTE, *WHERE, "name")
        }
        at_sea = {name: text for name, text in on_a_river.items() if name not in CHANNEL}
        legs = route_legs(found, kind, book)
        return {
            "vessel": vessel,
            "legs": [leg | (on_a_river if "direction" in leg else at_sea) for leg in legs],
        }

    def way(self, book: Rulebook) -> Way:
        """How she travels when she has no route."""
        return self.plan(None, book).voyage().legs[0].way

    def plan(self, found: Route | None, book: Rulebook) -> Plan:
        try:
            return Plan.read(self.voyage_draft(found, book), book)
        except InputError as error:
            own = (each._replace(path=each.path.rpartition(".")[2]) for each in error.problems)
            raise InputError(*dict.fromkeys(own)) from None

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        asked = [name for name in ("to", "distance", "days") if self.value(name)]
        if len(asked) > 1 or (self.distance and self.from_):
            yield Problem("Give two ports, a distance or a number of days: one only.", asked[-1])
        elif self.to and not self.from_:
            yield Problem("Name the port that she sails from.", "from")
        elif self.from_ and not asked:
            yield Problem("Name the port that she is bound for.", "to")
        elif not asked:
            yield Problem("Enter a distance, two ports, or a number of days.", "distance")
        elif self.to and self.to == self.from_:
            yield Problem("Name two different ports.", "to")
        else:
            try:
                self.plan(self.route(book), book)
            except InputError as error:
                yield from error.problems

    def idle(self, book: Rulebook) -> Idle:
        kind, found = self.leg_kind, self.route(book)
        vessel = "galley" if kind == "galley" else hulls(book)[kind].lower()
        others = [name for name in self.fields if name not in (*LEGS[kind].fields, *Where.fields)]
        yield others, f"a {vessel} has no use for it"
        if found:
            agrees = self.current == book.number("ports.routes.current")
            yield ["waters", "direction"] if agrees else SET_BY_A_ROUTE, "the route sets it"
        first, *rest = (
            {name: reason for names, reason in reversed(list(leg.idle(book))) for name in names}
            for leg in self.plan(found, book).legs
        )
        for name, reason in first.items():
            if all(name in each for each in rest):
                yield [name], reason
