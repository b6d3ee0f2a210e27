"""A ship or a galley that rolls each day, at sea or on a river."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.day import (
    Day,
    DayPart,
    Happening,
    Limit,
    PossibleDays,
    Rolls,
    days_by_roll,
    run_of,
)
from travelrules.journeys.legs.leg import Account, Call, Stall, Way, WaySetting
from travelrules.journeys.legs.streams import current_stall, describe_stream, pilot_stall
from travelrules.journeys.legs.table import ByTable
from travelrules.journeys.weather import USUAL_SEA, Steady, Weather, storm_difficulty
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm, charmed_sailing
from travelrules.rules.daily_table import table_column
from travelrules.rules.dice import Roll
from travelrules.rules.galleys import with_oars
from travelrules.rules.rivers import (
    River,
    Stream,
    pilot_difficulty,
    pilot_penalty,
    piloted_mph,
    runs_aground,
)
from travelrules.rules.sailing import Sailing, SailingSpeed, sailing_speed
from travelrules.rules.units import ZERO, miles_in
from travelrules.rules.wind import Wind, force_of, is_storm, knots_of
from travelrules.text.phrases import count, show


class _Conditions(NamedTuple):
    """The parts of a day that the wind and water decide, whatever the roll."""

    sailing: Sailing
    """The ship and captain, with any difficulty of beating into this wind."""
    wind_knots: Fraction
    is_gale: bool
    heaves_to: bool
    storm_difficulty: int
    pilot_difficulty: int
    current_mph: Fraction

    def under_sail(self, successes: int, book: Rulebook) -> SailingSpeed:
        sail = sailing_speed(self.sailing, self.wind_knots, successes, book)
        return sail._replace(knots=ZERO, limit="wind") if self.heaves_to else sail


class ByShip(NamedTuple):
    """The `Way` of a ship or a galley whose captain rolls each day."""

    sailing: Sailing
    weather: Weather
    water: River = River()
    """The river that is sailed. At sea, only its current counts."""
    setting: WaySetting = "sea"
    rolls_storms: bool = True

    @property
    def means(self) -> str:
        return self.sailing.ship.means

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> "ByShip":
        return self._replace(sailing=charmed_sailing(self.sailing, charms, book))

    def call(self, wind: Wind | None, book: Rulebook) -> Call:
        if wind is None:
            return Call(self.sailing.captain, ())
        tacking, tests = self._tacking_difficulty(wind, book), tuple(self._tests(wind, book))
        is_hove_to, storm = self._is_hove_to(wind, book), self._storm_difficulty(wind, book)
        return Call(self.sailing.captain, tests, None, tacking, is_hove_to, storm)

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        return self._day(self._conditions(wind, book), rolls.helm, book)

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        today = self._conditions(wind, book)
        return days_by_roll(self.sailing.captain, lambda roll: self._day(today, roll, book), book)

    def _conditions(self, wind: Wind | None, book: Rulebook) -> _Conditions:
        assert wind is not None
        return _Conditions(
            self.sailing._replace(difficulty=self._tacking_difficulty(wind, book)),
            wind.knots,
            is_storm(force_of(wind.knots, book), book),
            _heaves_to(wind, book),
            self._storm_difficulty(wind, book),
            self._pilot_difficulty(book),
            self.water.stream.added_mph(book),
        )

    def _day(self, today: _Conditions, roll: Roll, book: Rulebook) -> Day:
        captain, successes = self.sailing.captain, roll.successes
        happenings: list[Happening] = ["gale"] if today.is_gale else []
        if roll.botch:
            happenings.append("collision" if self.setting == "river" else "botch")
        if missed := captain.misses_by(today.storm_difficulty, successes):
            lost = missed * book.whole("voyage.storm.days_lost")
            return Day(ZERO, happenings=(*happenings, "damaged"), lost_days=lost)

        sail = today.under_sail(successes, book)
        shifts = with_oars(self.sailing, sail, book)
        nm, current = miles_in("nm", book), today.current_mph
        spells = [(shifts.rowing_hours, shifts.rowing_knots), (shifts.sailing_hours, sail.knots)]
        own = [DayPart(hours, knots * nm) for hours, knots in spells if hours]

        missed = captain.misses_by(today.pilot_difficulty, successes)
        penalty = pilot_penalty(missed, book) if missed else ZERO
        if missed and any(runs_aground(mph + current, missed, "day", book) for _, mph in own):
            happenings.append("aground")
        made = own
        if current or penalty:
            made = [DayPart(hours, piloted_mph(mph, current, penalty, book)) for hours, mph in own]
        limit: Limit | None = None
        if sail.limit != "roll" and not missed:
            is_rowed = shifts.rowing_knots > sail.knots and not shifts.sailing_hours * sail.knots
            limit = "oars" if is_rowed else sail.limit
        return Day(run_of(made), tuple(made), tuple(happenings), limit=limit)

    def _is_hove_to(self, wind: Wind, book: Rulebook) -> bool:
        """Says whether the ship is hove to, by a foul wind or one too strong for its sails."""
        force = force_of(wind.knots, book)
        is_too_much = force > 0 and not self.sailing.can_carry_sail(force, book)
        return is_too_much or _heaves_to(wind, book)

    def _tacking_difficulty(self, wind: Wind, book: Rulebook) -> int:
        if not wind.foul:
            return self.sailing.difficulty
        points_high = self.sailing.ship.rating >= book.whole("voyage.foul_wind.courier_rating")
        beating = book.whole("sea.tacking.courier" if points_high else "sea.tacking.beating")
        return max(beating, self.sailing.difficulty)

    def _storm_difficulty(self, wind: Wind, book: Rulebook) -> int:
        return storm_difficulty(wind.knots, book) if self.rolls_storms else 0

    def _pilot_difficulty(self, book: Rulebook) -> int:
        return sum(pilot_difficulty(self.water, "day", book)) if self.setting == "river" else 0

    def _tests(self, wind: Wind, book: Rulebook) -> Iterator[Account]:
        if storm := self._storm_difficulty(wind, book):
            days = count(book.whole("voyage.storm.days_lost"), "day")
            text = f"Storm roll: difficulty {storm}. Each success short loses {days}."
            yield Account("voyage.storm", text)
        tacking = self._tacking_difficulty(wind, book)
        if self._is_hove_to(wind, book):
            rule = "voyage.foul_wind" if wind.foul else "sea.hove_to"
            yield Account(rule, "The ship is hove to, and makes no way under sail.")
        elif tacking and self.sailing.model == "2" and force_of(wind.knots, book):
            rule = "voyage.foul_wind" if wind.foul else "sea.tacking"
            yield Account(rule, f"The ship beats upwind: difficulty {tacking}.")
        if river := self._pilot_difficulty(book):
            yield Account("voyage.ship_on_river", f"The river: difficulty {river}.")

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, Way]]:
        sailing = self.sailing
        if sailing.ship.multiplier < 1:
            cause = f"the speed multiplier is {show(sailing.ship.multiplier)}"
            unhexed = sailing._replace(ship=sailing.ship._replace(multiplier=Fraction(1)))
            yield Stall(cause, "Set it to 1 for an ordinary ship."), self._replace(sailing=unhexed)
        if stall := current_stall(self.water.stream, "Find more wind", book):
            yield stall, self._replace(water=self.water._replace(stream=Stream()))
        if sailing.difficulty and sailing.model == "2":
            stall = Stall("tacking eats the ship's speed", "Find a fairer wind.")
            yield stall, self._replace(sailing=sailing._replace(difficulty=0))
        if any(self._storm_difficulty(wind, book) for wind in self._winds(book)):
            stall = Stall(
                "storms keep beating the ship back", "Find a better captain, or calmer seas."
            )
            yield stall, self._replace(rolls_storms=False)
        if stall := pilot_stall(sailing.captain, self._pilot_difficulty(book), book):
            yield stall, self._replace(setting="sea")
        yield self._wind_stall(book), self._replace(weather=_breeze(book))

    def _winds(self, book: Rulebook) -> list[Wind]:
        return [wind for wind in self.weather.forecast(book).fresh if wind]

    def _wind_stall(self, book: Rulebook) -> Stall:
        speeds = [self._conditions(wind, book).under_sail(0, book) for wind in self._winds(book)]
        if all(speed.force == 0 for speed in speeds):
            return Stall("the ship is becalmed", "Raise the wind, or choose changing weather.")
        if all(speed.cap == 0 for speed in speeds):
            return Stall(
                "the ship is hove to in this wind", "Wait for less wind, or take a faster ship."
            )
        return Stall(
            "the ship gets too little from this wind", "Try another wind, or take a galley."
        )

    def beyond_the_table(self, book: Rulebook) -> Iterator[tuple[str, str]]:
        """Yields the name and a description of each input that the daily table does not cover."""
        if not isinstance(self.weather, Steady):
            yield "climate", "changing weather"
        elif (wind := self.weather.wind) and table_column(wind.knots, book) is None:
            yield "wind", f"a force {force_of(wind.knots, book)} wind"
        if self.setting == "river":
            yield "waters", "a river"
        if self.water.stream.mph:
            yield "current", "a current"
        if self.sailing.difficulty:
            yield "difficulty", "tacking"
        if self.sailing.ship.multiplier != 1:
            yield "multiplier", "a speed multiplier"

    def by_the_table(self, book: Rulebook) -> Way | None:
        # The table's breeze figures are averages of real voyages, in the sea's usual weather.
        weather = _breeze(book) if self.weather == USUAL_SEA else self.weather
        if not isinstance(weather, Steady) or any(
            self._replace(weather=weather).beyond_the_table(book)
        ):
            return None
        return ByTable(self.sailing, weather)

    def describe(self, book: Rulebook) -> Account:
        ship, captain, difficulty, model, _ = self.sailing
        text = f"in a rating {ship.rating} {ship.galley or 'ship'}"
        if self.setting == "river":
            text += " on a river"
        text += describe_stream(self.water.stream)
        if difficulty and model == "1":
            text += f". Model 1 has no tacking, so difficulty {difficulty} is left out"
        text += (
            f". The captain rolls {captain.pool_words()} a day, in {self.weather.describe(book)}."
        )
        if self.setting == "river":
            return Account("voyage.ship_on_river", text)
        return Account("voyage.weather" if len(self._winds(book)) > 1 else "voyage.sea_day", text)


def _breeze(book: Rulebook) -> Steady:
    return Steady(Wind(knots_of(book.whole("daily.method.breeze_force"), book)))


def _heaves_to(wind: Wind, book: Rulebook) -> bool:
    return wind.foul and force_of(wind.knots, book) >= book.whole("voyage.foul_wind.hove_to_from")
