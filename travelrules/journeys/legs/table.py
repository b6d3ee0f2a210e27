"""A ship that makes the source's rule-of-thumb distance each day, with no dice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from travelrules.journeys.day import Day, DayPart, Happening, PossibleDays, Rolls
from travelrules.journeys.legs.leg import Account, Stall, Way, WaySetting
from travelrules.journeys.weather import Steady
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm
from travelrules.rules.daily_table import table_column, table_nm_per_day
from travelrules.rules.galleys import galley_day
from travelrules.rules.sailing import Sailing
from travelrules.rules.units import miles_in
from travelrules.rules.wind import Wind, is_storm


class ByTable(NamedTuple):
    sailing: Sailing
    weather: Steady
    setting: WaySetting = "sea"
    rolls_storms: bool = False

    @property
    def means(self) -> str:
        return self.sailing.ship.means

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> Way:
        return self

    def call(self, wind: Wind | None, book: Rulebook) -> None:
        return None

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        assert wind is not None
        if wind.foul or table_column(wind.knots, book) is None:
            message = "That day's leg uses the daily table, which does not cover this wind."
            raise InputError(Problem(f"{message} Use the dice method.", "wind"))
        nm = table_nm_per_day(self.sailing, wind.knots, book)
        hours = self.sailing.hours_under_way(book)
        spells = [(hours, nm / hours)]
        # A galley's figure includes her shift at the oars, which comes first.
        shifts = galley_day(self.sailing, wind.knots, 0, book)
        rowed = shifts.rowing_hours * shifts.oar_knots
        if shifts.sailing_hours and 0 < rowed <= nm:
            sailed = (nm - rowed) / shifts.sailing_hours
            spells = [(shifts.rowing_hours, shifts.oar_knots), (shifts.sailing_hours, sailed)]
        mile = miles_in("nm", book)
        gale: tuple[Happening, ...] = ("gale",) if is_storm(shifts.sail.force, book) else ()
        return Day(nm * mile, tuple(DayPart(hours, knots * mile) for hours, knots in spells), gale)

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        return [(self.day(wind, Rolls(), book), 1)]

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, Way]]:
        yield Stall("the daily table gives too little", "Use the dice method."), self

    def by_the_table(self, book: Rulebook) -> Way:
        return self

    def describe(self, book: Rulebook) -> Account:
        ship = self.sailing.ship
        text = f"in a rating {ship.rating} {ship.galley or 'ship'}, by the daily table."
        return Account("daily.method", text)
