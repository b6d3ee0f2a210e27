"""The same questions, answered by listing every total. Nothing here comes from the engine."""

from collections import defaultdict
from fractions import Fraction
from math import lcm

FRESH = "fresh"
UNLIKELY = 1e-10


def _live(process, days, distance):
    """Returns the arrivals by tenth, the days in each state, and the totals still under way."""
    # Whole numbers add many times faster than fractions.
    runs = [outcome.run for state in process.states for outcome in state.increments]
    scale = lcm(*(Fraction(length).denominator for length in [distance or 1, *runs]))
    goal = int(distance * scale) if distance else float("inf")
    outcomes = [
        [(int(run * scale), chance, lost_days) for run, chance, lost_days in state.increments]
        for state in process.states
    ]

    arrivals = defaultdict(float)
    days_in_state = [0.0] * len(process.states)
    # Keyed by the distance run, yesterday's state, and the days still to lose.
    ways = {(0, FRESH if process.yesterday is None else process.yesterday, 0): 1.0}
    for day in range(days):
        today, after, to_draw = defaultdict(float), defaultdict(float), defaultdict(float)
        for (total, yesterday, idle), chance in ways.items():
            if idle:
                after[total, FRESH, idle - 1] += chance
            elif yesterday == FRESH:
                to_draw[total] += chance
            else:
                today[total, yesterday] += chance * process.hold
                to_draw[total] += chance * (1 - process.hold)
        for total, chance in to_draw.items():
            for index, state in enumerate(process.states):
                today[total, index] += chance * state.fresh_chance

        for (total, index), chance in today.items():
            days_in_state[index] += chance
            for run, run_chance, lost_days in outcomes[index]:
                if lost_days:
                    after[total, FRESH, lost_days] += chance * run_chance
                elif total + run < goal:
                    after[total + run, index, 0] += chance * run_chance
                else:
                    tenths_rounded_up = -(-10 * (goal - total) // run)
                    arrivals[10 * day + tenths_rounded_up] += chance * run_chance
        ways = {way: chance for way, chance in after.items() if chance > UNLIKELY}

    totals = defaultdict(float)
    for (total, _, _), chance in ways.items():
        totals[Fraction(total, scale)] += chance
    return arrivals, days_in_state, totals


def passage(distance, process, last_day):
    return _live(process, last_day, distance)[:2]


def distances(days, process):
    return _live(process, days, None)[2]


def exits(start, upper, rounds):
    runs = [outcome.run for steps in rounds for step in steps for outcome in step]
    scale = lcm(*(length.denominator for length in [start, upper, *runs]))
    top = int(upper * scale)
    positions, low, high = {int(start * scale): 1.0}, [0.0], [0.0]
    for steps in rounds:
        for step in steps:
            after = defaultdict(float)
            for outcome in step:
                change = int(outcome.run * scale)
                for position, chance in positions.items():
                    after[position + change] += chance * outcome.chance
            positions = after
        low.append(low[-1] + sum(p for at, p in positions.items() if at <= 0))
        high.append(high[-1] + sum(p for at, p in positions.items() if at > top))
        positions = {at: p for at, p in positions.items() if 0 < at <= top}
    return low[1:], high[1:], sum(positions.values())


def added(first, second):
    sums = defaultdict(float)
    for one, chance in first.items():
        for other, other_chance in second.items():
            sums[one + other] += chance * other_chance
    return {value: chance for value, chance in sums.items() if chance > UNLIKELY}


def repeated(chances, times):
    if times == 1:
        return chances
    half = repeated(chances, times // 2)
    doubled = added(half, half)
    return added(doubled, chances) if times % 2 else doubled


def mean(chances):
    return sum(value * chance for value, chance in chances.items()) / sum(chances.values())


def quantile(chances, share):
    running = 0
    for value in sorted(chances):
        running += chances[value]
        if running >= share - 1e-9:
            return value
    return None
