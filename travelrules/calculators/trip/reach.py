"""How far could they have got, and to which ports?"""

from typing import NamedTuple

from travelrules.calculators.trip.inputs import SET_BY_A_ROUTE, TripInputs
from travelrules.journeys.chart import Port
from travelrules.journeys.prospects import prospects
from travelrules.journeys.reach import reach
from travelrules.journeys.routes import Route, routes_from
from travelrules.odds.slow import Slow, finish
from travelrules.problems import InputError
from travelrules.render.report import Figure, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES
from travelrules.text.phrases import count, listed

MOST_PORTS_NAMED = 3


class InReach(NamedTuple):
    port: Port
    route_miles: int
    needs_luck: bool


class HowFar(NamedTuple):
    lucky_miles: float
    likely_miles: float
    unlucky_miles: float
    ports: tuple[InReach, ...] = ()


def how_far(trip: TripInputs, book: Rulebook) -> Slow[HowFar]:
    miles = yield from reach(trip.way(book), int(trip.days or 0), book)
    ports = (yield from _ports_in_reach(trip, book)) if trip.from_ else []
    return HowFar(*miles, tuple(ports))


def ports_in_reach(trip: TripInputs, book: Rulebook) -> list[Port]:
    return [each.port for each in finish(how_far(trip, book)).ports]


def _ports_in_reach(trip: TripInputs, book: Rulebook) -> Slow[list[InReach]]:
    """A route counts as the miles that she would make in the same time on still, open water."""
    assert trip.from_ is not None
    unset = {name: text for name, text in trip.given.items() if name not in SET_BY_A_ROUTE}
    way = TripInputs.read(unset, book).way(book)
    lucky, likely, _ = yield from reach(way, int(trip.days or 0), book)
    daily = prospects(way, book).mean_run
    ports = []
    for found in routes_from(trip.from_, book) if daily else ():
        days = _mean_days(trip, found, book)
        if days is not None and days * daily <= lucky:
            ports.append(InReach(found.end, found.miles, needs_luck=days * daily > likely))
    return ports


def _mean_days(trip: TripInputs, found: Route, book: Rulebook) -> float | None:
    if goes_to_sea_in_a_boat(trip, found):
        return None
    try:
        legs = trip.plan(found, book).voyage().legs
    except InputError:
        return None  # The daily table covers no river.
    runs = [prospects(leg.way, book).mean_run for leg in legs]
    if not all(runs):
        return None
    return sum(float(leg.length) / run for leg, run in zip(legs, runs, strict=True))


def goes_to_sea_in_a_boat(trip: TripInputs, found: Route) -> bool:
    return trip.leg_kind == "river" and any(each.waters == "sea" for each in found.stretches)


def reach_report(trip: TripInputs, far: HowFar, book: Rulebook) -> Report:
    days = count(trip.days or 0, "day")
    rule, way = trip.way(book).describe(book)
    lucky, unlucky = (MILES.show(each) for each in (far.lucky_miles, far.unlucky_miles))
    data = {
        **far._asdict(),
        "ports": [
            {"name": port.name, "route_miles": miles, "needs_luck": needs_luck}
            for port, miles, needs_luck in far.ports
        ],
    }
    rows = [
        [port.name, MILES.show(miles), "With luck" if needs_luck else "Likely"]
        for port, miles, needs_luck in far.ports
    ]
    return Report(
        ["Likely ", Figure("likely_miles", MILES.show(far.likely_miles)), f" in {days}."],
        [f"Lucky: {lucky}. Unlucky: {unlucky}." if lucky != unlucky else "", _ports(trip, far)],
        data,
        [
            Step(rule, f"She travels {way}"),
            Step(
                "voyage.how_far",
                f"The distance is what she has run after {days}, with no end to the leg.",
            ),
        ],
        exhibits=[Table("Ports within reach", ["Port", "By water", "Reached"], rows)]
        if rows
        else [],
    )


def _ports(trip: TripInputs, far: HowFar) -> str:
    if trip.from_ is None:
        return ""
    likely = [each.port.mid_sentence for each in far.ports if not each.needs_luck]
    if not likely:
        with_luck = f", but {far.ports[0].port.mid_sentence} is with luck" if far.ports else ""
        return f" No other port is likely in reach{with_luck}."
    is_carried = any(
        each.route_miles > far.likely_miles for each in far.ports if not each.needs_luck
    )
    in_reach = "In reach, with the river's current" if is_carried else "In reach"
    if len(likely) <= MOST_PORTS_NAMED:
        return f" {in_reach}: {listed(likely)}."
    return f" {in_reach}: {count(len(likely), 'port')}, as far as {likely[-1]}."
