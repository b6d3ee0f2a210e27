"""A `Process` made ready for arithmetic, which every question about one starts with.

Runs become whole numbers of one small unit, and the Markov chain is lumped: states with the same
runs and losses become one *kind* of day, though `yesterday` gets its own. That is exact.
`with_fewer_kinds` also lumps kinds that are merely close, which is not, and is used only beside a
coarse lattice.

A *spell* is the days from one fresh draw to the next, which are all of one kind.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import e, inf, lcm, sqrt
from typing import NamedTuple

from travelrules.odds.process import Increment, Process
from travelrules.odds.tolerance import HARMLESS_ATOM, UNSEEN

LONG_HOLD = 0.9
"""From here up, a spell of one kind can last for weeks."""
SLOW = 1 / 4
"""A kind is slow if no run of it is more than this share of the longest."""
ALIKE = 1 / 4
"""Two speeds are alike if they differ by no more than this share."""
SELDOM = sqrt(e * HARMLESS_ATOM)
"""If a speed is drawn with chance p, those who cover the distance in two spells of it form an atom
of up to p² / e. Below this p, that atom is harmless."""


class Kind(NamedTuple):
    """A kind of day: one state of the process, or several that are lumped together."""

    fresh_chance: float
    first_day_chance: float
    runs: dict[int, float]
    """The chance of each run."""
    losses: dict[int, float]
    """The chance of each number of lost days. With the runs' chances, these add up to 1."""
    states: dict[int, float]
    """The share of such days that belongs to each state of the process."""

    @property
    def no_loss_chance(self) -> float:
        return 1 - sum(self.losses.values())

    @property
    def mean_run(self) -> float:
        return sum([run * chance for run, chance in self.runs.items()])

    @property
    def run_variance(self) -> float:
        mean = self.mean_run
        return sum([(run - mean) ** 2 * chance for run, chance in self.runs.items()])

    def drawn(self, fresh_chance: float, first_day_chance: float) -> "Kind":
        return self._replace(fresh_chance=fresh_chance, first_day_chance=first_day_chance)


class Chain(NamedTuple):
    kinds: list[Kind]
    hold: float
    unit: Fraction
    """The length, in the process's terms, of a run of 1."""

    @property
    def longest_run(self) -> int:
        return max(max(kind.runs, default=0) for kind in self.kinds)

    @property
    def longest_loss(self) -> int:
        return max(max(kind.losses, default=0) for kind in self.kinds)

    @property
    def holds_long(self) -> bool:
        return self.hold >= LONG_HOLD

    @property
    def slow_kinds(self) -> list[int]:
        """The indexes of those that stand still, or whose speed is slow and seldom drawn.

        Whoever has one of these falls behind, and is scattered as its spells end. There are none
        unless kinds hold long.
        """
        if not self.holds_long:
            return []
        # Absorbing kinds are left out, since `branches` scales up their fresh chances.
        drawn = [(k.mean_run, k.fresh_chance) for k in self.kinds if self.stays(k) < 1 - UNSEEN]

        def is_seldom(speed: float) -> bool:
            return sum(p for other, p in drawn if abs(other - speed) <= ALIKE * speed) < SELDOM

        most = SLOW * self.longest_run
        return [
            index
            for index, kind in enumerate(self.kinds)
            if not kind.mean_run or (max(kind.runs) <= most and is_seldom(kind.mean_run))
        ]

    @property
    def slow_runs(self) -> dict[int, int]:
        """By index, the run of each of `slow_kinds` that has only one."""
        runs = {at: self.kinds[at].runs for at in self.slow_kinds}
        return {at: max(each) for at, each in runs.items() if len(each) == 1}

    @property
    def passes(self) -> int:
        """About how many times a day's walk goes over each cell: twice a run, and eight a kind."""
        return sum(2 * len(kind.runs) + len(kind.losses) + 8 for kind in self.kinds)

    def stays(self, kind: Kind) -> float:
        """The chance that a day of this kind neither loses days nor ends in a fresh draw."""
        return self.hold * kind.no_loss_chance

    def by_state(self, days_by_kind: Iterable[float]) -> dict[int, float]:
        days_by_state: dict[int, float] = {}
        for kind, days in zip(self.kinds, days_by_kind, strict=True):
            for state, share in kind.states.items():
                days_by_state[state] = days_by_state.get(state, 0) + days * share
        return days_by_state

    def branches(self, joined_below: float = 0) -> list[tuple[float, "Chain"]]:
        """Simpler chains, each with its chance, of which this one is a mixture.

        If every kind always holds, then one with no losses is absorbing, and no path has two such
        kinds. There is a branch for starting in each, and one for reaching each after a loss.
        Of the latter, those with less chance than `joined_below` are joined into one.
        """
        absorbing = [kind for kind in self.kinds if not kind.losses]
        if self.hold < 1 or not absorbing:
            return [(1.0, self)]
        branches = [
            (kind.first_day_chance, Chain([kind.drawn(1, 1)], 0, self.unit))
            for kind in absorbing
            if kind.first_day_chance
        ]
        rest = sum(kind.first_day_chance for kind in self.kinds if kind.losses)
        if not rest:
            return branches
        transient = [
            kind.drawn(kind.fresh_chance, kind.first_day_chance / rest)
            for kind in self.kinds
            if kind.losses
        ]
        absorbed = sum(kind.fresh_chance for kind in absorbing)
        if not absorbed:
            return [*branches, (rest, self._replace(kinds=transient))]
        least = joined_below * absorbed / rest
        groups = [[kind] for kind in absorbing if kind.fresh_chance >= least]
        for group in [*groups, [kind for kind in absorbing if kind.fresh_chance < least]]:
            if share := sum(kind.fresh_chance for kind in group) / absorbed:
                later = [kind.drawn(kind.fresh_chance / share, 0) for kind in group]
                branches.append((rest * share, self._replace(kinds=transient + later)))
        return branches


