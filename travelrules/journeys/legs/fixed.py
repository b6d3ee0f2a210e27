"""Legs that leave nothing to chance: a road, a towpath or a spell, and a stay in port."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.day import Day, DayPart, PossibleDays, Rolls
from travelrules.journeys.legs.leg import Stall, Way, WaySetting
from travelrules.journeys.weather import WINDLESS, Weather
from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules.charms import Charm
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.rules.wind import Wind


class Pace(NamedTuple):
    """The `Way` of a traveller who makes the same run every day."""

    daily_run: Fraction
    hours: Fraction | None = None
    """The hours on the move each day, if they are known."""
    setting: WaySetting = "road"
    is_wild: bool = False
    """Whether there is no road, which `daily_run` already allows for."""
    means: str = ""
    weather: Weather = WINDLESS
    rolls_storms: bool = False

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> Way:
        return self

    def call(self, wind: Wind | None, book: Rulebook) -> None:
        return None

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        hours = book.number("voyage.paces.hours") if self.hours is None else self.hours
        parts = (DayPart(hours, self.daily_run / hours),) if hours else ()
        return Day(self.daily_run, parts)

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        return [(self.day(wind, Rolls(), book), 1)]

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, Way]]:
        yield Stall("its pace is too slow", "Give it more miles a day."), self

    def describe(self, book: Rulebook) -> Step:
        if self.is_wild:
            return Step("ports.terrain", "at a fixed pace, slowed by wild country.")
        return Step(
            "voyage.fixed", "in one place." if self.setting == "port" else "at a fixed pace."
        )


STAY = Pace(Fraction(1), Fraction(HOURS_IN_A_DAY), "port")
"""A stay's length is in days, and it runs one of them a day."""
