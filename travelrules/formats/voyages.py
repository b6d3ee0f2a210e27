"""A voyage's record as a file holds it. Its legs go by number there, and by identity here."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Self

from travelrules.formats.chases import ChaseFile, chase_tree
from travelrules.formats.played import (
    ConditionsInputs,
    EntryInputs,
    OverrideInputs,
    conditions_tree,
    entry_texts,
    played_conflicts,
)
from travelrules.forms.drafts import Draft, those_set
from travelrules.forms.fields import Field, Flag, Paragraph, Text, Whole
from travelrules.forms.inputs import Group, Inputs, Many, NoEffect, Records
from travelrules.inputs.decided import DayPlan
from travelrules.inputs.legs import identified, legs_field
from travelrules.inputs.plan import Plan
from travelrules.inputs.rival import RivalInputs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing.record import PlannedDay, PlayedDay, Record, Turn, legs_up_to
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook

PUT_BEHIND_HER = ("turns", "chases")
"""Nothing that is amiss in an abandoned leg or a chase's ships bears on the voyage."""


class TurnInputs(Inputs):
    after = Text("The identity of the last leg behind her").optional()
    midway = Flag("She left that leg before its end")
    added = Paragraph("The identities of the legs that it added").optional()
    abandoned = legs_field(least=0)
    final = Flag("She never returns to the plan")

    @property
    def turn(self) -> Turn:
        added = tuple((self.added or "").split())
        return Turn(self.after, self.midway, added, identified(self.abandoned), self.final)


class RivalFile(RivalInputs):
    played = Records("Her days played", [EntryInputs], 0, LAST_DAY)


class RecappedInputs(Inputs):
    first = Whole("The first entry that the last recap told", 1, LAST_DAY, "1")
    last = Whole("The last", 0, LAST_DAY, "0")


class VoyageFile(Plan):
    rival: Field[RivalFile | None] = Group("Rival", RivalFile).optional()
    id = Text("Its identity").unoffered().optional()
    overrides = Many("Days you have set", [OverrideInputs], 0, LAST_DAY)
    played = Records("Days played", [EntryInputs], 0, LAST_DAY)
    conditions = Records("Conditions", [ConditionsInputs], 0, LAST_DAY).unoffered()
    turns = Many("Changes of course", [TurnInputs], 0, LAST_DAY).unoffered()
    chases = Many("Chases", [ChaseFile], 0, LAST_DAY).unoffered()
    recapped = Group("The last recap", RecappedInputs).unoffered()

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        inputs = super().salvage(given, book)
        if problems := list(inputs._played_conflicts()):
            raise InputError(*problems)
        # The dice stand in for a planned day that is wrong.
        vars(inputs)["problems"] = [
            each._replace(mended=True) if each.path.startswith("overrides") else each
            for each in inputs.problems
            if not each.path.startswith(PUT_BEHIND_HER)
        ]
        return inputs

    @cached_property
    def record(self) -> Record:
        rival = self.rival and RivalInputs.copy_of(self.rival, {})
        plan = Plan.copy_of(self, {"legs": identified(self.legs), "rival": rival})
        planned = {
            (each.day, each.leg): PlannedDay(
                each.day,
                plan.legs[each.leg - 1].id if each.leg else None,
                DayPlan.copy_of(each, {}),
            )
            for each in self.overrides
            if each.day and (each.leg or 0) <= len(plan.legs)
        }
        turns = tuple(each.turn for each in self.turns)
        chases = tuple(each.record for each in self.chases)
        hers = tuple(each.entry for each in self.rival.played) if self.rival else ()
        told = range(self.recapped.first - 1, self.recapped.last)
        return Record(plan, tuple(planned.values()), self._played_days(), turns, chases, hers, told)

    @cached_property
    def state(self) -> PlayState:
        return PlayState.of(self.record, self.book)

    def _played_days(self) -> tuple[PlayedDay, ...]:
        conditions = {number: each.conditions for number, each in enumerate(self.conditions, 1)}
        days: dict[int, PlayedDay] = {}
        for number, each in enumerate(self.played, 1):
            identity = each.id or number
            # A day that was added by hand may have another's.
            identity = max(days) + 1 if identity in days else identity
            days[identity] = PlayedDay(identity, each.entry, conditions.get(each.under or 0))
        return tuple(days.values())

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from super().conflicts(book)
        seen = set()
        for number, each in enumerate(self.overrides, 1):
            if (each.day, each.leg) in seen:
                yield Problem(f"Day {each.day} is set twice.", f"overrides.{number}.day")
            seen.add((each.day, each.leg))

    def _played_conflicts(self) -> Iterator[Problem]:
        yield from played_conflicts(self.played, len(self.legs), "played")
        if self.rival and self.rival.played:
            legs = len(self.record.rivals_legs)
            yield from played_conflicts(self.rival.played, legs, "rival.played")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        for each in super().without_effect(book, path):
            if not each.path.startswith(PUT_BEHIND_HER):
                yield each
        for number, override in enumerate(self.overrides, 1):
            if (override.leg or 0) > len(self.legs):
                yield NoEffect(f"overrides.{number}.leg", "Leg", "the voyage has no such leg")


def voyage_tree(record: Record) -> Draft:
    plan, legs = record.plan.spelled(), record.plan.legs
    for holder in (plan, plan.get("rival", {})):
        _drop_implied_identities(holder.get("legs", []))
    under = dict.fromkeys(filter(None, (each.conditions for each in record.played)))
    numbers = {conditions: number for number, conditions in enumerate(under, 1)}
    played = [
        {**entry_texts(entry), "id": str(identity)}
        | ({"under": str(numbers[conditions])} if conditions else {})
        for identity, entry, conditions in record.played
    ]
    _drop_implied_identities(played)
    if hers := [dict(entry_texts(each)) for each in record.rivals_days]:
        plan["rival"]["played"] = hers
    told = record.recapped
    return plan | those_set(
        recapped=told and those_set(first=told.start + 1, last=told.stop),
        overrides=[
            those_set(day=day, leg=legs_up_to(leg, legs)) | decided.spelled()
            for day, leg, decided in record.planned
        ],
        turns=list(map(_turn_tree, record.turns)),
        chases=list(map(chase_tree, record.chases)),
        conditions=list(map(conditions_tree, under)),
        played=played,
    )


def _drop_implied_identities(items: Sequence[Draft]) -> None:
    for number, item in enumerate(items, 1):
        if item.get("id") == str(number):
            del item["id"]


def _turn_tree(turn: Turn) -> Draft:
    added, abandoned = " ".join(map(str, turn.added)), [leg.spelled() for leg in turn.abandoned]
    return those_set(
        after=turn.after, midway=turn.midway, added=added, abandoned=abandoned, final=turn.is_final
    )
