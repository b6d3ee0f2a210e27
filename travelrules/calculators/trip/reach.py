"""How far could they have got: in miles, or from a place, in places."""

from functools import cache
from typing import NamedTuple

from travelrules.calculators.trip.inputs import TripInputs
from travelrules.journeys.geography import Place
from travelrules.journeys.leg_odds import percentiles
from travelrules.journeys.legs.leg import Way
from travelrules.journeys.prospects import prospects
from travelrules.journeys.reach import InReach, places_in_reach, reach
from travelrules.journeys.routes import Route, Section, lines_from, named
from travelrules.journeys.travellers import map_of
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Figure, Report, Sentence, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, Ruler
from travelrules.text.phrases import count, listed, show_chance

MOST_PLACES_NAMED = 3


class HowFar(NamedTuple):
    lucky_miles: float
    likely_miles: float
    unlucky_miles: float
    way: Way
    line: Section | None = None
    """From a place, the kind of line that the miles are for."""
    likely: tuple[InReach, ...] = ()
    with_luck: tuple[InReach, ...] = ()

    @property
    def reach(self) -> tuple[InReach, ...]:
        return self.likely + self.with_luck


def how_far(trip: TripInputs, book: Rulebook) -> Slow[HowFar]:
    days, way, start = int(trip.days or 0), trip.plan.voyage().legs[0].way, trip.from_
    if start is None:
        return HowFar(*(yield from reach(way, days, book)), way)

    @cache
    def way_on(line: Section) -> Way | None:
        try:
            return (
                trip.plan_along(Route((line._replace(points=((0, 0), (1, 0))),)))
                .voyage()
                .legs[0]
                .way
            )
        except InputError:
            return None  # The daily table covers no river.

    on = map_of(start, book)
    lines = [Section("air")] if trip.going == "air" else lines_from(start.at, book, on)
    ways = {line: each for line in lines if (each := way_on(line))}
    own = [line for line in ways if not trip.traveller.hires(line)] or ways
    line = max(own, key=lambda each: prospects(ways[each], book).mean_run, default=None)
    way = ways[line] if line else way
    miles = yield from reach(way, days, book)
    places = yield from places_in_reach(start, days, trip.going, way_on, on, book)
    likely = tuple(each for each in places if each.chance >= percentiles(book)[1])
    return HowFar(*miles, way, line, likely, tuple(places[len(likely) :]))


def reach_report(trip: TripInputs, far: HowFar, book: Rulebook) -> Report:
    ruler = map_of(trip.from_, book).ruler if trip.from_ else MILES
    days, miles = count(trip.days or 0, "day"), Figure("likely_miles", ruler.show(far.likely_miles))
    lucky, unlucky = far.lucky_miles, far.unlucky_miles
    rule, way = far.way.describe(book)
    data = {name: getattr(far, name) for name in HowFar._fields[:3]}
    working = [
        Step(rule, f"She travels {way}"),
        Step(
            "voyage.how_far",
            f"The distance is what she has run after {days}, with no end to the leg.",
        ),
    ]
    if trip.from_ is None:
        spread = (
            f"Lucky: {ruler.show(lucky)}. Unlucky: {ruler.show(unlucky)}."
            if lucky != unlucky
            else ""
        )
        return Report(
            ["Likely ", miles, f" in {days}."], [spread], data | _places_data(far), working
        )
    how = named(far.line).name if far.line else "On her way"
    spread = f" ({ruler.figure(unlucky)} to {ruler.figure(lucky)})" if lucky != unlucky else ""
    detail: Sentence = [
        _with_luck(far),
        _hiring(far, trip),
        f"{how} she makes about ",
        miles,
        f"{spread}.",
    ]
    working.append(
        Step("voyage.how_far", f"Each place has the chance that the trip to it ends within {days}.")
    )
    exhibits = [_table(far, ruler)] if far.reach else []
    return Report([_headline(far, days)], detail, data | _places_data(far), working, (), exhibits)


def _names(places: tuple[InReach, ...]) -> str:
    """The farthest, which tell most."""
    farthest = sorted(places, key=lambda each: -each.route.miles)
    names = [each.place.mid_sentence for each in farthest]
    if len(names) <= MOST_PLACES_NAMED:
        return listed(names)
    named_ones = names[: MOST_PLACES_NAMED - 1]
    return listed([*named_ones, f"{len(names) - len(named_ones)} more"])


def _headline(far: HowFar, days: str) -> str:
    if not far.likely:
        return f"No place is likely in reach in {days}."
    return f"Likely in {days}: {_names(far.likely)}."


def _with_luck(far: HowFar) -> str:
    return f"With luck, {_names(far.with_luck)}. " if far.with_luck else ""


def _hiring(far: HowFar, trip: TripInputs) -> str:
    """It explains a place that is farther than her own miles would take her."""
    hired = [list(filter(trip.traveller.hires, each.route.sections)) for each in far.reach]
    means = {"takes ship" if each.is_afloat else "rides" for sections in hired for each in sections}
    which = "these" if all(hired) else "some of these"
    return f"She {' or '.join(sorted(means))} for {which}. " if means else ""


def _places_data(far: HowFar) -> dict[str, object]:
    return {
        "reach": [{"place": each.place.name, "chance": each.chance} for each in far.reach],
        "ports": [
            {
                "name": each.place.name,
                "route_miles": each.route.miles,
                "needs_luck": each not in far.likely,
            }
            for each in far.reach
            if each.place.is_port
        ],
    }


def _trip_to(place: Place) -> Button:
    return Button(place.name, do("go-to", place=place.name), f"The trip to {place.mid_sentence}")


def _table(far: HowFar, ruler: Ruler) -> Table:
    rows: list[list[Cell]] = [
        [_trip_to(each.place), ruler.figure(each.route.miles), show_chance(each.chance)]
        for each in far.reach
    ]
    marked = frozenset(range(len(far.likely)))
    return Table("Places in reach", ["Place", ruler.heading, "Chance"], rows, marked)
