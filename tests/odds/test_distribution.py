import random

import pytest

from tests.odds import brute_force
from tests.odds.processes import shares, worst_gap
from travelrules.odds.distribution import NEVER, Distribution

DIE = Distribution.of(1, [1 / 6] * 6)


def random_chances(dice, total):
    chances = [total * share for share in shares(dice, dice.randint(1, 40))]
    return dict(enumerate(chances, dice.randint(0, 30)))


def distribution(chances):
    return Distribution.of(min(chances), chances.values())


def test_a_die_answers_the_usual_questions():
    assert (DIE.least, DIE.total) == (1, 1)
    assert DIE.mean == pytest.approx(3.5)
    assert [DIE.quantile(share) for share in (0, 0.1, 0.5, 0.51, 1)] == [1, 1, 3, 4, 6]
    assert DIE.chance_by(2) == pytest.approx(1 / 3)


def test_chances_outside_the_range_are_exactly_none_and_all():
    hair_short = Distribution.of(5, [0, 0.3, 0.699999, 0])
    assert hair_short.least == 6
    assert [hair_short.chance_by(value) for value in (-9, 5, 7, 99)] == [0, 0, 1, 1]


def test_what_lies_beyond_has_no_quantile_or_mean():
    low_half = DIE.up_to(3)
    assert low_half.total == low_half.chance_by(99) == pytest.approx(0.5)
    assert low_half.mean is None
    assert (low_half.quantile(0.5), low_half.quantile(0.6)) == (3, None)


def test_never_stays_never():
    assert (NEVER.total, NEVER.quantile(0.1)) == (0, None)
    assert NEVER.chance_by(99) == NEVER.chance_before(DIE) == 0
    assert DIE.up_to(0) == DIE.plus(NEVER) == NEVER.plus(DIE) == NEVER.shifted(3) == NEVER
    assert DIE.chance_before(NEVER) == 1


def test_adding_a_certain_value_is_a_shift():
    assert DIE.plus(Distribution.certain(-4)) == DIE.shifted(-4) == Distribution.of(-3, [1 / 6] * 6)


def test_a_tie_is_not_before():
    assert DIE.chance_before(DIE) == pytest.approx(15 / 36)
    assert DIE.chance_before(Distribution.certain(1)) == 0
    assert DIE.chance_before(Distribution.certain(7)) == 1


@pytest.mark.parametrize("seed", range(12))
def test_sums_and_races_match_brute_force(seed):
    dice = random.Random(seed)
    ours, theirs = (random_chances(dice, dice.choice([1, 0.7])) for _ in range(2))
    both = distribution(ours).plus(distribution(theirs))
    assert worst_gap(both, brute_force.added(ours, theirs)) < 1e-7

    beaten = sum(p * q for mine, p in ours.items() for hers, q in theirs.items() if hers <= mine)
    first = distribution(ours).chance_before(distribution(theirs))
    assert first == pytest.approx(sum(ours.values()) - beaten)


def test_widely_spread_values_are_added_within_the_promise():
    dice = random.Random(1)
    wide = dict(enumerate(shares(dice, 3000), 500))
    narrow = dict(enumerate(shares(dice, 60), 40))
    both, truth = distribution(wide).plus(distribution(narrow)), brute_force.added(wide, narrow)
    assert worst_gap(both, truth) < 1e-4
    assert both.mean == pytest.approx(brute_force.mean(truth))


def test_a_sum_of_long_tails_keeps_its_peaks_exact():
    """Each has two peaks, far apart, on a plain of 20,000 values."""
    chances = [0.2 / 20_000] * 20_000
    chances[0], chances[15_000] = 0.5, 0.3
    each = Distribution.of(7, chances)
    total = each.plus(each)
    assert (total.least, total.total) == (14, pytest.approx(each.total**2))
    for at, peak in (14, 0.25), (15_014, 0.3), (30_014, 0.09):
        assert total.chance_by(at) - total.chance_by(at - 1) == pytest.approx(peak, abs=1e-4)
    for value in range(0, 40_100, 997):
        truth = sum(p * each.chance_by(value - at) for at, p in enumerate(chances, 7))
        assert total.chance_by(value) == pytest.approx(truth, abs=1e-4)
