"""A ship that makes the source's rule-of-thumb distance each day, with no dice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from travelrules.journeys.day import Day, DayPart, Happening, PossibleDays, Rolls
from travelrules.journeys.legs.leg import Stall, Way, WaySetting
from travelrules.journeys.legs.ship import ByShip
from travelrules.journeys.weather import USUAL_SEA, Steady, breeze
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules.charms import Charm
from travelrules.rules.daily_table import table_column, table_nm_per_day
from travelrules.rules.galleys import galley_day
from travelrules.rules.sailing import Sailing
from travelrules.rules.units import miles_in
from travelrules.rules.wind import Wind, force_of, is_storm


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

    def describe(self, book: Rulebook) -> Step:
        ship = self.sailing.ship
        text = f"in a rating {ship.rating} {ship.galley or 'ship'}, by the daily table."
        return Step("daily.method", text)


def by_the_table(way: ByShip, book: Rulebook) -> ByTable:
    """Puts the daily table in place of a ship's dice, and refuses each input that it leaves out."""
    sailing, wind = way.sailing, way.weather.wind if isinstance(way.weather, Steady) else None
    has_no_column = wind and table_column(wind.knots, book) is None
    uncovered = {
        "climate": not wind and "changing weather",
        "wind": wind and has_no_column and f"a force {force_of(wind.knots, book)} wind",
        "waters": way.setting == "river" and "a river",
        "current": way.water.current and "a current",
        "difficulty": sailing.difficulty and "tacking",
        "multiplier": sailing.ship.multiplier != 1 and "a speed multiplier",
    }
    message = "The daily table does not cover {}. Use the dice method."
    if problems := [Problem(message.format(what), at) for at, what in uncovered.items() if what]:
        raise InputError(*problems)
    return ByTable(sailing, Steady(wind))


def rule_of_thumb(way: Way, book: Rulebook) -> Way:
    """Returns a way with no sea dice, to set beside the odds. Raises `InputError` if none fits."""
    if not isinstance(way, ByShip):
        return way
    # The table's breeze figures are averages of real voyages, in the sea's usual weather.
    weather = breeze(book) if way.weather == USUAL_SEA else way.weather
    return by_the_table(way._replace(weather=weather), book)
