"""The inputs that describe each way of travelling. Legs and the front page both take them."""

from fractions import Fraction
from typing import TypeVar, cast

from travelrules.forms.fields import Choice, Flag, Whole
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs import ships
from travelrules.inputs.charms import multiplier_field
from travelrules.inputs.dice import Doubles
from travelrules.inputs.distances import LONGEST_LEG_MILES, DailyDistance
from travelrules.inputs.rivers import CHANNEL, BoatInputs, OwnSpeed, WaterInputs
from travelrules.inputs.ships import Picked, Vessel
from travelrules.inputs.times import Hours
from travelrules.inputs.wind import USUAL_WIND, WindField, storms_field
from travelrules.journeys.legs.boat import ByBoat
from travelrules.journeys.legs.fixed import Pace
from travelrules.journeys.legs.leg import Way, WaySetting
from travelrules.journeys.legs.ship import ByShip
from travelrules.journeys.legs.table import ByTable
from travelrules.journeys.weather import (
    USUAL_CLIMATES,
    USUAL_SEA,
    Climate,
    Steady,
    Weather,
    climate_names,
)
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.charms import always_on
from travelrules.rules.rivers import Boating, River
from travelrules.rules.sailing import Sailing
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.rules.wind import Wind

CAPTAIN = ("pool", "extra", "bonus", "doubles")
VESSEL = (*CAPTAIN, "rating", "multiplier", "ship", "crew")
"""The inputs that a leg takes from the voyage's vessel."""
ANOTHER_VESSEL = (*VESSEL, "hired")
"""Any of these, on a leg, sets it apart from the voyage's vessel."""
SAILING_RULES = ("method", "storms", "model")
ROWERS = ("propulsion", "strength", "crew-share", "endurance", "crews", "speed")

T = TypeVar("T")


def _own(value: T | None, otherwise: T) -> T:
    return otherwise if value is None else value


class OwnCaptain(Picked):
    pool = ships.pool_field("").optional()
    extra = ships.extra_field("").optional()
    bonus = ships.bonus_field("").optional()
    doubles = Doubles().optional()

    def captain(self, vessel: Vessel) -> Captain:
        pool, is_extra, bonus, doubles = vessel.captain
        own = _own(self.pool, pool), _own(self.extra, is_extra), _own(self.bonus, bonus)
        return Captain(*own, self.doubles or doubles)


class Waters(Inputs):
    waters = Choice("Waters", {"sea": "Sea", "river": "River"}, "sea")


class ShipWayInputs(Waters, WaterInputs, OwnCaptain):
    rating = ships.rating_field().optional()
    multiplier = multiplier_field("").optional()
    climate = Choice(
        "Weather", lambda book: {"steady": "Steady wind"} | climate_names(book)
    ).optional()
    wind = WindField(label="Steady wind").optional()
    prevailing = Choice(
        "Prevailing wind", lambda book: book.names("voyage.prevailing"), USUAL_SEA.prevailing
    )
    storms = storms_field()
    difficulty = ships.difficulty_field()
    model = ships.model_field()
    anchor = Flag("Anchors each night")
    method = Choice("Method", {"dice": "Roll the dice", "table": "Daily table"}, "dice")

    @property
    def weather(self) -> Weather:
        steady = self.wind is not None or self.method == "table"
        climate = self.climate or ("steady" if steady else USUAL_CLIMATES[self.waters])
        if climate == "steady":
            return Steady(Wind(_own(self.wind, Fraction(USUAL_WIND))))
        return Climate(climate, self.prevailing)

    def by_ship(self, vessel: Vessel, galley: str | None, book: Rulebook) -> ByShip:
        own = vessel._replace(
            rating=self.rating or vessel.rating, multiplier=_own(self.multiplier, vessel.multiplier)
        )
        on_river = self.waters == "river"
        anchors = self.anchor or on_river
        sailing = Sailing(
            own.ship(galley, book), self.captain(vessel), self.difficulty, self.model, anchors
        )
        water = self.river if on_river else River(self.river.stream)
        setting: WaySetting = "river" if on_river else "sea"
        way = ByShip(sailing, self.weather, water, setting, self.storms == "rolled")
        return way.charmed(always_on(vessel.charms), book)

    def ship_way(self, vessel: Vessel, galley: str | None, book: Rulebook) -> Way:
        way = self.by_ship(vessel, galley, book)
        if self.method == "dice":
            return way
        problems = [
            Problem(f"The daily table does not cover {what}. Use the dice method.", name)
            for name, what in way.beyond_the_table(book)
        ]
        if problems or not isinstance(way.weather, Steady):
            raise InputError(*problems)
        return ByTable(way.sailing, way.weather)

    def idle_under_sail(self) -> Idle:
        if self.method == "table":
            yield [*CAPTAIN, "model", "storms"], "the daily table rolls no dice"
        if isinstance(self.weather, Steady):
            yield ["prevailing"], "the wind is steady"
        else:
            yield ["wind"], "the weather changes from day to day"
        if self.waters == "sea":
            yield CHANNEL, "she is at sea"
        else:
            yield ["anchor"], "on a river she anchors each night anyway"
        if self.model == "1":
            yield ["difficulty"], "Model 1 has no tacking"
        yield from self.idle_in_still_water()


