"""The odds for one leg: the distribution of its time, and the mishaps to expect on it."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Happening, PossibleDays
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.prospects import Prospects, prospects
from travelrules.odds import TENTHS
from travelrules.odds.distribution import NEVER, Distribution
from travelrules.odds.methods import Use
from travelrules.odds.passage import time_to_cover
from travelrules.odds.slow import Slow
from travelrules.odds.tolerance import PROMISED_DAYS, PROMISED_HOLD
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind

LEGS_CACHED = 256
ROUNDING = 1e-8
DAYS_TO_SETTLE = 6
RISKED: tuple[Happening, ...] = ("botch", "collision", "aground", "gale", "damaged")


class Estimate(NamedTuple):
    """Three percentiles of a time, in days or hours. One past the last day followed is None."""

    lucky: float | None
    likely: float | None
    unlucky: float | None


class Risks(NamedTuple):
    """The expected number of each kind of mishap."""

    botches: float = 0
    collisions: float = 0
    groundings: float = 0
    gale_days: float = 0
    lost_days: float = 0
    """The days lost to storms: the day of a missed storm roll, and the days after it."""
    storm_losses: float = 0
    """The missed storm rolls."""


class FirstDay(NamedTuple):
    """How much of its first day a short leg needs. A time that runs past that day is None."""

    hours: Estimate
    share: Estimate
    """The part of the day's run, which is not rounded to a tenth."""


NO_TIME = FirstDay(Estimate(0, 0, 0), Estimate(0, 0, 0))


class LegOdds(NamedTuple):
    """The time that a leg takes, in tenths of a day, and its risks."""

    tenths: Distribution
    risks: Risks = Risks()
    arrives: bool = True
    first_day: FirstDay | None = None
    """The hours that the leg takes, if it usually ends within a day."""
    spared: tuple[float, ...] = (1,) * len(RISKED)
    """For each of `RISKED`, the chance of meeting none."""
    is_rough: bool = False
    """Whether the chances may be out by more than the engine's tolerance."""


def percentiles(book: Rulebook) -> list[float]:
    """Return the shares of voyages that have arrived by the lucky, likely and unlucky times."""
    return [float(book.share(f"voyage.odds.{name}")) for name in Estimate._fields]


def days_for(tenths: Distribution, share: float) -> float | None:
    found = tenths.quantile(share)
    return None if found is None else found / TENTHS


def estimate_days(tenths: Distribution, book: Rulebook) -> Estimate:
    return Estimate(*(days_for(tenths, share) for share in percentiles(book)))


def is_extreme(leg: Leg, book: Rulebook) -> bool:
    """Test whether a leg is too slow, or its wind holds too often, for quick and accurate odds.

    A leg with no dice is never extreme, nor is one that cannot end by the last day followed.
    """
    ahead = prospects(leg.way, book)
    if leg.way.call(None, book) is None or leg.length > LAST_DAY * ahead.best_run:
        return False
    return ahead.process.hold > PROMISED_HOLD or leg.length >= PROMISED_DAYS * ahead.mean_run


_cache: dict[object, LegOdds] = {}


def leg_odds(
    leg: Leg, yesterday: Wind | None, use: Use, book: Rulebook, last_day: int = LAST_DAY
) -> Slow[LegOdds]:
    """Return a leg's odds through an LRU cache, so that an edit computes only what it changed."""
    key = type(leg.way), leg.way, leg.length, yesterday, use, book, last_day
    odds = _cache.pop(key, None) or (yield from compute_leg(leg, yesterday, use, book, last_day))
    _cache[key] = odds
    if len(_cache) > LEGS_CACHED:
        del _cache[next(iter(_cache))]
    return odds


def compute_leg(
    leg: Leg, yesterday: Wind | None, use: Use, book: Rulebook, last_day: int = LAST_DAY
) -> Slow[LegOdds]:
    """Compute a leg's odds. `yesterday` is a wind that may hold into its first day."""
    if not leg.length:
        return LegOdds(Distribution.certain(0), first_day=NO_TIME)
    ahead = prospects(leg.way, book, yesterday)
    if not ahead.can_move:
        return LegOdds(NEVER, arrives=False)
    passage = yield from time_to_cover(leg.length, ahead.process, last_day=last_day, use=use)
    within_a_day = passage.tenths.chance_by(TENTHS) >= percentiles(book)[1] - ROUNDING
    first_day = _first_day(leg.length, ahead, book) if within_a_day else None
    expected = [
        (day, number * chance)
        for number, days in zip(passage.days_in_state, ahead.days, strict=True)
        for day, chance in days
    ]
    spared = tuple(_spared(each, ahead, expected) for each in RISKED)
    return LegOdds(passage.tenths, _risks(expected), True, first_day, spared, passage.is_rough)


def _risks(expected: PossibleDays) -> Risks:
    """Add up the mishaps, given each possible day with the number of it that is expected."""
    botches, collisions, groundings, gales, losses = (
        float(sum(number for day, number in expected if each in day.happenings)) for each in RISKED
    )
    days_after_losses = sum(number * day.lost_days for day, number in expected)
    return Risks(botches, collisions, groundings, gales, losses + days_after_losses, losses)


def _spared(happening: Happening, ahead: Prospects, expected: PossibleDays) -> float:
    """Estimate the chance that a mishap never happens, over the days that the leg then takes."""
    states, hold, _ = ahead.process
    safe = [1 - sum(p for day, p in days if happening in day.happenings) for days in ahead.days]
    if min(safe) == 1:
        return 1
    # A mishap that halts the day adds a day, which a leg that is spared does not take.
    days_left = max(1, sum(n for day, n in expected if day.run or happening not in day.happenings))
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


def _first_day(miles: Fraction, ahead: Prospects, book: Rulebook) -> FirstDay:
    """Find the percentiles of a leg's time, among the ways to finish it on the first day."""
    finishes = sorted(
        (float(hours), float(miles / day.run), share * chance)
        for share, days in zip(ahead.first_day_chances(), ahead.days, strict=True)
        for day, chance in days
        if (hours := day.hours_to_cover(miles)) is not None
    )
    running = list(accumulate(chance for *_, chance in finishes))
    places = (bisect_left(running, share - ROUNDING) for share in percentiles(book))
    found = [finishes[at][:2] if at < len(finishes) else (None, None) for at in places]
    return FirstDay(*(Estimate(*each) for each in zip(*found, strict=True)))
