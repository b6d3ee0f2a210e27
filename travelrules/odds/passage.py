"""The engine's two main questions: the time to cover a distance, and the distance after a time.

Both convert the process to a chain, estimate its `moments`, let `methods` choose a lattice, and run
a `Walk` on it. For a time (a first-passage time) the finish is an absorbing barrier, and the walk
ends when the chance still under way is negligible, or at the last day. For a distance the finish is
moved out of reach, and the walk is read after the given days.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, inf
from operator import add
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.atoms import Atoms
from travelrules.odds.distribution import NEVER, Distribution
from travelrules.odds.lattice import BinnedLattice, ExactLattice, Lattice
from travelrules.odds.methods import Method, Use, choose_method
from travelrules.odds.moments import Moments, is_out_of_reach, moments_of
from travelrules.odds.process import Chain, Process, chain_of
from travelrules.odds.slow import Slow, finish
from travelrules.odds.tolerance import NEGLIGIBLE, TOLERANCE, TRACE
from travelrules.odds.walk import Walk, daily_arrivals

RESOLUTION = 0.6 * TOLERANCE
"""The share of a distance by which binning may move it. For distances the tolerance is relative."""
TENTH_PERCENTILE = 1.28
"""The standard deviations below a normal mean of the least distance that is usually asked for."""


class FirstPassage(NamedTuple):
    """The time at which the total of a process first reaches a distance."""

    tenths: Distribution
    days_in_state: tuple[float, ...]
    """The expected number of days on which an increment is drawn in each state."""
    is_rough: bool = False
    """Whether the error may be more than the tolerance."""


def time_to_cover(
    distance: Fraction, process: Process, *, last_day: int, use: Use = "alone"
) -> Slow[FirstPassage]:
    """Compute the distribution of the time to cover `distance`, in tenths of a day, rounded up.

    A total that equals the distance has arrived, and the day of arrival counts only in part.
    """
    days_in_state = [0.0] * len(process.states)
    if distance <= 0:
        return FirstPassage(Distribution.certain(0), tuple(days_in_state))
    chain = chain_of(process, distance)
    length = int(distance / chain.unit)
    moments = moments_of(chain, length, last_day)
    if is_out_of_reach(chain, length, moments, last_day):
        # Only the kinds of day are still wanted, so one cell that no run can leave will do.
        walk = finish(_walk_for(last_day, chain, BinnedLattice(length, cell=inf)))
        tenths, days, is_rough = NEVER, walk.days_by_kind(), False
    else:
        method = choose_method(chain, length, moments, use)
        tenths, days = yield from _walk_to_finish(chain, method, moments, last_day)
        is_rough = method.is_rough
    for kind, days_of_kind in zip(chain.kinds, days, strict=True):
        for state, share in kind.states.items():
            days_in_state[state] += days_of_kind * share
    return FirstPassage(tenths, tuple(days_in_state), is_rough)


def _walk_to_finish(
    chain: Chain, method: Method, moments: Moments, last_day: int
) -> Slow[tuple[Distribution, list[float]]]:
    """Run a walk, and return its time of arrival and the expected days of each kind."""
    walk = Walk(chain, method.lattice)
    finish_line = daily_arrivals(walk)
    atoms = Atoms(chain, method.lattice, method.harmless_atom, moments.days)
    (atoms if method.name == "fine" else walk).start()

    arrivals: list[float] = []
    under_way = 1.0
    # The margin allows for rounding in `under_way`.
    while walk.day < last_day and under_way > method.negligible - NEGLIGIBLE / 2:
        if walk.is_empty and atoms.is_empty:
            break
        today = next(finish_line)
        walk.run()
        if not atoms.is_empty:
            today = list(map(add, today, atoms.run()))
            walk.add(atoms.release())
            atoms.draw()
        walk.draw()
        arrivals += today
        under_way -= sum(today)
        # The estimate may be short, and progress must stay under 1.
        yield walk.day / max(moments.days_followed, walk.day + 10)

    late = rows.total(walk.under_way()) + atoms.chance_under_way()
    if late <= method.negligible and walk.day < last_day:
        # Whatever was not followed must not read as a chance of never arriving.
        arrivals[-1], late = arrivals[-1] + late, 0
    whole = sum(arrivals) + late  # Rounding leaves this a little off 1.
    tenths = Distribution.of(1, [chance / whole for chance in arrivals])
    return tenths, list(map(add, walk.days_by_kind(), atoms.days_by_kind))


def distance_after(days: int, process: Process, shares: Sequence[float]) -> Slow[list[float]]:
    """Compute quantiles of the total after so many days, one for each of `shares`.

    Atoms are not followed, since binning moves a quantile only as far as it moves the atom.
    """
    chain = chain_of(process)
    if not chain.longest_run:
        return [0.0] * len(shares)
    lattice, offset = _lattice_with_no_finish(chain, days)
    walk = yield from _walk_for(days, chain, lattice)
    # A row starts with the cell that has moved furthest, so the least total is at its end.
    running = list(accumulate(reversed(rows.unpack(walk.under_way()))))
    fewest_cells = lattice.start_after(days) - walk.first - (len(running) - 1)
    places = (bisect_left(running, (share - TRACE) * running[-1]) for share in shares)
    totals = (days * offset + (fewest_cells + at) * lattice.cell for at in places)
    return [float(Fraction(total) * chain.unit) for total in totals]


def _walk_for(days: int, chain: Chain, lattice: Lattice) -> Slow[Walk]:
    """Run a walk that cannot finish, for so many days."""
    walk = Walk(chain, lattice)
    walk.start()
    while walk.day < days:
        walk.run()
        walk.draw()
        yield walk.day / days
    return walk


def _lattice_with_no_finish(chain: Chain, days: int) -> tuple[Lattice, int]:
    """Choose a lattice whose finish is out of reach, and return it with its daily offset."""
    # Binning can lengthen each day's run by up to a cell, hence the margin.
    out_of_reach = 2 * (days + 1) * chain.longest_run
    moments = moments_of(chain, out_of_reach, days)
    usual = moments.mean * days
    resolution = RESOLUTION * max(usual - TENTH_PERCENTILE * moments.spread, usual / 10)
    distance = max(ceil(usual), chain.longest_run + 1)
    lattice = choose_method(chain, distance, moments, resolution=resolution).lattice
    if isinstance(lattice, ExactLattice):
        return lattice._replace(distance=out_of_reach), lattice.offset
    return BinnedLattice(out_of_reach, lattice.cell), 0
