"""A voyage's plan as it is typed, with its rival."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Self

from travelrules.forms.fields import Flag, Text, Whole
from travelrules.forms.inputs import Group, Idle, Inputs
from travelrules.inputs.legs import LEGS, Legs, problems_aboard
from travelrules.inputs.ships import NamedVessel
from travelrules.inputs.times import DateField, DayOrDate, Days
from travelrules.inputs.ways import PaceInputs
from travelrules.journeys.calendar import LAST_DAY, Date, show_date
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.plan import Plan
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.journeys.voyage import LARGEST_SEED, Voyage
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import VESSEL, Vessel
from travelrules.text.phrases import show


class RivalInputs(Inputs):
    name = Text("Her name").optional()
    hunts = Flag("She hunts us, along our own course")
    head_start = Days(
        "Head start", -LAST_DAY, LAST_DAY, hint="In days; -3 if she leaves 3 after you"
    ).optional()
    vessel = Group("Her vessel", NamedVessel)
    pace = Group("Or her pace, if she rides or flies", PaceInputs).optional()
    on_our_route = Flag("Her legs say only how she travels ours").unoffered()
    legs = Legs()

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        inputs = super().salvage(given, book)
        if inputs.on_our_route:
            # The rival takes its distances from our legs, so its own may be missing.
            inputs.problems = [each for each in inputs.problems if not each.missing]
        return inputs

    @property
    def plain(self) -> RivalPlan:
        return self.as_value(RivalPlan)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.hunts and (self.head_start or 0) > 0:
            message = "A hunter starts behind you. Write a minus: -3 is three days behind."
            yield Problem(message, "head-start")
        if self.hunts and self.legs:
            yield Problem("A hunter follows your course, so she has no legs of her own.", "hunts")

    def idle(self, book: Rulebook) -> Idle:
        if self.on_our_route:
            yield ["legs"], ""


class PlanInputs(Inputs):
    name = Text("Voyage name").optional()
    depart = DateField[Date]("Departure date", hint="Like 7 Ascending Water 768").optional()
    deadline = DayOrDate("Deadline", hint="A day number or a date").optional()
    vessel = Group("Vessel", NamedVessel)
    legs = Legs(least=1)
    rival = Group("Rival", RivalInputs).optional()
    seed = Whole(
        "Dice seed", 0, LARGEST_SEED, hint="The same number rolls the same dice"
    ).optional()
    map = Text("The map that its tracks are on, if not the chart").unoffered().optional()

    @cached_property
    def plain(self) -> Plan:
        return self.as_value(Plan)

    def voyage(self) -> Voyage:
        return self.plain.voyage(self.book)

    @classmethod
    def unknown(cls, name: str) -> str:
        if NamedVessel.name_of(name) in NamedVessel.fields:
            return "This belongs under “vessel”, or inside a leg."
        if any(kind.name_of(name) in kind.fields for kind in LEGS.values()):
            return "This belongs inside a leg: put it under that leg's “kind”, indented the same."
        return super().unknown(name)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        plan = self.plain
        if clash := _clash_of_dates(plan, book):
            yield Problem(clash, "deadline")
        yield from _misfits(plan.legs, plan.vessel, "legs", book)
        if rival := plan.rival:
            path = "legs" if rival.shares_our_route else "rival.legs"
            yield from _misfits(rival.route(plan.legs, plan.map, book), rival.vessel, path, book)

    def idle(self, book: Rulebook) -> Idle:
        plan = self.plain
        yield from _not_taken(plan.legs, "vessel")
        # A hunter keeps her ship while she hires, for a later leg or journey.
        if plan.rival and not plan.rival.hunts:
            yield from _not_taken(plan.rival.route(plan.legs, plan.map, book), "rival.vessel")


def _clash_of_dates(plan: Plan, book: Rulebook) -> str:
    """Says what is wrong between a departure and a deadline, in words that suit either's box."""
    if not isinstance(plan.deadline, Date):
        return ""
    if plan.depart is None or (day := plan.deadline_day(book)) is None:
        return "The deadline is a date, so it needs a departure date. Or make it a day number."
    if plan.deadline.year is not None and plan.depart.year is None:
        return "The deadline has a year, so give the departure a year too."
    if day < 1:
        date = show_date(plan.deadline, book)
        return f"The deadline is before the departure. You cannot leave after the deadline, {date}."
    if day > LAST_DAY:
        return (
            f"The departure is too early: the limit is {show(LAST_DAY)} days before the deadline."
        )
    return ""


def _misfits(
    legs: Sequence[LegPlan], vessel: Vessel, path: str, book: Rulebook
) -> Iterator[Problem]:
    """Yields the problems of legs that are valid alone, but not with this vessel."""
    for number, leg in enumerate(legs, 1):
        if leg.method == "table" and leg.is_complete and not problems_aboard(leg, Vessel(), book):
            yield from InputError(*problems_aboard(leg, vessel, book)).under(f"{path}.{number}")


def _not_taken(legs: Sequence[LegPlan], path: str) -> Idle:
    taken = {name for leg in legs for name in leg.takes_from_the_vessel()}
    yield [f"{path}.{name}" for name in VESSEL if name not in taken], "no leg uses it"
