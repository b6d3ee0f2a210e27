"""The one chooser of methods for `first_passage` and `distance`. It takes the first that applies:

1. `exact`: if a walk on the exact lattice is little work, nothing is gained by approximating.
2. `smooth`: if `smoothness` finds no atom or comb that matters, binning does no harm and a coarse
   lattice will do. A long first passage tries `spectral` before it is walked.
3. `exact` again, unless it costs much more than the last resort.
4. `rough`: a fine binned lattice. A first passage follows `atoms` beside it. Its cells are
   widened to fit `MOST_WORK` and `MOST_CELLS`, so here alone cost can outrank the tolerance.

Where kinds hold for weeks, a few stragglers make most of a first passage's days. Such a walk has a
`Tail`: it moves to a coarse lattice once they alone are left, or ends in one of the `tails`.

Work is counted in operations on one cell of a packed row, each about two nanoseconds in CPython.
"""

from math import inf, log, sqrt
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
"""In units of `Moments.bulk_deviation`. Binning adds a variance of about a sixth of cell²."""
FINE_CELL = COARSE_CELL / 6
"""In units of `Moments.daily_deviation`. Dividing by 6 trades time for error, and was measured."""
SPECTRAL_DAYS = 25
"""Below this, `spectral` seldom passes its own checks, and trying it wastes time."""
DAYS_PER_PART = 6
"""The coarse cell narrows for a time under this many days, or `MOST_PARTS` times as many if summed.
It trades time for error, and was measured."""
FEW_PARTS = 4
"""Up to this many times are each worked out as if alone. Their worst errors are assumed not to
coincide."""
CHOOSING_WORK = 300_000
"""About what it costs to test for smoothness and set up a binned lattice."""
ATOMS_WORK = 5_000_000
"""About what it costs to follow atoms."""
EXACT_PREMIUM = 3
"""The exact lattice is worth this many times the work of the fine one."""
LONG_HOLD = 0.95
"""From here up, a spell of one kind can last for weeks."""
FEW_UNBROKEN = 0.4
"""The share of spells whose peaks a smoothed lattice may blur. It was measured."""
SUMMED_WORK = MOST_WORK / 8
"""For each of many times in a sum. It trades time for error, and was measured."""
JOINED_BELOW = 5 * TOLERANCE
"""Branches this unlikely share one walk, and then coast. That blurs each by under a tenth."""
TAIL_CELLS = 48
"""In the whole distance. It trades time for error, and was measured."""
BRANCH_CELLS, SMOOTHED_CELLS = 24, 4
"""In a mean day's run, if kinds always hold, and if they hold for long in a smoothed time. Both
trade time for error, and were measured."""

Use = Literal["alone", "summed", "smoothed", "at_last_day"]
"""What will become of a time. A `summed` one is among so many that their errors add up. So is a
`smoothed` one, but it joins a sum that is already so spread out that only its moments show.
One that is `at_last_day` is alone or among a few, and only the chance by the last day is read."""


def use_in_sum(parts: int, sum_so_far: Distribution, whole: Use = "alone") -> Use:
    """For the next of so many uncertain times, if `whole` is the use of their sum."""
    if parts <= FEW_PARTS:
        return whole
    return "smoothed" if max(sum_so_far.chances) < 2 * TOLERANCE else "summed"


def use_until(last_day: int, use: Use, chain: Chain) -> Use:
    """A long hold's sharp peaks are those of unbroken spells, and few last to a late day."""
    if use != "at_last_day":
        return use
    return (
        "smoothed" if chain.hold >= LONG_HOLD and chain.hold**last_day < FEW_UNBROKEN else "alone"
    )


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
    # Errors are taken to add in quadrature, over branches and over the parts of a sum.
    harmless_atom = HARMLESS_ATOM / sqrt(branch_chance)
    if use == "summed":
        harmless_atom /= sqrt(MOST_PARTS / FEW_PARTS)
    if resolution < inf and spread:
        # Misplacing half of an atom p moves the median by 1.3p deviations, and a decile by 2.9p.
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
    # smooth the detail away. If kinds always hold, an unlikely branch may go further.
    smoothed = TOLERANCE * spread if use == "smoothed" and spread > moments.mean else 0
    most_work = MOST_WORK if use == "alone" else SUMMED_WORK
    widened = min(widest, max(smoothed, EXACT_PREMIUM * work_times_cell / most_work))
    is_minor_branch = chain.hold == 1 and branch_chance < 1 / 2
    if is_minor_branch:
        widened = work_times_cell / (MOST_WORK * sqrt(branch_chance))
    # A long hold spreads the time over many peaks, each with too little chance to need fine cells.
    holds_long = chain.hold >= LONG_HOLD and resolution == inf
    if holds_long and (use == "smoothed" or is_minor_branch):
        cells = SMOOTHED_CELLS if use == "smoothed" else BRANCH_CELLS
        widened = max(widened, min(distance / TAIL_CELLS, moments.mean / cells))
        harmless_atom = 1 if use == "smoothed" else harmless_atom
    fine = min(resolution / sqrt(moments.days), FINE_CELL * moments.daily_deviation)
    fine = max(fine, widened, moments.window / MOST_CELLS)
    fine_work = work_times_cell / fine
    if exact_work < (fine_work if holds_long else ATOMS_WORK + EXACT_PREMIUM * fine_work):
        return Method("exact", chain, exact)
    lattice = BinnedLattice.fitting(moments.likeliest_run, distance, fine)
    return Method("rough", chain, lattice, harmless_atom)


def tries_spectral(method: Method, moments: Moments) -> bool:
    return method.name == "smooth" and moments.days > SPECTRAL_DAYS


def is_worth_a_leap(moments: Moments) -> bool:
    return moments.days_followed > 2 * SHORTEST_LEAP


class Tail(NamedTuple):
    """How a walk may end, where kinds hold for long."""

    day: float
    """From this day it needs no atoms, and no cell finer than `cell`."""
    cell: float
    ending: Literal["walked", "faded", "coasted"]
    """The last two are in `tails`."""


def choose_tail(method: Method, distance: int, use: Use) -> Tail | None:
    chain = method.chain
    if chain.hold == 1:
        is_joined = sum(not kind.losses for kind in chain.kinds) > 1
        return Tail(inf, 0, "coasted") if is_joined else None
    if chain.hold < LONG_HOLD:
        return None
    # Whoever has waited out a spell arrives at a smoothly spread time, and may be binned. So wait
    # until, for each kind, those who had it all the way are in or harmlessly few.
    harmless = HARMLESS_ATOM * (FEW_PARTS if use == "smoothed" else 1)
    days = [0.0]
    for kind in chain.kinds:
        chance = max(kind.first_day_chance, kind.fresh_chance)
        if kind.mean_run and chance > harmless:
            stays = chain.hold * sum(kind.runs.values())
            days.append(min(1.5 * distance / kind.mean_run, log(harmless / chance, stays)))
    # The last few are waiting, and not just slow, only if some kind goes almost nowhere in a spell.
    waits = any(
        kind.mean_run < distance * (1 - chain.hold) / 4 for kind in chain.kinds if not kind.losses
    )
    day = max(days) + chain.longest_loss + 2
    return Tail(day, distance / TAIL_CELLS, "faded" if waits else "walked")
