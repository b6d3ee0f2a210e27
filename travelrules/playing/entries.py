"""One day of a voyage, as it was played (`Entry`) or is decided beforehand (`PlannedDay`)."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil
from typing import Literal, NamedTuple

from travelrules.journeys.day import Happening, Limit
from travelrules.odds import TENTHS
from travelrules.playing.prompts import OwnWords, Prompt, prompt_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.wind import Wind

BY_STORM, BY_THE_TABLE, BY_A_CHASE, BY_THE_RIVAL = "storm", "table", "chase", "rival"
Meeting = Literal["sighted", "overtook", "overtaken", "found"]
"""How we met the rival: we sighted or overtook her, or she overtook or, as a hunter, found us."""


class Entry(NamedTuple):
    """A played day, part of one, or a run of lost days."""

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
    """The key of a published prompt, or the title of an event of the table's own."""
    note: str | None = None
    chase: str | None = None
    """The text that says how the day's chases went."""
    cause: str | None = None
    """Why the time was lost: one of the `BY_` constants, or the key of an event."""
    charms: tuple[str, ...] = ()
    """The names of the Charms that were switched on."""
    limit: Limit | None = None
    """What limited the speed, if the roll had more successes than could be used."""
    passed: tuple[str, ...] = ()
    """The names of the chart's places that were first passed on this day."""
    ended: str | None = None
    """Where the day ended, as the players were told: `65 miles north of Yane`."""
    landfall: bool = False
    """Whether the day ended its leg."""
    moved: Fraction | None = None
    """How far the ship moved along its leg, if a correction left that different from `miles`."""
    outcome: str | None = None
    """How the day's event ended."""
    sequel: str | None = None
    """The key of the prompt that the event's ending leads to."""
    met: Meeting | None = None
    rival: str | None = None
    """The name that the rival had when we met her, or lost this time to her."""
    own: OwnWords | None = None
    """The rest of an event of the table's own, as it was read."""

    @property
    def run(self) -> Fraction:
        """How far the ship moved along its leg."""
        return self.miles if self.moved is None else self.moved

    @property
    def rows(self) -> int:
        """The number of rows that the entry has in the log: one for each day that it starts."""
        return max(1, ceil(self.tenths / TENTHS))

    @property
    def event_key(self) -> str | None:
        """The key of the event's prompt, or its title if it has none."""
        return (self.own and self.own.id) or self.event

    def prompt(self, book: Rulebook) -> Prompt | None:
        if not self.event:
            return None
        return self.own.titled(self.event) if self.own else prompt_of(self.event, book)

    def with_event(self, key: str | None, book: Rulebook) -> "Entry":
        """Returns the day with this prompt as its event. One of the table's own is copied in."""
        if key and (prompt := prompt_of(key, book)).own:
            return self._replace(event=prompt.title, own=prompt.own)
        return self._replace(event=key, own=None)


class PlannedDay(NamedTuple):
    """What the Storyteller has decided about a day. The seeded dice settle the rest."""

    day: int = 0
    """The day's number, if this plan is stored with the voyage."""
    leg: str | None = None
    """The identity of the one leg that the plan applies to. None if it applies to the whole day."""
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

    @property
    def is_blank(self) -> bool:
        return self == PlannedDay(self.day, self.leg)

    def taking(self, other: "PlannedDay", names: Iterable[str]) -> "PlannedDay":
        """Returns a copy with the named fields of `other`."""
        return self._replace(**{name: getattr(other, name) for name in names})

    def over(self, other: "PlannedDay") -> "PlannedDay":
        """Returns a copy with unset fields taken from `other`. A set wind is fair unless marked."""
        blank = (name for name in self._fields[2:] if getattr(self, name) is None)
        is_foul = self.foul or (self.wind_knots is None and other.foul)
        return self.taking(other, blank)._replace(foul=is_foul)


UNPLANNED = PlannedDay()


def plan_for(planned: Iterable[PlannedDay], day: int, leg: str | None) -> PlannedDay:
    """Returns the plan for a day on a leg. Settings for that leg override those for the day."""
    by_leg = {each.leg: each for each in planned if each.day == day}
    return by_leg.get(leg, UNPLANNED).over(by_leg.get(None, UNPLANNED))._replace(day=0, leg=None)
