"""The chart of Creation, with the table's own places, and a journey plotted on it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

from travelrules.journeys.chart import chart
from travelrules.journeys.gazetteer import own_places, places_on
from travelrules.journeys.geography import THE_CHART, Place
from travelrules.journeys.geometry import nearest_point
from travelrules.journeys.shore import whole_land
from travelrules.render.markup import Html
from travelrules.render.sea_chart.drawing import Plot, Track, World, draw_chart
from travelrules.rulebook.book import Rulebook

OFFING_MILES = 100
"""A place is passed if it is this near a track at sea or in the air."""
ON_THE_WAY_MILES = 2


def chart_svg(plot: Plot, title: str, book: Rulebook) -> Html:
    creation = chart(book)
    lines = {
        kind: [line.points for line in creation.lines if line.kind == kind]
        for kind in ("river", "road", "trail")
    }
    own = [place for place in own_places(book) if not place.map]
    world = World(whole_land(creation.land), lines, creation.places_by_fame, creation.areas, own)
    return draw_chart(world, plot, title)


@lru_cache(maxsize=8)
def places_passed(tracks: Sequence[Track], book: Rulebook) -> list[Place]:
    """In the order that she comes to them."""
    places, passed = places_on(THE_CHART, book), list[Place]()
    for kind, points in tracks:
        reach = OFFING_MILES if kind in ("sea", "air") else ON_THE_WAY_MILES
        for start, end in pairwise(points):
            farthest = dist(start, end) + reach
            ahead = sorted(
                (dist(start, each.at), each) for each in places if dist(start, each.at) <= farthest
            )
            passed += (
                each
                for _, each in ahead
                if dist(each.at, nearest_point(each.at, start, end)) <= reach
            )
    return list(dict.fromkeys(passed))
