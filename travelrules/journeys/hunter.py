"""How a hunter travels the players' course, and how long she takes. See `voyage.hunter`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import inf

from travelrules.journeys.leg_building import playable_leg
from travelrules.journeys.leg_plan import PLACING, LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.prospects import prospects
from travelrules.journeys.travellers import going_of, usual_pace
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import Vessel
from travelrules.world.geography import Map
from travelrules.world.geometry import point_along
from travelrules.world.ground import ground_of
from travelrules.world.routes import Going

WATERS = ("current", "direction", "hazards", "twisty", "fast_water", "difficulty")
WEATHER = ("climate", "wind", "prevailing", "storms", "model", "method")
SLOWEST_RUN = 1.0
"""The miles a day that an estimate allows a hunter who can make no way, so that it stays finite."""


def in_pursuit(
    leg: LegPlan, vessel: Vessel, pace: LegPlan | None, on: Map | None, book: Rulebook
) -> LegPlan:
    """Returns our leg as a hunter travels it: at her `pace`, in her `vessel`, or else by hiring.

    A stay becomes one of no length, so that her legs have the same numbers as ours.
    """
    if not leg.moves:
        return LegPlan("stay", leg.id, days=Fraction(0))
    ground, own = going_of(leg, book), pace.goes_over(book) if pace else "water"
    if leg.is_on_a_river:
        ground = "river"
    elif ground == "air":
        ground = _under(leg, on, book)
    if pace and ("air" in (ground, own) or own == ground or (own, ground) == ("water", "river")):
        hers = pace
    elif ground == "land":
        hers = usual_pace(book)._replace(hired=True)
    else:
        hers = LegPlan("galley" if vessel.ship and not pace else "sail", hired=bool(pace))
        hers = hers.taking(leg, (*WATERS, *WEATHER))
    if going_of(hers, book) == "land":
        hers = hers.taking(leg, ("wild", "terrain"))
    is_on_a_river = ground == "river" and going_of(hers, book) == "water"
    return hers.taking(leg, (*PLACING, "id"))._replace(waters="river" if is_on_a_river else "sea")


def _under(flight: LegPlan, on: Map | None, book: Rulebook) -> Going:
    """Returns what the middle of a flight is over, or `air` if the chart cannot say."""
    track, ground = playable_leg(flight, Vessel(), book).track, ground_of(book)
    if not (track and ground and on and on.is_of_creation):
        return "air"
    return "water" if ground.is_sea(on.fit.point(point_along(track, 0.5))) else "land"


def days_back(legs: Sequence[Leg], mile: float, miles: float, book: Rulebook) -> float:
    """Returns the days that a hunter usually needs for the last `miles` before `mile`."""
    days = 0.0
    for length, run in _stretches_before(legs, mile, book):
        days, miles = days + min(miles, length) / run, max(0, miles - length)
    return days


def miles_back(legs: Sequence[Leg], mile: float, days: float, book: Rulebook) -> float:
    """Returns the miles that a hunter usually makes in her last `days` before `mile`."""
    miles = 0.0
    for length, run in _stretches_before(legs, mile, book):
        miles, days = miles + min(length, days * run), max(0, days - length / run)
    return miles


def _stretches_before(
    legs: Sequence[Leg], mile: float, book: Rulebook
) -> Iterator[tuple[float, float]]:
    """Yields each leg's miles and usual day's run, backwards from a point.

    The first leg is taken to go on without end before the start.
    """
    stretches: list[tuple[float, Leg]] = []
    for leg in (each for each in legs if each.miles):
        stretches.append((min(mile, float(leg.miles)) if stretches else inf, leg))
        if (mile := mile - float(leg.miles)) <= 0:
            break
    for length, leg in reversed(stretches or [(inf, legs[0])]):
        yield length, max(SLOWEST_RUN, prospects(leg.way, book).mean_run)
