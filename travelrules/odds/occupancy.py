"""Occupation times: the expected number of days of each kind, from the Markov chain alone.

A walk counts these as it goes. This module serves when there is no walk: the finish is out of
reach, or `spectral` found the time.
"""

from operator import mul

from travelrules.odds.chain import Chain
from travelrules.odds.distribution import Distribution
from travelrules.odds.process import TENTHS
from travelrules.odds.tolerance import NEGLIGIBLE

STATIONARY = NEGLIGIBLE / 1000
"""A daily change this small stays negligible if it goes on for a thousand days."""


def days_by_kind(chain: Chain, days: float) -> list[float]:
    """Among so many days. The chain is stepped until it is stationary, and the rest multiplied."""
    kinds, hold, longest_loss = chain.kinds, chain.hold, chain.longest_loss
    no_loss = [kind.no_loss_chance for kind in kinds]
    today = [kind.first_day_chance for kind in kinds]
    idle = [0.0] * (longest_loss + 1)
    counted = [0.0] * len(kinds)
    quiet_days = 0
    while days > 0:
        # A quiet spell proves nothing while those who lost days may still come back.
        like_today = days if quiet_days > longest_loss else min(1, days)
        counted = [past + like_today * each for past, each in zip(counted, today, strict=True)]
        days -= like_today

        for kind, each in zip(kinds, today, strict=True):
            for lost, chance in kind.losses.items():
                idle[lost] += each * chance
        dusk = [each * kept for each, kept in zip(today, no_loss, strict=True)]
        to_draw = (1 - hold) * sum(dusk) + idle.pop(0)
        idle.append(0)
        dawn = [hold * each + to_draw * k.fresh_chance for each, k in zip(dusk, kinds, strict=True)]
        change = sum([abs(new - old) for new, old in zip(dawn, today, strict=True)])
        today, quiet_days = dawn, quiet_days + 1 if change < STATIONARY else 0
    return counted


def days_until(chain: Chain, distance: float, tenths: Distribution, last_day: int) -> list[float]:
    """Among the days that are begun before the first passage of `distance`, at these times."""
    if not tenths.complete:
        days = range(last_day)
        return days_by_kind(chain, sum(1 - tenths.chance_by(day * TENTHS) for day in days))
    # Count whole spells, each from a fresh draw to the next, and then take off what the last would
    # have had left. By Wald's identity, what remains must run the distance and the overshoot.
    kinds, hold = chain.kinds, chain.hold
    spell_days = [1 / (1 - chain.stays(kind)) for kind in kinds]
    per_draw = [kind.fresh_chance * days for kind, days in zip(kinds, spell_days, strict=True)]
    mean_runs = [kind.mean_run for kind in kinds]
    run_per_draw = sum(map(mul, per_draw, mean_runs))
    # The last day is size-biased: each run is last in proportion to the distance that it covers.
    first_less_left = [
        days * (kind.first_day_chance - hold * drawn * kind.mean_run / run_per_draw)
        for kind, days, drawn in zip(kinds, spell_days, per_draw, strict=True)
    ]
    squares = [sum(run * run * chance for run, chance in kind.runs.items()) for kind in kinds]
    overshoot = sum(map(mul, per_draw, squares)) / run_per_draw / 2
    draws = (distance + overshoot - sum(map(mul, first_less_left, mean_runs))) / run_per_draw
    return [draws * drawn + ends for drawn, ends in zip(per_draw, first_less_left, strict=True)]
