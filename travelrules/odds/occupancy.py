"""Occupation times: the expected number of days of each kind, from the Markov chain alone.

A walk counts these as it goes. This module serves when there is no walk: the finish is out of
reach, or `spectral` found the time.
"""

from travelrules.odds.chain import Chain
from travelrules.odds.distribution import Distribution
from travelrules.odds.process import TENTHS
from travelrules.odds.tolerance import NEGLIGIBLE

STATIONARY = NEGLIGIBLE / 1000
"""A daily change this small stays negligible if it goes on for a thousand days."""


def days_by_kind(chain: Chain, days: float) -> list[float]:
    """Among so many days. The chain is stepped until it is stationary, and the rest multiplied."""
    kinds, hold, longest_loss = chain.kinds, chain.hold, chain.longest_loss
    no_loss = [1 - sum(kind.losses.values()) for kind in kinds]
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
    if tenths.mean is None:
        days = range(last_day)
        return days_by_kind(chain, sum(1 - tenths.chance_by(day * TENTHS) for day in days))
    counts = days_by_kind(chain, tenths.mean / TENTHS + 0.5)

    # The last day is size-biased: a kind is last in proportion to the distance that it covers, not
    # to its days. Arriving cuts short the spell for which that kind would have gone on holding.
    kinds, hold, all_days = chain.kinds, chain.hold, sum(counts)
    runs = [each * kind.mean_run for each, kind in zip(counts, kinds, strict=True)]
    cut_short = [
        run / sum(runs) * hold / (1 - hold * sum(kind.runs.values()))
        for run, kind in zip(runs, kinds, strict=True)
    ]
    # By renewal theory, the last run passes the finish by E[run²] / 2 E[run] on average.
    overshoot = sum(
        each * chance * run * run
        for each, kind in zip(counts, kinds, strict=True)
        for run, chance in kind.runs.items()
    ) / (2 * sum(runs))
    counts = [
        each * (1 + sum(cut_short) / all_days) - cut
        for each, cut in zip(counts, cut_short, strict=True)
    ]
    # Wald's identity fixes their number: their runs add up to the distance and the overshoot.
    total_run = sum(each * kind.mean_run for each, kind in zip(counts, kinds, strict=True))
    return [each * (distance + overshoot) / total_run for each in counts]
