"""The front page's answer. A trip is a voyage whose legs follow from a route or a distance.

"How far" and the table of ways are imported when they are wanted, as the first answer has neither.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from travelrules.calculators.calculator import Calculator, Onward, Redraft
from travelrules.calculators.trip.form import trip_form
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.itinerary import by_lines, itinerary, stages_of
from travelrules.calculators.trip.picks import BOARDING
from travelrules.calculators.voyage.report import arrival_report
from travelrules.forms.drafts import Draft
from travelrules.inputs.places import as_understood
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.journeys.travellers import no_way_between
from travelrules.odds.slow import Slow
from travelrules.render.report import AWAITED, Figure, Report, Sentence, Step
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import as_a_sentence
from travelrules.world.geography import Place
from travelrules.world.routes import Route

if TYPE_CHECKING:
    from travelrules.calculators.trip.reach import HowFar


class NoWay(NamedTuple):
    """The result when no route joins the two places."""

    cause: str
    remedy: str
    arrives: bool = False


TripResult: TypeAlias = "Arrival | HowFar | NoWay"


def solve(trip: TripInputs, book: Rulebook) -> Slow[TripResult]:
    if trip.days:
        from travelrules.calculators.trip.reach import how_far

        return (yield from how_far(trip, book))
    if trip.ends and trip.route is None:
        remedy = "Draw one on the map" if trip.ends[0].map else "Plan a voyage with a road"
        return NoWay(no_way_between(*trip.ends), f"{remedy}, or give a distance.")
    return (yield from arrival(trip.plan.voyage(), book))


def report(trip: TripInputs, result: TripResult, book: Rulebook) -> Report:
    if not isinstance(result, Arrival | NoWay):
        from travelrules.calculators.trip.reach import reach_report

        return reach_report(trip, result, book)
    if isinstance(result, NoWay):
        headline: Sentence = ["She ", Figure("arrives", "cannot get there"), "."]
        working = [Step("ports.routes", "A route follows the lines of the chart or the map.")]
        return Report(headline, [f"{result.cause} {result.remedy}"], result._asdict(), working)
    answer = arrival_report(trip.plan.voyage(), result, book)
    if not (trip.ends and (found := trip.route)):
        return answer
    start, end = trip.ends
    understood = f"From {as_understood(start)} to {as_understood(end)}: "
    miles = Figure("route_miles", found.on.ruler.show(found.miles))
    how = itinerary(found, trip.traveller)
    changes = len(stages_of(found, trip.traveller)) > 1
    return answer._replace(
        detail=[
            understood if start.called or end.called else "",
            miles,
            f". {as_a_sentence(how)} " if changes else f" {how}. ",
            *answer.detail,
        ],
        data={"route_miles": found.miles, **answer.data},
        working=[*_route_steps(trip, found, start, end), *answer.working],
        afterthought=AWAITED,
    )


def _route_steps(trip: TripInputs, found: Route, start: Place, end: Place) -> Iterator[Step]:
    length = f"{found.on.ruler.show(found.miles)} {by_lines(found.sections)}"
    on = "an approximate chart" if found.on.is_of_creation else "your own map"
    yield Step("ports.routes", f"{start.name} to {end.mid_sentence} is {length}, on {on}.")
    for place in (start, end):
        if place.is_guessed:
            yield Step("ports.chart", f"{place.name} is not on that map, so its place is a guess.")
        elif not place.key and trip.going != "air":
            yield Step("ports.anywhere", f"{place.name} is joined to the chart by straight lines.")
    if any(map(trip.traveller.hires, found.sections)):
        yield Step("ports.hiring", "Her own lines do not join the two, so she hires on the others.")


def onward(trip: TripInputs) -> Sequence[Onward]:
    if trip.days or (trip.ends and trip.route is None):
        return []
    plan = trip.plan.spelled()
    return [
        Onward("Play it day by day", "play", plan),
        Onward("Plan the whole voyage", "voyage", plan, is_shared=bool(trip.plan.map)),
    ]


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
    from travelrules.calculators.trip import ways

    return ways.with_every_way(trip, answer, book)


def take_way(draft: Draft, book: Rulebook, way: str) -> Redraft:
    from travelrules.calculators.trip import ways

    return ways.take_way(draft, book, way)


def go_to(draft: Draft, book: Rulebook, place: str) -> Redraft:
    return Redraft({"to": place, "days": ""})


def give_a_distance(draft: Draft, book: Rulebook) -> Redraft:
    return Redraft({"from": "", "to": "", "days": ""}, focus="distance")


CALCULATOR = Calculator(
    "trip",
    TripInputs,
    solve,
    report,
    trip_form,
    opens_with="port-to-port",
    verbs={"take-way": take_way, "go-to": go_to, "give-a-distance": give_a_distance},
    onward=onward,
    boarding=BOARDING,
    afterthought=with_every_way,
)
