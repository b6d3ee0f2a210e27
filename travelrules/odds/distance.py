"""Quantiles of the total run after a whole number of days.

`methods` picks a lattice as it would for a first passage to the mean total. A `Walk` is then run
on cells of that size for the given days, with its finish moved out of reach. A large atom calls for
a finer lattice, but `atoms` is not used: binning moves a quantile only as far as it moves the atom.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, sqrt

from travelrules.odds import rows
from travelrules.odds.chain import Chain, chain_of
from travelrules.odds.lattice import BinnedLattice, ExactLattice, Lattice
from travelrules.odds.methods import choose_method
from travelrules.odds.moments import moments_of
from travelrules.odds.process import Process
from travelrules.odds.slow import Slow, as_part
from travelrules.odds.tolerance import TOLERANCE, TRACE
from travelrules.odds.walk import Walk

RESOLUTION = 0.6 * TOLERANCE
"""The tolerance here is a share of the distance. Binning may move a total by this much of it."""
TENTH_PERCENTILE = 1.28
"""In standard deviations below a normal mean. It is the least distance usually asked for."""


def distance_after(days: int, process: Process, shares: Sequence[float]) -> Slow[list[float]]:
    """For each share, the least distance whose cumulative chance reaches it."""
    whole_chain = chain_of(process)
    branches = whole_chain.branches()
    totals = []
    for index, (branch_chance, chain) in enumerate(branches):
        found = yield from as_part(_totals(chain, days, branch_chance), index, len(branches))
        totals += [(total, chance * branch_chance) for total, chance in found]
    totals.sort()
    running = list(accumulate(chance for _, chance in totals))
    places = (bisect_left(running, (share - TRACE) * running[-1]) for share in shares)
    return [float(Fraction(totals[at][0]) * whole_chain.unit) for at in places]


def _totals(chain: Chain, days: int, branch_chance: float) -> Slow[list[tuple[float, float]]]:
    """Each total with its chance."""
    if not chain.longest_run:
        return [(0, 1.0)]
    chain, lattice, offset = _lattice_for(chain, days, branch_chance)
    walk = Walk(chain, lattice)
    walk.start()
    if walk.can_leap:
        walk.leap(days)
    while walk.day < days:
        walk.run()
        walk.draw()
        yield walk.day / days
    cells = rows.unpack(walk.under_way())
    most_moved, whole = lattice.start_after(days) - walk.first, sum(cells)
    return [
        (days * offset + (most_moved - at) * lattice.cell, chance / whole)
        for at, chance in enumerate(cells)
        if chance
    ]


def _lattice_for(chain: Chain, days: int, branch_chance: float) -> tuple[Chain, Lattice, int]:
    """The chain to walk, its lattice, and the offset that each day adds to every total."""
    # Binning can lengthen each day's run by up to a cell, hence the margin.
    out_of_reach = 2 * (days + 1) * chain.longest_run
    moments = moments_of(chain, out_of_reach, days)
    usual, deviation = moments.mean * days, moments.deviation * sqrt(days)
    resolution = RESOLUTION * max(usual - TENTH_PERCENTILE * deviation, usual / 10)
    distance = max(ceil(usual), chain.longest_run + 1)
    _, chain, lattice, _ = choose_method(
        chain, distance, moments, branch_chance, "alone", resolution
    )
    if isinstance(lattice, ExactLattice):
        return chain, lattice._replace(distance=out_of_reach), lattice.offset
    return chain, BinnedLattice(out_of_reach, lattice.cell), 0
