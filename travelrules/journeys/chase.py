"""Two ships, one wind, and the gap between them hour by hour. Distances here are in nm."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from travelrules.journeys.storms import storm_difficulty
from travelrules.odds import Outcome, first_exit
from travelrules.odds.slow import Slow
from travelrules.rulebook.book import Rulebook
from travelrules.rules.galleys import oar_knots, shift_hours
from travelrules.rules.sailing import Sailing, sailing_speed
from travelrules.rules.units import HOURS_IN_A_DAY, ZERO, miles_in
from travelrules.rules.wind import force_of


class Runner(NamedTuple):
    """One of the two ships."""

    sailing: Sailing
    resting_hour: int | None = None
    """An hour, from 0, in which her crew cannot row."""


class Chase(NamedTuple):
    quarry: Runner
    pursuer: Runner
    lead_nm: Fraction
    sight_nm: Fraction
    hours: int
    wind_knots: Fraction
    rolls_storms: bool = True

    def rows(self, runner: Runner, hour: int, book: Rulebook) -> bool:
        shift = shift_hours(runner.sailing.ship, force_of(self.wind_knots, book), book)
        return hour % HOURS_IN_A_DAY < shift and hour != runner.resting_hour

    def storm_difficulty(self, book: Rulebook) -> int:
        return storm_difficulty(self.wind_knots, book) if self.rolls_storms else 0

    def knots(self, sailing: Sailing, rowing: bool, successes: int, book: Rulebook) -> Fraction:
        if sailing.captain.misses_by(self.storm_difficulty(book), successes):
            return ZERO
        oars = oar_knots(sailing.ship, book) if rowing else ZERO
        return max(oars, sailing_speed(sailing, self.wind_knots, successes, book).knots)


class ChaseOdds(NamedTuple):
    caught_chance: float
    out_of_sight_chance: float
    escaped_chance: float
    caught_by_hour: tuple[float, ...]
    out_of_sight_by_hour: tuple[float, ...]
    likely_hour: int | None
    """Half of all catches are made by this hour."""
    quarry_knots: float
    pursuer_knots: float
    closing_knots: float
    """Speeds are means, in the next hour."""
    sight_miles: Fraction
    dice_matter: bool
    """False if each ship makes one speed on almost any roll."""


SETTLED_SPEED = 0.9
"""A ship that makes her best speed this often gains nothing from better dice."""


def usual_sight_nm(lead_nm: Fraction, book: Rulebook) -> Fraction:
    return max(book.number("chase.ending.sight"), lead_nm * book.number("chase.ending.sight_leads"))


def chase_odds(
    chase: Chase, book: Rulebook, hours_played: int = 0, gap_nm: Fraction | None = None
) -> Slow[ChaseOdds]:
    """From the gap at the end of the hours played, or else from the start."""
    gap = chase.lead_nm if gap_nm is None else gap_nm

    @lru_cache
    def gains(runner: Runner, rowing: bool, sign: int) -> tuple[Outcome, ...]:
        speeds: dict[Fraction, float] = defaultdict(float)
        for successes, chance in runner.sailing.captain.odds(book).chances():
            speeds[chase.knots(runner.sailing, rowing, successes, book)] += float(chance)
        return tuple(Outcome(sign * knots, chance) for knots, chance in speeds.items())

    def steps(hour: int) -> tuple[tuple[Outcome, ...], ...]:
        sides = [(chase.quarry, 1), (chase.pursuer, -1)]
        return tuple(gains(each, chase.rows(each, hour, book), sign) for each, sign in sides)

    ahead = range(hours_played, chase.hours)
    if ahead and 0 < gap <= chase.sight_nm:
        exits = yield from first_exit(gap, chase.sight_nm, list(map(steps, ahead)))
        caught = (0.0,) * hours_played + exits.low_by_round
        lost, escaped = (0.0,) * hours_played + exits.high_by_round, exits.remaining
    else:
        before, after = (0.0,) * (hours_played - 1), len(ahead) + 1
        caught = before + (float(gap <= 0),) * after
        lost = before + (float(gap > chase.sight_nm),) * after
        escaped = 1 - caught[-1] - lost[-1]

    quarry, pursuer = map(_mean_speed, steps(hours_played))
    return ChaseOdds(
        caught[-1],
        lost[-1],
        escaped,
        caught,
        lost,
        next((hour for hour, each in enumerate(caught, 1) if each >= caught[-1] / 2 > 0), None),
        quarry,
        pursuer,
        round(pursuer - quarry, 12),
        chase.sight_nm * miles_in("nm", book),
        dice_matter=not all(map(_is_settled, steps(hours_played))),
    )


def _mean_speed(gains: Sequence[Outcome]) -> float:
    return abs(sum(float(each.run) * each.chance for each in gains))


def _is_settled(gains: Sequence[Outcome]) -> bool:
    return max(gains, key=lambda each: abs(each.run)).chance >= SETTLED_SPEED
