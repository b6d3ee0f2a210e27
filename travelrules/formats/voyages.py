"""A voyage's record as a file holds it. A file refers to legs by number, a record by identity."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from travelrules.formats.chases import ChaseFile
from travelrules.formats.documents import RecordFile
from travelrules.formats.played import (
    ConditionsInputs,
    EntryInputs,
    OverrideInputs,
    played_conflicts,
)
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Field, Flag, Lines, Paragraph, Text, Whole
from travelrules.forms.inputs import Group, Idle, Inputs, Many, Records
from travelrules.inputs.legs import Legs
from travelrules.inputs.plan import PlanInputs, RivalInputs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_plan import number_of
from travelrules.playing.progress import PastEvent
from travelrules.playing.record import PlayedDay, Recapped, Record, Turn
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook

PAST_PARTS = ("turns", "chases")
"""The lists whose problems are ignored, as abandoned legs and chases do not affect the voyage."""
PLAYED = Records("Days played", EntryInputs, LAST_DAY)


class TurnInputs(Inputs):
    after = Text("The identity of the last leg before it").optional()
    midway = Flag("That leg was left before its end")
    added = Paragraph("The identities of the legs that it added").optional()
    abandoned = Legs()
    is_final = Flag("The voyage never returns to the plan").named("final")

    @property
    def plain(self) -> Turn:
        return self.as_value(Turn, added=tuple((self.added or "").split()))

    @classmethod
    def values_of(cls, plain: Turn, book: Rulebook) -> Draft:
        return plain._asdict() | {"added": " ".join(map(str, plain.added))}


class RivalFile(RivalInputs):
    played = PLAYED


class RecappedInputs(Inputs):
    first = Whole("The first entry that the last recap told", 1, LAST_DAY + 1, "1")
    last = Whole("The last", 0, LAST_DAY, "0")
    heard = Lines("What the recap before it said")
    said = Lines("What it said of its last day and of today")

    @property
    def plain(self) -> Recapped:
        return self.as_value(Recapped, entries=range(self.first - 1, self.last))

    @classmethod
    def values_of(cls, plain: Recapped, book: Rulebook) -> Draft:
        return plain._asdict() | {"first": plain.entries.start + 1, "last": plain.entries.stop}


class EarlierInputs(Inputs):
    event = Text("The event")
    days_before = Whole("How many days before day 1 it came", 0, LAST_DAY)
    sequel = Text("The prompt that it leads to").optional()

    @property
    def plain(self) -> PastEvent:
        return self.as_value(PastEvent, day=1 - self.days_before)

    @classmethod
    def values_of(cls, plain: PastEvent, book: Rulebook) -> Draft:
        return plain._asdict() | {"days_before": min(1 - plain.day, LAST_DAY)}


class VoyageFile(PlanInputs, RecordFile[Record]):
    """A voyage's file: its plan, and all that has been planned or played on it."""

    rival: Field[RivalFile | None] = Group("Rival", RivalFile).optional()
    id = Text("Its identity").unoffered().optional()
    overrides = Many("Days you have set", OverrideInputs, LAST_DAY)
    played = PLAYED
    conditions = Records("Conditions", ConditionsInputs, LAST_DAY).unoffered()
    turns = Many("Changes of course", TurnInputs, LAST_DAY).unoffered()
    chases = Many("Chases", ChaseFile, LAST_DAY).unoffered()
    recapped = Group("The last recap", RecappedInputs).unoffered()
    follows = Text("The voyage before this one").unoffered().optional()
    earlier = Many("Events of earlier voyages", EarlierInputs, LAST_DAY).unoffered()

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        inputs = super().salvage(given, book)
        if problems := list(inputs._played_conflicts()):
            raise InputError(*problems)
        # An invalid planned day is left to the dice, so its problems count as mended.
        inputs.problems = [
            each._replace(mended=True) if each.path.startswith("overrides") else each
            for each in inputs.problems
            if not each.path.startswith(PAST_PARTS)
        ]
        return inputs

    @cached_property
    def record(self) -> Record:
        planned = (each.plain._replace(leg=leg) for (_, leg), each in self._planned_days().items())
        return self.as_value(
            Record,
            plan=self.plain,
            planned=tuple(planned),
            played=self._played_days(),
            chases=tuple(each.record for each in self.chases),
            rivals_days=tuple(each.plain for each in self.rival.played) if self.rival else (),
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
        book, chases = self.book, {each.id: each for each in self.chases}
        parts = record._asdict() | self._played_parts(record)
        parts["overrides"] = list(self._override_trees(record))
        parts["chases"] = [ChaseFile.written(at, book, chases.get(at.id)) for at in record.chases]
        if rival := record.plan.rival:
            parts["rival"] = RivalFile.written(rival, book, self.rival, played=record.rivals_days)
        return VoyageFile.written(record.plan, book, self, **parts)

    def _override_trees(self, record: Record) -> Iterator[Draft]:
        typed = self._planned_days()
        for day in record.planned:
            number, like = number_of(day.leg, record.plan.legs) or None, typed.get(day[:2])
            yield OverrideInputs.written(day, self.book, like, leg=number)

    def _played_parts(self, record: Record) -> dict[str, object]:
        """Writes the played days, and lists once each the conditions that they refer to."""
        # Most days share one conditions object with the day before, and `id()` is quicker to hash.
        shared = {id(each.conditions): each.conditions for each in record.played if each.conditions}
        numbers = {each: n for n, each in enumerate(dict.fromkeys(shared.values()), 1)}
        under = {key: str(numbers[each]) for key, each in shared.items()}
        played = PLAYED.rewrite((each.entry for each in record.played), self.book, self.played)
        for number, (tree, day) in enumerate(zip(played, record.played, strict=True), 1):
            if day.id != number:
                tree["id"] = str(day.id)
            if day.conditions:
                tree["under"] = under[id(day.conditions)]
        return {"conditions": tuple(numbers), "played": played}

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

    def idle(self, book: Rulebook) -> Idle:
        yield from super().idle(book)
        for number, override in enumerate(self.overrides, 1):
            if (override.leg or 0) > len(self.legs):
                yield [f"overrides.{number}.leg"], "the voyage has no such leg"
