"""Commands that settle a day's wind, roll or note before it is played."""

from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.decided import DayPlan
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Rolls
from travelrules.playing.commands import Change
from travelrules.playing.record import PlannedDay, Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind
from travelrules.text.numerals import exact
from travelrules.text.phrases import show


def plan_for(record: Record, day: int, leg: str | None) -> DayPlan:
    """What is set for that leg outranks what is set for the whole day."""
    by_leg = {each.leg: each.plan.spelled() for each in record.planned if each.day == day}
    whole_day, its_own = by_leg.get(None, {}), by_leg.get(leg, {})
    # A wind that is set is fair unless it is marked foul itself.
    quarter = {"foul": None} if "wind" in its_own else {}
    return DayPlan.salvage(whole_day | quarter | its_own, record.plan.book)


def with_plan_for(record: Record, day: int, leg: str | None, changes: Changes) -> Record:
    """If the whole day is set and no leg of it, the change is to the whole day."""
    by_leg = {each.leg: each.plan for each in record.planned if each.day == day}
    target = None if None in by_leg and leg not in by_leg else leg
    plan = plan_for(record, day, leg).changed(changes)
    if None in by_leg:
        by_leg[None] = by_leg[None].changed(dict.fromkeys(changes))
    by_leg[target] = plan
    planned = [each for each in record.planned if each.day != day]
    planned += (PlannedDay(day, *each) for each in by_leg.items() if each[1].spelled())
    if len(planned) > LAST_DAY:
        raise InputError(f"Too many days are set: the limit is {show(LAST_DAY)}.")
    return record._replace(planned=tuple(sorted(planned, key=lambda each: each.day)))


def keeping_the_wind(record: Record, today: Today | None, book: Rulebook) -> Record:
    """The table has seen it, and another leg, pool or part of the day would roll it afresh."""
    now = PlayState.of(record, book)
    if not (today and today.wind and now.today and now.today.wind) or now.today.wind == today.wind:
        return record
    wind = {"wind": exact(today.wind.knots), "foul": today.wind.foul}
    return with_plan_for(record, now.day, now.leg.id, wind)


def keeping_todays_plan(record: Record, before: PlayState, book: Rulebook) -> Record:
    """It is still today's, though the past has changed and today has another number or leg."""
    now, today = PlayState.of(record, book), (before.day, before.leg.id)
    if not (before.today and now.today) or (now.day, now.leg.id) == today:
        return record
    plan = plan_for(record, *today).spelled()
    others = tuple(each for each in record.planned if each[:2] not in (today, (before.day, None)))
    return with_plan_for(record._replace(planned=others), now.day, now.leg.id, plan)


def by_day_alone(record: Record, first_day: int) -> Record:
    """On a new course, what was set for a day stays with that day, whichever leg it falls on."""
    legs = {each.day: each.leg for each in sorted(record.planned, key=lambda each: bool(each.leg))}
    past = (each for each in record.planned if each.day < first_day)
    ahead = (
        PlannedDay(day, None, plan_for(record, day, leg))
        for day, leg in sorted(legs.items())
        if day >= first_day
    )
    return record._replace(planned=(*past, *ahead))


class PlanDay(NamedTuple):
    day: int
    leg: str | None
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book)
        if self.day < state.progress.day:
            raise Gone(f"Day {self.day} has been played.")
        planned = with_plan_for(record, self.day, self.leg, self.changes)
        if self.leg:
            way = state.voyage.legs[record.place_of(self.leg)].way
            plan, usual = plan_for(planned, self.day, self.leg), way.weather.forecast(book).fresh
            if (wind := next(iter(usual))) and self.changes.keys() & {"wind", "foul"}:
                # The daily table refuses most winds.
                knots = wind.knots if plan.wind is None else plan.wind
                way.day(Wind(knots, plan.foul), Rolls(), book)
        name = "the note" if "note" in self.changes else f"what was set for day {self.day}"
        return Change(planned, name)


class PlanToday(NamedTuple):
    dawn: str
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        day = state.under_way().progress.day
        change = PlanDay(day, state.leg.id, self.changes).run(record, book)
        return change if "note" in self.changes else change._replace(name="the wind")


class LeaveToTheDice(NamedTuple):
    day: int
    leg: str | None

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        cleared = dict.fromkeys(["wind", "foul", "successes", "botch"])
        name, said = f"clearing day {self.day}", "That day is back to the dice."
        return Change(with_plan_for(record, self.day, self.leg, cleared), name, said)
