"""The inputs that describe each way of travelling. Legs and the front page both take them."""

from collections.abc import Iterator

from travelrules.forms.fields import Choice, Flag
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs import rivers, ships
from travelrules.inputs.charms import MULTIPLIER
from travelrules.inputs.dice import DOUBLES
from travelrules.inputs.distances import TypedMiles
from travelrules.inputs.hulls import HullInputs, galley_names, pace_names
from travelrules.inputs.times import Hours
from travelrules.inputs.wind import STORMS, WindField
from travelrules.journeys.leg_building import build_way
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.journeys.weather import USUAL_SEA, Steady, climate_names
from travelrules.problems import Problem, problems_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.rules.vessel import CAPTAIN, VESSEL, Vessel

ANOTHER_VESSEL = (*VESSEL, "hired")
"""The inputs with which a leg overrides the voyage's vessel."""
GROUNDS = {"land": "Land", "water": "Water", "river": "Rivers only", "air": "Air"}
METHODS = {"dice": "Roll the dice", "table": "Daily table"}
SAILING_RULES = ("method", "storms", "model")
WATERS = Choice("Waters", {"sea": "Sea", "river": "River"}, "sea")


class OwnCaptain(Inputs):
    pool = ships.HelmInputs.fields["pool"].optional()
    extra = ships.HelmInputs.fields["extra"].optional()
    bonus = ships.HelmInputs.fields["bonus"].optional()
    doubles = DOUBLES


class ShipWayInputs(rivers.WaterInputs, OwnCaptain):
    waters = WATERS
    rating = ships.RATING.optional()
    multiplier = MULTIPLIER.optional()
    climate = Choice(
        "Weather", lambda book: {"steady": "Steady wind"} | climate_names(book)
    ).optional()
    wind = WindField(label="Steady wind", hint="It blows the whole way").optional()
    prevailing = Choice(
        "Prevailing wind",
        lambda book: book.names("voyage.prevailing"),
        USUAL_SEA.prevailing,
        hint="How often it is against you",
    )
    storms = STORMS
    difficulty = ships.DIFFICULTY
    model = ships.MODEL
    anchor = Flag("Anchors each night")
    method = Choice("Each day's miles", METHODS, "dice", hint="The table needs no rolls")


class GalleyWayInputs(ShipWayInputs):
    ship = Choice("Galley", galley_names).optional()
    crew = Choice("Rowers", ships.CREWS).optional()


def _nights(book: Rulebook) -> dict[str, str]:
    lights = book.names("river.light")
    return {"moor": "Moored"} | {light: name for light, name in lights.items() if light != "day"}


class BoatWayInputs(rivers.BoatInputs, OwnCaptain):
    daylight = Hours("Hours of daylight", 0, HOURS_IN_A_DAY).optional("{voyage.river_day.daylight}")
    night = Choice("At night", _nights, "moor")


class PaceFigures(Inputs):
    speed = rivers.OWN_SPEED
    hours = Hours("Hours a day", 0, HOURS_IN_A_DAY).optional("{voyage.paces.hours}")
    miles_per_day = TypedMiles("Or miles a day", 0, LONGEST_LEG_MILES).optional()
    over = Choice("Land, river or air", GROUNDS).formerly("Goes over").optional("land")


class PublishedPace(HullInputs):
    hull = Choice("Published pace", pace_names).optional()


class PaceInputs(PaceFigures, PublishedPace):
    """A pace by itself, which is all that a rival by road needs."""

    @property
    def plain(self) -> LegPlan:
        return self.as_value(LegPlan, kind="pace")

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from problems_of(lambda: build_way(self.plain, Vessel(), book))


class PaceWayInputs(PaceFigures):
    waters = WATERS
    wild = Flag("Wild country, with no road")
    terrain = Choice(
        "Terrain",
        lambda book: {"": "Not given"} | book.names("ports.terrain"),
        hint="It counts only off the road",
    ).optional()


def idle_on(leg: LegPlan, book: Rulebook) -> Idle:
    """Yields the inputs that have no effect on this way of travelling."""
    if leg.is_by_ship:
        yield from _idle_under_sail(leg)
    elif leg.kind == "river":
        yield from rivers.idle_in_a_boat(leg)
    elif leg.kind == "pace":
        if leg.miles_per_day is not None:
            yield ["speed", "hours"], "the miles a day are given"
        if not leg.wild:
            yield ["terrain"], "it slows only wild country, and not a road"
        if leg.goes_over(book) != "water":
            yield ["waters"], "only a pace over water has a choice of them"


def _idle_under_sail(leg: LegPlan) -> Idle:
    if leg.method == "table":
        yield [*CAPTAIN, "model", "storms"], "the daily table rolls no dice"
    if isinstance(leg.weather, Steady):
        yield ["prevailing"], "the wind is steady"
    else:
        yield ["wind"], "the weather changes from day to day"
    if leg.waters == "sea":
        yield rivers.CHANNEL, "the leg is at sea"
    else:
        yield ["anchor"], "on a river a ship anchors each night anyway"
    if leg.model == "1":
        yield ["difficulty"], "Model 1 has no tacking"
    yield from rivers.idle_in_still_water(leg)
