"""The front page's answer. A trip is a voyage whose legs follow from a route or a distance.

"How far" and the table of ways are imported when they are wanted, as the first answer has neither.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from travelrules.calculators.calculator import Calculator, Redraft
from travelrules.calculators.trip.form import trip_form
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.itinerary import by_lines, hired_as, itinerary
from travelrules.calculators.trip.picks import BOARDING
from travelrules.calculators.voyage.report import arrival_report
from travelrules.formats import links
from travelrules.forms.drafts import Draft
from travelrules.inputs.places import as_understood
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.journeys.bearings import passings_of
from travelrules.journeys.stores import stores_for
from travelrules.odds.slow import Slow
from travelrules.render.report import AWAITED, Figure, Report, Sentence, Step
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import as_a_sentence, count, listed
from travelrules.world.geography import Map, Place, mid_sentence
from travelrules.world.routes import NoRoute
from travelrules.world.sections import Route

if TYPE_CHECKING:
    from travelrules.calculators.trip.reach import HowFar


class NoWay(NamedTuple):
    """The result when no route joins the two places."""

    cause: str
    remedy: str
    arrives: bool = False


TripResult: TypeAlias = "Arrival | HowFar | NoWay"


def solve(trip: TripInputs, book: Rulebook) -> Slow[TripResult]:
    if beyond := trip.elsewhere:
        return NoWay(beyond.known_for, "")
    if trip.days:
        from travelrules.calculators.trip.reach import how_far

        return (yield from how_far(trip, book))
    try:
        trip.way_there()
    except NoRoute as error:
        remedy = "Draw one on the map" if trip.stops[0].map else "Plan a voyage with a road"
        return NoWay(str(error), f"{remedy}, or give a distance.")
    return (yield from arrival(trip.plan.voyage(), book))


def report(trip: TripInputs, result: TripResult, book: Rulebook) -> Report:
    if not isinstance(result, Arrival | NoWay):
        from travelrules.calculators.trip.reach import reach_report

        return reach_report(trip, result, book)
    if isinstance(result, NoWay):
        headline: Sentence = ["You ", Figure("arrives", "cannot get there"), "."]
        if beyond := trip.elsewhere:
            headline = [f"{beyond.name} is ", Figure("arrives", "on no chart"), "."]
        working = [Step("ports.routes", "A route keeps to what the chart or the map holds.")]
        detail = f"{result.cause} {result.remedy}".strip()
        return Report(headline, [detail], result._asdict(), working)
    answer = arrival_report(trip.plan.voyage(), result, book)
    if not (found := trip.route):
        return answer
    start, *via, end = trip.stops
    by_way_of = f", by way of {listed(map(as_understood, via))}" if via else ""
    understood = f"From {as_understood(start)} to {as_understood(end)}{by_way_of}: "
    miles = Figure("route_miles", found.on.ruler.show(found.miles))
    how = itinerary(found, [each.name for each in via])
    has_changes = len(set(map(hired_as, found.sections))) > 1
    on_the_way, data = _on_the_way(result, via, found.on, book) if result.arrives else ([], {})
    return answer._replace(
        detail=[
            *answer.detail,
            f" {understood}" if any(each.called for each in trip.stops) else " It is ",
            miles,
            f". {as_a_sentence(how)}" if has_changes else f" {how}.",
            *on_the_way,
        ],
        data={"route_miles": found.miles, **answer.data, **data},
        working=[*_route_steps(trip, found, "stores_days" in data), *answer.working],
        afterthought=AWAITED,
    )


def _on_the_way(
    result: Arrival, via: Sequence[Place], on: Map, book: Rulebook
) -> tuple[Sentence, dict[str, object]]:
    """Returns the words and the figures for a trip's stores, and for shunned places on its way."""
    words, data, legs = list[str | Figure](), dict[str, object](), [at.leg for at in result.legs]
    if on.is_of_creation and (stores := stores_for(result, on, book)):
        stretch = f"from {mid_sentence(stores.start)} to {mid_sentence(stores.end)}"
        days = Figure("stores_days", count(stores.days, "day"))
        words += [" Carry stores for ", days, f", {stretch}."]
        data["stores_days"] = stores.days
    passed = (at.place for index in range(len(legs)) for at in passings_of(legs, index, on, book))
    if shunned := list(dict.fromkeys(each for each in (*via, *passed) if each.is_shunned)):
        names = listed(each.mid_sentence for each in shunned)
        words.append(f" The way passes {names}, which travellers shun.")
        data["shunned"] = [each.name for each in shunned]
    return words, data


def _route_steps(trip: TripInputs, found: Route, has_stores: bool) -> Iterator[Step]:
    length = f"{found.on.ruler.show(found.miles)} {by_lines(found.sections)}"
    on = "an approximate chart" if found.on.is_of_creation else "your own map"
    stops = " to ".join([trip.stops[0].name, *(each.mid_sentence for each in trip.stops[1:])])
    yield Step("ports.routes", f"{stops} is {length}, on {on}.")
    for place in dict.fromkeys(trip.stops):
        if place.known_for:
            yield Step("ports.chart", f"{place.name}: {place.known_for}")
        if place.is_guessed:
            yield Step("ports.chart", f"{place.name} is not on that map, so its place is a guess.")
        elif not place.key and trip.going != "air":
            yield Step("ports.anywhere", f"{place.name} counts as on any coast or line near it.")
    if any(each.is_hired for each in found.sections):
        why = "Hiring is quicker" if trip.hire else "You cannot go all the way by your own means"
        yield Step("ports.hiring", f"{why}, so you hire for the rest.")
    if has_stores:
        text = "The stores are for the longest stretch with nowhere to buy more, if it goes slowly."
        yield Step("ports.stores", text)


def shared_link(trip: TripInputs) -> str:
    """Returns a voyage's link for a trip on the user's own map, whose places no one else has."""
    is_on_own_map = trip.is_a_voyage and trip.plan.map
    return links.new_voyage("voyage", trip.plan.spelled(), trip.book) if is_on_own_map else ""


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
    from travelrules.calculators.trip import ways

    return ways.with_every_way(trip, answer, book)


def take_way(draft: Draft, book: Rulebook, way: str) -> Redraft:
    from travelrules.calculators.trip import ways

    return ways.take_way(draft, book, way)


def go_to(draft: Draft, book: Rulebook, place: str) -> Redraft:
    return Redraft({"to": place, "days": ""})


def give_a_distance(draft: Draft, book: Rulebook) -> Redraft:
    return Redraft({"from": "", "to": "", "via": "", "days": ""}, focus="distance")


CALCULATOR = Calculator(
    "trip",
    TripInputs,
    solve,
    report,
    trip_form,
    opens_with="port-to-port",
    verbs={"take-way": take_way, "go-to": go_to, "give-a-distance": give_a_distance},
    shared_link=shared_link,
    boarding=BOARDING,
    afterthought=with_every_way,
)
