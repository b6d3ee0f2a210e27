"""Commands that set a day's wind, roll or note before it is played."""

from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Rolls
from travelrules.playing.commands import Change
from travelrules.playing.entries import UNPLANNED, PlannedDay, plan_for
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind
from travelrules.text.phrases import show

WIND, WORDS = ("wind_knots", "foul"), ("note", "chase")


def _with_fields(
    record: Record, day: int, leg: str | None, source: PlannedDay, names: tuple[str, ...]
) -> Record:
    """Copies some fields into the planned day that is stored for exactly this day and leg."""
    stored = {(each.day, each.leg): each for each in record.planned}
    stored[day, leg] = stored.get((day, leg), PlannedDay(day, leg)).taking(source, names)
    if stored[day, leg].is_blank:
        del stored[day, leg]
    if len(stored) > LAST_DAY:
        raise InputError(f"Too many days are set: the limit is {show(LAST_DAY)}.")
    return record._replace(planned=tuple(sorted(stored.values(), key=lambda each: each.day)))


def with_day_planned(
    record: Record, day: int, leg: str | None, source: PlannedDay, names: tuple[str, ...]
) -> Record:
    """Sets the named fields for a whole day, and clears any that were set for just this leg."""
    return _with_fields(_with_fields(record, day, leg, UNPLANNED, names), day, None, source, names)


def keeping_the_wind(record: Record, today: Today | None, book: Rulebook) -> Record:
    """Sets today's wind to the one that was shown, if the changed record would roll another.

    The weather is drawn from the seed after the day's dice, so even another pool changes it.
    """
    now = PlayState.of(record, book)
    if not (today and today.wind and now.today and now.today.wind) or now.today.wind == today.wind:
        return record
    shown = PlannedDay(wind_knots=today.wind.knots, foul=today.wind.foul)
    return _with_fields(record, now.day, now.leg.id, shown, WIND)


def keeping_todays_plan(record: Record, before: PlayState, book: Rulebook) -> Record:
    """Moves today's plan to today's new number and leg, if a correction has changed them."""
    now, today = PlayState.of(record, book), (before.day, before.leg.id)
    if not (before.today and now.today) or (now.day, now.leg.id) == today:
        return record
    plan = before.today.planned.over(now.today.planned)
    others = tuple(each for each in record.planned if each[:2] not in (today, (before.day, None)))
    names = (*WIND, "roll", *WORDS)
    return with_day_planned(record._replace(planned=others), now.day, now.leg.id, plan, names)


def by_day_alone(record: Record, first_day: int) -> Record:
    """Detaches the plans from `first_day` on from their legs, so that they survive a new course."""
    legs = {each.day: each.leg for each in sorted(record.planned, key=lambda each: bool(each.leg))}
    past = (each for each in record.planned if each.day < first_day)
    ahead = (
        plan_for(record.planned, day, leg)._replace(day=day)
        for day, leg in sorted(legs.items())
        if day >= first_day
    )
    return record._replace(planned=(*past, *ahead))


class PlanDay(NamedTuple):
    """Sets the wind and the roll of a day to come, whichever leg that day falls on."""

    day: int
    leg: str | None
    """The leg that the day was shown on."""
    plan: PlannedDay

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state, plan = PlayState.of(record, book), self.plan
        if self.day < state.progress.day:
            raise Gone(f"Day {self.day} has been played.")
        was = plan_for(record.planned, self.day, self.leg)
        changed = [each for each in (WIND, ("roll",)) if was.taking(plan, each) != was]
        if self.leg and WIND in changed:
            way = state.voyage.legs[record.index_of(self.leg)].way
            if usual := next(iter(way.weather.forecast(book).fresh)):
                # The daily table refuses most winds, and it is better to hear that now.
                knots = usual.knots if plan.wind_knots is None else plan.wind_knots
                way.day(Wind(knots, plan.foul), Rolls(), book)
        record = with_day_planned(record, self.day, self.leg, plan, sum(changed, ()))
        return Change(record, f"what was set for day {self.day}")


class PlanToday(NamedTuple):
    """Sets today's wind, roll and note."""

    dawn: str
    plan: PlannedDay

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        today = state.under_way()
        day, leg = today.progress.day, state.leg.id
        record = PlanDay(day, leg, self.plan).run(record, book).record
        if self.plan.note == today.planned.note:
            return Change(record, "the wind")
        return Change(with_day_planned(record, day, leg, self.plan, ("note",)), "the note")


class LeaveToTheDice(NamedTuple):
    """Clears the wind and the roll that were set for a day."""

    day: int
    leg: str | None

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        cleared = with_day_planned(record, self.day, self.leg, UNPLANNED, (*WIND, "roll"))
        return Change(cleared, f"clearing day {self.day}", "That day is back to the dice.")
