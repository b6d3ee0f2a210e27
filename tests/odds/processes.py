"""Processes to ask about, and the gap between two answers."""

import random
from fractions import Fraction
from itertools import accumulate
from math import comb

from travelrules.odds.process import Increment, Process, State

ODD = Fraction(1, 10007)
"""Added to a run, this leaves no grid of a usable size that fits."""


def state(fresh_chance, chance_by_run, chance_by_lost_days=None):
    runs = [Increment(Fraction(run), chance) for run, chance in chance_by_run.items()]
    losses = [Increment(Fraction(0), p, days) for days, p in (chance_by_lost_days or {}).items()]
    return State(fresh_chance, (*runs, *losses))


def steady(chance_by_run, chance_by_lost_days=None):
    return Process((state(1, chance_by_run, chance_by_lost_days),))


def changeable(hold=0.5, yesterday=None):
    """Like weather: slow and fast states with bell-shaped runs, a still one and one with losses."""

    def bell(step, share=1):
        return {step * (2 + heads): share * comb(6, heads) / 64 for heads in range(7)}

    states = (
        state(0.04, {0: 1}),
        state(0.15, bell(2)),
        state(0.2, bell(5)),
        state(0.2, bell(7)),
        state(0.16, bell(8)),
        state(0.13, bell(11)),
        state(0.1, bell(13)),
        state(0.02, bell(17, share=0.5), {3: 0.3, 6: 0.2}),
    )
    return Process(states, hold, yesterday)


def shares(dice, count):
    weights = [dice.random() for _ in range(count)]
    return [weight / sum(weights) for weight in weights]


def small_process(seed):
    """A few states whose runs repeat, tie, lose days and fit no grid."""
    dice = random.Random(seed)

    def outcome(chance):
        if dice.random() < 0.15:
            return Increment(Fraction(0), chance, dice.randint(1, 3))
        return Increment(dice.randint(1, 9) + dice.choice([0, 0, 0, Fraction(1, 3), ODD]), chance)

    states = tuple(
        State(fresh_chance, tuple(map(outcome, shares(dice, dice.randint(1, 3)))))
        for fresh_chance in shares(dice, dice.randint(1, 3))
    )
    return Process(states, dice.choice([0, 0.5, 0.9, 1]), dice.choice([None, 0]))


def worst_gap(distribution, chance_by_value):
    """The most by which the two running totals differ."""
    values = range(max(chance_by_value, default=0) + 2)
    running = accumulate(chance_by_value.get(value, 0) for value in values)
    return max(abs(distribution.chance_by(value) - total) for value, total in enumerate(running))
