"""Every way at a glance: the same trip by ship, by galley, on horseback and in the air."""

from collections.abc import Iterator
from typing import NamedTuple

from travelrules.calculators.editing import Edited, Editing
from travelrules.calculators.trip.choices import WAY_INPUTS, choices_for, leaving, way_in
from travelrules.calculators.trip.inputs import WHERE, TripInputs
from travelrules.calculators.voyage.tables import show_days
from travelrules.forms.drafts import without
from travelrules.journeys.arrival import follow_legs
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.routes import Route
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds.slow import Slow, as_part
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Report, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import duration

LEAST_OF_THE_MILES = {"water": 0.1, "land": 0.5}
"""A way makes no sense here if she would hire for all but this share of it."""


class Option(NamedTuple):
    label: str
    trip: TripInputs
    found: Route
    is_taken: bool


def _options(trip: TripInputs, book: Rulebook) -> Iterator[Option]:
    draft = trip.spelled()
    where, now = {name: draft[name] for name in WHERE if name in draft}, way_in(draft, book)
    for label, way in choices_for(draft, book).items():
        is_taken = without(way, "picked") == without(now, "picked")
        try:
            other = trip if is_taken else TripInputs.read(where | way, book)
        except InputError:
            continue  # The daily table covers no river.
        if (found := other.route) and (is_taken or _makes_sense(other, found)):
            yield Option(label, other, found, is_taken)


def _makes_sense(trip: TripInputs, found: Route) -> bool:
    own = sum(each.miles for each in found.sections if not trip.traveller.hires(each))
    return own >= found.miles * LEAST_OF_THE_MILES.get(trip.going, 0)


def _what_else(option: Option) -> str:
    hired = filter(option.trip.traveller.hires, option.found.sections)
    return "".join(sorted({" + ship" if each.is_afloat else " + horse" for each in hired}))


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
    options = list(_options(trip, book))
    rows: list[list[Cell]] = []
    data = []
    for number, option in enumerate(options):
        work = follow_legs(option.trip.plan.voyage().legs, DEPARTURE, book)
        (first, *others), tenths = yield from as_part(work, number, len(options))
        days = estimate_days(tenths, book).likely
        hours = None if others or not first.odds.hours else first.odds.hours.likely
        time = duration(hours) if hours else show_days(days)
        arrives = all(each.odds.arrives for each in (first, *others))
        label, found = option.label + _what_else(option), option.found
        take = Button(label, do("take-way", way=option.label))
        rows.append([take, found.on.ruler.show(found.miles), time if arrives else "never"])
        data.append({"way": option.label, "route_miles": found.miles, "likely_days": days})
    marked = frozenset(number for number, each in enumerate(options) if each.is_taken)
    table = Table("Every way at a glance", ["By", "Distance", "Likely"], rows, marked)
    return answer._replace(data={**answer.data, "ways": data}, afterthought=table)


def take_way(editing: Editing, way: str) -> Edited:
    draft, book = editing.draft, editing.book
    if (chosen := choices_for(draft, book).get(way)) is not None:
        draft |= dict.fromkeys(WAY_INPUTS, "") | leaving(draft, book) | chosen
    return Edited()
