"""Speed under sail, by Model 1 or Model 2."""

from fractions import Fraction
from typing import Literal, NamedTuple

from travelrules.forms.fields import Choice, Flag, Number, Whole
from travelrules.forms.inputs import Inputs
from travelrules.rulebook.book import Rulebook
from travelrules.rules.helm import Helm
from travelrules.rules.wind import Wind, force_of

RATINGS = range(1, 6)
ZERO = Fraction(0)


def _tacks(book: Rulebook) -> dict[str, str]:
    tacks = {"courier": "A Fast Courier", "beating": "Beating", "beating_hard": "Beating hard"}
    presets = {book.text(f"sea.tacking.{key}"): label for key, label in tacks.items()}
    return {"0": "Not tacking"} | {value: f"{label}: {value}" for value, label in presets.items()}


def rating_field(default: str) -> Whole:
    return Whole("Speed rating", RATINGS[0], RATINGS[-1], default, units=("dots", "dot"))


def optional_rating() -> Whole:
    """For inputs that may describe a ship or a galley, whose usual ratings can differ."""
    field = rating_field("")
    field.hint, field.required = "Blank: the usual", False
    return field


class Ship(Helm):
    rating = rating_field("3")
    difficulty = Whole("Tacking difficulty", 0, 10, "0", presets=_tacks)
    multiplier = Number("Speed multiplier", 0, 100, "1", units=("times", "x", "×"), hint="Charms")


class Sea(Inputs):
    wind = Wind("8")
    model = Choice(
        "Sailing model", {"1": "Model 1", "2": "Model 2"}, "2", hint="2 has tacking and top speed"
    )


class Sailing(Sea, Ship):
    anchor = Flag("Anchors each night")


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


def efficiency_cap(model: str, rating: int, force: int, book: Rulebook) -> Fraction:
    if force == 0:
        return ZERO
    if model == "1":
        return book.share(f"sea.cap_model_1.{force}.cap")
    base = book.share(f"sea.cap_model_2.{force}.base")
    return max(ZERO, base + book.share("sea.cap_model_2.per_rating") * rating)


def sailing_speed(ship: Ship, sea: Sea, successes: int, book: Rulebook) -> SailingSpeed:
    difficulty = ship.difficulty if sea.model == "2" else 0
    net = successes + ship.bonus - difficulty
    floor = ship.rating if book.text("sea.difficulty_floor.reading") == "spares-rating" else 0
    total = max(floor, net + ship.rating)
    rolled = book.share("sea.efficiency.per_success") * total
    rolled += book.share("sea.efficiency.baseline")

    force = force_of(sea.wind, book)
    cap = efficiency_cap(sea.model, ship.rating, force, book)
    capped = cap < rolled
    efficiency = cap if capped else rolled
    driven = efficiency * sea.wind

    top = book.number("sea.top_speed.per_rating") * ship.rating if sea.model == "2" else None
    held = driven if top is None else min(driven, top)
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
        knots=held * ship.multiplier,
        limit="hull" if held != driven else "wind" if capped else "roll",
    )


def hours_under_way(anchor: bool, book: Rulebook) -> Fraction:
    return book.number("sea.day.anchored_hours" if anchor else "sea.day.hours")
