"""One day of a leg. The odds, the log, play and the river answer all take their days from here."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.dice import BOTCH, Roll
from travelrules.rules.units import ZERO

Happening = Literal["gale", "botch", "collision", "aground", "damaged", "lost"]
"""`damaged` is a missed storm roll, and `lost` a day that gains no ground."""

Limit = Literal["wind", "hull", "oars"]
"""What limits the speed, once the roll at the helm no longer does."""

NO_ROLL = Roll((), 0, botch=False)


class Rolls(NamedTuple):
    """A day's dice. A way of travelling ignores any that it does not call for."""

    helm: Roll = NO_ROLL
    endurance: int = 0


class DayPart(NamedTuple):
    hours: Fraction
    mph: Fraction


class Day(NamedTuple):
    run: Fraction
    """The miles made, or for a stay the days spent."""
    parts: tuple[DayPart, ...] = ()
    """The spells at each speed, in order from dawn."""
    happenings: tuple[Happening, ...] = ()
    lost_days: int = 0
    """Further days that pass before the leg can go on."""
    rowing_hours: Fraction | None = None
    limit: Limit | None = None
    """Set if no better roll at the helm would change it."""

    def hours_to_cover(self, miles: Fraction) -> Fraction | None:
        """Returns the hours under way in which so many miles are made, if the day makes them."""
        elapsed = ZERO
        for hours, mph in self.parts:
            if hours * mph >= miles:
                return elapsed + miles / mph
            miles -= hours * mph
            elapsed += hours if mph else 0
        return None


PossibleDays = list[tuple[Day, float]]


def days_by_roll(captain: Captain, day_for: Callable[[Roll], Day], book: Rulebook) -> PossibleDays:
    """Lists the day that each roll brings, with its chance.

    Once a roll reaches a limit on speed, all better rolls bring the same day, and are merged.
    """
    odds = captain.odds(book)
    days = [(day_for(BOTCH), odds.botches / odds.total)] if odds.botches else []
    ways_left = odds.total - odds.botches
    for successes, ways in enumerate([odds.ways[0] - odds.botches, *odds.ways[1:]]):
        if ways:
            day = day_for(Roll((), successes, botch=False))
            if day.limit:
                return [*days, (day, ways_left / odds.total)]
            days.append((day, ways / odds.total))
            ways_left -= ways
    return days
