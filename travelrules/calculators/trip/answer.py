"""The front page's answer. A trip is a voyage whose legs follow from a route or a distance."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.calculators.calculator import Calculator, Onward
from travelrules.calculators.trip.form import trip_form
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.reach import HowFar, goes_to_sea_in_a_boat, how_far, reach_report
from travelrules.calculators.voyage.report import arrival_report
from travelrules.inputs.places import (
    NO_BOATS_AT_SEA,
    no_water_between,
    route_title,
    waters_of,
)
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.journeys.routes import Route
from travelrules.odds.slow import Slow
from travelrules.render.report import Figure, Report, Sentence, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES


class NoWay(NamedTuple):
    cause: str
    remedy: str
    arrives: bool = False


TripResult = Arrival | HowFar | NoWay


def _no_way(trip: TripInputs, found: Route | None) -> NoWay | None:
    if trip.ports and found is None:
        return NoWay(no_water_between(*trip.ports), "Plan a voyage with a road between the two.")
    if found and goes_to_sea_in_a_boat(trip, found):
        return NoWay(NO_BOATS_AT_SEA, "Take a ship.")
    return None


def solve(trip: TripInputs, book: Rulebook) -> Slow[TripResult]:
    if trip.days:
        return (yield from how_far(trip, book))
    found = trip.route(book)
    if no_way := _no_way(trip, found):
        return no_way
    return (yield from arrival(trip.plan(found, book).voyage(), book))


def report(trip: TripInputs, result: TripResult, book: Rulebook) -> Report:
    if isinstance(result, HowFar):
        return reach_report(trip, result, book)
    if isinstance(result, NoWay):
        headline: Sentence = ["She ", Figure("arrives", "cannot get there"), "."]
        working = [Step("ports.routes", "A route follows the lanes and rivers of the chart.")]
        return Report(headline, [f"{result.cause} {result.remedy}"], result._asdict(), working)
    found = trip.route(book)
    answer = arrival_report(trip.plan(found, book).voyage(), result, book)
    return answer if found is None else _with_route(answer, trip, found)


def _with_route(answer: Report, trip: TripInputs, found: Route) -> Report:
    water = waters_of(found)
    text = f"{route_title(found)} is {MILES.show(found.miles)} by {water}, on an approximate chart."
    by = f" by {water}. "
    if trip.leg_kind == "pace":
        by = f", taking the way by {water} as the distance. The chart has no roads. "
    return answer._replace(
        detail=[Figure("route_miles", MILES.show(found.miles)), by, *answer.detail],
        data={"route_miles": found.miles, **answer.data},
        working=[Step("ports.routes", text), *answer.working],
    )


def onward(trip: TripInputs) -> Sequence[Onward]:
    found = trip.route(trip.book)
    if trip.days or _no_way(trip, found):
        return []
    plan = trip.plan(found, trip.book).spelled()
    return [
        Onward("Play it day by day", "play", plan),
        Onward("Plan the whole voyage", "voyage", plan),
    ]


CALCULATOR = Calculator(
    "trip",
    TripInputs,
    solve,
    report,
    trip_form,
    opens_with="port-to-port",
    onward=onward,
)
