"""Rough figures for a chain. They choose the method, and are no part of an answer."""

from math import inf, sqrt
from typing import NamedTuple

from travelrules.odds.chain import Chain

TAIL_DEVIATIONS = 6
"""Further from the mean than this, chances are too faint to carry."""
LONGEST_SPELL = 20
"""Times the usual number of days for which a state holds."""
USUAL_ECHOES = 2
"""Those of a state that holds half the time."""


class Pace(NamedTuple):
    fresh_runs: dict[int, float]
    """The chance of each run on a day that is drawn fresh."""
    mean: float
    """Of a day's run, lost days included."""
    days: float
    """About how many the distance takes, or the most that are followed."""
    echoes: float
    """A state that holds repeats its luck: one day's counts on this many other days."""
    deviation: float
    """The distance run in n days varies by about this times the square root of n."""
    grain: float
    """The scale of the detail that a grid must keep: `deviation`, without its slowest causes."""
    days_followed: float
    """About how many pass before next to no chance is left."""
    window: float
    """The stretch of distance over which the chances are spread at one time."""

    @property
    def likeliest_run(self) -> int:
        """Other than standing still."""
        return max(self.fresh_runs, key=lambda run: self.fresh_runs[run] if run else 0)


def pace_of(chain: Chain, distance: int, last_day: int) -> Pace:
    fresh_runs: dict[int, float] = {}
    lost_days = lost_days_squared = 0.0
    for kind in chain.kinds:
        for run, chance in kind.runs.items():
            # More than the distance is never run, and would make the pace look wilder than it is.
            capped = run if run < distance else distance
            fresh_runs[capped] = fresh_runs.get(capped, 0) + kind.fresh_chance * chance
        for lost, chance in kind.losses.items():
            fresh_runs[0] = fresh_runs.get(0, 0) + kind.fresh_chance * chance
            lost_days += kind.fresh_chance * chance * lost
            lost_days_squared += kind.fresh_chance * chance * lost * (lost + 2)

    drawn_mean = sum([run * chance for run, chance in fresh_runs.items()])
    mean = drawn_mean / (1 + lost_days)
    days = min(last_day, distance / mean + 1) if mean else last_day
    echoes = min(days - 1, 2 * chain.hold / (1 - chain.hold) if chain.hold < 1 else inf)

    daily = sum([(run - drawn_mean) ** 2 * chance for run, chance in fresh_runs.items()])
    between_kinds = sum(
        (min(distance, kind.mean_run) - drawn_mean) ** 2 * kind.fresh_chance for kind in chain.kinds
    )
    from_losses = lost_days_squared * mean**2
    deviation = sqrt((daily + echoes * between_kinds + from_losses) / (1 + lost_days))
    grain = sqrt((daily + min(echoes, USUAL_ECHOES) * between_kinds) / (1 + lost_days))

    tail = TAIL_DEVIATIONS * deviation * sqrt(days) + mean * chain.longest_loss
    late_days = tail / mean + 10 * (deviation / mean) ** 2 if mean else last_day
    days_followed = min(last_day, days + late_days)
    window = min(distance, 2 * tail + chain.longest_run)
    return Pace(fresh_runs, mean, days, echoes, deviation, grain, days_followed, window)


def work_on(chain: Chain, pace: Pace, cell: float) -> float:
    """About how many operations on cells a walk would take. Each is a few nanoseconds."""
    passes = sum(2 * len(kind.runs) + len(kind.losses) + 8 for kind in chain.kinds)
    return pace.days_followed * pace.window / cell * passes


def is_out_of_reach(chain: Chain, distance: int, pace: Pace, last_day: int) -> bool:
    """Whether there is no chance worth following of covering the distance in time."""
    if chain.longest_run * last_day < distance:
        return True
    lucky = pace.mean * last_day + (TAIL_DEVIATIONS + 1) * pace.deviation * sqrt(last_day)
    # The longest run might also be made for as long as a state can hold.
    longest_spell = LONGEST_SPELL / (1 - chain.hold) if chain.hold < 1 else inf
    return lucky + longest_spell * chain.longest_run < distance
