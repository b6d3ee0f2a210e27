"""A voyage's arrival odds: the time played so far, plus the random time of each leg left."""

from collections.abc import Sequence
from itertools import pairwise
from math import floor, prod
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY, day_number
from travelrules.journeys.day import Happening
from travelrules.journeys.leg_odds import (
    RISKED,
    ROUNDING,
    Estimate,
    LegOdds,
    Risks,
    days_for,
    estimate_days,
    leg_odds,
)
from travelrules.journeys.legs.leg import Leg, Stall
from travelrules.journeys.legs.table import rule_of_thumb
from travelrules.journeys.prospects import prospects, stall_of
from travelrules.journeys.voyage import DEPARTURE, Position, Rival, Voyage
from travelrules.odds import TENTHS
from travelrules.odds.distribution import NEVER, Distribution
from travelrules.odds.methods import use_in_sum
from travelrules.odds.slow import Slow, as_part
from travelrules.odds.tolerance import NEGLIGIBLE
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO
from travelrules.text.phrases import show

LAST_TENTH = LAST_DAY * TENTHS
ALL_BUT_CERTAIN = 0.99995


class LegArrival(NamedTuple):
    """One leg's part in a voyage: how long it takes, and when it ends."""

    leg: Leg
    odds: LegOdds
    """The odds for what is left of the leg."""
    takes: Estimate
    ends: Estimate
    done: bool = False
    begun: bool = False
    miles_per_day: float | None = None
    stall: Stall | None = None
    """The cause, if the leg crawls or never arrives."""


class Race(NamedTuple):
    """A rival's arrival, in days from our departure."""

    first_chance: float
    days: Estimate
    tenths: Distribution
    is_rough: bool


class Arrival(NamedTuple):
    """The odds of a whole voyage. Times count from departure, played days included."""

    arrives: bool
    tenths: Distribution
    days: Estimate
    mean_days: float | None
    median_days: float | None
    median_date: str | None
    arrived_by_day: tuple[float, ...]
    beyond_limit_chance: float
    deadline_day: int | None
    deadline_chance: float | None
    spare_days: int | None
    hours: Estimate | None
    """The time in hours, if the voyage usually ends within a day."""
    risks: Risks
    legs: tuple[LegArrival, ...]
    race: Race | None
    days_played: float
    table_days: float | None
    """The likely time with the daily table in place of the sea dice, where it could stand in."""

    @property
    def first_chance(self) -> float | None:
        return self.race.first_chance if self.race else None

    @property
    def is_rough(self) -> bool:
        """Whether the odds, ours or the rival's, may be out by more than the engine's tolerance."""
        return any(each.odds.is_rough for each in self.legs) or bool(
            self.race and self.race.is_rough
        )

    @property
    def chances(self) -> dict[Happening, float]:
        """The chance of meeting each kind of mishap at least once, in the days ahead."""
        by_risk = zip(*(each.odds.spared for each in self.legs), strict=True)
        return {risk: 1 - prod(spared) for risk, spared in zip(RISKED, by_risk, strict=True)}


def arrival(voyage: Voyage, book: Rulebook, position: Position = DEPARTURE) -> Slow[Arrival]:
    """Compute the odds of a voyage, and of any rival, from a position along it."""
    legs, tenths = yield from follow_legs(voyage.legs, position, book)
    race = (yield from _race_with(tenths, voyage.rival, book)) if voyage.rival else None

    def chance_by_day(day: int) -> float:
        return tenths.chance_by(day * TENTHS)

    arrives = all(each.odds.arrives for each in legs)
    days, median, deadline = estimate_days(tenths, book), days_for(tenths, 0.5), voyage.deadline_day
    last_day = day_number(days_for(tenths, ALL_BUT_CERTAIN) or 0) if tenths.total == 1 else LAST_DAY
    has_margin = deadline is not None and days.unlucky is not None
    return Arrival(
        arrives,
        tenths,
        days,
        mean_days=None if tenths.mean is None else tenths.mean / TENTHS,
        median_days=median,
        median_date=None if median is None else voyage.date(day_number(median), book),
        arrived_by_day=tuple(map(chance_by_day, range(1, last_day + 1))) if arrives else (),
        beyond_limit_chance=1 - chance_by_day(LAST_DAY),
        deadline_day=deadline,
        deadline_chance=None if deadline is None else chance_by_day(deadline),
        spare_days=(deadline or 0) - day_number(days.unlucky or 0) if has_margin else None,
        hours=hours_for(legs) if position == DEPARTURE else None,
        risks=Risks(*map(sum, zip(*(each.odds.risks for each in legs), strict=True))),
        legs=legs,
        race=race,
        days_played=position.tenths / TENTHS,
        table_days=(yield from _table_days(voyage.legs, book)) if position == DEPARTURE else None,
    )


