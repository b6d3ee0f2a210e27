"""Commands that change the course from today on: putting in, and diverting."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import Length
from travelrules.playing.commands import Change
from travelrules.playing.diversions import TurningPoint, as_before
from travelrules.playing.new_legs import with_identities
from travelrules.playing.planned_days import by_day_alone, keeping_the_wind
from travelrules.playing.record import Record, Turn
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME
from travelrules.text.phrases import count
from travelrules.world.geography import Place


def _is_midway(state: PlayState) -> bool:
    return bool(state.progress.leg_rows)


def _turned(state: PlayState, new: Sequence[LegPlan], giving_up: int | None) -> Record:
    """Inserts `new` as the next legs, in place of `giving_up` unbegun legs, or of all if None."""
    record, midway = state.record, _is_midway(state)
    legs = record.plan.legs
    at = state.progress.leg - 1 + midway
    rejoins = len(legs) if giving_up is None else at + giving_up
    after, added = legs[at - 1].id if at else None, tuple(leg.id for leg in new)
    turn = Turn(after, midway, added, legs[at:rejoins], is_final=giving_up is None)
    record = by_day_alone(record, state.progress.day)._replace(turns=(*record.turns, turn))
    return record.with_legs([*legs[:at], *new, *legs[rejoins:]])


class PutIn(NamedTuple):
    """Adds a stay from today, after which today's leg is resumed."""

    dawn: str
    days: Fraction
    where: str | None
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        is_afloat = state.voyage.is_afloat(state.under_way().progress.leg - 1)
        verb, name = ("put in", "putting in") if is_afloat else ("stop", "the stop")
        legs, leg = [LegPlan("stay", self.identity, name=self.where, days=self.days)], state.leg
        if _is_midway(state):
            legs.append(leg._replace(id=f"{self.identity}1", rest_of=leg.rest_of or leg.id))
        said = f"You {verb} for {count(self.days, 'day')}."
        return Change(_turned(state, legs, 0), name, said)


class Divert(NamedTuple):
    """Replaces the rest of today's leg with a new course, and later legs unless it `goes_on`."""

    dawn: str
    to: Place | None
    distance: Length | None
    """How far to go, if there is no place to steer for."""
    bound_for: str | None
    goes_on: bool
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        today = state.under_way()
        legs = with_identities(self._course(state, book), self.identity)
        giving_up = int(not _is_midway(state)) if self.goes_on else None
        turned = keeping_the_wind(_turned(state, legs, giving_up), today, book)
        her = record.plan.rival
        rival = " The rival holds her own." if her and not her.hunts else ""
        return Change(turned, "the new course", f"You are on your new course.{rival}")

    def _course(self, state: PlayState, book: Rulebook) -> list[LegPlan]:
        if self.to and (turning := TurningPoint.of(state, book)):
            return turning.course(self.to, self.goes_on)
        if self.distance is None:
            raise InputError(Problem("Enter the distance from here.", "distance"))
        title = f"To {self.bound_for}"[:LONGEST_NAME] if self.bound_for else "The new course"
        leg = as_before(state)
        return [leg._replace(distance=self.distance, title=title, destination=self.bound_for)]


def afresh(record: Record, seed: int) -> Record:
    """Returns the record as it was planned before any turn, with a new seed and nothing played."""
    rival = record.plan.rival
    if rival and rival.pace:
        rival = rival._replace(legs=())
    return Record(record.plan._replace(legs=record.legs_as_planned, seed=seed, rival=rival))
