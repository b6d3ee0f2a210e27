"""How far she gets in a number of days, and to which places."""

from collections.abc import Callable, Sequence
from math import inf
from operator import truediv
from typing import NamedTuple

from travelrules.journeys.arrival import time_for
from travelrules.journeys.gazetteer import places_on
from travelrules.journeys.geography import Map, Place
from travelrules.journeys.leg_odds import percentiles
from travelrules.journeys.legs.leg import Leg, Way
from travelrules.journeys.prospects import prospects
from travelrules.journeys.routes import Going, Route, Section, route
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds import TENTHS, distance_after
from travelrules.odds.moments import most_days
from travelrules.odds.slow import Slow, as_part
from travelrules.rulebook.book import Rulebook

DOUBT = 0.01
"""More than the odds can be out by, for the two trips that are being compared."""


class InReach(NamedTuple):
    place: Place
    route: Route
    chance: float


class Reach(NamedTuple):
    lucky_miles: float
    likely_miles: float
    unlucky_miles: float


def reach(way: Way, days: int, book: Rulebook) -> Slow[Reach]:
    ahead = prospects(way, book)
    if not ahead.can_move:
        return Reach(0, 0, 0)
    # A lucky time is short, but a lucky distance is long.
    shares = [1 - each for each in percentiles(book)]
    return Reach(*(yield from distance_after(days, ahead.process, shares)))


def places_in_reach(
    start: Place,
    days: int,
    going: Going,
    way_on: Callable[[Section], Way | None],
    on: Map,
    book: Rulebook,
) -> Slow[list[InReach]]:
    """Those that a lucky trip would reach, the surest first. `way_on` says how she travels."""
    trips = []
    for place in places_on(on, book):
        sections = each.sections if (each := route(start, place, going, book, on)) else ()
        legs = [
            Leg(way, on.ruler.as_shown(section.miles), "")
            for section in sections
            if (way := way_on(Section(section.kind, section.direction)))
        ]
        if legs and len(legs) == len(sections) and _could_be_run(legs, days, book):
            trips.append((place, Route(sections, on), legs))
    # A trip that is too long then comes before those that it rules out.
    trips.sort(key=lambda trip: mean_days(trip[2], book))
    least, found, too_far = percentiles(book)[0], [], list[Sequence[Leg]]()
    for number, (place, way_there, legs) in enumerate(trips):
        if any(_takes_in(legs, shorter) for shorter in too_far):
            continue
        chance = 1.0
        if not _is_sure(legs, days, book):
            timing = time_for(legs, DEPARTURE, book, by_day=days)
            tenths = yield from as_part(timing, number, len(trips))
            chance = tenths.chance_by(days * TENTHS)
        if chance >= least:
            found.append(InReach(place, way_there, chance))
        elif chance < least - DOUBT:
            too_far.append(legs)
    return sorted(found, key=lambda each: (-each.chance, each.route.miles))


def mean_days(legs: Sequence[Leg], book: Rulebook) -> float:
    """Roughly, and at once."""
    runs = (prospects(leg.way, book).mean_run for leg in legs)
    return sum(float(leg.length) / run if run else inf for leg, run in zip(legs, runs, strict=True))


def _could_be_run(legs: Sequence[Leg], days: int, book: Rulebook) -> bool:
    """If every day were her best."""
    best = [prospects(leg.way, book).best_run for leg in legs]
    return all(best) and sum(map(truediv, (leg.length for leg in legs), best)) <= days


def _is_sure(legs: Sequence[Leg], days: int, book: Rulebook) -> bool:
    """Even if every leg had the worst luck."""
    if mean_days(legs, book) > days:
        return False
    worst = (most_days(leg.length, prospects(leg.way, book).process, days) for leg in legs)
    return sum(worst) < days


def _takes_in(legs: Sequence[Leg], shorter: Sequence[Leg]) -> bool:
    """It has each leg of the other, or a longer one of that kind, so it can be no quicker."""
    rest = iter(legs)
    return all(
        any(leg.way == each.way and leg.length >= each.length for leg in rest) for each in shorter
    )
