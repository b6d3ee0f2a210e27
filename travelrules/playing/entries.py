"""What has happened on a voyage, and what the Storyteller has decided will."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from travelrules.journeys.day import Happening, Limit
from travelrules.journeys.geography import THE_CHART, Map
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.rules.dice import Roll
from travelrules.rules.wind import Wind

BY_STORM, BY_THE_TABLE = "storm", "table"


class Entry(NamedTuple):
    """A day, part of one, or a run of lost days. Typed, rolled and seeded days all make one."""

    leg: int
    miles: Fraction
    tenths: int = TENTHS
    wind: Wind | None = None
    roll: Roll | None = None
    endurance: int | None = None
    rowing_hours: Fraction | None = None
    flags: tuple[Happening, ...] = ()
    overridden: tuple[str, ...] = ()
    """What the table decided in place of the dice: `miles`, `roll` or `wind`."""
    event: str | None = None
    note: str | None = None
    chase: str | None = None
    """How that day's chases went."""
    cause: str | None = None
    """Of time lost: `BY_STORM`, `BY_THE_TABLE`, or the event that cost it."""
    charms: tuple[str, ...] = ()
    """Those that were switched on for it."""
    limit: Limit | None = None
    """What held her speed, if she rolled more successes than she could use."""
    outcome: str | None = None
    """How its event ended."""
    sequel: str | None = None
    """The prompt that that ending leads to."""
    met: bool = False
    """She met the rival."""

    def __hash__(self) -> int:
        """Every entry is looked up at each change, and a fraction is slow to hash."""
        return hash((self.leg, self.miles.numerator, self.roll, self.event))

    @property
    def rows(self) -> int:
        """The log gives a row to each day that it starts."""
        return max(1, ceil(self.tenths / TENTHS))


class Decided(NamedTuple):
    """What the table has decided about a day. The seeded dice settle the rest."""

    wind_knots: Fraction | None = None
    foul: bool = False
    roll: Roll | None = None
    endurance: int | None = None
    miles: Fraction | None = None
    note: str | None = None
    chase: str | None = None
    charms: tuple[str, ...] = ()

    @property
    def sets_wind(self) -> bool:
        return self.wind_knots is not None or self.foul

    def over(self, other: "Decided") -> "Decided":
        """With `other` wherever this is silent."""
        merged = other._replace(**{k: v for k, v in self._asdict().items() if v is not None})
        keeps_quarter = self.wind_knots is None and other.foul
        return merged._replace(foul=self.foul or keeps_quarter)


UNDECIDED = Decided()


class Override(NamedTuple):
    day: int
    leg: int | None
    """None applies it to every row that starts on its day."""
    decided: Decided


class Playthrough(NamedTuple):
    voyage: Voyage
    seed: int
    overrides: tuple[Override, ...] = ()
    played: tuple[Entry, ...] = ()
    on: Map | None = THE_CHART
    """What its tracks are drawn on. None if that is a map which this browser lacks."""

    def planned(self, day: int, leg: int) -> Decided:
        by_leg = {each.leg: each.decided for each in self.overrides if each.day == day}
        return by_leg.get(leg, UNDECIDED).over(by_leg.get(None, UNDECIDED))

    @property
    def last_set_day(self) -> int:
        return max((each.day for each in self.overrides), default=0)
