"""The question's input: a Markov additive process, in steps of one day.

A Markov chain picks each day's state, and the state gives the chances of that day's run, which is
added to a total. The chain has one special form, which every method here relies on: at each dawn
the state is either kept, with the chance `hold`, or drawn fresh without regard to the past. A
fresh draw may give the same state again.
"""

from fractions import Fraction
from typing import NamedTuple

TENTHS = 10
"""Time is counted in tenths of a day."""


class Increment(NamedTuple):
    """One thing that a day may add to the total."""

    run: Fraction
    chance: float
    lost_days: int = 0
    """If n > 0, today's run and n more days are lost, and the next state is drawn fresh. `exits`
    has no days, and ignores it."""


class State(NamedTuple):
    fresh_chance: float
    increments: tuple[Increment, ...]


class Process(NamedTuple):
    states: tuple[State, ...]
    hold: float = 0
    yesterday: int | None = None
    """The index of a state that may hold into the first day. Otherwise that day's is fresh."""
