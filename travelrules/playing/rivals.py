"""Commands that add, change, delay and remove a rival, or set the miles of its last day."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.leg_building import on_its_route
from travelrules.journeys.leg_plan import identified
from travelrules.journeys.lengths import Length, as_recorded
from travelrules.journeys.rival_plan import RivalPlan, ride_to_our_goal
from travelrules.journeys.travellers import as_track, usual_pace
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_THE_TABLE, PlannedDay
from travelrules.playing.race import PlayedRace
from travelrules.playing.record import Record
from travelrules.playing.refits import rigged_for
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import VESSEL, Vessel
from travelrules.text.phrases import count


def _rival(record: Record) -> RivalPlan:
    if record.plan.rival is None:
        raise Gone("The rival has been removed.")
    return record.plan.rival


class AddRival(NamedTuple):
    """Adds a rival with our destination, who takes our route or else rides by road."""

    by_road: bool = False

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        if record.plan.rival:
            raise InputError("There is a rival or a hunter already.")
        state = PlayState.of(record, book)
        rival = _rider(state) if self.by_road else _sailor(state)
        return Change(record.with_rival(rival), "the rival")


def _has_left_the_plan(record: Record) -> bool:
    return any(turn.is_final for turn in record.turns)


def _sailor(state: PlayState) -> RivalPlan:
    oars = state.record.plan.vessel.ship
    # Name the rival's hull, so that it stays as its form shows it when we change ours.
    vessel = Vessel(ship=oars) if oars else Vessel(hull=state.book.rows("sea.ships")[0])
    if not _has_left_the_plan(state.record):
        return RivalPlan(vessel=vessel)
    legs = (
        on_its_route(plan, state.book)
        .without((*VESSEL, "rest_of"))
        ._replace(distance=Length(as_recorded(leg.miles)), track=as_track(leg.track))
        ._replace(origin=leg.origin, destination=leg.destination)
        for plan, leg in zip(state.record.plan.legs, state.voyage.legs, strict=False)
        if leg.miles
    )
    return RivalPlan(vessel=vessel, legs=tuple(legs))


def _rider(state: PlayState) -> RivalPlan:
    plan, pace = state.record.plan, usual_pace(state.book)
    ride = tuple(ride_to_our_goal(pace, (), plan.legs, plan.map, state.book))
    if not any(leg.track for leg in ride):
        # No road was found, so the Storyteller is asked for the rival's distance.
        return RivalPlan(legs=(pace._replace(id="1"),))
    return (
        RivalPlan(legs=identified(ride))
        if _has_left_the_plan(state.record)
        else RivalPlan(pace=pace)
    )


class ChangeRival(NamedTuple):
    rival: RivalPlan

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        legs = rigged_for(self.rival.legs, _rival(record).vessel, self.rival.vessel)
        return Change(record.with_rival(self.rival._replace(legs=legs)), "the change to the rival")


class RemoveRival(NamedTuple):
    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        who = "hunter" if _rival(record).hunts else "rival"
        alone = record.with_rival(None)._replace(rivals_days=())
        return Change(alone, f"removing the {who}", f"The {who} is gone.")


def last_day_under_way(race: PlayedRace) -> int | None:
    """Returns the index of the last entry on which the rival was under way."""
    for at, entry in reversed(list(enumerate(race.played))):
        if not entry.cause and race.rival.legs[entry.leg - 1].moves:
            return at
    return None


class SetRivalsMiles(NamedTuple):
    """Sets the miles of the rival's last day under way, and cancels any storm of that day."""

    dawn: str
    miles: Fraction

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        race = state.race_to_date()
        if race.rival.hunts:
            raise Gone("She is a hunter now. Say how far behind she is instead.")
        if not record.played or (at := last_day_under_way(race)) is None:
            raise InputError("She has not set out yet.")
        lost = sum(each.tenths for each in race.played[at:] if each.cause == BY_THE_TABLE)
        race = race.having_played(race.played[:at])
        race = race.played_to(race.clock + 1, book, PlannedDay(miles=self.miles))
        if lost and race.arrival is None:
            race = race.delayed(race.clock, lost)
        return Change(state.with_the_rival(race), "the rival's miles")


class DelayRival(NamedTuple):
    dawn: str
    days: Fraction

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        race, days = state.race_to_date(), count(self.days, "day")
        if race.is_in_by(now := state.progress.tenths) and not race.rival.hunts:
            raise InputError("She has arrived.")
        delayed = state.storing(race.delayed(now, int(self.days * TENTHS)))
        return Change(delayed, "her delay", f"{race.rival.name} loses {days}.")
