"""Biremes and triremes: oars for some hours, sail for the rest."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.forms.fields import Choice
from travelrules.rulebook.book import Rulebook
from travelrules.rules.sailing import (
    ZERO,
    Sailing,
    SailingSpeed,
    hours_under_way,
    rating_field,
    sailing_speed,
)

CREWS = {"living": "Living", "tireless": "Tireless dead"}


class Galley(Sailing):
    ship = Choice("Galley", lambda book: book.names("galley.oars"), "trireme")
    crew = Choice("Rowers", CREWS, "living")
    rating = rating_field("{galley.rating.usual}")


class GalleyDay(NamedTuple):
    sail: SailingSpeed
    oar_knots: Fraction
    rowing_knots: Fraction
    """Her speed while the crew is at the oars: the faster of oars and sail."""
    rowing_hours: Fraction
    sailing_hours: Fraction
    nm_per_day: Fraction


def oar_knots(ship: str, crew: str, book: Rulebook) -> Fraction:
    if crew == "tireless":
        return book.number(f"galley.tireless.{ship}.speed")
    return book.number(f"galley.oars.{ship}.travelling")


def shift_hours(crew: str, force: int, book: Rulebook) -> Fraction:
    if force >= book.whole("galley.gale.from_force"):
        return ZERO
    return book.number("galley.tireless.hours" if crew == "tireless" else "galley.shifts.hours")


def galley_day(galley: Galley, successes: int, book: Rulebook) -> GalleyDay:
    sail = sailing_speed(galley, galley, successes, book)
    oars = oar_knots(galley.ship, galley.crew, book) * galley.multiplier
    hours = hours_under_way(galley.anchor, book)
    rowing_hours = min(hours, shift_hours(galley.crew, sail.force, book))
    sailing_hours = hours - rowing_hours
    rowing_knots = max(oars, sail.knots)
    nm = rowing_knots * rowing_hours + sail.knots * sailing_hours
    return GalleyDay(sail, oars, rowing_knots, rowing_hours, sailing_hours, nm)