def chain_of(process: Process, distance: Fraction = Fraction(1)) -> Chain:
    """In a unit that measures every run, and `distance` too."""
    denominators = {each.run.denominator for state in process.states for each in state.increments}
    scale = lcm(distance.denominator, *denominators)
    carried = process.hold if process.yesterday is not None else 0

    alike: dict[object, list[Kind]] = {}
    for index, (chance, increments) in enumerate(process.states):
        if chance > 0:
            kind = Kind(chance, chance * (1 - carried), *_tally(increments, scale), {index: 1.0})
            # If no state ever holds, a day tells nothing of the next, so one kind will do.
            key = (*kind.runs.items(), None, *kind.losses.items()) if process.hold else None
            alike.setdefault(key, []).append(kind)
    kinds = [_merged(group) for group in alike.values()]

    if process.yesterday is not None and carried:
        runs, losses = _tally(process.states[process.yesterday].increments, scale)
        kinds.append(Kind(0, carried, runs, losses, {process.yesterday: 1.0}))
    return Chain(kinds, process.hold if len(kinds) > 1 else 0, Fraction(1, scale))


def with_fewer_kinds(chain: Chain, variance: float, autocorrelation: float) -> Chain:
    """Merge the kinds with the nearest mean runs, losing at most this long-run variance a day.

    Every run keeps its chance. All that is lost is a little of what today tells of tomorrow.
    """
    # Only kinds with the same losses are merged: they hold equally long, so no mean changes.
    held_over = [kind for kind in chain.kinds if not kind.fresh_chance]
    groups = sorted(
        (sorted(kind.losses.items()), kind.mean_run, kind.fresh_chance, [index])
        for index, kind in enumerate(chain.kinds)
        if kind.fresh_chance
    )
    while len(groups) > 1:
        # Ward's criterion: the variance between two groups that is lost by joining them.
        costs = [
            p * q / (p + q) * (run - other_run) ** 2 if losses == other_losses else inf
            for (losses, run, p, _), (other_losses, other_run, q, _) in pairwise(groups)
        ]
        variance -= min(costs) * autocorrelation
        if not variance >= 0:
            break
        at = costs.index(min(costs))
        (losses, run, p, members), (_, other_run, q, others) = groups[at : at + 2]
        groups[at : at + 2] = [
            (losses, (run * p + other_run * q) / (p + q), p + q, members + others)
        ]
    kinds = [_merged([chain.kinds[index] for index in members]) for *_, members in groups]
    return chain._replace(kinds=kinds + held_over)


def _tally(
    increments: Iterable[Increment], scale: int
) -> tuple[dict[int, float], dict[int, float]]:
    runs: dict[int, float] = {}
    losses: dict[int, float] = {}
    for run, chance, lost_days in increments:
        if chance < UNSEEN:
            continue
        if lost_days:
            losses[lost_days] = losses.get(lost_days, 0) + chance
        else:
            numerator, denominator = run.as_integer_ratio()
            units = numerator * scale // denominator
            runs[units] = runs.get(units, 0) + chance
    return runs, losses


def _merged(group: Sequence[Kind]) -> Kind:
    if len(group) == 1:
        return group[0]
    fresh_chance = sum(kind.fresh_chance for kind in group)
    merged = Kind(fresh_chance, sum(kind.first_day_chance for kind in group), {}, {}, {})
    for kind in group:
        share = kind.fresh_chance / fresh_chance
        for run, chance in kind.runs.items():
            merged.runs[run] = merged.runs.get(run, 0) + share * chance
        for days, chance in kind.losses.items():
            merged.losses[days] = merged.losses.get(days, 0) + share * chance
        for state, state_share in kind.states.items():
            merged.states[state] = share * state_share
    return merged
