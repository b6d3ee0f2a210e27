"""The end of a first passage whose kinds hold for weeks or for ever, so that a few lag far behind.

Walking those stragglers to the last day would be most of the work. So `first_passage` looks at the
walk now and then, on the terms of the `Tail` that `methods` chose:

- If everyone's kind never ends, the walk *coasts*: a time is spread about distance / mean speed.
- If no narrow peak is left to blur, it moves to the tail's lattice, unless its own is as wide.
- If spells also end seldom enough, it goes on in `strides`.
"""

from math import ceil, sqrt

from travelrules.odds import rows
from travelrules.odds.atoms import Atoms
from travelrules.odds.chain import Chain, Kind
from travelrules.odds.lattice import BinnedLattice
from travelrules.odds.methods import TAIL_CELLS, Tail
from travelrules.odds.process import TENTHS
from travelrules.odds.rest import Rest, days_spent
from travelrules.odds.strides import Stragglers
from travelrules.odds.tolerance import NEGLIGIBLE
from travelrules.odds.walk import Walk

SHORTEST_STRIDE = 4
"""In days. A shorter one saves less than it costs."""


def may_widen(walk: Walk, atoms: Atoms, tail: Tail) -> bool:
    return walk.lattice.cell < tail.lattice.cell and _is_spread_out(walk, atoms, tail)


def _is_spread_out(walk: Walk, atoms: Atoms, tail: Tail) -> bool:
    _, others = atoms.drifters_and_others()
    in_atoms = sum(chance for _, chance in others)
    return in_atoms < tail.harmless_peak and _highest_peak(walk) < tail.harmless_peak


def _highest_peak(walk: Walk) -> float:
    """The most chance that one kind, or the idle, have in one `TAIL_CELLS`-th of the distance."""
    chain, cell, slow = walk.chain, walk.lattice.cell, walk.chain.slow_kinds
    together, highest = ceil(walk.lattice.distance / TAIL_CELLS / cell), 0.0
    for index, row in enumerate([*walk.by_kind, sum(walk.idle_rows())]):
        cells = rows.unpack(row)
        for at in range(0, len(cells), together):
            chance = sum(cells[at : at + together]) / rows.CERTAIN
            if chance > highest and index in slow:
                chance *= _share_together(chain, chain.kinds[index], (walk.first + at) * cell)
            highest = max(highest, chance)
    return highest


def _share_together(chain: Chain, slow: Kind, left: float) -> float:
    """Of a slow kind's peak: those who keep it to the finish, or who leave it in one stride."""
    stays, speed = chain.stays(slow), slow.mean_run
    return float(max(stays ** (left / speed) if speed else 0, 1 - stays**SHORTEST_STRIDE))


def rest_of(walk: Walk, atoms: Atoms, tail: Tail, last_day: int) -> Rest | None:
    """At dawn. None if it is too soon to end the walk."""
    if tail.may_coast and _has_settled(walk, atoms):
        return _coasted(walk, atoms, last_day)
    if walk.lattice.cell < tail.lattice.cell:
        return None
    drifters, others = atoms.drifters_and_others()
    if sum(chance for _, chance in others) + _left_to_luck(walk) > tail.harmless_stride:
        return None
    stragglers = Stragglers(walk, drifters, others, tail)
    if stragglers.longest_stride() < SHORTEST_STRIDE or not _is_spread_out(walk, atoms, tail):
        return None
    return stragglers.follow(last_day)


def _left_to_luck(walk: Walk) -> float:
    """Strides ignore how a kind's runs vary. This is about the chance that they would misplace."""
    chain, distance = walk.chain, walk.lattice.distance
    under_way, misplaced = rows.total(walk.under_way()), 0.0
    for kind, row in zip(chain.kinds, walk.by_kind, strict=True):
        if run := kind.mean_run:
            # For those who draw it later, luck matters only if it decides whether they finish.
            breaks = min(1, (1 - chain.stays(kind)) * max(1, distance / run))
            chance = rows.total(row) + under_way * kind.fresh_chance * breaks
            misplaced += chance * min(1, kind.run_variance / (run * distance))
    return misplaced


def _has_settled(walk: Walk, atoms: Atoms) -> bool:
    settled = sum(
        rows.total(walk.by_kind[index]) + sum(p for _, p in atoms.distances_left(index))
        for index, kind in enumerate(walk.chain.kinds)
        if not kind.losses
    )
    return rows.total(walk.under_way()) + atoms.chance_under_way() - settled < NEGLIGIBLE


def _coasted(walk: Walk, atoms: Atoms, last_day: int) -> Rest:
    rest, now = Rest(walk.day, last_day, len(walk.by_kind)), walk.day * TENTHS
    binned_cell = walk.lattice.cell if isinstance(walk.lattice, BinnedLattice) else 0
    for index, kind in enumerate(walk.chain.kinds):
        if kind.losses:
            continue
        cells, exact = walk.distances_left(walk.by_kind[index]), atoms.distances_left(index)
        rest.days_by_kind[index] = days_spent(cells + exact, kind.mean_run, last_day - walk.day)
        if not (run := kind.mean_run):
            continue
        # Each arrives evenly over a span that has the variance of its cell and of the runs to come.
        spans, speed = 12 * kind.run_variance / run, run / TENTHS
        for lefts, cell in (cells, binned_cell), (exact, 0):
            for left, chance in lefts:
                if span := sqrt(cell**2 + spans * left):
                    rest.arrive(chance, now + left / speed, span / speed)
                else:
                    rest.arrive_exactly(chance, walk.day, left, run)
    return rest
