"""Puts a hunter on our trail and keeps her there. See the rule `voyage.hunter`."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.hunter import days_back, miles_back
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook


def days_behind(state: PlayState) -> float:
    """Returns the days that the hunter would usually need to reach where we are now."""
    race, us = state.race_to_date(), state.sighting
    gap = race.gap(us)
    under_way = days_back(race.rival.legs, us.miles_run, gap.miles if gap else 0, state.book)
    return race.wait(state.progress.tenths) / TENTHS + under_way


def still_hunting(state: PlayState) -> RivalPlan | None:
    """Returns the hunter for the next journey, with a start as many days behind as she is now."""
    hunter = state.record.plan.rival
    if not (hunter and hunter.hunts):
        return None
    days = 0 if state.is_found else days_behind(state)
    return hunter._replace(head_start=_leaving_after(days))


def keeping_her_place(record: Record, before: PlayState) -> Record:
    """Moves the rival's clock to match a change in ours, and keeps her place and any delay."""
    state, then = PlayState.of(record, before.book), before.progress.tenths
    her, now = before.race and before.race.sighting(then), state.progress.tenths
    if not (before.race and her) or now == then:
        return record
    return state.storing(
        before.race.placed(her.miles_run, now).delayed(now, before.race.wait(then))
    )


def telling_if_found(record: Record, before: PlayState) -> Record:
    """Marks our last day with a hunter's finding us, if a change has just put her in sight."""
    state = PlayState.of(record, before.book)
    if not (state.race and record.played and state.is_found) or before.is_found:
        return record
    last = record.played[-1].entry
    return record.with_last_entry(last._replace(met="found", rival=state.race.rival.name))


def _leaving_after(days: float) -> Fraction:
    return -Fraction(round(days * TENTHS), TENTHS)


class PlaceHunter(NamedTuple):
    """Puts the hunter so many days, or else so many miles, behind us."""

    days: Fraction | None
    miles: Fraction | None
    new: RivalPlan | None = None
    """The hunter to add, if the voyage has none yet."""

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        if self.new and record.plan.rival:
            raise InputError("There is a rival or a hunter already.")
        if not ((hunter := self.new or record.plan.rival) and hunter.hunts):
            raise Gone("The hunter has been removed.")
        placed = self._placing(hunter, record._replace(rivals_days=()), book)
        record = telling_if_found(placed, PlayState.of(record, book))
        return Change(record, "the hunter" if self.new else "moving the hunter")

    def _placing(self, hunter: RivalPlan, record: Record, book: Rulebook) -> Record:
        """Puts her on our course, or has her reach its start later if she is further back."""
        state = PlayState.of(record.with_rival(hunter._replace(head_start=None)), book)
        assert state.race is not None
        legs, mile, now = state.race.rival.legs, state.sighting.miles_run, state.progress.tenths
        if self.miles is not None and not any(leg.miles for leg in legs):
            raise InputError("Give a leg its distance first, or say how many days behind she is.")
        miles = float(self.miles or miles_back(legs, mile, float(self.days or 0), book))
        days = days_back(legs, mile, miles, book)
        if miles >= mile:
            leaves = now / TENTHS + days - days_back(legs, mile, mile, book)
            return record.with_rival(hunter._replace(head_start=_leaving_after(leaves)))
        # Starting the plan afresh keeps her head start, so it is as near to `days` as can be.
        start = _leaving_after(min(days, now / TENTHS))
        race = state.race._replace(rival=state.race.rival._replace(head_start_days=start))
        return state.storing(race.placed(mile - miles, now))
