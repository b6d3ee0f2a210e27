"""Every way at a glance: the same trip by ship, by galley, on horseback and in the air."""

from collections.abc import Iterator
from typing import NamedTuple

from travelrules.calculators.editing import Edited, Editing
from travelrules.calculators.trip.choices import (
    IN_ANY_WAY,
    WAY_INPUTS,
    choices_for,
    is_same_way,
    leaving,
    way_in,
)
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.journeys.arrival import follow_legs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.routes import Route
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Report, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, show

LEAST_OF_THE_MILES = {"water": 0.1, "river": 0.1, "land": 0.5}
"""A way makes no sense here if she would hire for all but this share of it."""


class Option(NamedTuple):
    label: str
    trip: TripInputs
    found: Route
    is_taken: bool


def _options(trip: TripInputs, book: Rulebook) -> Iterator[Option]:
    draft = trip.spelled()
    where, now = {name: draft[name] for name in IN_ANY_WAY if name in draft}, way_in(draft, book)
    for label, way in choices_for(draft, book).items():
        is_taken = is_same_way(way, now)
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


def _likely(option: Option, book: Rulebook) -> Slow[tuple[float | None, str]]:
    """The days, and words for them."""
    legs, tenths = yield from follow_legs(option.trip.plan.voyage().legs, DEPARTURE, book)
    days, hours = estimate_days(tenths, book).likely, len(legs) == 1 and legs[0].odds.hours
    if days is None:
        return None, f"over {show(LAST_DAY)}" if all(
            each.odds.arrives for each in legs
        ) else "never"
    return days, count(hours.likely, "hour", places=1) if hours and hours.likely else show(days)


def with_every_way(trip: TripInputs, answer: Report, book: Rulebook) -> Slow[Report]:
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


def take_way(editing: Editing, way: str) -> Edited:
    draft, book = editing.draft, editing.book
    if (chosen := choices_for(draft, book).get(way)) is not None:
        draft |= dict.fromkeys(WAY_INPUTS, "") | leaving(draft, book) | chosen
    return Edited()
