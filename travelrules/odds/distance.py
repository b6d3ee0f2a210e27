"""How far the runs add up to in a whole number of days.

This is a walk towards a finish that is out of reach. The cells are sized for the 10th percentile,
which is the least distance that is likely to be asked for.
"""

from fractions import Fraction
from math import gcd, sqrt

from travelrules.odds import rows
from travelrules.odds.chain import Chain, chain_of, with_fewer_kinds
from travelrules.odds.distribution import Distribution
from travelrules.odds.grid import BlurredGrid, ExactGrid, Grid
from travelrules.odds.pace import pace_of, work_on
from travelrules.odds.process import Process
from travelrules.odds.roughness import is_smooth
from travelrules.odds.slow import Slow, as_part
from travelrules.odds.walk import Walk

TOLERANCE = 0.003
"""The share of the 10th percentile that a cell, or the blur, may be."""
TENTH_PERCENTILE = 1.3
"""Deviations below the mean."""
COARSE_CELLS = 3
"""To the grain of a day's run, at least."""
MOST_CELLS = 100_000
LITTLE_WORK = 5_000_000
MOST_WORK = 200_000_000


def distance_after(days: int, process: Process) -> Slow[tuple[Distribution, Fraction]]:
    """The distance run, in cells, and the length of a cell."""
    whole_chain = chain_of(process)
    branches = whole_chain.branches()
    walked = []
    for index, (_, chain) in enumerate(branches):
        walked.append((yield from as_part(_walk(chain, days), index, len(branches))))
    if len(walked) == 1:
        [(cells, cell)] = walked
        return cells, cell * whole_chain.unit

    common_cell = Fraction(days * whole_chain.longest_run, MOST_CELLS) or Fraction(1)
    choices = [
        (chance, cells.scaled(float(cell / common_cell)))
        for (chance, _), (cells, cell) in zip(branches, walked, strict=True)
    ]
    return Distribution.mixed(choices), common_cell * whole_chain.unit


def _walk(chain: Chain, days: int) -> Slow[tuple[Distribution, Fraction]]:
    if not chain.longest_run:
        return Distribution.certain(0), Fraction(1)
    chain, grid = _plan(chain, days)
    walk = Walk.from_the_start(chain, grid)
    start = walk.first
    while walk.day < days:
        walk.run()
        walk.draw()
        yield walk.day / days
    furthest_first = rows.unpack(walk.under_way())
    least = start - (walk.first + len(furthest_first) - 1)
    whole = sum(furthest_first)
    chances = [cell / whole for cell in reversed(furthest_first)]
    return Distribution(least, chances), Fraction(grid.cell)


def _plan(chain: Chain, days: int) -> tuple[Chain, Grid]:
    # Sharing a run between two cells can lengthen it by a cell.
    out_of_reach = 2 * (days + 1) * chain.longest_run
    pace = pace_of(chain, out_of_reach, days)
    exact = ExactGrid(out_of_reach, gcd(*(run for kind in chain.kinds for run in kind.runs)), 0)
    work_on_one = work_on(chain, pace, cell=1)
    finest = pace.window / MOST_CELLS
    if exact.cell > max(finest, work_on_one / LITTLE_WORK):
        return chain, exact

    usual, deviation = pace.mean * days, pace.deviation * sqrt(days)
    low = max(usual - TENTH_PERCENTILE * deviation, usual / 10)
    coarse = min(pace.grain / COARSE_CELLS, TOLERANCE * low)
    if low > usual / 2 and coarse > max(exact.cell, finest):
        # A tooth with this chance is about a tolerance from the next.
        harmless = TOLERANCE * low / deviation / 2
        if is_smooth(chain, int(usual), pace, harmless, coarse):
            grid = BlurredGrid(out_of_reach, coarse)
            return with_fewer_kinds(chain, grid.variance_added(pace.fresh_runs), pace.echoes), grid

    fine = min(TOLERANCE * low / sqrt(days), work_on_one / LITTLE_WORK)
    fine = max(fine, finest, work_on_one / MOST_WORK)
    if exact.cell > fine / 2:
        return chain, exact
    return chain, BlurredGrid.fitting(pace.likeliest_run, out_of_reach, fine)
