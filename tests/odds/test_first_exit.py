import random
from fractions import Fraction

import pytest

from tests.odds import brute_force
from tests.odds.processes import shares
from travelrules.odds.exits import first_exit
from travelrules.odds.process import Increment
from travelrules.odds.slow import finish

ODD_SPACING = Fraction(1234567, 10**6)


def step(spacing, chances):
    return tuple(Increment(Fraction(spacing) * at, chance) for at, chance in enumerate(chances, 1))


def assert_exits_match(start, upper, rounds, tolerance):
    start, upper = Fraction(start), Fraction(upper)
    low, high, remaining = finish(first_exit(start, upper, rounds))
    true_low, true_high, true_remaining = brute_force.exits(start, upper, rounds)
    assert low == pytest.approx(true_low, abs=tolerance)
    assert high == pytest.approx(true_high, abs=tolerance)
    assert remaining == pytest.approx(true_remaining, abs=tolerance)
    assert low[-1] + high[-1] + remaining == pytest.approx(1)


@pytest.mark.parametrize("seed", range(20))
def test_steps_on_a_grid_match_brute_force(seed):
    dice = random.Random(seed)
    away, closer, rested = (
        step(Fraction(sign * dice.randint(3, 5), 5), shares(dice, 4)) for sign in (1, -1, -1)
    )
    rounds = [(away, closer if hour % 24 < 12 else rested) for hour in range(dice.choice([5, 240]))]
    assert_exits_match(dice.randint(1, 10), 12, rounds, 1e-6)


@pytest.mark.parametrize(("spacing", "count"), [(ODD_SPACING, 12), (Fraction("1.000001"), 60)])
def test_steps_that_fit_no_grid_match_brute_force(spacing, count):
    rounds = [(step(1, [0.2, 0.3, 0.4, 0.1]), step(-spacing, [0.3, 0.3, 0.3, 0.1]))] * count
    assert_exits_match(4, 12, rounds, 1e-4)


def test_zero_leaves_low_but_the_upper_bound_stays():
    assert finish(first_exit(Fraction(2), Fraction(4), [(step(-1, [1]),)] * 2))[0] == (
        0,
        1,
    )
    assert finish(first_exit(Fraction(2), Fraction(4), [(step(1, [1]),)] * 3))[1] == (0, 0, 1)


def test_only_the_end_of_a_round_counts():
    there_and_back = (step(-9, [1]), step(9, [1]))
    assert finish(first_exit(Fraction(2), Fraction(4), [there_and_back])) == ((0,), (0,), 1)


def test_a_certain_result_is_exact_where_no_grid_fits():
    always_closer = (step(1, [0.5, 0.5]), step(-2 * ODD_SPACING, [0.3, 0.3, 0.4]))
    low, high, remaining = finish(first_exit(Fraction(90), Fraction(90), [always_closer] * 240))
    assert (low[0], low[-1], high[-1], remaining) == (0, 1, 0, 0)


def test_with_no_rounds_everyone_remains():
    assert finish(first_exit(Fraction(2), Fraction(4), [])) == ((), (), 1)
