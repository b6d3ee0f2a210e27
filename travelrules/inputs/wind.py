"""A wind, as knots, a force or a force's name."""

import re
from fractions import Fraction

from travelrules.forms.fields import Choice, Number
from travelrules.inputs.distances import read_speed
from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import USUAL_WIND_KNOTS, describe_wind, knots_of
from travelrules.text.number_words import in_digits
from travelrules.text.numerals import normal_words
from travelrules.text.tidying import unhedged

USUAL_WIND = str(USUAL_WIND_KNOTS)
STORMS = Choice(
    "Storm rolls",
    {"rolled": "Rolled", "ignored": "Ignored"},
    "rolled",
    hint="In a gale, a failed roll costs time",
)


def forces(book: Rulebook) -> dict[str, str]:
    return {
        f"force {force}": f"Force {force}: {name}" for force, name in book.names("sea.wind").items()
    }


class WindField(Number):
    def __init__(self, default: str = "", label: str = "Wind", hint: str = "") -> None:
        super().__init__(label, 0, 200, default, units=("knots",), presets=forces, hint=hint)

    def number(self, text: str, book: Rulebook) -> Fraction:
        words = in_digits(unhedged(normal_words(text))).removesuffix(".")
        if not words[:1].isalpha():
            return read_speed(text, "nm", book)
        names = book.names("sea.wind")
        numbered = re.fullmatch(r"(?:f|force|beaufort|bft) ?(\d+)", words)
        spoken = words.removeprefix("a ").replace("-", " ")
        for force, name in names.items():
            if spoken == name or (numbered and numbered[1] == force):
                return knots_of(force, book)
        raise InputError(
            f"{quote(text)} is not a wind. Give knots (12), a force up to {len(names) - 1} "
            "(force 4) or its name (gentle breeze)."
        )

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return describe_wind(value, book)
