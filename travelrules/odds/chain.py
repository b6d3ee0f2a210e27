"""A `Process` made ready for sums: runs are whole numbers, and whatever is alike is merged."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from travelrules.odds.process import UNSEEN, Outcome, Process


class Kind(NamedTuple):
    """A kind of day: one state, or several that can be treated as one."""

    fresh_chance: float
    first_day_chance: float
    runs: dict[int, float]
    losses: dict[int, float]
    """The chance of each number of lost days. With the runs' chances, these add up to 1."""
    states: dict[int, float]
    """The share of such days that belongs to each state of the process."""

    @property
    def mean_run(self) -> float:
        return sum([run * chance for run, chance in self.runs.items()])

    def alone(self) -> "Kind":
        return self._replace(fresh_chance=1, first_day_chance=1)


class Chain(NamedTuple):
    kinds: list[Kind]
    hold: float
    unit: Fraction
    """The length of a run of 1."""

    @property
    def longest_run(self) -> int:
        return max(max(kind.runs, default=0) for kind in self.kinds)

    @property
    def longest_loss(self) -> int:
        return max(max(kind.losses, default=0) for kind in self.kinds)

    def by_state(self, days_by_kind: Iterable[float]) -> dict[int, float]:
        days_by_state: dict[int, float] = {}
        for kind, days in zip(self.kinds, days_by_kind, strict=True):
            for state, share in kind.states.items():
                days_by_state[state] = days_by_state.get(state, 0) + days * share
        return days_by_state

    def branches(self) -> list[tuple[float, "Chain"]]:
        """Simpler chains, each with its chance. A kind that never ends is a chain by itself."""
        if self.hold < 1:
            return [(1.0, self)]
        branches = [
            (kind.first_day_chance, Chain([kind.alone()], 0, self.unit))
            for kind in self.kinds
            if kind.first_day_chance and not kind.losses
        ]
        rest = sum(kind.first_day_chance for kind in self.kinds if kind.losses)
        if rest:
            kinds = [
                kind._replace(first_day_chance=kind.first_day_chance / rest if kind.losses else 0)
                for kind in self.kinds
            ]
            branches.append((rest, self._replace(kinds=kinds)))
        return branches


def chain_of(process: Process, distance: Fraction = Fraction(1)) -> Chain:
    """In a unit that measures every run, and `distance` too."""
    denominators = {each.run.denominator for state in process.states for each in state.outcomes}
    scale = lcm(distance.denominator, *denominators)
    carried = process.hold if process.yesterday is not None else 0

    alike: dict[object, list[Kind]] = {}
    for index, (chance, outcomes) in enumerate(process.states):
        if chance > 0:
            kind = Kind(chance, chance * (1 - carried), *_tally(outcomes, scale), {index: 1.0})
            # If no state ever holds, a day tells nothing of the next, so one kind will do.
            key = (*kind.runs.items(), None, *kind.losses.items()) if process.hold else None
            alike.setdefault(key, []).append(kind)
    kinds = [_merged(group) for group in alike.values()]

    if process.yesterday is not None and carried:
        runs, losses = _tally(process.states[process.yesterday].outcomes, scale)
        kinds.append(Kind(0, carried, runs, losses, {process.yesterday: 1.0}))
    return Chain(kinds, process.hold if len(kinds) > 1 else 0, Fraction(1, scale))


def with_fewer_kinds(chain: Chain, variance: float, echoes: float) -> Chain:
    """Merge the kinds whose mean runs are nearest, until a day has lost this much variance.

    Every run keeps its chance. All that is lost is a little of what today tells of tomorrow.
    """
    apart = [kind for kind in chain.kinds if kind.losses or not kind.fresh_chance]
    plain = [kind for kind in chain.kinds if kind.fresh_chance and not kind.losses]
    groups = sorted(
        (_Group(kind.mean_run, kind.fresh_chance, [kind]) for kind in plain),
        key=lambda group: group.mean_run,
    )
    while len(groups) > 1:
        costs = list(map(_Group.variance_lost, groups, groups[1:]))
        variance -= min(costs) * echoes
        if variance < 0:
            break
        at = costs.index(min(costs))
        groups[at : at + 2] = [groups[at].joined(groups[at + 1])]
    return chain._replace(kinds=[_merged(group.kinds) for group in groups] + apart)


class _Group(NamedTuple):
    mean_run: float
    chance: float
    kinds: list[Kind]

    def variance_lost(self, other: "_Group") -> float:
        weight = self.chance * other.chance / (self.chance + other.chance)
        return weight * (self.mean_run - other.mean_run) ** 2

    def joined(self, other: "_Group") -> "_Group":
        chance = self.chance + other.chance
        mean_run = (self.mean_run * self.chance + other.mean_run * other.chance) / chance
        return _Group(mean_run, chance, self.kinds + other.kinds)


def _tally(outcomes: Iterable[Outcome], scale: int) -> tuple[dict[int, float], dict[int, float]]:
    runs: dict[int, float] = {}
    losses: dict[int, float] = {}
    for run, chance, lost_days in outcomes:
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
