"""Speed under sail, by Model 1 or Model 2."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.units import ZERO
from travelrules.rules.wind import force_of

RATINGS = range(1, 6)


class Ship(NamedTuple):
    rating: int
    multiplier: Fraction = Fraction(1)
    galley: str | None = None
    """`bireme` or `trireme`, if she has oars."""
    crew: str = "living"

    @property
    def means(self) -> str:
        return "sail" if not self.galley else "galley" if self.crew == "living" else "tireless"


class Sailing(NamedTuple):
    """A ship, her captain and how she is sailed: everything but the wind and the roll."""

    ship: Ship
    captain: Captain
    difficulty: int = 0
    model: str = "2"
    anchors: bool = False

    def hours_under_way(self, book: Rulebook) -> Fraction:
        return book.number("sea.day.anchored_hours" if self.anchors else "sea.day.hours")

    def can_carry_sail(self, force: int, book: Rulebook) -> bool:
        """Says whether sails can move the ship, as they cannot in a calm or when it is hove to."""
        return efficiency_cap(self.model, self.ship.rating, force, book) > 0


class SailingSpeed(NamedTuple):
    successes: int
    difficulty: int
    total: int
    floored: bool
    rolled_efficiency: Fraction
    force: int
    cap: Fraction
    efficiency: Fraction
    wind_driven_knots: Fraction
    top_knots: Fraction | None
    knots: Fraction
    limit: Literal["roll", "wind", "hull"]


@lru_cache(maxsize=256)
def _rolled_efficiency(total: int, book: Rulebook) -> Fraction:
    return book.share("sea.efficiency.baseline") + book.share("sea.efficiency.per_success") * total


@lru_cache(maxsize=256)
def efficiency_cap(model: str, rating: int, force: int, book: Rulebook) -> Fraction:
    if force == 0:
        return ZERO
    if model == "1":
        return book.share(f"sea.cap_model_1.{force}.cap")
    base = book.share(f"sea.cap_model_2.{force}.base")
    return max(ZERO, base + book.share("sea.cap_model_2.per_rating") * rating)


@lru_cache(maxsize=32)
def _top_knots(rating: int, book: Rulebook) -> Fraction:
    return book.number("sea.top_speed.per_rating") * rating


def standstill(sailing: Sailing, wind_knots: Fraction, book: Rulebook) -> str:
    """Says why no roll can move a ship under sail, as in `is becalmed`. Blank if one can."""
    force = force_of(wind_knots, book)
    if not sailing.ship.multiplier:
        return "is held still by a speed multiplier of 0"
    if sailing.can_carry_sail(force, book):
        return ""
    return "is hove to in this wind" if force else "is becalmed"


def sailing_speed(
    sailing: Sailing, wind_knots: Fraction, successes: int, book: Rulebook
) -> SailingSpeed:
    ship, model = sailing.ship, sailing.model
    difficulty = sailing.difficulty if model == "2" else 0
    net = successes + sailing.captain.bonus - difficulty
    floor = ship.rating if book.text("sea.difficulty_floor.reading") == "spares-rating" else 0
    total = max(floor, net + ship.rating)
    rolled = _rolled_efficiency(total, book)

    force = force_of(wind_knots, book)
    cap = efficiency_cap(model, ship.rating, force, book)
    capped = cap < rolled
    efficiency = cap if capped else rolled
    driven = efficiency * wind_knots

    top = _top_knots(ship.rating, book) if model == "2" else None
    held = top if top is not None and top < driven else driven
    return SailingSpeed(
        successes,
        difficulty,
        total,
        total > net + ship.rating,
        rolled,
        force,
        cap,
        efficiency,
        driven,
        top,
        knots=held if ship.multiplier == 1 else held * ship.multiplier,
        limit="hull" if held is top else "wind" if capped else "roll",
    )
