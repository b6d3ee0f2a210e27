"""The wind scale."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

USUAL_WIND_KNOTS = Fraction(8)


class Wind(NamedTuple):
    knots: Fraction
    foul: bool = False
    """Whether the wind blows from the direction in which the ship is heading."""


@lru_cache(maxsize=8)
def _band_starts(book: Rulebook) -> list[int]:
    return [book.whole(f"sea.wind.{force}.from") for force in book.rows("sea.wind")]


def force_of(wind_knots: Fraction, book: Rulebook) -> int:
    rounded = (2 * wind_knots.numerator + wind_knots.denominator) // (2 * wind_knots.denominator)
    return bisect_right(_band_starts(book), rounded) - 1


def knots_of(force: int | str, book: Rulebook) -> Fraction:
    return book.number(f"sea.force_knots.{force}.knots")


def force_name(force: int, book: Rulebook) -> str:
    return book.text(f"sea.wind.{force}.name")


def is_storm(force: int, book: Rulebook) -> bool:
    return force >= book.whole("sea.storm.from_force")


def describe_wind(wind_knots: Fraction, book: Rulebook) -> str:
    force = force_of(wind_knots, book)
    return f"{count(wind_knots, 'knot')}, force {force}, {force_name(force, book)}"
