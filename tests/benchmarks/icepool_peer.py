"""A sailing leg's arrival odds in icepool, written for speed.

Distances are small integers on the exact grid, each wind has its own plain die, and arrivals are
read from cumulative counts. A Markov chain through `Die.map` is shorter to write, and far slower.
"""

from bisect import bisect_left
from fractions import Fraction
from math import ceil, gcd, lcm

import icepool

from travelrules.journeys.days import sea_day
from travelrules.journeys.passage import NEGLIGIBLE
from travelrules.journeys.weather import climate_winds

EXALTED_D10 = icepool.Die({0: 6, 1: 3, 2: 1})


def arrived_by_tenth(leg, book):
    winds = [(leg.wind, 1)] if leg.climate == "steady" else climate_winds(leg.climate, book)
    faces = [count for _, count in winds]
    successes = leg.pool @ EXALTED_D10
    miles = [
        {n: sea_day(leg.replace(wind=wind), n, book).miles for n in successes} for wind, _ in winds
    ]
    every_run = [run for runs in miles for run in runs.values()]
    scale = lcm(*(run.denominator for run in every_run))
    cell = Fraction(gcd(*(int(run * scale) for run in every_run)), scale)
    runs = [successes.map({n: int(run / cell) for n, run in each.items()}) for each in miles]
    goal = ceil(leg.distance / cell)
    needed = [
        [
            (
                float(run.probability(outcome)),
                [ceil(leg.distance / cell - Fraction(outcome * k, 10)) for k in range(1, 11)],
            )
            for outcome in run
        ]
        for run in runs
    ]

    # The distance run so far, given each wind today.
    covered = [icepool.Die([0])] * len(winds)
    arrived = [0.0]
    while arrived[-1] < 1 - NEGLIGIBLE:
        today = [0.0] * 10
        for die, outcomes, count in zip(covered, needed, faces, strict=True):
            top, denominator = die.max_outcome(), die.denominator()
            if top < outcomes[-1][1][-1]:
                continue
            at_least = die.quantities(">=")
            for chance, marks in outcomes:
                share = chance * count / sum(faces)
                for tenth, mark in enumerate(marks):
                    if mark <= top:
                        today[tenth] += share * (
                            at_least[bisect_left(die.outcomes(), mark)] / denominator
                        )
        arrived += today
        covered = [
            (die + run).clip(max_outcome=goal) for die, run in zip(covered, runs, strict=True)
        ]
        if len(winds) > 1:
            changed = icepool.Die(covered, times=faces)
            covered = [icepool.Die([die, changed]) for die in covered]
    return arrived[1:]
