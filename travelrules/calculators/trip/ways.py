"""Every way at a glance: the same trip by ship, by galley, on horseback and in the air."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from travelrules.calculators.calculator import Redraft
from travelrules.calculators.trip.inputs import TripInputs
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
COMPARED = ("barge", "horse", "caravan")
LEAST_OF_THE_MILES = {"water": 0.1, "river": 0.5, "land": 0.5}
"""The least share of a route that a way must cover without hiring, to be listed."""


class Option(NamedTuple):
    label: str
    trip: TripInputs
    found: Route
    is_own: bool
    """Whether this is the user's own traveller, keeping to her own ground."""


class Row(NamedTuple):
    """A way of travelling with its likely days, as a number and as text."""

    option: Option
    days: float | None
    time: str


def _compared(trip: TripInputs) -> dict[str, Draft]:
    """Returns the edits that switch the trip to each published way in the table, by its label."""
    book = trip.book
    ways = {}
    for pick in trip_picks(trip.spelled(), trip.leg_kind, True, {}, book):
        hull, edits = pick.inputs["hull"], filled_by(pick, kept=CAPTAIN) | {"hire": ""}
        if hull == book.rows("sea.ships")[0]:
            ways[LABELS["sail"]] = edits
        elif hull == USUAL_GALLEY:
            ways[LABELS["galley"]] = edits
        elif hull in COMPARED or (pick.kind == "pace" and _flies(hull, book)):
            ways[pick.label] = edits
    return ways


def _flies(pace: str, book: Rulebook) -> bool:
    return book.text(f"voyage.paces.{pace}.over") == "air"


def _options(trip: TripInputs, book: Rulebook) -> Iterator[Option]:
    """Yields the chosen way, in place of any of its own kind, and the others that suit."""
    own = (boat_names(book) | pace_names(book)).get(trip.hull) or OWN_LABELS[trip.leg_kind]
    ways = _compared(trip)
    replaced = LABELS.get(trip.leg_kind, own)
    for label, edits in (ways | {replaced: {"hire": ""}}).items():
        is_own = label == replaced
        other = trip if is_own and not trip.hire else _edited(trip, edits)
        if other and (found := other.route) and (is_own or _makes_sense(other, found)):
            yield Option(own if is_own else label, other, found, is_own)


def _edited(trip: TripInputs, edits: Draft) -> TripInputs | None:
    with suppress(InputError):
        return TripInputs.read(trip.spelled() | edits, trip.book)
    return None  # The daily table covers no river.


def _makes_sense(trip: TripInputs, found: Route) -> bool:
    own = sum(each.miles for each in found.sections if not each.is_hired)
    return own >= found.miles * LEAST_OF_THE_MILES.get(trip.going, 0)


def _what_else(option: Option) -> str:
    hired = (each for each in option.found.sections if each.is_hired and option.label != HIRING)
    return "".join(sorted({" + passage" if each.is_afloat else " + horse" for each in hired}))


def _likely(option: Option, book: Rulebook) -> Slow[tuple[float | None, str]]:
    """Returns a way's likely days, as a number and as text."""
    legs, tenths = yield from follow_legs(option.trip.plan.voyage().legs, DEPARTURE, book)
    days, hours = estimate_days(tenths, book).likely, hours_for(legs)
    if days is None:
        return None, OVER_THE_LIMIT if all(each.odds.arrives for each in legs) else "never"
    return days, duration(hours.likely) if hours and hours.likely else in_round_days(days)


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
    """Adds the table that compares the ways of making the trip, and word of a much better way."""
    rows = []
    for option in _options(trip, book):
        rows.append(Row(option, *(yield from _likely(option, book))))
    taken = next((each for each in rows if each.option.is_own), None)
    if hiring := (yield from _hiring(trip, book)):
        saved = 1 - hiring.days / taken.days if hiring.days and taken and taken.days else 0
        is_new = all(each.option.found.points != hiring.option.found.points for each in rows)
        if trip.hire:
            rows.append(taken := hiring)
        elif is_new and saved >= book.share("ports.hiring.worth_listing"):
            rows.append(hiring)
        if not trip.hire and saved >= book.share("ports.hiring.worth_saying"):
            answer = answer._replace(detail=[*answer.detail, _better_way(hiring)])
    data = [
        {"way": option.label, "route_miles": option.found.miles, "likely_days": days}
        for option, days, _ in rows
    ]
    return answer._replace(data={**answer.data, "ways": data}, afterthought=_table(rows, taken))


def _hiring(trip: TripInputs, book: Rulebook) -> Slow[Row | None]:
    """Returns the same traveller's row with hiring wherever it is quicker, if that differs."""
    other = trip if trip.hire else _edited(trip, {"hire": "yes"})
    if not (other and other.route and (trip.hire or other.route != trip.route)):
        return None
    option = Option(HIRING, other, other.route, is_own=False)
    return Row(option, *(yield from _likely(option, book)))


def _better_way(hiring: Row) -> str:
    found, days = hiring.option.found, in_round_days(hiring.days or 0)
    means = {"take ship" if each.is_afloat else "ride" for each in found.sections if each.is_hired}
    part = "" if all(each.is_hired for each in found.sections) else " for part of the way"
    return f" If you {listed(sorted(means))}{part}, it is only about {days}."


def _table(rows: Sequence[Row], taken: Row | None) -> Table:
    ruler = rows[0].option.found.on.ruler
    cells: list[list[Cell]] = [
        [
            Button(option.label + _what_else(option), do("take-way", way=option.label)),
            ruler.show(option.found.miles),
            time,
        ]
        for option, _, time in rows
    ]
    marked = frozenset(number for number, each in enumerate(rows) if each is taken)
    return Table("Every way at a glance", ["By", "Distance", "Time"], cells, marked)


def take_way(draft: Draft, book: Rulebook, way: str) -> Redraft:
    trip = TripInputs.salvage(draft, book)
    edits = _compared(trip).get(way)
    if edits is None or way == LABELS.get(trip.leg_kind):
        return Redraft({"hire": "yes" if way == HIRING else ""})
    is_own = any(trip.is_set(name, book) for name in (edits.keys() & VESSEL_INPUTS) - {"hull"})
    return Redraft(edits, said="That replaces your own vessel." if is_own else "")
