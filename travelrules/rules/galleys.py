"""Biremes and triremes: oars for some hours, sail for the rest."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.sailing import Sailing, SailingSpeed, Ship, sailing_speed
from travelrules.rules.units import ZERO


class GalleyDay(NamedTuple):
    sail: SailingSpeed
    oar_knots: Fraction
    rowing_knots: Fraction
    """The speed while the crew is at the oars: the faster of oars and sail."""
    rowing_hours: Fraction
    sailing_hours: Fraction

    @property
    def nm_per_day(self) -> Fraction:
        return self.rowing_knots * self.rowing_hours + self.sail.knots * self.sailing_hours


def oar_knots(ship: Ship, book: Rulebook) -> Fraction:
    """Returns the speed that a crew can row for a whole shift."""
    if ship.galley is None:
        return ZERO
    if ship.crew == "tireless":
        return book.number(f"galley.tireless.{ship.galley}.speed") * ship.multiplier
    return book.number(f"galley.oars.{ship.galley}.travelling") * ship.multiplier


def shift_hours(ship: Ship, force: int, book: Rulebook) -> Fraction:
    if ship.galley is None or force >= book.whole("galley.gale.from_force"):
        return ZERO
    tireless = ship.crew == "tireless"
    return book.number("galley.tireless.hours" if tireless else "galley.shifts.hours")


def rowing_hours(sailing: Sailing, force: int, book: Rulebook) -> Fraction:
    return min(sailing.hours_under_way(book), shift_hours(sailing.ship, force, book))


def galley_day(sailing: Sailing, wind_knots: Fraction, successes: int, book: Rulebook) -> GalleyDay:
    return with_oars(sailing, sailing_speed(sailing, wind_knots, successes, book), book)


def with_oars(sailing: Sailing, sail: SailingSpeed, book: Rulebook) -> GalleyDay:
    """Returns a ship's day, given its speed under sail. A ship with no oars rows for no hours."""
    if sailing.ship.galley is None:
        return GalleyDay(sail, ZERO, sail.knots, ZERO, sailing.hours_under_way(book))
    oars = oar_knots(sailing.ship, book)
    rowed = rowing_hours(sailing, sail.force, book)
    sailed = sailing.hours_under_way(book) - rowed
    return GalleyDay(sail, oars, max(oars, sail.knots), rowed, sailed)
