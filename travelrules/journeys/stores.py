"""The food and water that a trip needs (`ports.stores`)."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from travelrules.journeys.arrival import Arrival
from travelrules.journeys.bearings import passings_of
from travelrules.rulebook.book import Rulebook
from travelrules.world.geography import Map


class Stores(NamedTuple):
    """The days of stores to carry, for a stretch between two places."""

    days: int
    start: str
    end: str


def stores_for(result: Arrival, on: Map, book: Rulebook) -> Stores | None:
    """Returns the stores for the longest stretch that passes no place, if that is long enough."""
    if any(each.takes.unlucky is None for each in result.legs):
        return None
    gaps = [
        (round(later - earlier, 6), start, end)
        for (earlier, start), (later, end) in pairwise(_places_met(result, on, book))
    ]
    days, start, end = max(gaps, default=(0, "", ""))
    # Several legs are seldom all unlucky, so their sum may be more than the whole trip's.
    days = min(days, result.days.unlucky or days)
    return Stores(ceil(days), start, end) if days >= book.whole("ports.stores.least") else None


def _places_met(result: Arrival, on: Map, book: Rulebook) -> Iterator[tuple[float, str]]:
    """Yields each place on the way, with the days to it if every leg is unlucky."""
    legs, elapsed = [each.leg for each in result.legs], 0.0
    for index, (leg, each) in enumerate(zip(legs, result.legs, strict=True)):
        days = each.takes.unlucky or 0
        # A town that the road only skirts is still near enough to send to.
        passings = passings_of(legs, index, on, book, as_at_sea=True)
        passed = (((at.first + at.last) / 2, at.place.name) for at in passings)
        met = [(0.0, leg.origin), *sorted(passed), (1.0, leg.destination)]
        yield from ((elapsed + share * days, name) for share, name in met if name)
        elapsed += days
