"""How far the runs add up to in a whole number of days."""

from fractions import Fraction
from math import gcd, sqrt

from travelrules.odds import rows
from travelrules.odds.chain import Chain, chain_of
from travelrules.odds.distribution import Distribution
from travelrules.odds.grid import BlurredGrid, ExactGrid, Grid
from travelrules.odds.pace import pace_of
from travelrules.odds.process import Process
from travelrules.odds.slow import Slow
from travelrules.odds.walk import Walk


def distance_after(days: int, process: Process) -> Slow[tuple[Distribution, Fraction]]:
    """The distance run, in cells, and the length of a cell."""
    chain = chain_of(process)
    exact_cell = gcd(*(run for kind in chain.kinds for run in kind.runs))
    if not exact_cell:
        return Distribution.certain(0), chain.unit
    beyond_reach = (days + 1) * chain.longest_run
    pace = pace_of(chain, beyond_reach, days)
    cell = max(pace.mean * sqrt(days) / 1000, pace.window / 20_000)
    if cell < 2 * exact_cell:
        grid: Grid = ExactGrid(beyond_reach, exact_cell, stride=0)
    else:
        grid = BlurredGrid.about(cell, beyond_reach + int(days * cell))
    cells = yield from _cells_run(chain, grid, days)
    return cells, Fraction(grid.cell) * chain.unit


def _cells_run(chain: Chain, grid: Grid, days: int) -> Slow[Distribution]:
    walk = Walk(chain, grid)
    start = walk.first
    walk.add([{start: kind.first_day_chance} for kind in chain.kinds])
    while walk.day < days:
        walk.pass_a_day()
        yield walk.day / days
    cells = rows.unpack(walk.under_way())
    whole = sum(cells)
    least = start - (walk.first + len(cells) - 1)
    return Distribution(least, [cell / whole for cell in reversed(cells)])
