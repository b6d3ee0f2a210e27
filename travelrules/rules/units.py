"""Distances. Inside the package they are in statute miles unless named `nm`."""

from fractions import Fraction
from typing import Literal, NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import Real, count

HOURS_IN_A_DAY = 24
ZERO = Fraction(0)

Unit = Literal["mile", "nm", "km", "league", "yard", "foot", "metre"]
PLURALS: dict[Unit, str] = {
    "mile": "miles",
    "nm": "nm",
    "km": "km",
    "league": "leagues",
    "yard": "yards",
    "foot": "feet",
    "metre": "metres",
}
FIXED_UNITS = {"mile": Fraction(1), "yard": Fraction(1, 1760), "foot": Fraction(1, 5280)}


def miles_in(unit: Unit, book: Rulebook) -> Fraction:
    match unit:
        case "nm":
            return book.number("voyage.units.nautical_mile")
        case "league":
            return book.number("voyage.units.league")
        case "km":
            return 1 / book.number("voyage.units.kilometres")
        case "metre":
            return miles_in("km", book) / 1000
    return FIXED_UNITS[unit]


class Ruler(NamedTuple):
    """Says distances in one unit, so that an answer can use the unit of its question."""

    unit: Unit = "mile"
    miles_in_one: Fraction = Fraction(1)

    @classmethod
    def of(cls, unit: Unit, book: Rulebook) -> "Ruler":
        return cls(unit, miles_in(unit, book))

    def show(self, miles: Real) -> str:
        length = float(miles) / float(self.miles_in_one)
        return count(length, self.unit, PLURALS[self.unit], places=0 if length >= 100 else 1)

    def figure(self, miles: Real) -> str:
        """Writes a distance without its unit, for a column that has `heading`."""
        return self.show(miles).partition(" ")[0]

    @property
    def heading(self) -> str:
        plural = PLURALS[self.unit]
        return plural if plural == self.unit else plural.capitalize()

    def as_shown(self, miles: Real) -> Fraction:
        """Returns the miles that `show`'s text stands for."""
        return Fraction(self.figure(miles).replace(",", "")) * self.miles_in_one

    def rounded(self, miles: Real) -> Fraction:
        """Rounds a leg's miles as they are shown, but keeps three figures of less than one unit."""
        length = float(miles) / float(self.miles_in_one)
        return Fraction(f"{length:.3g}") * self.miles_in_one if length < 1 else self.as_shown(miles)

    def show_both(self, miles: Real, book: Rulebook) -> str:
        """Writes a distance with its miles after it, or its nautical miles if it is in miles."""
        other = Ruler.of("nm", book) if self.unit == "mile" else MILES
        return f"{self.show(miles)} ({other.show(miles)})"


MILES = Ruler()


def show_knots(knots: Real) -> str:
    return count(knots, "knot")
