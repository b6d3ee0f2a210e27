"""Rough figures for a chain. They choose the method, and never appear in an answer."""

from math import sqrt
from typing import NamedTuple

from travelrules.odds.chain import Chain

TAIL_DEVIATIONS = 6
"""Further from the mean than this, chances are too faint to carry."""


class Pace(NamedTuple):
    days: float
    """About how many the distance takes, or the most that are followed."""
    days_followed: float
    """About how many pass before next to no chance is left."""
    mean: float
    """Of a day's run, lost days included."""
    deviation: float
    """The distance run in `days` days varies by about this times `sqrt(days)`."""
    window: float
    """The stretch of distance over which the chances are spread at one time."""
    fresh_runs: dict[int, float]
    """The chance of each run on a day that is drawn fresh."""


def pace_of(chain: Chain, distance: int, last_day: int) -> Pace:
    fresh_runs: dict[int, float] = {}
    state_means = []
    lost_days = 0.0
    for kind in chain.kinds:
        state_mean = 0.0
        for run, chance in kind.runs.items():
            # Any more than the distance is never run, and would make the pace look wilder.
            capped = run if run < distance else distance
            fresh_runs[capped] = fresh_runs.get(capped, 0) + kind.fresh_chance * chance
            state_mean += capped * chance
        for lost, chance in kind.losses.items():
            fresh_runs[0] = fresh_runs.get(0, 0) + kind.fresh_chance * chance
            lost_days += kind.fresh_chance * chance * lost
        state_means.append((state_mean, kind.fresh_chance))

    drawn_mean = sum(run * chance for run, chance in fresh_runs.items())
    mean = drawn_mean / (1 + lost_days)
    days = min(last_day, distance / mean + 1) if mean else last_day

    # A state that holds repeats its luck, so what lies between states counts for extra days.
    echoes = min(days - 1, 2 * chain.hold / (1 - chain.hold)) if chain.hold < 1 else days - 1
    within_a_day = sum((run - drawn_mean) ** 2 * chance for run, chance in fresh_runs.items())
    between_states = sum((each - drawn_mean) ** 2 * chance for each, chance in state_means)
    deviation = sqrt((within_a_day + echoes * between_states) / (1 + lost_days))

    tail = TAIL_DEVIATIONS * deviation * sqrt(days) + mean * chain.longest_loss
    late_days = tail / mean + 10 * (deviation / mean) ** 2 if mean else last_day
    window = min(distance, 2 * tail + chain.longest_run)
    return Pace(days, min(last_day, days + late_days), mean, deviation, window, fresh_runs)
