"""A voyage's record as a file holds it. A file refers to legs by number, a record by identity."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Self

from travelrules.formats.chases import ChaseFile, chase_tree
from travelrules.formats.documents import RecordFile
from travelrules.formats.played import (
    ConditionsInputs,
    EntryInputs,
    Lines,
    OverrideInputs,
    conditions_tree,
    entry_trees,
    played_conflicts,
)
from travelrules.forms.drafts import Draft, those_set
from travelrules.forms.fields import Field, Flag, Paragraph, Text, Whole
from travelrules.forms.inputs import Group, Inputs, Many, NoEffect, Records
from travelrules.inputs.legs import LegInputs, by_identity, leg_tree, legs_field
from travelrules.inputs.plan import PlanInputs, RivalInputs, plan_tree
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_plan import identified, number_of
from travelrules.playing.progress import PastEvent
from travelrules.playing.record import PlayedDay, Recapped, Record, Turn
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook

PAST_PARTS = ("turns", "chases")
"""The lists whose problems are ignored, as abandoned legs and chases do not affect the voyage."""


class TurnInputs(Inputs):
    after = Text("The identity of the last leg before it").optional()
    midway = Flag("That leg was left before its end")
    added = Paragraph("The identities of the legs that it added").optional()
    abandoned = legs_field(least=0)
    is_final = Flag("The voyage never returns to the plan").named("final")

    @property
    def plain(self) -> Turn:
        abandoned = identified(each.plain for each in self.abandoned)
        return self.as_value(Turn, added=tuple((self.added or "").split()), abandoned=abandoned)


class RivalFile(RivalInputs):
    played = Records("Her days played", [EntryInputs], 0, LAST_DAY)


class RecappedInputs(Inputs):
    first = Whole("The first entry that the last recap told", 1, LAST_DAY + 1, "1")
    last = Whole("The last", 0, LAST_DAY, "0")
    heard = Lines("What the recap before it said")
    said = Lines("What it said of its last day and of today")

    @property
    def plain(self) -> Recapped:
        return self.as_value(Recapped, entries=range(self.first - 1, self.last))


class EarlierInputs(Inputs):
    event = Text("The event")
    days_before = Whole("How many days before day 1 it came", 0, LAST_DAY)
    sequel = Text("The prompt that it leads to").optional()

    @property
    def plain(self) -> PastEvent:
        return self.as_value(PastEvent, day=1 - self.days_before)


class VoyageFile(PlanInputs, RecordFile[Record]):
    """A voyage's file: its plan, and all that has been planned or played on it."""

    rival: Field[RivalFile | None] = Group("Rival", RivalFile).optional()
    id = Text("Its identity").unoffered().optional()
    overrides = Many("Days you have set", [OverrideInputs], 0, LAST_DAY)
    played = Records("Days played", [EntryInputs], 0, LAST_DAY)
    conditions = Records("Conditions", [ConditionsInputs], 0, LAST_DAY).unoffered()
    turns = Many("Changes of course", [TurnInputs], 0, LAST_DAY).unoffered()
    chases = Many("Chases", [ChaseFile], 0, LAST_DAY).unoffered()
    recapped = Group("The last recap", RecappedInputs).unoffered()
    follows = Text("The voyage before this one").unoffered().optional()
    earlier = Many("Events of earlier voyages", [EarlierInputs], 0, LAST_DAY).unoffered()

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        inputs = super().salvage(given, book)
        if problems := list(inputs._played_conflicts()):
            raise InputError(*problems)
        # An invalid planned day is left to the dice, so its problems count as mended.
        vars(inputs)["problems"] = [
            each._replace(mended=True) if each.path.startswith("overrides") else each
            for each in inputs.problems
            if not each.path.startswith(PAST_PARTS)
        ]
        return inputs

    @cached_property
    def record(self) -> Record:
        return Record(
            self.plain,
            tuple(each.plain._replace(leg=leg) for (_, leg), each in self._planned_days().items()),
            self._played_days(),
            tuple(each.plain for each in self.turns),
            tuple(each.record for each in self.chases),
            tuple(each.plain for each in self.rival.played) if self.rival else (),
            self.recapped.plain,
            follows=self.follows,
            earlier=tuple(each.plain for each in self.earlier),
        )

    @cached_property
    def state(self) -> PlayState:
        return PlayState.of(self.record, self.book)

    def _planned_days(self) -> dict[tuple[int, str | None], OverrideInputs]:
        """Returns the overrides that can apply, by their day and their leg's identity."""
        legs = self.plain.legs
        return {
            (each.day, legs[each.leg - 1].id if each.leg else None): each
            for each in self.overrides
            if each.day and (each.leg or 0) <= len(legs)
        }

    def _played_days(self) -> tuple[PlayedDay, ...]:
        conditions = {number: each.plain for number, each in enumerate(self.conditions, 1)}
        days: dict[int, PlayedDay] = {}
        for number, each in enumerate(self.played, 1):
            identity = each.id or number
            # A day that was added by hand may have another's identity.
            identity = max(days) + 1 if identity in days else identity
            days[identity] = PlayedDay(identity, each.plain, conditions.get(each.under or 0))
        return tuple(days.values())

    def tree_of(self, record: Record) -> Draft:
        book, told = self.book, record.recapped
        ends = {"first": told.entries.start + 1, "last": told.entries.stop}
        # A turn moves legs between the plan and its own list, and their text goes with them.
        typed_legs = by_identity(self.legs)
        for turn in self.turns:
            typed_legs = by_identity(turn.abandoned) | typed_legs
        tree = plan_tree(record.plan, book, self, typed_legs)
        if record.rivals_days:
            hers = self.rival.played if self.rival else ()
            tree["rival"]["played"] = entry_trees(record.rivals_days, hers, book)
        chases = {each.id: each for each in self.chases}
        return tree | those_set(
            recapped=RecappedInputs.written(told._asdict() | ends, book),
            follows=record.follows,
            earlier=[_earlier_tree(each, book) for each in record.earlier],
            overrides=list(self._override_trees(record)),
            turns=[_turn_tree(each, book, typed_legs) for each in record.turns],
            chases=[chase_tree(each, book, chases.get(each.id)) for each in record.chases],
            **self._played_trees(record),
        )

    def _override_trees(self, record: Record) -> Iterator[Draft]:
        typed = self._planned_days()
        for day in record.planned:
            number, like = number_of(day.leg, record.plan.legs) or None, typed.get(day[:2])
            yield OverrideInputs.tree(day, self.book, like, leg=number)

    def _played_trees(self, record: Record) -> dict[str, list[Draft]]:
        """Writes the played days, and once each, the conditions that they were played under."""
        typed = {each.plain: each for each in self.conditions}
        # Most days share one conditions object with the day before, and `id()` is quicker to hash.
        shared = {id(each.conditions): each.conditions for each in record.played if each.conditions}
        numbers = {each: n for n, each in enumerate(dict.fromkeys(shared.values()), 1)}
        under = {key: str(numbers[each]) for key, each in shared.items()}
        played = entry_trees((each.entry for each in record.played), self.played, self.book)
        for number, (tree, day) in enumerate(zip(played, record.played, strict=True), 1):
            if day.id != number:
                tree["id"] = str(day.id)
            if day.conditions:
                tree["under"] = under[id(day.conditions)]
        trees = [conditions_tree(each, self.book, typed.get(each)) for each in numbers]
        return {"conditions": trees, "played": played}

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
            legs = len(self.record.rivals_legs(self.book))
            yield from played_conflicts(self.rival.played, legs, "rival.played")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        for each in super().without_effect(book, path):
            if not each.path.startswith(PAST_PARTS):
                yield each
        for number, override in enumerate(self.overrides, 1):
            if (override.leg or 0) > len(self.legs):
                yield NoEffect(f"overrides.{number}.leg", "Leg", "the voyage has no such leg")


def _earlier_tree(event: PastEvent, book: Rulebook) -> Draft:
    days_before = min(1 - event.day, LAST_DAY)
    return EarlierInputs.written(event._asdict() | {"days_before": days_before}, book)


def _turn_tree(turn: Turn, book: Rulebook, typed_legs: Mapping[str | None, LegInputs]) -> Draft:
    abandoned = [leg_tree(leg, book, typed_legs.get(leg.id)) for leg in turn.abandoned]
    parts = {"added": " ".join(map(str, turn.added)), "abandoned": abandoned}
    return TurnInputs.written(turn._asdict() | parts, book)
