"""Every way at a glance: the same trip by ship, by galley, on horseback and in the air."""

from contextlib import suppress
from typing import NamedTuple

from travelrules.calculators.calculator import Redraft
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.itinerary import means_hired
from travelrules.calculators.trip.picks import trip_picks
from travelrules.calculators.vessels import VESSEL_INPUTS, filled_by
from travelrules.calculators.voyage.tables import OVER_THE_LIMIT, in_round_days
from travelrules.forms.drafts import Draft
from travelrules.inputs.hulls import boat_names, pace_names
from travelrules.journeys.arrival import follow_legs, hours_for
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Report, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY
from travelrules.text.phrases import duration, listed
from travelrules.world.sections import Route

LABELS = {"sail": "Sailing ship", "galley": "Galley"}
OWN_LABELS = {"sail": "Your ship", "galley": "Galley", "river": "Rowing boat", "pace": "Your pace"}
HIRING = "Hiring where quicker"
EXTRAS = {"take ship": "passage", "ride": "horse"}
COMPARED = ("barge", "horse", "caravan")
LEAST_OF_THE_MILES = {"water": 0.1, "river": 0.5, "land": 0.5}
"""The least share of a route that a way must cover without hiring, to be listed."""


class Row(NamedTuple):
    """A way of making the trip, with its likely days as a number and as text."""

    label: str
    found: Route
    days: float | None
    time: str


def _compared(trip: TripInputs) -> dict[str, Draft]:
    """Returns the edits that switch the trip to each published way in the table, by its label."""
    book, ways = trip.book, {}
    usual = {book.rows("sea.ships")[0]: LABELS["sail"], USUAL_GALLEY: LABELS["galley"]}
    for pick in trip_picks(trip.spelled(), trip.leg_kind, True, {}, book):
        hull = pick.inputs["hull"]
        flies = pick.kind == "pace" and book.text(f"voyage.paces.{hull}.over") == "air"
        if hull in usual or hull in COMPARED or flies:
            ways[usual.get(hull, pick.label)] = filled_by(pick, kept=CAPTAIN) | {"hire": ""}
    return ways


def _edited(trip: TripInputs, edits: Draft) -> TripInputs | None:
    with suppress(InputError):
        return TripInputs.read(trip.spelled() | edits, trip.book)
    return None  # The daily table covers no river.


def _makes_sense(trip: TripInputs, found: Route) -> bool:
    own = sum(each.miles for each in found.sections if not each.is_hired)
    return own >= found.miles * LEAST_OF_THE_MILES.get(trip.going, 0)


def _row(label: str, trip: TripInputs, found: Route, book: Rulebook) -> Slow[Row]:
    legs, tenths = yield from follow_legs(trip.plan.voyage().legs, DEPARTURE, book)
    days, hours = estimate_days(tenths, book).likely, hours_for(legs)
    if days is None:
        time = OVER_THE_LIMIT if all(each.odds.arrives for each in legs) else "never"
    else:
        time = duration(hours.likely) if hours and hours.likely else in_round_days(days)
    return Row(label, found, days, time)


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
    """Adds the table that compares the ways of making the trip, and word of a much better way."""
    own = (boat_names(book) | pace_names(book)).get(trip.hull) or OWN_LABELS[trip.leg_kind]
    # The user's own way, without hiring, takes the place of any of its kind.
    replaced, rows = LABELS.get(trip.leg_kind, own), list[Row]()
    for label, edits in (_compared(trip) | {replaced: {"hire": ""}}).items():
        is_own = label == replaced
        other = trip if is_own and not trip.hire else _edited(trip, edits)
        if other and other.route and (is_own or _makes_sense(other, other.route)):
            rows.append((yield from _row(own if is_own else label, other, other.route, book)))
    taken = next((each for each in rows if each.label == own), None)
    other = trip if trip.hire else _edited(trip, {"hire": "yes"})
    if other and other.route and (trip.hire or other.route != trip.route):
        hiring = yield from _row(HIRING, other, other.route, book)
        saved = 1 - hiring.days / taken.days if hiring.days and taken and taken.days else 0
        is_new = all(each.found.points != hiring.found.points for each in rows)
        if trip.hire:
            rows.append(taken := hiring)
        elif is_new and saved >= book.share("ports.hiring.worth_listing"):
            rows.append(hiring)
        if not trip.hire and saved >= book.share("ports.hiring.worth_saying"):
            answer = answer._replace(detail=[*answer.detail, _better_way(hiring)])
    data = [{"way": at.label, "route_miles": at.found.miles, "likely_days": at.days} for at in rows]
    marked = frozenset(number for number, each in enumerate(rows) if each is taken)
    table = Table("Every way at a glance", ["By", "Distance", "Time"], [*map(_cells, rows)], marked)
    return answer._replace(data={**answer.data, "ways": data}, afterthought=table)


def _better_way(hiring: Row) -> str:
    sections, days = hiring.found.sections, in_round_days(hiring.days or 0)
    part = "" if all(each.is_hired for each in sections) else " for part of the way"
    return f" If you {listed(means_hired(sections))}{part}, it is only about {days}."


def _cells(row: Row) -> list[Cell]:
    label, found, _, time = row
    extras = (EXTRAS[each] for each in means_hired(found.sections) if label != HIRING)
    button = Button(" + ".join([label, *extras]), do("take-way", way=label))
    return [button, found.on.ruler.show(found.miles), time]


def take_way(draft: Draft, book: Rulebook, way: str) -> Redraft:
    trip = TripInputs.salvage(draft, book)
    edits = _compared(trip).get(way)
    if edits is None or way == LABELS.get(trip.leg_kind):
        return Redraft({"hire": "yes" if way == HIRING else ""})
    is_own = any(trip.is_set(name, book) for name in (edits.keys() & VESSEL_INPUTS) - {"hull"})
    return Redraft(edits, said="That replaces your own vessel." if is_own else "")
