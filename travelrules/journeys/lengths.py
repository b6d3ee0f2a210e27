"""A distance together with the unit, or the two places, that it was given in."""

from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from travelrules.rules.units import MILES, Ruler

if TYPE_CHECKING:
    from travelrules.world.geography import Place

LONGEST_LEG_MILES = 50_000
RECORDED_PLACES = 6


class Length(NamedTuple):
    miles: Fraction
    ruler: Ruler = MILES
    """The unit that the distance was typed in."""
    ends: "tuple[Place, Place] | None" = None
    """The two places, if the distance was typed as places. `miles` is then the straight line."""


def as_recorded(number: Fraction) -> Fraction:
    """Rounds a figure for a file. It rounds up, so that a run which ends a leg still does."""
    return Fraction(ceil(number * 10**RECORDED_PLACES), 10**RECORDED_PLACES)