def follow_legs(
    legs: Sequence[Leg], position: Position, book: Rulebook, last_day: int = LAST_DAY
) -> Slow[tuple[tuple[LegArrival, ...], Distribution]]:
    """Compute each leg's odds, and the time from departure to the end of the last."""
    followed, nothing_left = [], LegOdds(Distribution.certain(0))
    for leg, (start, end) in zip(legs, pairwise((0, *position.leg_ends)), strict=False):
        takes, ends = (estimate_days(Distribution.certain(at), book) for at in (end - start, end))
        followed.append(LegArrival(leg, nothing_left, takes, ends, done=True))

    elapsed = Distribution.certain(position.tenths).up_to(last_day * TENTHS)
    ahead, covered, yesterday = legs[position.leg_index :], position.covered, position.wind
    use = use_in_sum(sum(leg.way.call(None, book) is not None for leg in ahead))
    for index, leg in enumerate(ahead):
        usual = prospects(leg.way, book)
        if elapsed.total < NEGLIGIBLE:
            # The leg starts after the last day followed, so all that matters is if it can end.
            odds = LegOdds(NEVER, arrives=usual.can_move or not leg.length)
        else:
            rest = leg._replace(length=leg.length - covered)
            work = leg_odds(rest, yesterday, use, book, last_day)
            odds = yield from as_part(work, index, len(ahead))
        elapsed = elapsed.plus(odds.tenths).up_to(last_day * TENTHS)
        takes, ends = estimate_days(odds.tenths, book), estimate_days(elapsed, book)
        daily, stall = usual.mean_run if leg.moves else None, stall_of(leg, book)
        followed.append(LegArrival(leg, odds, takes, ends, False, bool(covered), daily, stall))
        covered, yesterday = ZERO, None
        yield (index + 1) / len(ahead)
    return tuple(followed), elapsed


def hours_for(legs: Sequence[LegArrival]) -> Estimate | None:
    """Add up the hours of legs that usually fit into one day together, or else return None.

    One day has one luck, so the lucky hours of each leg are added, and so on for the others.
    """
    days = [each.odds.first_day for each in legs if each.odds.first_day]
    if len(days) < len(legs) or not any(each.leg.moves for each in legs):
        return None
    hours, shares = _added([each.hours for each in days]), _added([each.share for each in days])
    fits = [share is not None and share <= 1 + ROUNDING for share in shares]
    in_a_day = Estimate(*(each if fit else None for each, fit in zip(hours, fits, strict=True)))
    return None if in_a_day.likely is None else in_a_day


def _added(times: Sequence[Estimate]) -> Estimate:
    columns = zip(*times, strict=True)
    return Estimate(*(None if None in each else sum(each) for each in columns))


def _table_days(legs: Sequence[Leg], book: Rulebook) -> Slow[float | None]:
    """Compute the likely days by the daily table, or None if it would not stand in for dice."""
    try:
        tabled = [leg._replace(way=rule_of_thumb(leg.way, book)) for leg in legs]
    except InputError:
        return None
    if tabled == list(legs):
        return None
    followed, _ = yield from follow_legs(tabled, DEPARTURE, book)
    return followed[-1].ends.likely


def _race_with(ours: Distribution, rival: Rival, book: Rulebook) -> Slow[Race]:
    """Compute the rival's time, and the chance that ours is less."""
    legs, theirs = yield from follow_legs(rival.legs, rival.position, book)
    head_start = floor(rival.head_start_days * TENTHS)
    # The rival's head start may bring back a time that lay past the last day followed.
    ours_in_doubt = ours.chance_by(LAST_TENTH) - ours.chance_by(LAST_TENTH - head_start)
    theirs_in_doubt = 1 - theirs.chance_by(LAST_TENTH) if all(at.odds.arrives for at in legs) else 0
    if ours_in_doubt * theirs_in_doubt > 1 - ALL_BUT_CERTAIN:
        message = f"Her voyage is too long for this start: the limit is {show(LAST_DAY)} days."
        raise InputError(Problem(message, "rival.head-start"))
    theirs = theirs.shifted(-head_start)
    is_rough = any(each.odds.is_rough for each in legs)
    return Race(ours.chance_before(theirs), estimate_days(theirs, book), theirs, is_rough)
