"""River boats: their own speed, the current, the pilot and the rowers' endurance."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.dice import PoolOdds, pool_odds
from travelrules.rules.units import ZERO

BLIND_LIGHTS = ("anima", "dark")


class River(NamedTuple):
    current: Fraction = ZERO
    """The current's speed, in mph."""
    direction: str = "downstream"
    hazards: int = 0
    twisty: bool = False
    fast_water: int | None = None
    """None leaves it to the current."""

    def added_mph(self, book: Rulebook) -> Fraction:
        """Returns what the current adds to a vessel's speed, which is less than 0 upstream."""
        if not self.current:
            return ZERO
        share = self.current * book.share(f"river.current.{self.direction}")
        return share if self.direction == "downstream" else -share


class Boat(NamedTuple):
    propulsion: str
    strength: Fraction
    crew_share: Fraction = Fraction(1)
    endurance_pool: int = 1
    known_mph: Fraction | None = None
    """If given, it replaces the rowing formula."""

    @property
    def crew_strength(self) -> Fraction:
        return self.strength * min(self.crew_share, Fraction(1))

    def steady_mph(self, book: Rulebook) -> Fraction:
        if self.known_mph is not None:
            return self.known_mph
        if not self.crew_strength:
            return ZERO
        row = f"river.speed.{self.propulsion}"
        return self.crew_strength / book.number(f"{row}.divisor") + book.number(f"{row}.constant")

    def endurance_odds(self, book: Rulebook) -> PoolOdds:
        return pool_odds(self.endurance_pool, None, book)


class Boating(NamedTuple):
    """A boat, her pilot and the river: everything but the roll."""

    boat: Boat
    pilot: Captain
    river: River
    light: str = "day"
    racing: bool = False


class Difficulty(NamedTuple):
    standard: int
    hazards: int
    twisty: int
    fast_water: int
    light: int


class RiverSpeed(NamedTuple):
    successes: int
    strength: Fraction
    steady_mph: Fraction
    own_mph: Fraction
    current_mph: Fraction
    ground_mph: Fraction
    difficulty_parts: Difficulty
    difficulty: int
    missed: int
    penalty: Fraction
    mph: Fraction
    drifts: bool
    drift_mph: Fraction
    """The speed with nobody rowing."""
    aground: bool


def pilot_difficulty(river: River, light: str, book: Rulebook) -> Difficulty:
    return Difficulty(
        book.whole("dice.difficulty.standard"),
        river.hazards,
        book.whole("river.difficulty.twisty") if river.twisty else 0,
        _fast_water(river.current, book) if river.fast_water is None else river.fast_water,
        book.whole(f"river.light.{light}.adds"),
    )


def _fast_water(current_mph: Fraction, book: Rulebook) -> int:
    if current_mph > book.number("river.fast_water.flood_over"):
        return book.whole("river.fast_water.flood_adds")
    if current_mph >= book.number("river.fast_water.whitewater_from"):
        return book.whole("river.fast_water.whitewater_adds")
    if current_mph > book.number("river.fast_water.fast_over"):
        return book.whole("river.fast_water.fast_adds")
    return 0


def pilot_penalty(missed: int, book: Rulebook) -> Fraction:
    return min(Fraction(1), missed * book.share("river.penalty.per_miss"))


def piloted_mph(own: Fraction, current: Fraction, penalty: Fraction, book: Rulebook) -> Fraction:
    """Returns the speed over the ground, after the pilot's penalty."""
    if not penalty:
        return max(ZERO, own + current)
    spares_current = book.text("river.penalty_scope.reading") == "own-speed"
    carried = current if spares_current else current * (1 - penalty)
    return max(ZERO, own * (1 - penalty) + carried)


def runs_aground(ground_mph: Fraction, missed: int, light: str, book: Rulebook) -> bool:
    if not missed or ground_mph <= 0:
        return False
    return light in BLIND_LIGHTS or pilot_penalty(missed, book) == 1


def river_speed(boating: Boating, successes: int, book: Rulebook) -> RiverSpeed:
    boat, pilot, river, light, racing = boating
    steady = boat.steady_mph(book)
    own = steady * book.number("river.racing.multiplier") if racing else steady
    current = river.added_mph(book)
    ground = max(ZERO, own + current)

    parts = pilot_difficulty(river, light, book)
    missed = pilot.misses_by(sum(parts), successes)
    penalty = pilot_penalty(missed, book)
    drifts = current > 0 and book.text("voyage.drift.reading") == "drifts"
    return RiverSpeed(
        successes,
        boat.crew_strength,
        steady,
        own,
        current,
        ground,
        parts,
        sum(parts),
        missed,
        penalty,
        mph=piloted_mph(own, current, penalty, book) if own or drifts else ZERO,
        drifts=drifts,
        drift_mph=piloted_mph(ZERO, current, penalty, book) if drifts else ZERO,
        aground=runs_aground(ground, missed, light, book),
    )


def endurance_hours(successes: int, book: Rulebook, *, racing: bool = False) -> Fraction:
    if racing:
        each = book.number("river.endurance.racing_minutes_per_success")
        return (book.number("river.endurance.racing_minutes") + each * successes) / 60
    each = book.number("river.endurance.hours_per_success")
    return book.number("river.endurance.hours") + each * successes
