"""The end of a first passage whose kinds hold for weeks or for ever, so that a few lag far behind.

Walking those stragglers to the last day would be most of the work. So `first_passage` looks at the
walk now and then, on the terms of the `Tail` that `methods` chose:

- If everyone has a kind that never ends, the walk *coasts*: time is distance over mean speed.
- If no narrow peak is left to blur, it moves to a wide lattice.
- If it is on that lattice, and spells end seldom enough, it goes on in `strides`.
"""

from math import ceil

from travelrules.odds import rows
from travelrules.odds.atoms import Atoms
from travelrules.odds.methods import TAIL_CELLS, Tail
from travelrules.odds.process import TENTHS
from travelrules.odds.rest import Rest, days_spent
from travelrules.odds.strides import Stragglers
from travelrules.odds.tolerance import NEGLIGIBLE
from travelrules.odds.walk import Walk

SHORTEST_STRIDE = 4
"""In days. A shorter one saves less than it costs."""


def may_widen(walk: Walk, atoms: Atoms, tail: Tail) -> bool:
    if walk.lattice is tail.lattice:
        return False
    _, others = atoms.drifters_and_others()
    in_atoms = sum(chance for _, chance in others)
    return in_atoms < tail.harmless_peak and _highest_peak(walk) < tail.harmless_peak


def _highest_peak(walk: Walk) -> float:
    """The most chance that one kind has in one wide cell, and will carry unbroken to the finish."""
    chain, cell = walk.chain, walk.lattice.cell
    together, highest = ceil(walk.lattice.distance / TAIL_CELLS / cell), 0.0
    for kind, row in zip(chain.kinds, walk.by_kind, strict=True):
        if speed := kind.mean_run / cell:
            cells, stays = rows.unpack(row), chain.stays(kind)
            for at in range(0, len(cells), together):
                chance = sum(cells[at : at + together]) / rows.CERTAIN
                highest = max(highest, chance * stays ** ((walk.first + at) / speed))
    return highest


def rest_of(walk: Walk, atoms: Atoms, tail: Tail, last_day: int) -> Rest | None:
    """At dawn. None if it is too soon to end the walk."""
    if tail.may_coast and _has_settled(walk, atoms):
        return _coasted(walk, atoms, last_day)
    if walk.lattice is not tail.lattice:
        return None
    drifters, others = atoms.drifters_and_others()
    if sum(chance for _, chance in others) > tail.harmless_stride:
        return None
    stragglers = Stragglers(walk, drifters, tail)
    if stragglers.longest_stride() < SHORTEST_STRIDE:
        return None
    return stragglers.follow(others, last_day)


def _has_settled(walk: Walk, atoms: Atoms) -> bool:
    settled = sum(
        rows.total(walk.by_kind[index]) + sum(p for _, p in atoms.distances_left(index))
        for index, kind in enumerate(walk.chain.kinds)
        if not kind.losses
    )
    return rows.total(walk.under_way()) + atoms.chance_under_way() - settled < NEGLIGIBLE


def _coasted(walk: Walk, atoms: Atoms, last_day: int) -> Rest:
    rest, now = Rest(walk.day, last_day, len(walk.by_kind)), walk.day * TENTHS
    for index, kind in enumerate(walk.chain.kinds):
        if kind.losses:
            continue
        cells, exact = walk.distances_left(walk.by_kind[index]), atoms.distances_left(index)
        rest.days_by_kind[index] = days_spent(cells + exact, kind.mean_run, last_day - walk.day)
        if speed := kind.mean_run / TENTHS:
            # A cell's chance arrives evenly over the time that it takes to cross the cell.
            for left, chance in cells:
                rest.arrive(chance, now + left / speed, walk.lattice.cell / speed)
            for left, chance in exact:
                rest.arrive_exactly(chance, walk.day, left, kind.mean_run)
    return rest
