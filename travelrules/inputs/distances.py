"""Distances and speeds as people type them."""

import re
from fractions import Fraction

from travelrules.forms.fields import Field, Number
from travelrules.journeys.lengths import LONGEST_LEG_MILES, Length
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, PLURALS, Ruler, Unit, miles_in
from travelrules.text.numerals import exact, normal_words, read_quantity
from travelrules.text.phrases import listed, show

DISTANCE_UNITS: dict[Unit, tuple[str, ...]] = {
    "mile": ("", "mi", "mile", "miles", "statutemile", "statutemiles"),
    "nm": ("nm", "nmi", "nauticalmile", "nauticalmiles"),
    "km": ("km", "kms", "kilometre", "kilometres", "kilometer", "kilometers"),
    "league": ("league", "leagues"),
    "yard": ("yd", "yds", "yard", "yards"),
    "foot": ("ft", "foot", "feet", "'", "’", "′"),
    "metre": ("metre", "metres", "meter", "meters"),
}
SPEED_UNITS: dict[Unit, tuple[str, ...]] = {
    "mile": ("mph",),
    "nm": ("kn", "kt", "kts", "knot", "knots"),
    "km": ("kmh", "kph", "kmph"),
    "league": (),
}
"""A speed may also be in these units as distances are spelled, with or without `an hour`."""
MAP_UNITS = ("hex", "hexes", "hexagon", "hexagons", "square", "squares", "inch", "inches", "cm")
GROUPED_BY_A_POINT = re.compile(r"\D*?\b([1-9]\d{0,2})\.(\d{3})(?![\d.,])([a-z ]*)")


def read_length(text: str, book: Rulebook) -> Length:
    number, typed = read_quantity(text, thousands=True)
    for unit, spellings in DISTANCE_UNITS.items():
        if typed in spellings:
            return Length(number * miles_in(unit, book), Ruler.of(unit, book))
    if typed in MAP_UNITS:
        raise InputError(f"{quote(text)} depends on your map's scale. Give the distance in miles.")
    if typed == "m":
        offers = f"{exact(number)} miles", f"{exact(number)} metres"
        message = f"The “m” is unclear. Write {listed(offers, 'or')}."
        raise InputError(Problem(message, offers=offers))
    raise InputError(f"{quote(text)} is not a distance. Use {listed(PLURALS.values(), 'or')}.")


def refuse_unclear_point(given: object) -> None:
    """Refuses a number like 2.050, since much of the world writes two thousand and fifty so."""
    if isinstance(given, str) and (match := GROUPED_BY_A_POINT.match(normal_words(given[:80]))):
        whole, part, unit = match.groups()
        small = f"{whole}.{part}".rstrip("0").rstrip(".") if part[-1] == "0" else f"{whole}.{part}0"
        offers = f"{whole}{part}{unit}".strip(), f"{small}{unit}".strip()
        message = (
            f"The point in {quote(f'{whole}.{part}')} is unclear. "
            f"Write {offers[0]} if it groups thousands, or {offers[1]} if it is a decimal point."
        )
        raise InputError(Problem(message, offers=offers))


def _with_a_clear_point(number: Fraction) -> str:
    """Writes a number, with a fourth decimal if its point might seem to group thousands."""
    text = exact(number)
    return f"{text}0" if GROUPED_BY_A_POINT.match(text) else text


def read_speed(text: str, unit: Unit, book: Rulebook) -> Fraction:
    """Reads a speed as `unit`s an hour, which is also what a bare number means."""
    number, typed = read_quantity(text)
    if not typed:
        return number
    length = re.sub("(?<=.)(?:/|per|an)(?:h|hr|hour)$", "", typed)
    for name, spellings in SPEED_UNITS.items():
        if length in (*spellings, *DISTANCE_UNITS[name]):
            return number * miles_in(name, book) / miles_in(unit, book)
    if typed.endswith("day"):
        raise InputError(f"{quote(text)} is a day's run. Give the speed for an hour.")
    raise InputError(f"{quote(text)} is not a speed. Use knots, mph or km/h.")


class Distance(Field[Length]):
    takes = f"above 0, up to {show(LONGEST_LEG_MILES)} miles; or in another unit"

    def read(self, given: object, book: Rulebook) -> Length:
        refuse_unclear_point(given)
        return super().read(given, book)

    def parse(self, text: str, book: Rulebook) -> Length:
        length = read_length(text, book)
        if length.miles <= 0:
            raise InputError("A distance must be more than 0.")
        if length.miles > LONGEST_LEG_MILES:
            raise InputError(f"This is too far: the limit is {show(LONGEST_LEG_MILES)} miles.")
        return length

    def write(self, value: Length, book: Rulebook) -> str:
        ruler = value.ruler
        if ruler.as_shown(value.miles) == value.miles:
            return ruler.show(value.miles)
        return f"{_with_a_clear_point(value.miles / ruler.miles_in_one)} {PLURALS[ruler.unit]}"

    def understood(self, value: Length, book: Rulebook) -> str:
        return value.ruler.show_both(value.miles, book)


class Miles(Number):
    """A distance that may be 0, in a record, where a point is always a decimal point."""

    units = ("miles",)

    def number(self, text: str, book: Rulebook) -> Fraction:
        return read_length(re.sub(r"(?i)( a | per | ?/ ?)day$", "", text), book).miles


class TypedMiles(Miles):
    keyboard = "text"  # A phone's number pad cannot type a unit.

    def read(self, given: object, book: Rulebook) -> Fraction:
        refuse_unclear_point(given)
        return super().read(given, book)

    def write(self, value: Fraction, book: Rulebook) -> str:
        return _with_a_clear_point(value)

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return MILES.show(value)


class Mph(Number):
    units = ("mph",)

    def number(self, text: str, book: Rulebook) -> Fraction:
        return read_speed(text, "mile", book)

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return f"{show(value)} mph" if value else ""
