"""One voyage played out day by day, from a seed."""

from fractions import Fraction
from itertools import count
from math import ceil
from random import Random
from typing import NamedTuple

from travelrules.journeys import days
from travelrules.journeys.calendar import LAST_DAY, date_of_day
from travelrules.journeys.legs import (
    MOST_LEGS,
    Leg,
    MovingLeg,
    Override,
    PaceLeg,
    RiverLeg,
    SeaLeg,
    Stay,
    Voyage,
)
from travelrules.journeys.stalls import Stall, diagnose
from travelrules.journeys.track import TENTHS
from travelrules.journeys.weather import roll_wind
from travelrules.odds.slow import Slow
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.daily_table import table_column
from travelrules.rules.dice import Chance, Roll, roll_pool
from travelrules.rules.helm import Helm
from travelrules.rules.sailing import ZERO
from travelrules.rules.wind import force_of, is_storm


class Events(NamedTuple):
    """What the dice and the Storyteller made of one day."""

    run: Fraction = ZERO
    wind: Fraction | None = None
    roll: Roll | None = None
    rowing_hours: Fraction | None = None
    flags: tuple[str, ...] = ()
    overridden: frozenset[str] = frozenset()
    """What the Storyteller set: `wind`, `roll` or both."""


class LogRow(NamedTuple):
    day: int
    date: str | None
    leg: int
    leg_name: str
    events: Events
    miles: Fraction
    miles_left: Fraction
    """Of the whole voyage."""


class Log(NamedTuple):
    seed: int
    total_days: float | None
    """None if the voyage never arrives, or has not by the last day followed."""
    days: list[LogRow]
    stall: Stall | None
    unused_overrides: list[int]
    """Days that were set to no effect."""


def play(voyage: Voyage, book: Rulebook) -> Slow[Log]:
    overrides = {each.day: each for each in voyage.overrides}
    miles_left = sum((leg.distance for leg in voyage.legs if isinstance(leg, MovingLeg)), ZERO)
    rows: list[LogRow] = []
    elapsed = 0

    def log(total_days: float | None, stall: Stall | None = None) -> Log:
        used = {(row.day, what) for row in rows for what in row.events.overridden}
        wanted = {(day, what) for day, each in overrides.items() for what in _set(each)}
        return Log(voyage.seed, total_days, rows, stall, sorted({day for day, _ in wanted - used}))

    for number, leg in enumerate(voyage.legs, 1):
        # A stay is a leg that runs one day a day.
        length = leg.distance if isinstance(leg, MovingLeg) else _stay_days(leg)
        left = length
        stall = _stall(leg, book)
        events = Events()
        for leg_day in count():
            if not left:
                break
            day = elapsed // TENTHS + 1
            if day > LAST_DAY:
                return log(None)
            # Each day has dice of its own, so that setting one day leaves the others' dice alone.
            chance = Random((voyage.seed * (MOST_LEGS + 1) + number) * LAST_DAY + leg_day).random
            try:
                events = _play_day(leg, events.wind, overrides.get(day), chance, book)
            except InputError as error:
                at = voyage.overrides.index(overrides[day]) + 1
                raise InputError(*error.under(f"overrides.{at}")) from None
            run = events.run if isinstance(leg, MovingLeg) else Fraction(1)
            covered = min(run, left)
            left -= covered
            elapsed += TENTHS if left else ceil(covered / run * TENTHS)
            miles = covered if isinstance(leg, MovingLeg) else ZERO
            miles_left -= miles
            date = date_of_day(voyage.depart, day, book)
            rows.append(LogRow(day, date, number, leg.title, events, miles, miles_left))
            if stall and not run and day >= max(overrides, default=0):
                return log(None, stall)
            yield (number - float(left / length)) / len(voyage.legs)
    return log(elapsed / TENTHS if elapsed <= LAST_DAY * TENTHS else None)


def _set(override: Override | None) -> frozenset[str]:
    wind = override is not None and override.wind is not None
    roll = override is not None and (override.botch or override.successes is not None)
    return frozenset(["wind"] * wind + ["roll"] * roll)


def _stay_days(leg: Leg) -> Fraction:
    assert isinstance(leg, Stay)
    return leg.days


def _stall(leg: Leg, book: Rulebook) -> Stall | None:
    if not isinstance(leg, MovingLeg):
        return None
    moves = any(day.miles for each in days.possible_weather(leg, book) for day, _ in each.days)
    return None if moves else diagnose(leg, book)


def _play_day(
    leg: Leg, yesterday: Fraction | None, override: Override | None, chance: Chance, book: Rulebook
) -> Events:
    if isinstance(leg, SeaLeg):
        return _at_sea(leg, yesterday, override, chance, book)
    if isinstance(leg, RiverLeg):
        return _on_a_river(leg, override, chance, book)
    return Events(leg.miles_per_day) if isinstance(leg, PaceLeg) else Events()


def _helm_roll(helm: Helm, override: Override | None, chance: Chance, book: Rulebook) -> Roll:
    """A roll that the Storyteller set has no faces. The dice fall anyway, to keep their order."""
    roll = roll_pool(helm.pool, helm.extra, chance, book)
    if override and "roll" in _set(override):
        roll = Roll((), override.successes or 0, override.botch)
    return helm.with_bonus(roll)


def _at_sea(
    leg: SeaLeg,
    yesterday: Fraction | None,
    override: Override | None,
    chance: Chance,
    book: Rulebook,
) -> Events:
    roll = _helm_roll(leg, override, chance, book)
    wind = leg.wind if leg.climate == "steady" else roll_wind(leg.climate, yesterday, chance, book)
    set_wind = override.wind if override else None
    leg = leg.replace(wind=wind if set_wind is None else set_wind)
    gale = ("gale",) * is_storm(force_of(leg.wind, book), book)
    if leg.method == "table":
        if table_column(leg.wind, book) is None:
            message = "That day's leg uses the daily table, which does not cover this wind."
            raise InputError(Problem(f"{message} Use the dice method.", "wind"))
        run = days.table_day(leg, book).miles
        return Events(run, leg.wind, flags=gale, overridden=_set(override) - {"roll"})
    return Events(
        days.sea_day(leg, roll.successes, book).miles,
        leg.wind,
        roll,
        flags=gale + ("botch",) * roll.botch,
        overridden=_set(override),
    )


def _on_a_river(leg: RiverLeg, override: Override | None, chance: Chance, book: Rulebook) -> Events:
    roll = _helm_roll(leg, override, chance, book)
    hours = days.rowing_hours(leg, roll_pool(leg.endurance, True, chance, book).successes, book)
    day = days.river_day(days.river_watches(leg, roll.successes, book), hours)
    return Events(
        day.miles,
        roll=roll,
        rowing_hours=hours if leg.crew_share else ZERO,
        flags=("collision",) * roll.botch + ("aground",) * day.aground,
        overridden=_set(override) - {"wind"},
    )
