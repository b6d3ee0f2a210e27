"""Every way at a glance: the same trip by ship, by galley, on horseback and in the air."""

from collections.abc import Iterator
from typing import NamedTuple

from travelrules.calculators.calculator import Redraft
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.picks import trip_picks
from travelrules.calculators.vessels import VESSEL_INPUTS, filled_by
from travelrules.forms.drafts import Draft
from travelrules.inputs.hulls import boat_names, pace_names
from travelrules.journeys.arrival import follow_legs, hours_for
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Report, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY
from travelrules.text.phrases import duration, show
from travelrules.world.routes import Route

LABELS = {"sail": "Sailing ship", "galley": "Galley"}
OWN_LABELS = {"sail": "Your ship", "galley": "Galley", "river": "Rowing boat", "pace": "Your pace"}
COMPARED_BY_LAND = ("horse", "caravan")
LEAST_OF_THE_MILES = {"water": 0.1, "river": 0.1, "land": 0.5}
"""The least share of a route that a way must cover without hiring, to be listed."""


class Option(NamedTuple):
    label: str
    trip: TripInputs
    found: Route
    is_taken: bool


def _compared(trip: TripInputs) -> dict[str, Draft]:
    """Returns the edits that switch the trip to each published way in the table, by its label."""
    book = trip.book
    ways = {}
    for pick in trip_picks(trip.spelled(), trip.leg_kind, True, {}, book):
        hull, edits = pick.inputs["hull"], filled_by(pick, kept=CAPTAIN)
        if hull == book.rows("sea.ships")[0]:
            ways[LABELS["sail"]] = edits
        elif hull == USUAL_GALLEY:
            ways[LABELS["galley"]] = edits
        elif pick.kind == "pace" and (hull in COMPARED_BY_LAND or _flies(hull, book)):
            ways[pick.label] = edits
    return ways


def _flies(pace: str, book: Rulebook) -> bool:
    return book.text(f"voyage.paces.{pace}.over") == "air"


def _options(trip: TripInputs, book: Rulebook) -> Iterator[Option]:
    """Yields the chosen way, in place of any of its own kind, and the others that suit."""
    own = (boat_names(book) | pace_names(book)).get(trip.hull) or OWN_LABELS[trip.leg_kind]
    ways = _compared(trip)
    replaced = LABELS.get(trip.leg_kind, own)
    for label in ways if replaced in ways else [*ways, replaced]:
        try:
            other = (
                trip if label == replaced else TripInputs.read(trip.spelled() | ways[label], book)
            )
        except InputError:
            continue  # The daily table covers no river.
        if (found := other.route) and (other is trip or _makes_sense(other, found)):
            yield Option(own if other is trip else label, other, found, other is trip)


def _makes_sense(trip: TripInputs, found: Route) -> bool:
    own = sum(each.miles for each in found.sections if not trip.traveller.hires(each))
    return own >= found.miles * LEAST_OF_THE_MILES.get(trip.going, 0)


def _what_else(option: Option) -> str:
    hired = filter(option.trip.traveller.hires, option.found.sections)
    return "".join(sorted({" + ship" if each.is_afloat else " + horse" for each in hired}))


def _likely(option: Option, book: Rulebook) -> Slow[tuple[float | None, str]]:
    """Returns a way's likely days, as a number and as text."""
    legs, tenths = yield from follow_legs(option.trip.plan.voyage().legs, DEPARTURE, book)
    days, hours = estimate_days(tenths, book).likely, hours_for(legs)
    if days is None:
        return None, f"over {show(LAST_DAY)}" if all(
            each.odds.arrives for each in legs
        ) else "never"
    return days, duration(hours.likely) if hours and hours.likely else show(days)


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
    """Adds the table that compares the ways of making the trip to a report."""
    options, rows, data = list(_options(trip, book)), list[list[Cell]](), []
    ruler = options[0].found.on.ruler
    for option in options:
        days, time = yield from _likely(option, book)
        take = Button(option.label + _what_else(option), do("take-way", way=option.label))
        rows.append([take, ruler.figure(option.found.miles), time])
        data.append({"way": option.label, "route_miles": option.found.miles, "likely_days": days})
    marked = frozenset(number for number, each in enumerate(options) if each.is_taken)
    table = Table("Every way at a glance", ["By", ruler.heading, "Days"], rows, marked)
    return answer._replace(data={**answer.data, "ways": data}, afterthought=table)


def take_way(draft: Draft, book: Rulebook, way: str) -> Redraft:
    trip = TripInputs.salvage(draft, book)
    if way == LABELS.get(trip.leg_kind):
        return Redraft()
    edits = _compared(trip).get(way, {})
    is_own = any(trip.is_set(name, book) for name in (edits.keys() & VESSEL_INPUTS) - {"hull"})
    return Redraft(edits, said="That replaces your own vessel." if is_own else "")
