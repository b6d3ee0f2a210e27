"""The odds of a chase between two ships in one wind, hour by hour. Distances are in nm."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from travelrules.journeys.weather import storm_difficulty
from travelrules.odds.exits import first_exit
from travelrules.odds.process import Increment
from travelrules.odds.slow import Slow
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm
from travelrules.rules.galleys import oar_knots, shift_hours
from travelrules.rules.sailing import Sailing, sailing_speed
from travelrules.rules.units import HOURS_IN_A_DAY, ZERO, miles_in
from travelrules.rules.wind import force_of

ChaseEnding = Literal["caught", "out of sight", "escaped"]


class Runner(NamedTuple):
    """One of the two ships in a chase."""

    sailing: Sailing
    charms: tuple[Charm, ...] = ()
    """The Charms that the ship can switch on for an hour."""
    resting_hour: int | None = None
    """An hour, counted from 0, in which the crew cannot row."""


class Chase(NamedTuple):
    quarry: Runner
    pursuer: Runner
    lead_nm: Fraction
    sight_nm: Fraction
    hours: int
    wind_knots: Fraction
    rolls_storms: bool = True

    def rows(self, runner: Runner, hour: int, book: Rulebook) -> bool:
        """Says whether a ship's crew rows in this hour, counted from 0."""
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
    """The pursuer's speed less the quarry's. All three speeds are means for the next hour."""
    sight_miles: Fraction
    dice_matter: bool
    """False if each ship makes one speed on almost any roll."""


SETTLED_SPEED = 0.9
"""The chance of making its best speed at which a ship gains nothing from better dice."""


def usual_sight_nm(lead_nm: Fraction, book: Rulebook) -> Fraction:
    return max(book.number("chase.ending.sight"), lead_nm * book.number("chase.ending.sight_leads"))


def chase_odds(
    chase: Chase, hours_played: int, gap_nm: Fraction, book: Rulebook
) -> Slow[ChaseOdds]:
    """Returns the odds of an unfinished chase, from the gap at the end of the hours played."""
    rounds = [_gains_in(chase, hour, book) for hour in range(hours_played, chase.hours)]
    exits = yield from first_exit(gap_nm, chase.sight_nm, rounds)
    before = (0.0,) * hours_played
    caught, lost = before + exits.low_by_round, before + exits.high_by_round
    return _odds(chase, hours_played, caught, lost, exits.remaining, book)


def ended_odds(chase: Chase, hours_played: int, ending: ChaseEnding, book: Rulebook) -> ChaseOdds:
    """Returns the odds of a finished chase, in which its ending is certain."""
    hours = range(1, max(hours_played, chase.hours) + 1)
    caught, lost = (
        tuple(float(ending == way and hour >= hours_played) for hour in hours)
        for way in ("caught", "out of sight")
    )
    return _odds(chase, hours_played, caught, lost, float(ending == "escaped"), book)


def _odds(
    chase: Chase,
    hours_played: int,
    caught: tuple[float, ...],
    lost: tuple[float, ...],
    escaped: float,
    book: Rulebook,
) -> ChaseOdds:
    next_hour = _gains_in(chase, hours_played, book)
    quarry, pursuer = map(_mean_speed, next_hour)
    likely = (hour for hour, each in enumerate(caught, 1) if each >= caught[-1] / 2 > 0)
    return ChaseOdds(
        caught_chance=caught[-1],
        out_of_sight_chance=lost[-1],
        escaped_chance=escaped,
        caught_by_hour=caught,
        out_of_sight_by_hour=lost,
        likely_hour=next(likely, None),
        quarry_knots=quarry,
        pursuer_knots=pursuer,
        closing_knots=round(pursuer - quarry, 12),
        sight_miles=chase.sight_nm * miles_in("nm", book),
        dice_matter=not all(map(_is_settled, next_hour)),
    )


def _gains_in(chase: Chase, hour: int, book: Rulebook) -> tuple[tuple[Increment, ...], ...]:
    """Returns the distribution of what each ship adds to the gap in an hour."""
    return tuple(
        _gains(chase, runner.sailing, chase.rows(runner, hour, book), sign, book)
        for runner, sign in [(chase.quarry, 1), (chase.pursuer, -1)]
    )


@lru_cache(maxsize=8)
def _gains(
    chase: Chase, sailing: Sailing, rowing: bool, sign: int, book: Rulebook
) -> tuple[Increment, ...]:
    speeds: dict[Fraction, float] = defaultdict(float)
    for successes, chance in sailing.captain.odds(book).chances():
        speeds[chase.knots(sailing, rowing, successes, book)] += float(chance)
    return tuple(Increment(sign * knots, chance) for knots, chance in speeds.items())


def _mean_speed(gains: Sequence[Increment]) -> float:
    return abs(sum(float(each.run) * each.chance for each in gains))


def _is_settled(gains: Sequence[Increment]) -> bool:
    return max(gains, key=lambda each: abs(each.run)).chance >= SETTLED_SPEED
