import doctest
import random
from fractions import Fraction
from functools import cache, reduce

import pytest

import travelrules.odds
from tests.odds import brute_force
from tests.odds.processes import ODD, changeable, small_process, state, steady, worst_gap
from travelrules.odds import passage
from travelrules.odds.distribution import NEVER, Distribution
from travelrules.odds.methods import choose_method
from travelrules.odds.moments import most_days
from travelrules.odds.passage import time_to_cover
from travelrules.odds.process import Process
from travelrules.odds.slow import finish

LAST_DAY = 4250
SLOW_OR_FAST = Process(
    (state(0.5, {1: 0.3, 8: 0.4, 18: 0.3}), state(0.5, {31: 0.5, 47: 0.48}, {3: 0.02})), hold=0.5
)

# For each method, a distance and a process that should be given to it.
PASSAGES = {
    "exact": ("exact", 410, steady({7: 0.2, 12: 0.5, 22: 0.3})),
    "exact, off a common multiple": ("exact", 301, steady({10 + ODD: 0.5, 20 + ODD: 0.5})),
    "exact, with lost days": ("exact", 100, steady({9: 0.4, 12: 0.5}, {3: 0.1})),
    "exact, for 200 days": ("exact", 2003, steady({10: 0.98, 7: 0.015, 3: 0.005})),
    "coarse": ("smooth", 500, changeable()),
    "coarse, after a fast day": ("smooth", 600, changeable(yesterday=6)),
    "coarse, for 80 days": ("smooth", 1900, SLOW_OR_FAST),
    "atoms that tie": ("fine", 200, steady({10: 0.7, 20: 0.2, 13 + ODD: 0.1})),
    "atoms that just miss": ("fine", 200, steady({10: 0.5, 10 - ODD: 0.3, 20: 0.2})),
    "atoms with lost days": ("fine", 90, steady({10: 0.6, 17 + ODD: 0.3}, {2: 0.1})),
}


def time_for(distance, process, last_day=LAST_DAY, use="alone"):
    return finish(time_to_cover(Fraction(distance), process, last_day=last_day, use=use))


@cache
def by_brute_force(distance, process):
    return brute_force.passage(Fraction(distance), process, LAST_DAY)


def test_the_worked_example_is_right():
    results = doctest.testmod(travelrules.odds)
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("seed", range(60))
def test_small_processes_match_brute_force(seed):
    process, distance = small_process(seed), Fraction(random.Random(seed).randint(1, 30))
    arrivals, days_in_state = brute_force.passage(distance, process, 9)
    answer = time_for(distance, process, last_day=9)
    assert worst_gap(answer.tenths, arrivals) < 0.002
    assert answer.days_in_state == pytest.approx(days_in_state, abs=0.005)


@pytest.mark.parametrize("name", PASSAGES)
def test_each_method_matches_brute_force(name, monkeypatch):
    method, distance, process = PASSAGES[name]
    used = []
    monkeypatch.setattr(
        passage, "choose_method", lambda *a: used.append(choose_method(*a)) or used[-1]
    )
    tenths, days_in_state, is_rough = time_for(distance, process)
    assert [each.name for each in used] == [method]
    assert not is_rough

    arrivals, true_days_in_state = by_brute_force(distance, process)
    assert worst_gap(tenths, arrivals) < (1e-5 if method == "exact" else 0.002)
    assert tenths.mean == pytest.approx(brute_force.mean(arrivals), abs=0.1)
    assert abs(tenths.quantile(0.5) - brute_force.quantile(arrivals, 0.5)) <= 1
    assert days_in_state == pytest.approx(true_days_in_state, rel=0.01, abs=0.005)


