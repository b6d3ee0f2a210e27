"""When a voyage arrives: the odds for each leg, and for their sum."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY, date_of_day
from travelrules.journeys.days import Weather, mean_run, possible_weather
from travelrules.journeys.legs import Leg, MovingLeg, PaceLeg, RiverLeg, SeaLeg, Stay, Voyage
from travelrules.journeys.passage import follow
from travelrules.journeys.spread import Spread
from travelrules.journeys.stalls import Stall, diagnose
from travelrules.journeys.track import TENTHS
from travelrules.journeys.weather import hold_chance
from travelrules.odds.slow import Slow, as_part
from travelrules.rulebook.book import Rulebook

LAST_TENTH = LAST_DAY * TENTHS
ROUNDING = 1e-5
"""A total this close to 1 is 1."""
LEGS_REMEMBERED = 256


class Estimate(NamedTuple):
    """Times in days or hours. One that lies beyond the limit is None."""

    lucky: float | None
    likely: float | None
    unlucky: float | None


class Risks(NamedTuple):
    """How many of each to expect."""

    botches: float = 0
    collisions: float = 0
    groundings: float = 0
    gale_days: float = 0


class LegOdds(NamedTuple):
    tenths: Spread
    risks: Risks = Risks()
    miles_per_day: float | None = None
    stall: Stall | None = None
    """Set if the leg crawls or never arrives."""
    arrives: bool = True
    hours: Estimate | None = None
    """Set if it usually ends within a day."""


class LegArrival(NamedTuple):
    leg: Leg
    odds: LegOdds
    takes: Estimate
    ends: Estimate


class Arrival(NamedTuple):
    arrives: bool
    days: Estimate
    mean_days: float | None
    median_days: float | None
    median_date: str | None
    arrived_by_day: list[float]
    beyond_limit_chance: float
    deadline_day: int | None
    deadline_chance: float | None
    hours: Estimate | None
    table_days: float | None
    """The likely time with the daily table in place of the sea dice, where it covers them all."""
    risks: Risks
    legs: list[LegArrival]


def day_number(days: float) -> int:
    return max(1, ceil(days))


def percentiles(book: Rulebook) -> list[float]:
    return [float(book.share(f"voyage.odds.{name}")) for name in Estimate._fields]


class Times:
    """The running total of a spread over tenths of a day."""

    def __init__(self, tenths: Spread) -> None:
        chances = tenths.chances()
        total = sum(chances)
        self.complete = total > 1 - ROUNDING
        self.first = tenths.first
        self.chances = [chance / total for chance in chances] if self.complete else chances
        self.running = list(accumulate(self.chances))

    def days_for(self, share: float) -> float | None:
        index = bisect_left(self.running, share - 1e-8)
        return (self.first + index) / TENTHS if index < len(self.running) else None

    def estimate(self, book: Rulebook) -> Estimate:
        return Estimate(*map(self.days_for, percentiles(book)))

    def by_day(self, day: int) -> float:
        index = min(day * TENTHS - self.first, len(self.running) - 1)
        if self.complete and index == len(self.running) - 1:
            return 1.0
        return min(1.0, self.running[index]) if index >= 0 else 0.0

    def mean_days(self) -> float | None:
        mean = sum(tenth * chance for tenth, chance in enumerate(self.chances, self.first))
        return mean / TENTHS if self.complete else None


_remembered: dict[tuple[Leg, Rulebook], LegOdds] = {}


def leg_odds(leg: Leg, book: Rulebook) -> Slow[LegOdds]:
    """Remembered, so that an edit computes only the leg that changed."""
    key = leg.replace(name=None), book
    odds = _remembered.pop(key, None) or (yield from compute_leg(leg, book))
    _remembered[key] = odds
    if len(_remembered) > LEGS_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    return odds


def compute_leg(leg: Leg, book: Rulebook) -> Slow[LegOdds]:
    if isinstance(leg, Stay):
        return LegOdds(Spread.of([1], first=ceil(leg.days * TENTHS)))
    assert isinstance(leg, MovingLeg)
    weathers = possible_weather(leg, book)
    longest_run = max(day.miles for weather in weathers for day, _ in weather.days)
    mean = mean_run(weathers)
    crawls = longest_run == 0 or mean < book.number("voyage.stalled.crawl") - 1e-9
    stall = diagnose(leg, book) if crawls else None
    if longest_run * LAST_DAY < leg.distance:
        days = [weather.chance * LAST_DAY for weather in weathers]
        return LegOdds(Spread(), _risks(leg, weathers, days, book), mean, stall, longest_run > 0)
    passage = yield from follow(leg.distance, weathers, hold_chance(book))
    in_a_day = sum(passage.arrivals[:TENTHS]) >= percentiles(book)[1] - 1e-8
    return LegOdds(
        Spread.of([max(0, chance) for chance in passage.arrivals], first=1),
        _risks(leg, weathers, passage.days_under_way, book),
        mean,
        stall,
        hours=_hours(leg, weathers, book) if in_a_day and not isinstance(leg, PaceLeg) else None,
    )


def _risks(leg: MovingLeg, weathers: list[Weather], days: list[float], book: Rulebook) -> Risks:
    if isinstance(leg, RiverLeg):
        aground = sum(chance for day, chance in weathers[0].days if day.aground)
        collisions = days[0] * float(leg.botch_chance(book))
        return Risks(collisions=collisions, groundings=days[0] * aground)
    if isinstance(leg, SeaLeg):
        botch = float(leg.botch_chance(book)) if leg.method == "dice" else 0
        gales = sum(count for weather, count in zip(weathers, days, strict=True) if weather.storm)
        return Risks(botches=sum(days) * botch, gale_days=gales)
    return Risks()


def _hours(leg: MovingLeg, weathers: list[Weather], book: Rulebook) -> Estimate:
    finishes: list[tuple[Fraction, float]] = sorted(
        (hours, weather.chance * chance)
        for weather in weathers
        for day, chance in weather.days
        if (hours := day.hours_to_cover(leg.distance)) is not None
    )
    running = list(accumulate(chance for _, chance in finishes))
    places = [bisect_left(running, share - 1e-8) for share in percentiles(book)]
    return Estimate(*(float(finishes[at][0]) if at < len(finishes) else None for at in places))


def arrival(voyage: Voyage, book: Rulebook) -> Slow[Arrival]:
    elapsed = Spread.of([1])
    legs = []
    for index, leg in enumerate(voyage.legs):
        odds = yield from as_part(leg_odds(leg, book), index, len(voyage.legs))
        elapsed = elapsed.plus(odds.tenths).below(LAST_TENTH + 1)
        times = Times(elapsed)
        legs.append(LegArrival(leg, odds, Times(odds.tenths).estimate(book), times.estimate(book)))
        yield (index + 1) / len(voyage.legs)

    arrives = all(each.odds.arrives for each in legs)
    last_day = day_number(times.days_for(1 - 5 * ROUNDING) or 0) if times.complete else LAST_DAY
    median = times.days_for(0.5)
    deadline = voyage.deadline_day(book)
    tabled = _by_the_table(voyage, book)
    table_days = (yield from arrival(tabled, book)).days.likely if tabled else None
    return Arrival(
        arrives,
        legs[-1].ends,
        times.mean_days(),
        median,
        None if median is None else date_of_day(voyage.depart, day_number(median), book),
        [times.by_day(day) for day in range(1, last_day + 1)] if arrives else [],
        1 - times.by_day(LAST_DAY),
        deadline,
        None if deadline is None else times.by_day(deadline),
        legs[0].odds.hours if len(legs) == 1 else None,
        table_days,
        Risks(*map(sum, zip(*(each.odds.risks for each in legs), strict=True))),
        legs,
    )


def _by_the_table(voyage: Voyage, book: Rulebook) -> Voyage | None:
    rolled = [leg for leg in voyage.legs if isinstance(leg, SeaLeg) and leg.method == "dice"]
    if not rolled or any(list(leg.beyond_the_table(book)) for leg in rolled):
        return None
    legs = [leg.replace(method="table") if leg in rolled else leg for leg in voyage.legs]
    return voyage.replace(legs=tuple(legs))
