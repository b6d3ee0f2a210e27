"""How long one leg takes, and what it risks."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Happening
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.prospects import Prospects, prospects
from travelrules.odds import TENTHS, Distribution, time_to_cover
from travelrules.odds.slow import Slow
from travelrules.odds.tolerance import PROMISED_DAYS, PROMISED_HOLD
from travelrules.odds.uses import Use
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind

LEGS_REMEMBERED = 256
ROUNDING = 1e-8
DAYS_TO_SETTLE = 6
RISKED: tuple[Happening, ...] = ("botch", "collision", "aground", "gale", "damaged")


class Estimate(NamedTuple):
    """Times in days or hours, or distances. A time that lies beyond the limit is None."""

    lucky: float | None
    likely: float | None
    unlucky: float | None


class Risks(NamedTuple):
    """How many of each to expect."""

    botches: float = 0
    collisions: float = 0
    groundings: float = 0
    gale_days: float = 0
    lost_days: float = 0
    """To storms: the day of a missed storm roll, and the days after it."""
    storm_losses: float = 0
    """Missed storm rolls."""


class LegOdds(NamedTuple):
    tenths: Distribution
    risks: Risks = Risks()
    arrives: bool = True
    hours: Estimate | None = None
    """Set if it usually ends within a day."""
    spared: tuple[float, ...] = (1,) * len(RISKED)
    """For each of `RISKED`, the chance that she meets none."""


def percentiles(book: Rulebook) -> list[float]:
    return [float(book.share(f"voyage.odds.{name}")) for name in Estimate._fields]


def days_for(tenths: Distribution, share: float) -> float | None:
    found = tenths.quantile(share)
    return None if found is None else found / TENTHS


def estimate_days(tenths: Distribution, book: Rulebook) -> Estimate:
    return Estimate(*(days_for(tenths, share) for share in percentiles(book)))


def is_extreme(leg: Leg, book: Rulebook) -> bool:
    """Whether a leg is too slow, or its wind holds too often, for quick and accurate odds.

    A leg with no dice is never extreme, nor is one that cannot end by the last day followed.
    """
    ahead = prospects(leg.way, book)
    if leg.way.call(None, book) is None or leg.length > LAST_DAY * ahead.best_run:
        return False
    return ahead.process.hold > PROMISED_HOLD or leg.length >= PROMISED_DAYS * ahead.mean_run


_remembered: dict[object, LegOdds] = {}


def leg_odds(
    leg: Leg, yesterday: Wind | None, use: Use, book: Rulebook, last_day: int = LAST_DAY
) -> Slow[LegOdds]:
    """Remembered, so that an edit computes only what it changed."""
    key = type(leg.way), leg.way, leg.length, yesterday, use, book, last_day
    odds = _remembered.pop(key, None) or (
        yield from compute_leg(leg, yesterday, use, book, last_day)
    )
    _remembered[key] = odds
    if len(_remembered) > LEGS_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    return odds


def compute_leg(
    leg: Leg, yesterday: Wind | None, use: Use, book: Rulebook, last_day: int = LAST_DAY
) -> Slow[LegOdds]:
    if not leg.length:
        return LegOdds(Distribution.certain(0))
    ahead = prospects(leg.way, book, yesterday)
    if not ahead.can_move:
        return LegOdds(Distribution.never(), arrives=False)
    passage = yield from time_to_cover(leg.length, ahead.process, last_day=last_day, use=use)
    within_a_day = passage.tenths.chance_by(TENTHS) >= percentiles(book)[1] - ROUNDING
    hours = _hours(leg.length, ahead, book) if within_a_day else None
    spared = tuple(_spared(each, ahead, passage.days_in_state) for each in RISKED)
    return LegOdds(passage.tenths, _risks(ahead, passage.days_in_state), True, hours, spared)


def _risks(ahead: Prospects, days_in_state: Sequence[float]) -> Risks:
    days_with: dict[Happening, float] = defaultdict(float)
    days_after_losses = 0.0
    for number, days in zip(days_in_state, ahead.days, strict=True):
        for day, chance in days:
            days_after_losses += number * chance * day.lost_days
            for happening in day.happenings:
                days_with[happening] += number * chance
    return Risks(
        botches=days_with["botch"],
        collisions=days_with["collision"],
        groundings=days_with["aground"],
        gale_days=days_with["gale"],
        lost_days=days_with["damaged"] + days_after_losses,
        storm_losses=days_with["damaged"],
    )


def _spared(happening: Happening, ahead: Prospects, days_in_state: Sequence[float]) -> float:
    """An estimate: the chance of none in as many days as she takes when it does not halt her."""
    states, hold, _ = ahead.process
    safe = [1 - sum(p for day, p in days if happening in day.happenings) for days in ahead.days]
    if min(safe) == 1:
        return 1
    halts = sum(
        number * chance
        for number, days in zip(days_in_state, ahead.days, strict=True)
        for day, chance in days
        if happening in day.happenings and not day.run
    )
    days_left = max(1, sum(days_in_state) - halts)
    weather, spared, today = ahead.first_day_chances(), 1.0, 1.0
    # A wind may hold, so the days are not independent. They soon settle to one daily chance.
    for _ in range(min(DAYS_TO_SETTLE, ceil(days_left))):
        weather = [share * chance for share, chance in zip(weather, safe, strict=True)]
        if (today := sum(weather)) < ROUNDING:
            return 0
        spared, days_left = spared * today, days_left - 1
        weather = [
            hold * share / today + (1 - hold) * state.fresh_chance
            for share, state in zip(weather, states, strict=True)
        ]
    return float(spared * today**days_left)


def _hours(miles: Fraction, ahead: Prospects, book: Rulebook) -> Estimate | None:
    finishes = sorted(
        (hours, share * chance)
        for share, days in zip(ahead.first_day_chances(), ahead.days, strict=True)
        for day, chance in days
        if (hours := day.hours_to_cover(miles)) is not None
    )
    if not finishes:
        return None
    running = list(accumulate(chance for _, chance in finishes))
    places = [bisect_left(running, share - ROUNDING) for share in percentiles(book)]
    return Estimate(*(float(finishes[at][0]) if at < len(finishes) else None for at in places))
