"""A `Process` made ready for sums: runs are whole numbers, and whatever is alike is merged."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from travelrules.odds.process import Outcome, Process

UNSEEN = 1e-10
"""An outcome this rare would not show in thousands of days."""


class Kind(NamedTuple):
    """A kind of day: one state, or several that can be treated as one."""

    fresh_chance: float
    first_day_chance: float
    runs: dict[int, float]
    losses: dict[int, float]
    """The chance of each number of lost days. With the runs' chances, these add up to 1."""
    states: dict[int, float]
    """The share of such days that belongs to each state of the process."""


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

    def by_state(self, days_by_kind: Iterable[float], states: int) -> tuple[float, ...]:
        days_by_state = [0.0] * states
        for kind, days in zip(self.kinds, days_by_kind, strict=True):
            for state, share in kind.states.items():
                days_by_state[state] += days * share
        return tuple(days_by_state)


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
        outcomes = process.states[process.yesterday].outcomes
        kinds.append(Kind(0, carried, *_tally(outcomes, scale), {process.yesterday: 1.0}))
    return Chain(kinds, process.hold if len(kinds) > 1 else 0, Fraction(1, scale))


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
        merged.states.update(dict.fromkeys(kind.states, share))
    return merged
