"""The trip's answer to "how far in so many days?": miles, and from a place, places in reach."""

from functools import cache
from typing import NamedTuple

from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.itinerary import means_hired
from travelrules.calculators.voyage.report import ROUGH_ODDS
from travelrules.journeys.leg_odds import percentiles
from travelrules.journeys.legs.leg import Way
from travelrules.journeys.prospects import prospects
from travelrules.journeys.reach import InReach, places_in_reach, reach
from travelrules.journeys.travellers import map_of
from travelrules.odds.slow import Slow
from travelrules.odds.tolerance import PROMISED_HOLD
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Figure, Report, Sentence, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, Ruler
from travelrules.text.phrases import count, listed, show_chance
from travelrules.world.geography import Place
from travelrules.world.routes import OWN_LINES, ground_around
from travelrules.world.sections import Route, Section, named

MOST_PLACES_NAMED = 3


class HowFar(NamedTuple):
    """The miles covered in a number of days, and the places that are likely or within luck."""

    lucky_miles: float
    likely_miles: float
    unlucky_miles: float
    way: Way
    is_rough: bool
    """Whether the figures may be out by more than the engine's tolerance."""
    line: Section | None = None
    """The kind of line that the miles are for, if the trip starts from a place."""
    likely: tuple[InReach, ...] = ()
    with_luck: tuple[InReach, ...] = ()

    @property
    def reach(self) -> tuple[InReach, ...]:
        return self.likely + self.with_luck


def how_far(trip: TripInputs, book: Rulebook) -> Slow[HowFar]:
    """Computes the miles, and from a place, the places in reach by its quickest kind of line."""
    days, way, start = int(trip.days or 0), trip.plan.voyage().legs[0].way, trip.from_
    if start is None:
        return HowFar(*(yield from reach(way, days, book)), way, _holds_long(way, book))

    @cache
    def way_on(line: Section) -> Way | None:
        sample = Route((line._replace(points=((0, 0), (1, 0))),))
        try:
            return trip.plan_along(sample).voyage().legs[0].way
        except InputError:
            return None  # The daily table covers no river.

    on = map_of(start, book)
    around = [Section("air")] if trip.going == "air" else ground_around(start.at, book, on)
    lines = (each._replace(is_hired=each.kind not in OWN_LINES[trip.going]) for each in around)
    ways = {line: each for line in lines if (each := way_on(line))}
    own = [line for line in ways if not line.is_hired] or ways
    line = max(own, key=lambda each: prospects(ways[each], book).mean_run, default=None)
    way = ways[line] if line else way
    miles = yield from reach(way, days, book)
    places = yield from places_in_reach(start, days, trip.going, way_on, on, book)
    likely = tuple(each for each in places if each.chance >= percentiles(book)[1])
    lines_used = {at.ground for each in places for at in each.route.sections}
    is_rough = any(_holds_long(each, book) for each in [way, *map(way_on, lines_used)] if each)
    return HowFar(*miles, way, is_rough, line, likely, tuple(places[len(likely) :]))


def _holds_long(way: Way, book: Rulebook) -> bool:
    return prospects(way, book).process.hold > PROMISED_HOLD


def reach_report(trip: TripInputs, far: HowFar, book: Rulebook) -> Report:
    """Builds the report: miles alone, or from a place, the places with a table of their chances."""
    ruler = map_of(trip.from_, book).ruler if trip.from_ else MILES
    days, miles = count(trip.days or 0, "day"), Figure("likely_miles", ruler.show(far.likely_miles))
    usually = f"{ruler.figure(far.unlucky_miles)} to {ruler.figure(far.lucky_miles)}"
    varies = far.lucky_miles != far.unlucky_miles
    rule, way = far.way.describe(book)
    data = {name: getattr(far, name) for name in HowFar._fields[:3]} | _places_data(far)
    data |= {"rough": True} if far.is_rough else {}
    notes = [ROUGH_ODDS] if far.is_rough else []
    covered = f"The distance is what you have covered after {days}, with no end to the leg."
    working = [Step(rule, f"You travel {way}"), Step("voyage.how_far", covered)]
    if trip.from_ is None:
        spread = f"Usually {usually}." if varies else ""
        return Report(["About ", miles, f" in {days}."], [spread], data, working, notes)
    headline = f"No place is likely in reach in {days}."
    if far.likely:
        headline = f"Likely in {days}: {_names(far.likely)}."
    luck = f"With luck, {_names(far.with_luck)}. " if far.with_luck else ""
    how = named(far.line).name if far.line else "On the way"
    spread = f" ({usually})" if varies else ""
    detail: Sentence = [luck, _hiring(far), f"{how} you make about ", miles, f"{spread}."]
    chances = f"Each place has the chance that the trip to it ends within {days}."
    working.append(Step("voyage.how_far", chances))
    places = _table(far, ruler) if far.reach else None
    return Report([headline], detail, data, working, notes, afterthought=places)


def _names(places: tuple[InReach, ...]) -> str:
    """Lists the farthest places by name, and counts the rest."""
    farthest = sorted(places, key=lambda each: -each.route.miles)
    names = [each.place.mid_sentence for each in farthest]
    if len(names) > MOST_PLACES_NAMED:
        names[MOST_PLACES_NAMED - 1 :] = [f"{len(names) - MOST_PLACES_NAMED + 1} more"]
    return listed(names)


def _hiring(far: HowFar) -> str:
    """Says that some trips hire a ship or a horse, which explains places beyond the miles shown."""
    hired = [means_hired(each.route.sections) for each in far.reach]
    means, which = sorted(set().union(*hired)), "these" if all(hired) else "some of these"
    return f"You {listed(means, 'or')} for {which}. " if means else ""


def _places_data(far: HowFar) -> dict[str, object]:
    return {
        "reach": [{"place": each.place.name, "chance": each.chance} for each in far.reach],
        "ports": [
            {"name": place.name, "route_miles": found.miles, "needs_luck": n >= len(far.likely)}
            for n, (place, found, _) in enumerate(far.reach)
            if place.is_port
        ],
    }


def _trip_to(place: Place) -> Button:
    return Button(place.name, do("go-to", place=place.name), f"The trip to {place.mid_sentence}")


def _table(far: HowFar, ruler: Ruler) -> Table:
    rows: list[list[Cell]] = [
        [_trip_to(each.place), ruler.show(each.route.miles), f"{show_chance(each.chance)} chance"]
        for each in far.reach
    ]
    marked = frozenset(range(len(far.likely)))
    return Table("Places in reach", ["Place", "Distance", "In time"], rows, marked)
