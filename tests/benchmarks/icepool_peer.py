"""A sailing leg's arrival odds in icepool, under the same rules, written for speed.

Distances are small integers on the exact grid, each wind has its own plain die, and arrivals are
read from cumulative counts. A Markov chain through `Die.map` is shorter to write, and far slower.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from fractions import Fraction
from math import ceil, gcd, lcm

import icepool

from travelrules.journeys.day import Rolls
from travelrules.odds.tolerance import NEGLIGIBLE
from travelrules.rules.dice import Roll

EXALTED_D10 = icepool.Die({0: 6, 1: 3, 2: 1})


def in_whole_parts(chances):
    """Convert chances to whole counts, and return those with their denominator."""
    exact = [Fraction(chance).limit_denominator(1000) for chance in chances]
    parts = lcm(*(chance.denominator for chance in exact))
    return [int(chance * parts) for chance in exact], parts


def arrived_by_tenth(leg, book):
    fresh, hold = leg.way.weather.forecast(book)
    faces, wind_parts = in_whole_parts(fresh.values())
    [held], hold_parts = in_whole_parts([hold])
    successes = leg.way.sailing.captain.pool @ EXALTED_D10
    days = [
        {n: leg.way.day(wind, Rolls(Roll((), n, botch=False)), book) for n in successes}
        for wind in fresh
    ]
    every_run = [day.run for by_roll in days for day in by_roll.values()]
    scale = lcm(*(run.denominator for run in every_run))
    cell = Fraction(gcd(*(int(run * scale) for run in every_run)), scale)
    length = leg.length / cell

    runs, losses = [], []
    for by_roll in days:
        run, lost = Counter(), Counter()
        for n, count in successes.items():
            day = by_roll[n]
            if day.lost_days:
                lost[day.lost_days] += count
            else:
                run[int(day.run / cell)] += count
        runs.append(icepool.Die(run))
        losses.append(lost)
    needed = [
        [
            (count, [ceil(length - Fraction(cells * tenth, 10)) for tenth in range(1, 11)])
            for cells, count in run.items()
        ]
        for run in runs
    ]

    # For each wind today, the ways of having run each distance, out of `all_ways`.
    covered = [icepool.Die({0: count}) for count in faces]
    all_ways = wind_parts
    # By the day on which they go on: dice of those who lost days, and what each is out of.
    returning = defaultdict(list)
    arrived = [0.0]
    while arrived[-1] < 1 - NEGLIGIBLE / 2:
        today = len(arrived) // 10
        all_ways *= successes.denominator()
        by_tenth = [0] * 10
        for die, outcomes, lost in zip(covered, needed, losses, strict=True):
            for lost_days, count in lost.items():
                returning[today + lost_days].append((die, count, all_ways))
            if die.is_empty() or (top := die.max_outcome()) < min(m[-1] for _, m in outcomes):
                continue
            at_least = die.quantities(">=")
            for count, marks in outcomes:
                for tenth, mark in enumerate(marks):
                    if mark <= top:
                        by_tenth[tenth] += count * at_least[bisect_left(die.outcomes(), mark)]
        arrived += [arrived[-1] + ways / all_ways for ways in by_tenth]

        covered = [
            (die + run).truncate(max_outcome=ceil(length) - 1) if len(die) else die
            for die, run in zip(covered, runs, strict=True)
        ]
        if len(covered) > 1:
            to_draw = Counter()
            back = [
                (die, count * hold_parts * (all_ways // out_of))
                for die, count, out_of in returning.pop(today, [])
            ]
            for die, times in [(die, hold_parts - held) for die in covered] + back:
                for distance, ways in die.items():
                    to_draw[distance] += ways * times
            covered = [
                icepool.Die(
                    {
                        distance: ways * count + die.quantity(distance) * held * wind_parts
                        for distance, ways in to_draw.items()
                    }
                )
                for die, count in zip(covered, faces, strict=True)
            ]
            all_ways *= hold_parts * wind_parts
    return arrived[1:]
