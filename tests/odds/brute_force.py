"""The same questions, answered by listing every total. Nothing here comes from the engine."""

from collections import defaultdict
from fractions import Fraction
from math import ceil

FRESH = "fresh"


def _todays_states(process, yesterday):
    hold = 0 if yesterday == FRESH else process.hold
    for index, state in enumerate(process.states):
        chance = (1 - hold) * state.fresh_chance + (hold if index == yesterday else 0)
        if chance:
            yield index, chance


def _live(process, days, distance):
    """Returns the arrivals by tenth, the days in each state, and the totals still under way."""
    arrivals = defaultdict(float)
    days_in_state = [0.0] * len(process.states)
    start = FRESH if process.yesterday is None else process.yesterday
    # Keyed by the distance run, yesterday's state, and the days still to lose.
    ways = {(Fraction(0), start, 0): 1.0}
    for day in range(days):
        after = defaultdict(float)
        for (total, yesterday, idle), chance in ways.items():
            if idle:
                after[total, FRESH, idle - 1] += chance
                continue
            for index, state_chance in _todays_states(process, yesterday):
                days_in_state[index] += chance * state_chance
                for run, run_chance, lost_days in process.states[index].outcomes:
                    share = chance * state_chance * run_chance
                    if lost_days:
                        after[total, FRESH, lost_days] += share
                    elif distance is not None and total + run >= distance:
                        arrivals[ceil(10 * (day + (distance - total) / run))] += share
                    else:
                        after[total + run, index, 0] += share
        ways = {way: chance for way, chance in after.items() if chance > 1e-12}
    totals = defaultdict(float)
    for (total, _, _), chance in ways.items():
        totals[total] += chance
    return arrivals, days_in_state, totals


def passage(distance, process, last_day):
    return _live(process, last_day, distance)[:2]


def distances(days, process):
    return _live(process, days, None)[2]


def exits(start, upper, rounds):
    positions, low, high = {start: 1.0}, [0.0], [0.0]
    for steps in rounds:
        for step in steps:
            after = defaultdict(float)
            for position, chance in positions.items():
                for outcome in step:
                    after[position + outcome.run] += chance * outcome.chance
            positions = after
        low.append(low[-1] + sum(p for at, p in positions.items() if at <= 0))
        high.append(high[-1] + sum(p for at, p in positions.items() if at > upper))
        positions = {at: p for at, p in positions.items() if 0 < at <= upper}
    return low[1:], high[1:], sum(positions.values())


def added(first, second):
    sums = defaultdict(float)
    for one, chance in first.items():
        for other, other_chance in second.items():
            sums[one + other] += chance * other_chance
    return sums


def quantile(chances, share):
    running = 0
    for value in sorted(chances):
        running += chances[value]
        if running >= share - 1e-9:
            return value
    return None
