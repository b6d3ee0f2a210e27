"""A ship or a galley that rolls each day, at sea or on a river."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.day import Day, DayPart, Happening, PossibleDays, Rolls, days_by_roll
from travelrules.journeys.legs.leg import Call, Stall, Way, WaySetting
from travelrules.journeys.legs.streams import current_stall, describe_stream, pilot_stall
from travelrules.journeys.weather import Weather, breeze, storm_difficulty
from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules import rivers
from travelrules.rules.charms import Charm, charmed_sailing
from travelrules.rules.dice import Roll
from travelrules.rules.galleys import with_oars
from travelrules.rules.sailing import Sailing, sailing_speed
from travelrules.rules.units import ZERO, miles_in
from travelrules.rules.wind import Wind, force_of, is_storm
from travelrules.text.phrases import count, show


class ByShip(NamedTuple):
    """The `Way` of a ship or a galley whose captain rolls each day."""

    sailing: Sailing
    weather: Weather
    water: rivers.River = rivers.River()
    """The river that is sailed. At sea, only its current counts."""
    setting: WaySetting = "sea"
    rolls_storms: bool = True

    @property
    def means(self) -> str:
        return self.sailing.ship.means

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> "ByShip":
        return self._replace(sailing=charmed_sailing(self.sailing, charms, book))

    def call(self, wind: Wind | None, book: Rulebook) -> Call:
        sailing, against = self.sailing, []
        if wind is None:
            return Call(sailing.captain, ())
        force, tacking = force_of(wind.knots, book), self._tacking_difficulty(wind, book)
        if storm := storm_difficulty(wind.knots, book) if self.rolls_storms else 0:
            days = count(book.whole("voyage.storm.days_lost"), "day")
            text = f"Storm roll: difficulty {storm}. Each success short loses {days}."
            against.append(Step("voyage.storm", text))
        is_too_foul = wind.foul and force >= book.whole("voyage.foul_wind.hove_to_from")
        if is_hove_to := is_too_foul or (force > 0 and not sailing.can_carry_sail(force, book)):
            rule = "voyage.foul_wind" if wind.foul else "sea.hove_to"
            against.append(Step(rule, "The ship is hove to, and makes no way under sail."))
        elif tacking and sailing.model == "2" and force:
            rule = "voyage.foul_wind" if wind.foul else "sea.tacking"
            against.append(
                Step(rule, f"Sailing upwind is difficulty {tacking}, which we take off.")
            )
        if river := self._pilot_difficulty(book):
            against.append(Step("voyage.ship_on_river", f"The river: difficulty {river}."))
        return Call(sailing.captain, tuple(against), None, tacking, is_hove_to, storm)

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        return self._day_for(wind, book)(rolls.helm)

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        return days_by_roll(self.sailing.captain, self._day_for(wind, book), book)

    def _day_for(self, wind: Wind | None, book: Rulebook) -> Callable[[Roll], Day]:
        """Works out what the wind and the water decide, and returns the day that a roll makes."""
        assert wind is not None
        call, is_gale = self.call(wind, book), is_storm(force_of(wind.knots, book), book)
        sailing, nm = self.sailing._replace(difficulty=call.tacking), miles_in("nm", book)
        current, hazard = self.water.added_mph(book), self._pilot_difficulty(book)

        def day_for(roll: Roll) -> Day:
            happenings: list[Happening] = ["gale"] if is_gale else []
            if roll.botch:
                happenings.append("collision" if self.setting == "river" else "botch")
            if missed := call.captain.misses_by(call.storm, roll.successes):
                lost = missed * book.whole("voyage.storm.days_lost")
                return Day(ZERO, happenings=(*happenings, "damaged"), lost_days=lost)

            sail = sailing_speed(sailing, wind.knots, roll.successes, book)
            if call.is_hove_to:
                sail = sail._replace(knots=ZERO, limit="wind")
            _, _, rowing_knots, rowed, sailed = with_oars(sailing, sail, book)
            spells = [(rowed, rowing_knots), (sailed, sail.knots)]
            parts = [DayPart(hours, knots * nm) for hours, knots in spells if hours]

            missed = call.captain.misses_by(hazard, roll.successes)
            if current or missed:
                if any(rivers.runs_aground(mph + current, missed, "day", book) for _, mph in parts):
                    happenings.append("aground")
                penalty = rivers.pilot_penalty(missed, book)
                parts = [
                    DayPart(hours, rivers.piloted_mph(mph, current, penalty, book))
                    for hours, mph in parts
                ]
            run = sum((hours * mph for hours, mph in parts), ZERO)
            day = Day(run, tuple(parts), tuple(happenings))
            if sail.limit == "roll" or missed:
                return day
            is_rowed = rowing_knots > sail.knots and not sailed * sail.knots
            return day._replace(limit="oars" if is_rowed else sail.limit)

        return day_for

    def _tacking_difficulty(self, wind: Wind, book: Rulebook) -> int:
        if not wind.foul:
            return self.sailing.difficulty
        points_high = self.sailing.ship.rating >= book.whole("voyage.foul_wind.courier_rating")
        beating = book.whole("sea.tacking.courier" if points_high else "sea.tacking.beating")
        return max(beating, self.sailing.difficulty)

    def _pilot_difficulty(self, book: Rulebook) -> int:
        is_piloted = self.setting == "river"
        return sum(rivers.pilot_difficulty(self.water, "day", book)) if is_piloted else 0

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, Way]]:
        sailing = self.sailing
        if sailing.ship.multiplier < 1:
            cause = f"the speed multiplier is {show(sailing.ship.multiplier)}"
            unhexed = sailing._replace(ship=sailing.ship._replace(multiplier=Fraction(1)))
            yield Stall(cause, "Set it to 1 for an ordinary ship."), self._replace(sailing=unhexed)
        if stall := current_stall(self.water, "Find more wind", book):
            yield stall, self._replace(water=self.water._replace(current=ZERO))
        if sailing.difficulty and sailing.model == "2":
            stall = Stall("tacking eats the ship's speed", "Find a fairer wind.")
            yield stall, self._replace(sailing=sailing._replace(difficulty=0))
        if any(self.call(wind, book).storm for wind in self._winds(book)):
            stall = Stall(
                "storms keep beating the ship back", "Find a better captain, or calmer seas."
            )
            yield stall, self._replace(rolls_storms=False)
        if stall := pilot_stall(sailing.captain, self._pilot_difficulty(book), book):
            yield stall, self._replace(setting="sea")
        yield self._wind_stall(book), self._replace(weather=breeze(book))

    def _winds(self, book: Rulebook) -> list[Wind]:
        return [wind for wind in self.weather.forecast(book).fresh if wind]

    def _wind_stall(self, book: Rulebook) -> Stall:
        forces = {force_of(wind.knots, book) for wind in self._winds(book)}
        if not any(forces):
            return Stall("the ship is becalmed", "Raise the wind, or choose changing weather.")
        if not any(self.sailing.can_carry_sail(force, book) for force in forces):
            return Stall(
                "the ship is hove to in this wind", "Wait for less wind, or take a faster ship."
            )
        return Stall(
            "the ship gets too little from this wind", "Try another wind, or take a galley."
        )

    def describe(self, book: Rulebook) -> Step:
        ship, captain, difficulty, model, _ = self.sailing
        text = f"in a rating {ship.rating} {ship.galley or 'ship'}"
        if self.setting == "river":
            text += " on a river"
        text += describe_stream(self.water)
        if difficulty and model == "1":
            text += f". Model 1 has no tacking, so difficulty {difficulty} is left out"
        text += (
            f". The captain rolls {captain.pool_words()} a day, in {self.weather.describe(book)}."
        )
        if self.setting == "river":
            return Step("voyage.ship_on_river", text)
        return Step("voyage.weather" if len(self._winds(book)) > 1 else "voyage.sea_day", text)
