"""A voyage's built legs and dates, and a ship's position along them."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.calendar import Date, date_of_day, date_on, moon_on
from travelrules.journeys.legs.leg import Leg, Way
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, ZERO, Ruler
from travelrules.rules.wind import Wind
from travelrules.world.geography import AFLOAT
from travelrules.world.geometry import Point, point_along

MOST_LEGS = 50
USUAL_SEED = 1
LARGEST_SEED = 2**63 - 1


class Position(NamedTuple):
    """How far a ship has got at some dawn. The default is the departure."""

    leg_ends: tuple[int, ...] = ()
    """When each finished leg ended, in tenths of a day from departure."""
    covered: Fraction = ZERO
    """How much of the current leg is done: miles, or days for a stay."""
    tenths: int = 0
    """The time since departure, in tenths of a day."""
    wind: Wind | None = None
    """Yesterday's wind, if it may hold today."""

    @property
    def leg_index(self) -> int:
        return len(self.leg_ends)


DEPARTURE = Position()


class Rival(NamedTuple):
    name: str
    legs: tuple[Leg, ...]
    head_start_days: Fraction
    hunts: bool = False
    position: Position = DEPARTURE
    """The rival's position, with times counted from its own departure."""


class Voyage(NamedTuple):
    legs: tuple[Leg, ...]
    name: str | None = None
    depart: Date | None = None
    deadline_day: int | None = None
    rival: Rival | None = None
    ruler: Ruler = MILES

    def date(self, day: int, book: Rulebook) -> str | None:
        return date_of_day(self.depart, day, book)

    def moon(self, day: int, book: Rulebook) -> str:
        return moon_on(date_on(self.depart, day, book), book) if self.depart else ""

    def day_and_date(self, day: int, book: Rulebook) -> str:
        """Returns text like `day 13, 19 Ascending Water`, or just the day if there is no date."""
        date = self.date(day, book)
        return f"day {day:,}, {date}" if date else f"day {day:,}"

    def leg_label(self, number: int) -> str:
        return f"Leg {number} ({self.legs[number - 1].title})"

    def way_near(self, index: int) -> Way | None:
        """Returns how a leg is travelled. For a stay, that is the last moving leg, or the next."""
        nearby = (*self.legs[index::-1], *self.legs[index:])
        return next((leg.way for leg in nearby if leg.moves), None)

    def is_afloat(self, index: int) -> bool:
        """Says whether the party is on the water on a leg, or at a stay beside it."""
        return (way := self.way_near(index)) is None or way.setting in AFLOAT

    def halt(self, index: int) -> str:
        """Says how the party is spending a stay that is at no named place."""
        return "in port" if self.is_afloat(index) else "resting"

    def ship_at(self, position: Position) -> Point | None:
        """Returns the point on the map for a position, or None if its leg has no track."""
        legs, index = self.legs, position.leg_index
        if index < len(legs) and (leg := legs[index]).moves:
            share = float(position.covered / leg.length)
            return point_along(leg.track, share) if leg.track else None
        behind = [leg.track for leg in legs[:index] if leg.moves]
        ahead = [leg.track for leg in legs[index:] if leg.moves]
        if behind:
            return behind[-1][-1] if behind[-1] else None
        return ahead[0][0] if ahead and ahead[0] else None
