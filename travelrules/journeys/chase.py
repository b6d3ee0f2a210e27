"""A chase between two ships in one wind, and its odds hour by hour. Distances are in nm."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from travelrules.journeys.lengths import Length
from travelrules.journeys.weather import storm_difficulty
from travelrules.odds.exits import first_exit
from travelrules.odds.process import Increment
from travelrules.odds.slow import Slow
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm, switchable
from travelrules.rules.galleys import oar_knots, shift_hours
from travelrules.rules.sailing import Sailing, sailing_speed
from travelrules.rules.units import HOURS_IN_A_DAY, ZERO, miles_in
from travelrules.rules.vessel import Vessel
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


class Contender(NamedTuple):
    """One side of a chase."""

    vessel: Vessel = Vessel()
    difficulty: int = 0


class ChaseSetup(NamedTuple):
    """A chase as the user set it up: two vessels, a wind and a lead."""

    quarry: Contender
    pursuer: Contender
    lead: Length | None
    """The quarry's lead, or None until it has been typed."""
    wind: Fraction
    model: str = "2"
    storms: str = "rolled"
    sight: Length | None = None
    hours: int | None = None
    name: str | None = None

    def chase(self, book: Rulebook) -> Chase:
        """Builds the chase to be run, with the rules' figures for whatever was left blank."""
        assert self.lead is not None
        quarry, pursuer = (
            Runner(
                vessel.sailing(difficulty, self.model, False, book), switchable(vessel.charms, book)
            )
            for vessel, difficulty in (self.quarry, self.pursuer)
        )
        nm = miles_in("nm", book)
        lead = self.lead.miles / nm
        least, leads = (book.number(f"chase.ending.{key}") for key in ("sight", "sight_leads"))
        sight = self.sight.miles / nm if self.sight else max(least, lead * leads)
        hours = self.hours or book.whole("chase.ending.hours")
        return Chase(quarry, pursuer, lead, sight, hours, self.wind, self.storms == "rolled")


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


def chase_odds(
    chase: Chase, hours_played: int, gap_nm: Fraction, ending: ChaseEnding | None, book: Rulebook
) -> Slow[ChaseOdds]:
    """Returns the odds from the gap at the end of the hours played. An `ending` is certain."""
    if ending:
        hours = range(1, max(hours_played, chase.hours) + 1)
        caught, lost = (
            tuple(float(ending == way and hour >= hours_played) for hour in hours)
            for way in ("caught", "out of sight")
        )
        escaped = float(ending == "escaped")
    else:
        rounds = [_gains_in(chase, hour, book) for hour in range(hours_played, chase.hours)]
        low, high, escaped = yield from first_exit(gap_nm, chase.sight_nm, rounds)
        caught, lost = ((0.0,) * hours_played + each for each in (low, high))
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
