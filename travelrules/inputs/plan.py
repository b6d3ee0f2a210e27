"""A voyage's plan as it is typed, with its rival."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Flag, Text, Whole
from travelrules.forms.inputs import Changes, Group, Inputs, NoEffect
from travelrules.inputs.legs import LEGS, by_identity, leg_trees, legs_field
from travelrules.inputs.ships import NamedVessel
from travelrules.inputs.times import DateField, DayOrDate, Days
from travelrules.inputs.ways import PaceInputs
from travelrules.journeys.calendar import LAST_DAY, Date, show_date
from travelrules.journeys.leg_building import build_leg
from travelrules.journeys.leg_plan import LegPlan, identified
from travelrules.journeys.plan import Plan
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.journeys.voyage import LARGEST_SEED, Voyage
from travelrules.problems import InputError, Problem, join_path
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
    legs = legs_field(least=0)

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        inputs = super().salvage(given, book)
        if inputs.on_our_route:
            # The rival takes its distances from our legs, so its own may be missing.
            vars(inputs)["problems"] = [each for each in inputs.problems if not each.missing]
        return inputs

    @property
    def plain(self) -> RivalPlan:
        legs, pace = identified(each.plain for each in self.legs), self.pace and self.pace.plain
        return self.as_value(RivalPlan, vessel=self.vessel.plain, legs=legs, pace=pace)

    @classmethod
    def tree(cls, rival: RivalPlan, book: Rulebook, like: "RivalInputs | None") -> Draft:
        """Writes a rival as a file holds it."""
        pace = rival.pace and PaceInputs.written(
            rival.pace._asdict(), book, like.pace if like else None
        )
        parts = {
            "vessel": NamedVessel.tree(rival.vessel, book, like.vessel if like else None),
            "legs": leg_trees(rival.legs, book, by_identity(like.legs if like else ())),
            "pace": pace,
        }
        return RivalInputs.written(rival._asdict() | parts, book, like)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.hunts and (self.head_start or 0) > 0:
            message = "A hunter starts behind you. Write a minus: -3 is three days behind."
            yield Problem(message, "head-start")
        if self.hunts and self.legs:
            yield Problem("A hunter follows your course, so she has no legs of her own.", "hunts")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        for each in super().without_effect(book, path):
            if not (self.on_our_route and each.path.startswith(join_path(path, "legs"))):
                yield each


class PlanInputs(Inputs):
    name = Text("Voyage name").optional()
    depart = DateField("Departure date", hint="Like 7 Ascending Water 768").optional()
    deadline = DayOrDate("Deadline", hint="A day number or a date").optional()
    vessel = Group("Vessel", NamedVessel)
    legs = legs_field(least=1)
    rival = Group("Rival", RivalInputs).optional()
    seed = Whole(
        "Dice seed", 0, LARGEST_SEED, hint="The same number rolls the same dice"
    ).optional()
    map = Text("The map that its tracks are on, if not the chart").unoffered().optional()

    @cached_property
    def plain(self) -> Plan:
        legs, rival = identified(each.plain for each in self.legs), self.rival and self.rival.plain
        return self.as_value(Plan, vessel=self.vessel.plain, legs=legs, rival=rival)

    def voyage(self) -> Voyage:
        return self.plain.voyage(self.book)

    @classmethod
    def unknown(cls, name: str) -> str:
        if NamedVessel.name_of(name) in NamedVessel.fields:
            return "This belongs under “vessel”, or inside a leg."
        if any(kind.name_of(name) in kind.fields for kind in LEGS.values()):
            return "This belongs inside a leg: put it under that leg's “kind”, indented the same."
        return super().unknown(name)

    def no_worse_than(self, before: Inputs, edited: Changes | None = None) -> Self:
        """Blames the departure for a clash of dates, if that is the one that was edited."""
        try:
            return super().no_worse_than(before, edited)
        except InputError as error:
            clash = error.problems[0].path == "deadline" and _clash_of_dates(self.plain, self.book)
            if clash and edited and "depart" in edited and "deadline" not in edited:
                raise InputError(Problem(clash.under_the_departure, "depart")) from None
            raise

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        plan = self.plain
        if clash := _clash_of_dates(plan, book):
            yield Problem(clash.under_the_deadline, "deadline")
        yield from _misfits(plan.legs, plan.vessel, "", book)
        if rival := plan.rival:
            legs, path = rival.route(plan.legs, plan.map, book), "rival"
            yield from _misfits(legs, rival.vessel, "" if rival.shares_our_route else path, book)

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        plan = self.plain
        yield from super().without_effect(book, path)
        yield from _not_taken(self.vessel, plan.legs, path, book)
        # A hunter keeps her ship while she hires, for a later leg or journey.
        if self.rival and plan.rival and not plan.rival.hunts:
            legs = plan.rival.route(plan.legs, plan.map, book)
            yield from _not_taken(self.rival.vessel, legs, join_path(path, "rival"), book)


def plan_tree(
    plan: Plan, book: Rulebook, like: PlanInputs | None, typed_legs: Mapping[str | None, Inputs]
) -> Draft:
    """Writes a plan for a file. Values unchanged from `like` or `typed_legs` keep their text."""
    parts = {
        "vessel": NamedVessel.tree(plan.vessel, book, like.vessel if like else None),
        "legs": leg_trees(plan.legs, book, typed_legs),
        "rival": plan.rival and RivalInputs.tree(plan.rival, book, like.rival if like else None),
    }
    return PlanInputs.written(plan._asdict() | parts, book, like)


class Clash(NamedTuple):
    """What is wrong between a departure and a deadline, in words for the box of each."""

    under_the_deadline: str
    under_the_departure: str


def _clash_of_dates(plan: Plan, book: Rulebook) -> Clash | None:
    if not isinstance(plan.deadline, Date):
        return None
    day, deadline = plan.deadline_day(book), show_date(plan.deadline, book)
    if plan.depart is None or day is None:
        return Clash(
            "A date needs a departure date. Or give a day number.",
            "The deadline is a date, so this is needed. Or make the deadline a day number.",
        )
    if plan.deadline.year is not None and plan.depart.year is None:
        return Clash(
            "Give the departure a year too, or leave this one out.",
            "The deadline has a year, so give this one too.",
        )
    if day < 1:
        return Clash(
            "This is before the departure.",
            f"This is after the deadline, {deadline}. Leave earlier, or move the deadline.",
        )
    if day > LAST_DAY:
        return Clash(
            f"This is too late: the limit is day {show(LAST_DAY)}.",
            f"This is too early: the limit is {show(LAST_DAY)} days before the deadline.",
        )
    return None


def _misfits(
    legs: Sequence[LegPlan], vessel: Vessel, path: str, book: Rulebook
) -> Iterator[Problem]:
    """Yields the problems of legs that are valid alone, but not with this vessel."""

    def problems_aboard(leg: LegPlan, aboard: Vessel) -> list[Problem]:
        try:
            build_leg(leg, aboard, book)
        except InputError as error:
            return error.problems
        return []

    for number, leg in enumerate(legs, 1):
        if leg.method == "table" and leg.is_complete and not problems_aboard(leg, Vessel()):
            found = InputError(*problems_aboard(leg, vessel))
            yield from found.under(join_path(path, "legs", str(number)))


def _not_taken(
    vessel: NamedVessel, legs: Sequence[LegPlan], path: str, book: Rulebook
) -> Iterator[NoEffect]:
    taken = {name for leg in legs for name in leg.takes_from_the_vessel()}
    for name in VESSEL:
        if name not in taken and vessel.is_set(name, book):
            place = join_path(path, "vessel", name)
            yield NoEffect(place, vessel.fields[name].label, "no leg uses it")
