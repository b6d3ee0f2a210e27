"""The engine's input: a Markov additive process, in steps of one day.

A Markov chain picks each day's state, and the state gives the distribution of that day's run, which
is added to a total. The chain has one special form, which the walk relies on: each day the state is
either kept, with the chance `hold`, or drawn fresh without regard to the past. A fresh draw may
give the same state again.

Callers build a `Process`. The engine computes with a `Chain`, which is the same process with its
runs in whole numbers, and with identical states lumped together as one `Kind`. Both are exact.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from travelrules.odds.tolerance import UNSEEN


class Increment(NamedTuple):
    """One outcome of a day: the run that it adds to the total, and its chance."""

    run: Fraction
    chance: float
    lost_days: int = 0
    """If n > 0, this day and n more add nothing, and the next state is drawn fresh. `exits` has
    no days, and ignores it."""


class State(NamedTuple):
    """A state of the Markov chain: its chance in a fresh draw, and the outcomes of a day in it."""

    fresh_chance: float
    increments: tuple[Increment, ...]


class Process(NamedTuple):
    """The states of a Markov additive process, and the chance that a state holds for a day more."""

    states: tuple[State, ...]
    hold: float = 0
    yesterday: int | None = None
    """The index of a state that may hold into the first day. Otherwise that day's is fresh."""


class Kind(NamedTuple):
    """A kind of day: one state of a process, or several that behave identically."""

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


class Chain(NamedTuple):
    """A process whose runs are whole numbers and whose states are lumped into kinds."""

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
    def passes(self) -> int:
        """The approximate number of operations that one day of a walk does on each cell."""
        return sum(2 * len(kind.runs) + len(kind.losses) + 8 for kind in self.kinds)


def chain_of(process: Process, distance: Fraction = Fraction(1)) -> Chain:
    """Convert a process to a chain, in a unit that divides `distance` and every run."""
    denominators = {each.run.denominator for state in process.states for each in state.increments}
    scale = lcm(distance.denominator, *denominators)
    carried = process.hold if process.yesterday is not None else 0

    alike: dict[object, list[Kind]] = {}
    for index, (chance, increments) in enumerate(process.states):
        if chance > 0:
            kind = Kind(chance, chance * (1 - carried), *tally(increments, scale), {index: 1.0})
            # If no state ever holds, a day tells nothing of the next, so one kind will do.
            key = (*kind.runs.items(), None, *kind.losses.items()) if process.hold else None
            alike.setdefault(key, []).append(kind)
    kinds = [_lumped(group) for group in alike.values()]

    if process.yesterday is not None and carried:
        runs, losses = tally(process.states[process.yesterday].increments, scale)
        kinds.append(Kind(0, carried, runs, losses, {process.yesterday: 1.0}))
    return Chain(kinds, process.hold if len(kinds) > 1 else 0, Fraction(1, scale))


def tally(increments: Iterable[Increment], scale: int) -> tuple[dict[int, float], dict[int, float]]:
    """Add up the chance of each run, times `scale`, and the chance of each number of lost days."""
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


def _lumped(group: Sequence[Kind]) -> Kind:
    """Mix kinds of one state each into a single kind, weighted by their fresh chances."""
    if len(group) == 1:
        return group[0]
    fresh_chance = sum(kind.fresh_chance for kind in group)
    lumped = Kind(fresh_chance, sum(kind.first_day_chance for kind in group), {}, {}, {})
    for kind in group:
        share = kind.fresh_chance / fresh_chance
        for run, chance in kind.runs.items():
            lumped.runs[run] = lumped.runs.get(run, 0) + share * chance
        for days, chance in kind.losses.items():
            lumped.losses[days] = lumped.losses.get(days, 0) + share * chance
        lumped.states.update(dict.fromkeys(kind.states, share))
    return lumped
