"""A passage followed day by day, until next to nobody is left under way."""

from operator import add
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.chain import Chain
from travelrules.odds.distribution import NEGLIGIBLE, Distribution
from travelrules.odds.finish_line import FinishLine
from travelrules.odds.grid import BlurredGrid, Grid
from travelrules.odds.lumps import Lumps
from travelrules.odds.pace import Pace
from travelrules.odds.slow import Slow
from travelrules.odds.walk import Walk


class Followed(NamedTuple):
    tenths: Distribution
    days_by_state: dict[int, float]


def follow(chain: Chain, grid: Grid, pace: Pace, last_day: int) -> Slow[Followed]:
    walk = Walk.from_the_start(chain, grid)
    arrivals = yield from _walk_on(walk, FinishLine(chain, grid), 1.0, pace, last_day)
    late = rows.total(walk.under_way()) if walk.day == last_day else 0
    return Followed(_tenths(arrivals, late), chain.by_state(walk.days_by_kind()))


def follow_with_lumps(
    chain: Chain, grid: BlurredGrid, lumps: Lumps, pace: Pace, last_day: int
) -> Slow[Followed]:
    walk, finish_line = Walk(chain, grid), FinishLine(chain, grid)

    def hand_over_faint() -> None:
        walk.add([grid.placed(totals.items()) for totals in lumps.take_faint()])

    arrivals: list[float] = []
    while walk.day < last_day and not lumps.is_empty:
        hand_over_faint()
        arrivals += map(add, finish_line.arrivals(walk), lumps.run())
        walk.run()
        hand_over_faint()
        lumps.draw()
        walk.draw()
        yield _progress(walk, pace)
    arrivals += yield from _walk_on(walk, finish_line, 1 - sum(arrivals), pace, last_day)

    late = rows.total(walk.under_way()) + lumps.chance_under_way() if walk.day == last_day else 0
    days_by_kind = map(add, walk.days_by_kind(), lumps.days_by_kind)
    return Followed(_tenths(arrivals, late), chain.by_state(days_by_kind))


def _walk_on(
    walk: Walk, finish_line: FinishLine, under_way: float, pace: Pace, last_day: int
) -> Slow[list[float]]:
    """Returns the chance of arriving in each tenth from today."""
    arrivals: list[float] = []
    while walk.day < last_day and under_way > NEGLIGIBLE / 2 and not walk.is_empty:
        today = finish_line.arrivals(walk)
        arrivals += today
        under_way -= sum(today)
        walk.run()
        walk.draw()
        yield _progress(walk, pace)
    return arrivals


def _tenths(arrivals: list[float], late: float) -> Distribution:
    # Rounding loses or gains a hair, which must not read as a chance of never arriving.
    whole = sum(arrivals) + late
    return Distribution(1, [chance / whole for chance in arrivals])


def _progress(walk: Walk, pace: Pace) -> float:
    """The share of the work that is done, which stays under 1 if the estimate was short."""
    return walk.day / max(pace.days_followed, 1.1 * walk.day)
