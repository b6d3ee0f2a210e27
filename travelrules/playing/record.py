"""The record of one voyage: its plan, and everything that has been decided or played on it.

It holds plain, frozen values. Only `commands.apply` makes a changed one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.journeys.leg_plan import LegPlan, number_of
from travelrules.journeys.plan import Plan
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.entries import Entry, PlannedDay
from travelrules.playing.progress import PastEvent
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm


class Conditions(NamedTuple):
    """What a day was played under, so that a correction can work it out again."""

    leg: LegPlan
    """The day's leg, with the figures that the vessel and any published hull had on that day."""
    house: tuple[tuple[str, str], ...]
    """The house rules, by key."""
    charms: tuple[Charm, ...] = ()
    """All the Charms that were on."""


class PlayedDay(NamedTuple):
    """A stored entry, with its identity and the conditions that it was played under."""

    id: int
    entry: Entry
    """The day itself. It names its leg by number, which is safe since a begun leg never moves."""
    conditions: Conditions | None = None


class Turn(NamedTuple):
    """A change of course, or an unplanned stay. `state` works out the legs' lengths from these."""

    after: str | None
    """The identity of the last leg before the turn, which ends there. None at departure."""
    midway: bool
    added: tuple[str | None, ...] = ()
    abandoned: tuple[LegPlan, ...] = ()
    is_final: bool = False
    """Whether the turn abandons all the rest of the plan."""

    def unmade(self, legs: Sequence[LegPlan]) -> tuple[LegPlan, ...]:
        """Returns the legs as they would be without this turn."""
        at = number_of(self.after, legs)
        ahead = [leg for leg in legs[at:] if not self.is_final and leg.id not in self.added]
        return (*legs[:at], *self.abandoned, *ahead)


class Recapped(NamedTuple):
    """The part of a voyage that a recap covers.

    Its last day and today may yet gain an ending, a chase or a note. So it keeps what it said of
    those two, and the next recap tells only what is new.
    """

    entries: range = range(0)
    """The indices of its played entries."""
    heard: tuple[str, ...] = ()
    """What the recap before it had said, so that this one can be copied again."""
    said: tuple[str, ...] = ()

    def within(self, played: int) -> "Recapped":
        """Forgets the entries past this many, which have been undone."""
        start, stop = self.entries.start, self.entries.stop
        return self if stop <= played else Recapped(range(min(start, played), played))

    def shifted(self, after: int, by: int) -> "Recapped":
        """Allows for entries that were added or removed just after the one with this index."""
        ends = (self.entries.start, self.entries.stop)
        return self._replace(
            entries=range(*(max(at + by, after + 1) if at > after else at for at in ends))
        )


class Record(NamedTuple):
    """All that is stored about one voyage."""

    plan: Plan
    """The plan, whose legs are the course as it now stands. Each leg has an identity."""
    planned: tuple[PlannedDay, ...] = ()
    played: tuple[PlayedDay, ...] = ()
    turns: tuple[Turn, ...] = ()
    chases: tuple[ChaseRecord, ...] = ()
    rivals_days: tuple[Entry, ...] = ()
    recapped: Recapped = Recapped()
    """The last recap that was copied."""
    follows: str | None = None
    """The name of the voyage that this one is the next journey of."""
    earlier: tuple[PastEvent, ...] = ()
    """The events of earlier voyages whose threads were still open. Their days count back from 1."""

    @property
    def legs_as_planned(self) -> tuple[LegPlan, ...]:
        """The legs without any of the turns."""
        legs = self.plan.legs
        for turn in reversed(self.turns):
            legs = turn.unmade(legs)
        return legs

    @property
    def rivals_course(self) -> tuple[LegPlan, ...]:
        """Our legs as the rival knows them. Only a hunter follows our turns."""
        return self.plan.legs if self.plan.rival and self.plan.rival.hunts else self.legs_as_planned

    def rivals_legs(self, book: Rulebook) -> tuple[LegPlan, ...]:
        rival = self.plan.rival
        return rival.route(self.rivals_course, self.plan.map, book) if rival else ()

    @property
    def last_leg_played(self) -> int:
        return self.played[-1].entry.leg if self.played else 0

    @property
    def legs_begun(self) -> int:
        turned = number_of(self.turns[-1].after, self.plan.legs) if self.turns else 0
        return max(turned, self.last_leg_played)

    def has_turned_from(self, number: int) -> bool:
        """Says whether the leg with this number was ended by a diversion or an unplanned stay."""
        return any(turn.after == self.plan.legs[number - 1].id for turn in self.turns)

    def index_of(self, leg: str | None) -> int:
        if not (number := number_of(leg, self.plan.legs)):
            raise Gone("That leg has been removed.")
        return number - 1

    def index_of_day(self, identity: int) -> int:
        for at in reversed(range(len(self.played))):
            if self.played[at].id == identity:
                return at
        raise Gone("That day has been taken back.")

    def with_plan(self, plan: Plan) -> "Record":
        return self._replace(plan=plan)

    def with_entry(self, day: PlayedDay, entry: Entry) -> "Record":
        """Returns the record with a new entry for one of its played days."""
        played = (each._replace(entry=entry) if each.id == day.id else each for each in self.played)
        return self._replace(played=tuple(played))

    def with_last_entry(self, entry: Entry) -> "Record":
        return self.with_entry(self.played[-1], entry)

    def named(self, name: str) -> "Record":
        return self.with_plan(self.plan._replace(name=name or None))

    def with_rival(self, rival: RivalPlan | None) -> "Record":
        return self.with_plan(self.plan._replace(rival=rival))

    def with_legs(self, legs: Sequence[LegPlan]) -> "Record":
        """Replaces the legs. A day that was planned for one leg goes when that leg does."""
        if len(legs) > MOST_LEGS:
            raise InputError(f"That would make too many legs: the limit is {MOST_LEGS}.")
        kept = {None, *(leg.id for leg in legs)}
        planned = tuple(each for each in self.planned if each.leg in kept)
        return self._replace(plan=self.plan._replace(legs=tuple(legs)), planned=planned)

    def settled(self, before: "Record", book: Rulebook) -> "Record":
        """Stores what the rival must keep when our plan changes: its means and its begun legs."""
        if (rival := self.plan.rival) is None or rival.hunts:
            return self
        begun = self.rivals_days[-1].leg if self.rivals_days else 0
        if rival.pace:
            return self.with_rival(rival._replace(legs=before.rivals_legs(book)[:begun]))
        if not rival.shares_our_route or self.plan is before.plan:
            return self
        ours, hers = self.legs_as_planned, before.rivals_legs(book)
        rival = rival.keeping_her_means(before.legs_as_planned, ours)
        if [leg.id for leg in rival.along(ours)[:begun]] != [leg.id for leg in hers[:begun]]:
            # A leg that the rival has begun has left our route, so the rival keeps the old route.
            rival = rival._replace(legs=hers, on_our_route=False)
        return self.with_rival(rival)
