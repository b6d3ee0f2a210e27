"""The distance that a traveller covers in a number of days, and the places within that time."""

from collections.abc import Callable, Sequence
from math import inf
from operator import truediv
from typing import NamedTuple

from travelrules.journeys.arrival import follow_legs
from travelrules.journeys.leg_odds import percentiles
from travelrules.journeys.legs.leg import Leg, Way
from travelrules.journeys.prospects import prospects
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds import TENTHS
from travelrules.odds.moments import most_days
from travelrules.odds.passage import distance_after
from travelrules.odds.slow import Slow, as_part
from travelrules.rulebook.book import Rulebook
from travelrules.world.gazetteer import places_on
from travelrules.world.geography import Map, Place
from travelrules.world.routes import Going, route
from travelrules.world.sections import Route, Section

DOUBT = 0.01
"""A margin that is more than the error in the odds of two trips together."""


class InReach(NamedTuple):
    """A place, the route to it, and the chance of arriving in the days allowed."""

    place: Place
    route: Route
    chance: float


def reach(way: Way, days: int, book: Rulebook) -> Slow[tuple[float, float, float]]:
    """Compute the lucky, likely and unlucky miles of so many days, on a leg with no end."""
    # A lucky time is short, but a lucky distance is long.
    shares = [1 - each for each in percentiles(book)]
    lucky, likely, unlucky = yield from distance_after(days, prospects(way, book).process, shares)
    return lucky, likely, unlucky


def places_in_reach(
    start: Place,
    days: int,
    going: Going,
    way_on: Callable[[Section], Way | None],
    on: Map,
    book: Rulebook,
) -> Slow[list[InReach]]:
    """List the places that a lucky trip would reach, the surest first.

    `way_on` gives the way of travelling on each kind of section, or None if there is none.
    """
    trips = []
    for place in places_on(on, book):
        sections = each.sections if (each := route(start, place, going, book, on)) else ()
        legs = [
            Leg(way, on.ruler.rounded(section.miles), "")
            for section in sections
            if (way := way_on(section.ground))
        ]
        if legs and len(legs) == len(sections) and _could_be_run(legs, days, book):
            trips.append((place, Route(sections, on), legs))
    # A trip that is too long then comes before those that it rules out.
    trips.sort(key=lambda trip: mean_days(trip[2], book))
    least, found, too_far = percentiles(book)[0], [], list[Sequence[Leg]]()
    for number, (place, way_there, legs) in enumerate(trips):
        if any(_includes(legs, shorter) for shorter in too_far):
            continue
        chance = 1.0
        if not _is_sure(legs, days, book):
            timing = follow_legs(legs, DEPARTURE, book, last_day=days)
            _, tenths = yield from as_part(timing, number, len(trips))
            chance = tenths.chance_by(days * TENTHS)
        if chance >= least:
            found.append(InReach(place, way_there, chance))
        elif chance < least - DOUBT:
            too_far.append(legs)
    return sorted(found, key=lambda each: (-each.chance, each.route.miles))


def mean_days(legs: Sequence[Leg], book: Rulebook) -> float:
    """Estimate the days that legs take from their mean speeds, without computing any odds."""
    runs = (prospects(leg.way, book).mean_run for leg in legs)
    return sum(float(leg.length) / run if run else inf for leg, run in zip(legs, runs, strict=True))


def _could_be_run(legs: Sequence[Leg], days: int, book: Rulebook) -> bool:
    """Test whether the legs would fit in so many days if every day had the best run."""
    best = [prospects(leg.way, book).best_run for leg in legs]
    return all(best) and sum(map(truediv, (leg.length for leg in legs), best)) <= days


def _is_sure(legs: Sequence[Leg], days: int, book: Rulebook) -> bool:
    """Test whether the legs would fit in so many days even if each had the worst luck."""
    # The test costs time too, and a trip with less to spare seldom passes it.
    if 2 * mean_days(legs, book) > days:
        return False
    worst = (most_days(leg.length, prospects(leg.way, book).process, days) for leg in legs)
    return sum(worst) < days


def _includes(legs: Sequence[Leg], shorter: Sequence[Leg]) -> bool:
    """Test whether `legs` has each leg of `shorter`, or a longer one, so can be no quicker."""
    rest = iter(legs)
    return all(
        any(leg.way == each.way and leg.length >= each.length for leg in rest) for each in shorter
    )
