"""A drawn route as stretches with distances, and as the legs of a voyage."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from travelrules.calculators.map.sheet import Sheet
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats.maps import DrawnRoute, Spot, Stop
from travelrules.forms.drafts import Draft
from travelrules.inputs.places import write_track
from travelrules.inputs.presets import named_paces
from travelrules.journeys.chart import Port
from travelrules.journeys.routes import Direction, Route, Stretch, route
from travelrules.problems import InputError
from travelrules.text.names import LONGEST_NAME

WAY_NAMES = {"sea": "Sea", "upstream": "Upriver", "downstream": "Downriver", "road": "Road"}
DIRECTIONS: dict[str, Direction] = {"upstream": "upstream", "downstream": "downstream"}
SHORTEST_CALL_MILES = 10
"""A leg takes a tenth of a day at least, so a place that is any nearer is only passed."""
NOWHERE = Port("", "", "", (0, 0))


class Run(NamedTuple):
    """A line that is travelled in one way."""

    way: str
    miles: float
    points: tuple[Spot, ...]
    name: str = ""
    """Only a run along the chart's lanes has one."""


class Span(NamedTuple):
    """From one stop to the next: one straight run, or between ports, those of the chart's route."""

    start: Stop
    end: Stop
    runs: tuple[Run, ...]

    @property
    def miles(self) -> float:
        return sum(run.miles for run in self.runs)


def charted_route(sheet: Sheet, start: Spot, end: Spot) -> Route | None:
    """None unless they are two ports that water joins."""
    if start != end and start in sheet.ports and end in sheet.ports:
        return route(sheet.ports[start], sheet.ports[end], sheet.book)
    return None


def spans_of(sheet: Sheet, drawn: DrawnRoute) -> list[Span]:
    if not sheet.measure:
        return []
    miles_per_step, _, fit = sheet.measure
    spans = []
    for start, end in pairwise(drawn.stops):
        runs = [Run(end.way, dist(start.at, end.at) * miles_per_step, (start.at, end.at))]
        if fit and end.way != "road" and (found := charted_route(sheet, start.at, end.at)):
            runs = [
                Run(
                    each.direction or "sea",
                    each.miles,
                    tuple(map(fit.spot, each.points)),
                    each.name,
                )
                for each in found.stretches
            ]
        spans.append(Span(start, end, tuple(runs)))
    return spans


def _legs(sheet: Sheet, spans: Sequence[Span]) -> list[Run]:
    """A leg ends where the way changes, and at each place with a name."""
    legs: list[Run] = []
    for run in (run for span in spans for run in span.runs if run.miles):
        last = legs[-1] if legs else None
        is_a_call = last and run.points[0] in sheet.names and last.miles >= SHORTEST_CALL_MILES
        if last and last.way == run.way and not is_a_call:
            legs[-1] = Run(run.way, last.miles + run.miles, last.points + run.points[1:])
        else:
            legs.append(run)
    return legs


def calls(sheet: Sheet, spans: Sequence[Span]) -> list[str]:
    """The reader's own stops that start a leg by having a name, and so lengthen the voyage."""
    stops = {span.end.at for span in spans}
    return [
        sheet.names[leg.points[0]]
        for before, leg in pairwise(_legs(sheet, spans))
        if before.way == leg.way and leg.points[0] in stops
    ]


def _leg_name(sheet: Sheet, leg: Run) -> str:
    goal = sheet.names.get(leg.points[-1])
    way = WAY_NAMES[leg.way] if leg.way in DIRECTIONS else f"By {leg.way}"
    return leg.name or (f"{way} to {goal}" if goal else way)


def _destination(sheet: Sheet, end: Spot) -> str | None:
    """On the chart, a port is known from the leg's track."""
    return None if sheet.is_chart and end in sheet.ports else sheet.names.get(end)


def voyage_draft(sheet: Sheet, spans: Sequence[Span], trip: TripInputs) -> Draft:
    """`trip` gives the ship, who takes the water as she does on the front page."""
    assert sheet.measure
    book, legs = sheet.book, _legs(sheet, spans)
    if trip.leg_kind == "river" and any(leg.way == "sea" for leg in legs):
        raise InputError("A river boat does not go to sea. Take a ship, or mark the way as river.")
    as_water = tuple(
        Stretch("", 1, "river" if leg.way in DIRECTIONS else "sea", DIRECTIONS.get(leg.way), ())
        for leg in legs
    )
    voyage = trip.voyage_draft(Route(NOWHERE, NOWHERE, as_water), book)
    on_land = {"kind": "pace", **next(iter(named_paces(book).values()))}
    voyage["legs"] = [
        (on_land if leg.way == "road" and trip.leg_kind != "pace" else afloat)
        | {
            "name": _leg_name(sheet, leg)[:LONGEST_NAME],
            # In the scale's own unit, so that rounding to another cannot change the days.
            "distance": sheet.measure.ruler.show(leg.miles),
            "track": write_track(leg.points),
            "destination": _destination(sheet, leg.points[-1]),
        }
        for leg, afloat in zip(legs, voyage["legs"], strict=True)
    ]
    # A voyage from a port on the chart goes by its ends, wherever it comes to be bound.
    is_by_ends = sheet.is_chart and not sheet.route.name and legs[0].points[0] in sheet.ports
    name = "" if is_by_ends else sheet.route_title(sheet.route)[:LONGEST_NAME]
    return voyage | {"name": name, "map": "" if sheet.is_chart else sheet.identity}
