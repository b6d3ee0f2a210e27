"""Finds the gaps in a plan: where a drawn leg does not start at the end of the leg before it."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

from travelrules.playing.state import PlayState
from travelrules.world.gazetteer import find_map, place_on
from travelrules.world.geography import Map, Place

ROUNDING_STEPS = 2
"""How far apart rounding alone may leave two ends, in a track's miles or pixels."""


class LegGap(NamedTuple):
    """The way that a plan leaves out between two legs, which are given by their numbers."""

    after: int
    before: int
    start: Place
    end: Place
    on: Map


def gaps_ahead(state: PlayState) -> Iterator[LegGap]:
    """Yields the gap before each leg that has not begun. A leg with no track may stand for any."""
    record, book = state.record, state.book
    if not (on := find_map(record.plan.map, book)):
        return
    moving = [(number, leg) for number, leg in enumerate(state.voyage.legs, 1) if leg.moves]

    def is_drawn(number: int) -> bool:
        # Two typed places give a track on the chart, which is not in a picture's pixels.
        distance = record.plan.legs[number - 1].distance
        is_on_another_map = on.identity and distance and distance.ends
        return bool(state.voyage.legs[number - 1].track) and not is_on_another_map

    for (after, last), (before, leg) in pairwise(moving):
        can_be_told = before > record.legs_begun and is_drawn(after) and is_drawn(before)
        if can_be_told and dist(last.track[-1], leg.track[0]) > ROUNDING_STEPS:
            start = place_on(last.track[-1], last.destination or "", on, book)
            yield LegGap(
                after, before, start, place_on(leg.track[0], leg.origin or "", on, book), on
            )
