"""All that is kept of one voyage. Only `commands.apply` makes a changed one."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.decided import DayPlan
from travelrules.inputs.legs import LegInputs, identified
from travelrules.inputs.plan import Plan
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.entries import Entry
from travelrules.problems import Gone, InputError
from travelrules.rules.charms import Charm

Texts = tuple[tuple[str, str], ...]


class Conditions(NamedTuple):
    """What a day was played under, so that it can be worked out again."""

    leg: Texts
    """Its leg's inputs, with those that it took from the vessel."""
    house: Texts
    charms: tuple[Charm, ...] = ()
    """All that were on."""


class PlayedDay(NamedTuple):
    id: int
    entry: Entry
    """It has its leg's number, which is safe since a leg that she has begun never moves."""
    conditions: Conditions | None = None


class PlannedDay(NamedTuple):
    day: int
    leg: str | None
    """None applies it to every leg that she is on that day."""
    plan: DayPlan


class Turn(NamedTuple):
    """She put in, or took a new course. No leg's length is touched: `course.py` works them out."""

    after: str | None
    """The last leg behind her, which is over however far she got. None at departure."""
    midway: bool
    added: tuple[str | None, ...] = ()
    abandoned: tuple[LegInputs, ...] = ()
    is_final: bool = False
    """She never returns to the plan."""

    def unmade(self, legs: Sequence[LegInputs]) -> tuple[LegInputs, ...]:
        at = legs_up_to(self.after, legs)
        ahead = [leg for leg in legs[at:] if not self.is_final and leg.id not in self.added]
        return (*legs[:at], *self.abandoned, *ahead)


class Record(NamedTuple):
    plan: Plan
    """Its legs are her course as it stands, and each has an identity."""
    planned: tuple[PlannedDay, ...] = ()
    played: tuple[PlayedDay, ...] = ()
    turns: tuple[Turn, ...] = ()
    chases: tuple[ChaseRecord, ...] = ()
    rivals_days: tuple[Entry, ...] = ()
    recapped: range = range(0)
    """The places of the entries that the last recap told."""

    @property
    def legs_as_planned(self) -> tuple[LegInputs, ...]:
        legs = self.plan.legs
        for turn in reversed(self.turns):
            legs = turn.unmade(legs)
        return legs

    @property
    def rivals_legs(self) -> tuple[LegInputs, ...]:
        rival = self.plan.rival
        return identified(rival.her_legs(self.legs_as_planned)) if rival else ()

    @property
    def last_leg_played(self) -> int:
        return self.played[-1].entry.leg if self.played else 0

    @property
    def legs_begun(self) -> int:
        turned = legs_up_to(self.turns[-1].after, self.plan.legs) if self.turns else 0
        return max(turned, self.last_leg_played)

    def place_of(self, leg: str) -> int:
        if not (number := legs_up_to(leg, self.plan.legs)):
            raise Gone("That leg has been removed.")
        return number - 1

    def place_of_day(self, identity: int) -> int:
        for at, each in enumerate(self.played):
            if each.id == identity:
                return at
        raise Gone("That day has been taken back.")

    def replanned(self, changes: Changes) -> "Record":
        return self._replace(plan=self.plan.changed(changes))

    def named(self, name: str) -> "Record":
        return self.replanned({"name": name})

    def with_legs(self, legs: Sequence[LegInputs]) -> "Record":
        """A day that is planned for a leg goes when the leg does."""
        if len(legs) > MOST_LEGS:
            raise InputError(f"That would make too many legs: the limit is {MOST_LEGS}.")
        kept = {None, *(leg.id for leg in legs)}
        planned = tuple(each for each in self.planned if each.leg in kept)
        return self.replanned({"legs": tuple(legs)})._replace(planned=planned)

    def settled(self, before: "Record") -> "Record":
        """A rival on our route goes where it now goes, by the means that she had before.

        If that would take away or move a leg that she has begun, her old route becomes her own.
        """
        rival = self.plan.rival
        if rival is None or rival.has_own_route or self.plan is before.plan:
            return self
        if not rival.on_our_route:
            rival = rival.following(before.legs_as_planned)
        old, begun = rival, self.rivals_days[-1].leg if self.rivals_days else 0
        rival, was = rival.following(self.legs_as_planned), before.rivals_legs[:begun]
        if [leg.id for leg in rival.legs[:begun]] != [leg.id for leg in was]:
            legs = (*was, *old.legs[begun:])
            rival = old.salvage({**old.given, "legs": legs, "on-our-route": False}, old.book)
        return self._replace(plan=Plan.copy_of(self.plan, {"rival": rival}))


def legs_up_to(identity: str | None, legs: Sequence[LegInputs]) -> int:
    """That leg's number, or 0 if it is not there."""
    return next((number for number, leg in enumerate(legs, 1) if leg.id == identity), 0)
