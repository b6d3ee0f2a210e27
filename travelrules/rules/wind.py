"""The wind scale."""

import re
from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache

from travelrules.forms.fields import Ranged
from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import read_speed
from travelrules.text.numerals import normal_words
from travelrules.text.phrases import count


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


def _forces(book: Rulebook) -> dict[str, str]:
    return {
        f"force {force}": f"Force {force}: {name}" for force, name in book.names("sea.wind").items()
    }


class Wind(Ranged[Fraction]):
    def __init__(self, default: str = "") -> None:
        super().__init__("Wind", 0, 200, default, units=("knots",), presets=_forces)

    def parse(self, text: str, book: Rulebook) -> Fraction:
        words = normal_words(text)
        if not words[:1].isalpha():
            return self.checked(read_speed(text, "nm", book), book)
        names = book.names("sea.wind")
        numbered = re.fullmatch(r"(?:f|force|beaufort|bft) ?(\d+)", words)
        for force, name in names.items():
            if words.removeprefix("a ").replace("-", " ") == name or (
                numbered and numbered[1] == force
            ):
                return knots_of(force, book)
        raise InputError(
            f"{quote(text)} is not a wind. Give knots (12), a force up to {len(names) - 1} "
            "(force 4) or its name (gentle breeze)."
        )

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return describe_wind(value, book)
