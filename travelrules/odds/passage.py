"""How long it takes to cover a distance."""

from fractions import Fraction
from operator import add
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.chain import Chain, chain_of
from travelrules.odds.distribution import NEGLIGIBLE, Distribution
from travelrules.odds.finish_line import FinishLine
from travelrules.odds.grid import BlurredGrid, ExactGrid, Grid
from travelrules.odds.lumps import Lumps
from travelrules.odds.pace import Pace, pace_of
from travelrules.odds.process import Process
from travelrules.odds.roughness import is_smooth
from travelrules.odds.slow import Slow
from travelrules.odds.walk import Walk

FEW_PARTS = 4
HARMLESS = 0.004
"""The most chance in one lump that may be blurred. Half of it can be misplaced."""
COARSE_CELLS = 4
"""To a day's deviation, where the chances are smooth."""
FINE_CELLS = 100
"""To a day's deviation, where they are rough."""
MOST_WORK = 60_000_000
"""Operations on cells: about a quarter of a second."""


class Passage(NamedTuple):
    tenths: Distribution
    days_in_state: tuple[float, ...]
    """The expected number of days on which an outcome is drawn in each state."""


def fineness(parts: int) -> int:
    """How many times finer to work on each of so many times that will be added together."""
    return 1 if parts <= FEW_PARTS else 3


def time_to_cover(
    distance: Fraction, process: Process, *, last_day: int, parts: int = 1
) -> Slow[Passage]:
    """In tenths of a day, rounded up. A tie arrives, and a last day counts in proportion."""
    if distance <= 0:
        return Passage(Distribution.certain(0), (0.0,) * len(process.states))
    chain = chain_of(process, distance)
    length = int(distance / chain.unit)
    if chain.longest_run * last_day < length:
        days = _days_without_arriving(chain, last_day)
        return Passage(Distribution.never(), chain.by_state(days, len(process.states)))

    pace = pace_of(chain, length, last_day)
    grid, lumps = _choose_grid(chain, length, pace, fineness(parts))
    tenths, days = yield from _follow(chain, grid, lumps, pace, last_day)
    return Passage(tenths, chain.by_state(days, len(process.states)))


def _choose_grid(chain: Chain, length: int, pace: Pace, finer: int) -> tuple[Grid, Lumps | None]:
    exact = ExactGrid.fitting(chain, length)
    coarse_cell = pace.deviation / (COARSE_CELLS * finer)
    if exact.cell > coarse_cell / 2 and _work(chain, pace, exact.cell) < MOST_WORK:
        return exact, None
    if is_smooth(chain, length, pace, HARMLESS / finer):
        return BlurredGrid.about(coarse_cell, length), None

    fine_cell = max(pace.deviation / FINE_CELLS, pace.window / 100_000)
    fine_cell *= max(1, _work(chain, pace, fine_cell) / MOST_WORK)
    if _work(chain, pace, exact.cell) < max(MOST_WORK / 2, 4 * _work(chain, pace, fine_cell)):
        return exact, None
    grid = BlurredGrid.about(fine_cell, length)
    return grid, Lumps(chain, length, grid.cell, HARMLESS / finer)


def _work(chain: Chain, pace: Pace, cell: float) -> float:
    passes = sum(2 * len(kind.runs) + len(kind.losses) + 8 for kind in chain.kinds)
    return pace.days_followed * pace.window / cell * passes


def _follow(
    chain: Chain, grid: Grid, lumps: Lumps | None, pace: Pace, last_day: int
) -> Slow[tuple[Distribution, list[float]]]:
    walk, finish_line = Walk(chain, grid), FinishLine(chain, grid)
    if lumps is None:
        walk.add([{walk.first: kind.first_day_chance} for kind in chain.kinds])
    arrivals: list[float] = []
    under_way = 1.0
    while walk.day < last_day and under_way > NEGLIGIBLE / 2:
        if lumps and not lumps.is_empty:
            assert isinstance(grid, BlurredGrid)
            walk.add([grid.placed(totals.items()) for totals in lumps.take_faint()])
            today = list(map(add, finish_line.arrivals(walk), lumps.pass_a_day()))
        elif walk.is_empty:
            break
        else:
            today = finish_line.arrivals(walk)
        walk.pass_a_day()
        arrivals += today
        under_way -= sum(today)
        yield walk.day / max(pace.days_followed, 1.1 * walk.day)

    days = walk.days_by_kind()
    left = rows.total(walk.under_way())
    if lumps:
        days = list(map(add, days, lumps.days_by_kind))
        left += lumps.under_way()
    # Rounding loses or gains a hair, which must not read as a chance of never arriving.
    whole = sum(arrivals) + left
    return Distribution(1, [chance / whole for chance in arrivals]), days


def _days_without_arriving(chain: Chain, last_day: int) -> list[float]:
    """The expected days of each kind, which soon settle to the same shares every day."""
    dawn = [kind.first_day_chance for kind in chain.kinds]
    keeps = [1 - sum(kind.losses.values()) for kind in chain.kinds]
    idle = [0.0] * (chain.longest_loss + 1)
    days = [0.0] * len(dawn)
    settled_days = 0
    for day in range(last_day):
        if settled_days > len(idle):
            return [past + each * (last_day - day) for past, each in zip(days, dawn, strict=True)]
        days = list(map(add, days, dawn))
        for kind, chance in zip(chain.kinds, dawn, strict=True):
            for lost_days, loss_chance in kind.losses.items():
                idle[lost_days] += chance * loss_chance
        dusk = [chance * keep for chance, keep in zip(dawn, keeps, strict=True)]
        to_draw = (1 - chain.hold) * sum(dusk) + idle.pop(0)
        idle.append(0.0)
        tomorrow = [
            chain.hold * chance + kind.fresh_chance * to_draw
            for kind, chance in zip(chain.kinds, dusk, strict=True)
        ]
        change = sum(abs(new - old) for new, old in zip(tomorrow, dawn, strict=True))
        settled_days = settled_days + 1 if change < 1e-8 else 0
        dawn = tomorrow
    return days