@pytest.mark.parametrize(
    ("distance", "process"),
    [
        (350, changeable()),
        (200, steady({10: 0.7, 20: 0.2, 13 + ODD: 0.1})),
        (120, steady({10: 0.6, 17 + ODD: 0.3}, {2: 0.1})),
        # One time has nearly all the chance, so errors in it add up fifty times over.
        (30, steady({10: 0.999, 17 + ODD: 0.0005}, {2: 0.0005})),
    ],
)
def test_fifty_repeats_add_up_within_the_promise(distance, process):
    truth = brute_force.repeated(by_brute_force(distance, process)[0], 50)
    total = reduce(Distribution.plus, [time_for(distance, process, use="summed").tenths] * 50)
    assert worst_gap(total, truth) < 0.002
    assert total.mean == pytest.approx(brute_force.mean(truth), abs=0.5)


@pytest.mark.parametrize(
    ("distance", "tenths"), [(0, 0), (ODD, 1), (30, 30), (30 + ODD, 31), (25, 25), (42500, 42500)]
)
def test_a_tie_arrives_and_the_rest_rounds_up(distance, tenths):
    assert time_for(distance, steady({10: 1})).tenths == Distribution.certain(tenths)


def test_the_last_day_followed_cuts_the_answer_short():
    whole, cut = (time_for(2600, changeable(), last_day).tenths for last_day in (LAST_DAY, 80))
    assert 0.1 < cut.total < 0.9
    assert cut.total == cut.chance_by(800) == pytest.approx(whole.chance_by(800), abs=0.002)


@pytest.mark.parametrize("distance", [300_000, 10**6])
def test_a_distance_out_of_reach_takes_no_steps(distance):
    with pytest.raises(StopIteration) as done:
        next(time_to_cover(Fraction(distance), changeable(), last_day=LAST_DAY))
    assert done.value.value.tenths == NEVER


@pytest.mark.parametrize(
    ("chance", "lost_days", "distance"), [(0.01, 10_000, 90), (0.01, 1000, 300), (0.03, 365, 150)]
)
def test_whoever_escapes_a_long_loss_is_still_in_reach(chance, lost_days, distance):
    process = steady({1: 1 - chance}, {lost_days: chance})
    tenths = time_for(distance, process, last_day=distance).tenths
    assert tenths.total == pytest.approx((1 - chance) ** distance, abs=0.001)


def test_days_in_each_state_are_counted_when_nobody_arrives():
    process = Process((state(0.8, {1: 1}), state(0.2, {2: 0.5}, {4: 0.5})), 0.5, yesterday=1)
    _, days_in_state = brute_force.passage(Fraction(1000), process, 120)
    assert time_for(1000, process, last_day=120).days_in_state == pytest.approx(days_in_state)


def test_states_that_always_hold_match_brute_force_on_a_long_passage():
    stormy = state(0.3, {23: 0.5}, {3: 0.5})
    process = Process((state(0.1, {0: 1}), state(0.6, {5: 0.9, 3: 0.1}), stormy), hold=1)
    arrivals, days_in_state = brute_force.passage(Fraction(600), process, 200)
    answer = time_for(600, process, last_day=200)
    assert worst_gap(answer.tenths, arrivals) < 0.002
    assert answer.days_in_state == pytest.approx(days_in_state, rel=0.01)


@pytest.mark.parametrize("name", PASSAGES)
def test_next_to_nobody_takes_longer_than_the_most_days(name):
    _, distance, process = PASSAGES[name]
    bound = most_days(Fraction(distance), process, LAST_DAY)
    arrivals, _ = by_brute_force(distance, process)
    assert sum(chance for tenths, chance in arrivals.items() if tenths > bound * 10) < 1e-5


def test_only_yesterdays_state_may_move():
    process = Process((state(1, {0: 1}), state(0, {10: 1})), 0.5, yesterday=1)
    tenths = time_for(25, process).tenths
    assert (tenths.least, tenths.total) == (25, pytest.approx(1 / 8))


@pytest.mark.parametrize("name", PASSAGES)
def test_progress_only_rises(name):
    _, distance, process = PASSAGES[name]
    shares = list(time_to_cover(Fraction(distance), process, last_day=LAST_DAY))
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1
