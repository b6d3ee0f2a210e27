"""Each kind of leg as it is typed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self, cast

from travelrules.forms.drafts import Draft, without
from travelrules.forms.fields import Choice, Flag, Paragraph, Text
from travelrules.forms.inputs import Changes, Idle, Inputs, Many
from travelrules.inputs import ways
from travelrules.inputs.hulls import kind_of_hull
from travelrules.inputs.places import DistanceOrPlaces, TrackField
from travelrules.inputs.rivers import PublishedBoat
from travelrules.inputs.times import Days
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_building import build_leg, on_its_route, section_of
from travelrules.journeys.leg_plan import KINDS, LegPlan, identified
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.problems import InputError, Problem, problems_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import Vessel
from travelrules.text.keys import key_name
from travelrules.text.phrases import listed

OF_ITS_ROUTE = (
    *("title", "track", "origin", "destination", "rivers"),
    *("waters", "current", "direction", "wild", "terrain"),
)
"""The inputs that a route fills in, which say nothing of a way between two other places."""


class LegInputs(Inputs):
    kind = Choice("Kind", KINDS)
    name = Text("Name").narrow().optional()
    id = Text("Its identity").unoffered().optional()
    rest_of = Text("The leg that it resumes after a stay").unoffered().optional()

    @cached_property
    def plain(self) -> LegPlan:
        return self.as_value(LegPlan)

    def changed(self, changes: Changes) -> Self:
        """Returns a copy with these edits. A new kind, or new ends, drop what no longer applies."""
        texts = {**self.given, **changes}
        kind = leg_inputs(texts, self.book)
        new = kind.salvage(for_its_kind(texts, self.book), self.book)
        distance = new.plain.distance
        if "distance" in changes and self.plain.track and distance and distance.ends:
            new = kind.salvage(without(dict(new.given), *OF_ITS_ROUTE), self.book)
        return cast("Self", new).no_worse_than(self, changes)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from problems_aboard(self.plain, Vessel(), book)

    def idle(self, book: Rulebook) -> Idle:
        return idle_on_its_route(self.plain, book)

    @classmethod
    def unknown(cls, name: str) -> str:
        if kinds := [
            kind for kind, inputs in LEGS.items() if inputs.name_of(name) in inputs.fields
        ]:
            return f"Only a {listed(kinds, 'or')} leg takes this."
        return super().unknown(name)


class StayLeg(LegInputs):
    days = Days("Days", 0, LAST_DAY)


class MovingLeg(LegInputs):
    distance = DistanceOrPlaces("Distance", hint="Miles, nm, km, or place to place")
    hired = Flag("Hired, and not our own", hint="We go as passengers")
    track = TrackField("Its line on the chart").optional()
    title = Text("What its route calls it").unoffered().optional()
    origin = Text("Where it starts").unoffered().optional()
    destination = Text("Where it ends").unoffered().optional()
    rivers = Paragraph("The rivers that it follows").unoffered().optional()


class SailLeg(ways.ShipWayInputs, MovingLeg):
    pass


class GalleyLeg(ways.GalleyWayInputs, MovingLeg):
    pass


class RiverLeg(ways.BoatWayInputs, PublishedBoat, MovingLeg):
    pass


class PaceLeg(ways.PaceWayInputs, ways.PublishedPace, MovingLeg):
    pass


LEGS: dict[str, type[LegInputs]] = {
    "sail": SailLeg,
    "galley": GalleyLeg,
    "river": RiverLeg,
    "pace": PaceLeg,
    "stay": StayLeg,
}


def leg_inputs(given: Mapping[Any, object], book: Rulebook) -> type[LegInputs]:
    """Returns the inputs for the kind of leg that is given."""
    field = LegInputs.fields["kind"]
    kind = next((value for key, value in given.items() if key_name(key) == "kind"), None)
    if not kind:
        raise InputError(Problem(f"Every leg needs a kind: {field.accepts(book)}.", "kind"))
    try:
        return LEGS[field.read(kind, book)]
    except InputError as error:
        raise InputError(*error.under("kind")) from None


def for_its_kind(texts: Changes, book: Rulebook) -> Changes:
    """Returns those of a leg's texts that its kind takes. A horse is no `hull` for a river leg."""
    inputs, hull_is_for = leg_inputs(texts, book), kind_of_hull(texts.get("hull"), book)
    unfit = ["hull"] if hull_is_for and LEGS[hull_is_for] is not inputs else []
    return {name: texts[name] for name in inputs.fields if name in texts and name not in unfit}


def problems_aboard(leg: LegPlan, vessel: Vessel, book: Rulebook) -> list[Problem]:
    return problems_of(lambda: build_leg(leg, vessel, book))


def idle_on_its_route(leg: LegPlan, book: Rulebook) -> Idle:
    """Yields the inputs that have no effect on a leg, given any two places that it runs between."""
    if section := section_of(leg, book):
        yield ["waters", "direction"] if section.direction else ["waters"], "the route sets it"
    yield from ways.idle_on(on_its_route(leg, book), book)


def by_identity(legs: Sequence[LegInputs]) -> dict[str | None, LegInputs]:
    """Returns typed legs by the identities that their plain values get."""
    plain = identified(each.plain for each in legs)
    return {leg.id: each for leg, each in zip(plain, legs, strict=True)}


class Legs(Many[LegInputs]):
    """A list of legs of any kinds. A leg's identity is its number, unless it has another."""

    def __init__(self, least: int = 0) -> None:
        super().__init__("Legs", LegInputs, MOST_LEGS, least)

    def inputs_of(self, item: Mapping[Any, object], book: Rulebook) -> type[LegInputs]:
        return leg_inputs(item, book)

    def plain(self, value: Sequence[LegInputs]) -> tuple[LegPlan, ...]:
        return identified(each.plain for each in value)

    def rewrite(
        self, plain: Iterable[Any], book: Rulebook, like: Sequence[LegInputs] | None
    ) -> Any:
        typed = by_identity(like or ())
        return [
            leg_tree(leg._replace(id=None) if leg.id == str(at) else leg, book, typed.get(leg.id))
            for at, leg in enumerate(plain, 1)
        ]


def leg_tree(leg: LegPlan, book: Rulebook, like: Inputs | None = None) -> Draft:
    return LEGS[leg.kind].written(leg, book, like)
