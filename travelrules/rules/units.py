"""Distances and speeds. Inside the package a distance is in statute miles unless named `nm`."""

import re
from fractions import Fraction

from travelrules.forms.fields import Field, Number, Ranged
from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import read_quantity
from travelrules.text.phrases import Real, count, show

HOURS_IN_A_DAY = 24
LONGEST_LEG_MILES = 50_000
HOURS = ("hours", "hour", "hrs", "h")

DISTANCE_UNITS = {
    "mile": ("", "mi", "mile", "miles", "statutemile", "statutemiles"),
    "nm": ("nm", "nmi", "nauticalmile", "nauticalmiles"),
    "km": ("km", "kms", "kilometre", "kilometres", "kilometer", "kilometers"),
}
SPEED_UNITS = {
    "mile": ("mph", "mi/h", "milesanhour", "milesperhour"),
    "nm": ("kn", "kt", "kts", "knot", "knots"),
    "km": ("km/h", "kmh", "kph"),
}


def miles_in(unit: str, book: Rulebook) -> Fraction:
    if unit == "nm":
        return book.number("voyage.units.nautical_mile")
    return 1 / book.number("voyage.units.kilometres") if unit == "km" else Fraction(1)


def read_miles(text: str, book: Rulebook) -> Fraction:
    number, typed = read_quantity(text, thousands=True)
    for unit, spellings in DISTANCE_UNITS.items():
        if typed in spellings:
            return number * miles_in(unit, book)
    raise InputError(f"{quote(text)} is not a distance. Use miles, nm or km.")


def read_speed(text: str, unit: str, book: Rulebook) -> Fraction:
    """A speed in `unit`s an hour, which is also what a bare number means."""
    number, typed = read_quantity(text)
    if not typed:
        return number
    for name, spellings in SPEED_UNITS.items():
        if typed in spellings:
            return number * miles_in(name, book) / miles_in(unit, book)
    raise InputError(f"{quote(text)} is not a speed. Use knots, mph or km/h.")


def show_miles(miles: Real) -> str:
    return count(miles, "mile", places=0 if miles >= 100 else 1)


def show_miles_and_nm(miles: Real, book: Rulebook) -> str:
    nm = miles / miles_in("nm", book)
    return f"{show_miles(miles)} ({show(nm, 0 if nm >= 100 else 1)} nm)"


class Distance(Field[Fraction]):
    def accepts(self, book: Rulebook) -> str:
        return f"above 0, up to {show(LONGEST_LEG_MILES)} miles; or in nm or km"

    def parse(self, text: str, book: Rulebook) -> Fraction:
        miles = read_miles(text, book)
        if miles <= 0:
            raise InputError("A distance must be more than 0.")
        if miles > LONGEST_LEG_MILES:
            raise InputError(f"This is too far: the limit is {show(LONGEST_LEG_MILES)} miles.")
        return miles

    def understood(self, value: Fraction, book: Rulebook) -> str:
        route = self.presets and self.presets(book).get(f"{value} miles")
        return show_miles_and_nm(value, book) + (f", like {route}" if route else "")


class DailyDistance(Ranged[Fraction]):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        distance = re.sub(r"(?i)( a | per | ?/ ?)day$", "", text)
        return self.checked(read_miles(distance, book), book)

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return f"{show_miles(value)} a day"


class Percentage(Number):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        number = self.number(text, book)
        if 0 < number < 1 and not read_quantity(text)[1]:
            raise InputError("This is a percentage: write 50 for half.")
        return number


class Current(Ranged[Fraction]):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        return self.checked(read_speed(text, "mile", book), book)

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return f"{show(value)} mph" if value else "Still water"
