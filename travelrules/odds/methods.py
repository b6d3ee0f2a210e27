"""The one place that chooses a method: the cheapest that keeps within the tolerance.

1. `exact`: if a walk on the exact lattice is little work, nothing is gained by approximating.
2. `smooth`: if `smoothness` finds no atom or comb that matters, binning does no harm and a coarse
   lattice will do. For a long first passage, the caller tries `spectral` before walking it.
3. `exact` again, unless it costs much more than the last resort.
4. `rough`: a fine binned lattice. For a first passage, the caller follows `atoms` beside it.

Work is counted in operations on one cell of a packed row, each about two nanoseconds in CPython.
"""

from math import inf, sqrt
from typing import Literal, NamedTuple

from travelrules.odds.chain import Chain, with_fewer_kinds
from travelrules.odds.distribution import Distribution
from travelrules.odds.lattice import BinnedLattice, ExactLattice, Lattice, continuity_corrected
from travelrules.odds.leap import SHORTEST_LEAP
from travelrules.odds.moments import Moments
from travelrules.odds.rows import MOST_CELLS, MOST_WORK
from travelrules.odds.smoothness import is_smooth
from travelrules.odds.tolerance import BINNING_VARIANCE, HARMLESS_ATOM, MOST_PARTS, TOLERANCE

COARSE_CELL = sqrt(6 * BINNING_VARIANCE)
"""In standard deviations of a day's run. Binning adds a variance of about a sixth of cell²."""
FINE_CELL = COARSE_CELL / 6
"""The same where the distribution is rough. The 6 trades time for error, and was measured."""
DAYS_PER_PART = 6
"""A time of this many days for each part in its sum needs no finer lattice than it would alone.
It trades time for error, and was measured."""
FEW_PARTS = 4
"""Up to this many times are each worked out as if alone, which the tolerance has room for."""
CHOOSING_WORK = 300_000
"""About what it costs to test for smoothness and set up a binned lattice."""
ATOMS_WORK = 5_000_000
"""About what it costs to follow atoms."""
EXACT_PREMIUM = 3
"""The exact lattice is worth this many times the work of the fine one."""

Use = Literal["alone", "summed", "smoothed"]
"""What will become of a time. A `summed` one is among so many that their errors add up. So is a
`smoothed` one, but it joins a sum that is already so spread out that only its moments show."""


def use_in_sum(parts: int, sum_so_far: Distribution) -> Use:
    """For the next of so many uncertain times."""
    if parts <= FEW_PARTS:
        return "alone"
    return "smoothed" if max(sum_so_far.chances) < 2 * TOLERANCE else "summed"


class Method(NamedTuple):
    name: Literal["exact", "smooth", "rough"]
    chain: Chain
    """The one to walk, which may have fewer kinds than the one given."""
    lattice: Lattice
    harmless_atom: float = 0
    """If `rough`, the most chance in one atom that the lattice may be trusted with."""


def choose_method(
    chain: Chain,
    distance: int,
    moments: Moments,
    branch_chance: float,
    use: Use = "alone",
    resolution: float = inf,
) -> Method:
    """For totals near `distance`.

    A caller that reads distances, not times, gives the most by which one may be off: `resolution`.
    """
    days_walked = moments.days_followed
    if len(chain.kinds) == 1 and not chain.longest_loss and moments.days > 2 * SHORTEST_LEAP:
        days_walked = min(days_walked, 2 * (days_walked - moments.days + SHORTEST_LEAP))
    work_times_cell = days_walked * moments.window * chain.passes

    exact = ExactLattice.fitting(chain, distance)
    exact_work = work_times_cell / exact.cell
    if exact_work < CHOOSING_WORK:
        return Method("exact", chain, exact)

    spread = moments.deviation * sqrt(moments.days)
    # An unlikely branch may err more, since its error is scaled down by its chance.
    harmless_atom = HARMLESS_ATOM / sqrt(branch_chance)
    if use == "summed":
        harmless_atom /= sqrt(MOST_PARTS / FEW_PARTS)
    if resolution < inf and spread:
        # Misplacing a chance p moves a quantile by about 2p standard deviations of the total.
        harmless_atom = resolution / spread / 2

    # Binning biases each part's mean by about cell². Biases add up in proportion to the parts,
    # while the spread that hides them grows only as the square root of parts times days.
    parts = 1 if use == "alone" else MOST_PARTS
    widest = min(resolution, COARSE_CELL * moments.bulk_deviation)
    coarse = widest * min(1, moments.days / (DAYS_PER_PART * parts)) ** 0.25
    if is_smooth(chain, distance, moments, harmless_atom, coarse):
        lattice = BinnedLattice.centred(continuity_corrected(distance, moments.fresh_runs), coarse)
        # Binning adds variance and merging kinds removes it, so the two are made to cancel.
        spare = lattice.variance_added(moments.fresh_runs)
        return Method("smooth", with_fewer_kinds(chain, spare, moments.autocorrelation), lattice)

    # The fine cell is widened, as far as a coarse one, to bound the work and where a sum will
    # smooth the detail away. Branches in which kinds always hold are unlikely enough to go further.
    smoothed = TOLERANCE * spread if use == "smoothed" and spread > moments.mean else 0
    widened = min(widest, max(smoothed, EXACT_PREMIUM * work_times_cell / MOST_WORK))
    if chain.hold == 1:
        widened = work_times_cell / (MOST_WORK * sqrt(branch_chance))
    fine = min(resolution / sqrt(moments.days), FINE_CELL * moments.daily_deviation)
    fine = max(fine, widened, moments.window / MOST_CELLS)
    if exact_work < ATOMS_WORK + EXACT_PREMIUM * work_times_cell / fine:
        return Method("exact", chain, exact)
    lattice = BinnedLattice.fitting(moments.likeliest_run, distance, fine)
    return Method("rough", chain, lattice, harmless_atom)
