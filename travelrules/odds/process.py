"""What is asked about: a run each day, left to chance, in a state that may last."""

from fractions import Fraction
from typing import NamedTuple

TENTHS = 10
"""Time is counted in tenths of a day."""
UNSEEN = 1e-10
"""An outcome this rare would not show in thousands of days."""


class Outcome(NamedTuple):
    run: Fraction
    chance: float
    lost_days: int = 0
    """Further days with no run, after which the state is drawn fresh. The run is then 0."""


class State(NamedTuple):
    fresh_chance: float
    outcomes: tuple[Outcome, ...]


class Process(NamedTuple):
    states: tuple[State, ...]
    hold: float = 0
    """The chance that a state holds at dawn. Otherwise it is drawn fresh."""
    yesterday: int | None = None
    """The index of a state that may hold into the first day."""