class GalleyWayInputs(ShipWayInputs):
    ship = Choice("Galley", ships.galley_names).optional()
    crew = Choice("Rowers", ships.CREWS).optional()

    def galley_way(self, vessel: Vessel, book: Rulebook) -> Way:
        galley = self.ship or vessel.galley or ships.USUAL_GALLEY
        return self.ship_way(vessel._replace(crew=self.crew or vessel.crew), galley, book)


def _nights(book: Rulebook) -> dict[str, str]:
    lights = book.names("river.light")
    return {"moor": "Moored"} | {light: name for light, name in lights.items() if light != "day"}


class BoatWayInputs(BoatInputs, OwnCaptain):
    crews = Whole("Crews", 1, 6, "1", hint="They row in turn")
    daylight = Hours("Daylight", 0, HOURS_IN_A_DAY, "{voyage.river_day.daylight}", hint="Hours")
    night = Choice("At night", _nights, "moor")

    def boat_way(self, vessel: Vessel, book: Rulebook) -> Way:
        boating = Boating(self.boat, self.captain(vessel), self.river)
        light = None if self.night == "moor" else self.night
        way = ByBoat(boating, self.daylight, self.crews, light)
        return way.charmed(always_on(vessel.charms), book)


class PaceWayInputs(Waters, OwnSpeed, Picked):
    hours = Hours("Hours a day", 0, HOURS_IN_A_DAY, "{voyage.paces.hours}")
    miles_per_day = DailyDistance("Or miles a day", 0, LONGEST_LEG_MILES).optional()
    over = Choice("Goes over", {"land": "Land", "water": "Water", "air": "Air"}, "land")
    wild = Flag("Wild country, with no road")

    def pace_way(self, book: Rulebook) -> Way:
        setting = cast("WaySetting", {"land": "road", "water": self.waters}.get(self.over, "air"))
        share = book.share("voyage.paces.wild") if self.wild else 1
        if self.miles_per_day is not None:
            return Pace(self.miles_per_day * share, None, setting, self.wild)
        if self.speed is None:
            message = "Enter the miles a day, or a speed."
            raise InputError(Problem(message, "miles-per-day", involves=("speed",), missing=True))
        alike = (
            row
            for row in book.rows("voyage.paces")
            if book.number(f"voyage.paces.{row}.speed") == self.speed
            and book.text(f"voyage.paces.{row}.over") == self.over
        )
        return Pace(
            self.speed * self.hours * share, self.hours, setting, self.wild, next(alike, "")
        )

    def idle_at_a_pace(self) -> Idle:
        if self.miles_per_day is not None:
            yield ["speed", "hours"], "the miles a day are given"
        if self.over != "water":
            yield ["waters"], "she does not go over water"
