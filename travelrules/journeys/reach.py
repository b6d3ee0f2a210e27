"""How far she gets in a number of days."""

from typing import NamedTuple

from travelrules.journeys.leg_odds import percentiles
from travelrules.journeys.legs.leg import Way
from travelrules.journeys.prospects import prospects
from travelrules.odds import distance_after
from travelrules.odds.slow import Slow
from travelrules.rulebook.book import Rulebook


class Reach(NamedTuple):
    lucky_miles: float
    likely_miles: float
    unlucky_miles: float


def reach(way: Way, days: int, book: Rulebook) -> Slow[Reach]:
    ahead = prospects(way, book)
    if not ahead.can_move:
        return Reach(0, 0, 0)
    cells, cell_miles = yield from distance_after(days, ahead.process)
    # A lucky time is short, but a lucky distance is long.
    return Reach(
        *(float((cells.quantile(1 - each) or 0) * cell_miles) for each in percentiles(book))
    )
