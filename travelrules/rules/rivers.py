"""River boats: their own speed, the current, the pilot and the rowers' endurance."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.forms.fields import Choice, Flag, Number, Whole
from travelrules.forms.inputs import Inputs
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import PoolOdds, pool_odds
from travelrules.rules.helm import LARGEST_POOL, Helm
from travelrules.rules.sailing import ZERO
from travelrules.rules.units import Current, Percentage

BLIND_LIGHTS = ("anima", "dark")


def _typical_currents(book: Rulebook) -> dict[str, str]:
    rule = "river.typical_currents"
    speeds = {book.text(f"{rule}.{row}.mph"): name for row, name in book.names(rule).items()}
    speeds[str(int(book.number(f"{rule}.flood_over")) + 1)] = "A flood, say"
    return {mph: f"{name}: {mph} mph" for mph, name in speeds.items()}


class Stream(Inputs):
    current = Current("Current", 0, 50, "0", units=("mph",), presets=_typical_currents)
    direction = Choice(
        "Heading", {"downstream": "Downstream", "upstream": "Upstream"}, "downstream"
    )

    def current_mph(self, book: Rulebook) -> Fraction:
        """What the current adds to a vessel's speed: less than 0 upstream."""
        help_mph = self.current * book.share(f"river.current.{self.direction}")
        return help_mph if self.direction == "downstream" else -help_mph


class Boat(Helm):
    propulsion = Choice("Moved by", lambda book: book.names("river.speed"), "oars")
    strength = Number("Rowers' strength", 1, 40, "4", hint="Average Strength+Athletics")
    crew_share = Percentage(
        "Crew aboard", 0, 1000, "100", units=("%", "percent"), hint="% of a full crew"
    )
    endurance = Whole(
        "Endurance pool", 1, LARGEST_POOL, "4", units=("dice",), hint="Stamina+Endurance"
    )

    def endurance_odds(self, book: Rulebook) -> PoolOdds:
        return pool_odds(self.endurance, True, book)


class River(Stream, Boat):
    hazards = Whole("Hazards", 0, "{river.difficulty.most_hazards}", "0", hint="Sandbars, logs")
    twisty = Flag("Narrow, twisty banks")
    fast_water = Whole(
        "Fast water", 0, "{river.difficulty.most_fast_water}", hint="Blank: from the current"
    ).optional()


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
    """Her speed with nobody rowing."""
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


def river_speed(
    river: River, successes: int, book: Rulebook, *, light: str = "day", racing: bool = False
) -> RiverSpeed:
    strength = river.strength * min(river.crew_share / 100, Fraction(1))
    row = f"river.speed.{river.propulsion}"
    steady = strength / book.number(f"{row}.divisor") + book.number(f"{row}.constant")
    steady = steady if strength else ZERO
    own = steady * book.number("river.racing.multiplier") if racing else steady
    current = river.current_mph(book)
    ground = max(ZERO, own + current)

    parts = pilot_difficulty(river, light, book)
    missed = max(0, sum(parts) - successes - river.bonus)
    penalty = min(Fraction(1), missed * book.share("river.penalty.per_miss"))
    spares_current = book.text("river.penalty_scope.reading") == "own-speed"
    carried = current if spares_current else current * (1 - penalty)
    drifts = current > 0 and book.text("voyage.drift.reading") == "drifts"
    return RiverSpeed(
        successes,
        strength,
        steady,
        own,
        current,
        ground,
        parts,
        sum(parts),
        missed,
        penalty,
        mph=max(ZERO, own * (1 - penalty) + carried) if own or drifts else ZERO,
        drifts=drifts,
        drift_mph=carried if drifts else ZERO,
        aground=ground > 0 and (penalty == 1 or (missed > 0 and light in BLIND_LIGHTS)),
    )


def endurance_hours(successes: int, book: Rulebook, *, racing: bool = False) -> Fraction:
    if racing:
        each = book.number("river.endurance.racing_minutes_per_success")
        return (book.number("river.endurance.racing_minutes") + each * successes) / 60
    each = book.number("river.endurance.hours_per_success")
    return book.number("river.endurance.hours") + each * successes
