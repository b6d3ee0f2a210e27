"""A walk's stragglers, followed in steps of many days. `tails` says when.

This is the chain's fluid limit, integrated with an adaptive step. In a *stride* each kind of day
moves at its mean speed, and spells end only between strides (Strang splitting). The error grows
with the chance that a spell ends in one stride, so strides double as that chance falls.

Drifters (see `atoms`) go on beside the rows, and still arrive at their exact times.
"""

from itertools import count
from math import log2
from operator import add, mul
from typing import NamedTuple

from travelrules.odds import rows
from travelrules.odds.atoms import Drifter
from travelrules.odds.chain import Chain, Kind
from travelrules.odds.finish_line import FinishLine
from travelrules.odds.lattice import binned
from travelrules.odds.methods import Tail
from travelrules.odds.process import TENTHS
from travelrules.odds.rest import Rest, days_spent
from travelrules.odds.tolerance import NEGLIGIBLE, UNSEEN
from travelrules.odds.walk import DistancesLeft, Walk, lattice_row

STRIDES_SO_FAR = 4
"""A stride is at most the days so far over this, which bounds the blur of a time."""


class _Spell(NamedTuple):
    """The means for one kind, from a fresh draw until the next, with the days that it loses."""

    days: float
    speed: float
    """Its run for each of those days."""
    drawn_share: float
    """Of its days, those on which an increment is drawn."""

    @classmethod
    def of(cls, kind: Kind, chain: Chain) -> "_Spell":
        per_draw = 1 + sum(map(mul, kind.losses, kind.losses.values()))
        ends = max(UNSEEN, 1 - chain.stays(kind))
        return cls(per_draw / ends, kind.mean_run / per_draw, 1 / per_draw)

    def days_in(self, stride: int) -> float:
        """Its mean length then: half a stride more (the trapezoid rule), and at least a stride."""
        return max(stride, self.days + stride / 2) if stride > 1 else self.days


class Stragglers:
    """All who are under way at a dawn. Those who are losing days get a last kind of their own."""

    def __init__(
        self, walk: Walk, drifters: list[Drifter], others: DistancesLeft, tail: Tail
    ) -> None:
        """The `others` are a few atoms, which join the idle."""
        self._walk, self._drifters, self._others, self._tail = walk, drifters, others, tail
        self._day, self._stride = walk.day, 1
        self._fresh_chances = [*(kind.fresh_chance for kind in walk.chain.kinds), 0]
        idle = list(map(rows.total, walk.idle_rows()))
        idle_days = sum(map(mul, idle, count(1))) / sum(idle) if any(idle) else 1
        self._spells = [_Spell.of(kind, walk.chain) for kind in walk.chain.kinds]
        self._spells.append(_Spell(idle_days, speed=0, drawn_share=0))
        self._rows = [*walk.by_kind, sum(walk.idle_rows())]

    def longest_stride(self) -> int:
        """In days: a power of 2, or 0 if next to nobody is left."""
        chances = list(map(rows.total, self._rows))
        for each in self._drifters:
            chances[each.kind] += each.chance
        if sum(chances) < NEGLIGIBLE / 2:
            return 0
        ends_today = sum([p / spell.days for p, spell in zip(chances, self._spells, strict=True)])
        most = min(self._day / STRIDES_SO_FAR, self._tail.harmless_stride / ends_today)
        return 1 << int(log2(max(1, most)))

    def follow(self, last_day: int) -> Rest:
        lefts = list(map(self._walk.distances_left, self._rows))
        lefts[-1] += self._others
        self._rows = [lattice_row(each, self._tail.lattice) for each in lefts]
        rest = Rest(self._day, last_day, len(self._walk.by_kind))
        while self._day < last_day and (stride := self.longest_stride()):
            self._follow_in(stride, rest)
        return rest

    def _follow_in(self, stride: int, rest: Rest) -> None:
        """Until a longer stride will do."""
        spells, chain = self._spells, self._chain_in(stride)
        walk, finish_line = Walk(chain, self._tail.lattice), FinishLine(chain, self._tail.lattice)
        walk.first, fresh = 0, rows.weights(kind.fresh_chance for kind in chain.kinds)
        # A longer stride lengthens the spells in progress. End some now, to keep their mean.
        self._redraw([1 - s.days_in(self._stride) / s.days_in(stride) for s in spells], fresh)
        self._stride = stride

        ends, every_start = [stride / spell.days_in(stride) for spell in spells], [0] * len(spells)
        while self._day < rest.last_day and 0 < self.longest_stride() <= stride:
            walk.by_kind, every_start = self._rows, list(map(add, every_start, self._rows))
            for tenth, chance in enumerate(finish_line.arrivals(walk)):
                # Spread over one stride, since a spell's start is known only to within half of one.
                rest.arrive(chance, self._day * TENTHS + (tenth + 0.5) * stride, stride * TENTHS)
            walk.run()
            self._rows = walk.by_kind
            self._drift(rest)
            self._redraw(ends, fresh)
            self._day += stride
        for index, spell in enumerate(spells[:-1]):
            days = days_spent(walk.distances_left(every_start[index]), spell.speed, stride)
            days -= max(0, self._day - rest.last_day) * rows.total(self._rows[index])
            rest.days_by_kind[index] += days * spell.drawn_share

    def _chain_in(self, stride: int) -> Chain:
        """A chain whose day is one stride. A spell that is lengthened is drawn less often."""
        pairs = zip(self._fresh_chances, self._spells, strict=True)
        shares = [chance * spell.days / spell.days_in(stride) for chance, spell in pairs]
        kinds = [
            Kind(share / sum(shares), 0, binned([(spell.speed * stride, 1)], 1), {}, {})
            for share, spell in zip(shares, self._spells, strict=True)
        ]
        return self._walk.chain._replace(kinds=kinds)

    def _drift(self, rest: Rest) -> None:
        stride, under_way = self._stride, []
        days_followed = min(stride, rest.last_day - self._day)
        for kind, run, left, chance in self._drifters:
            rest.days_by_kind[kind] += days_spent([(left, chance)], run, days_followed)
            if left > run * stride:
                under_way.append(Drifter(kind, run, left - run * stride, chance))
            else:
                rest.arrive_exactly(chance, self._day, left, run)
        self._drifters = under_way

    def _redraw(self, ends: list[float], fresh: list[int]) -> None:
        """Each kind's spell ends with its own chance, and the next is drawn by these weights."""
        weights = [round(each * rows.FULL_WEIGHT) for each in ends]
        [to_draw] = rows.rounded([sum(map(mul, self._rows, weights))])
        leaving = [(each.left, each.chance * ends[each.kind]) for each in self._drifters]
        to_draw += lattice_row(leaving, self._tail.lattice)
        self._drifters = [
            each._replace(chance=each.chance * (1 - ends[each.kind])) for each in self._drifters
        ]
        self._rows = rows.rounded(
            [
                row * (rows.FULL_WEIGHT - weight) + to_draw * drawn
                for row, weight, drawn in zip(self._rows, weights, fresh, strict=True)
            ]
        )
