"""States that hold for weeks, or for ever, and passages of years, against brute force."""

import random
from fractions import Fraction

import pytest

from tests.odds import brute_force
from tests.odds.processes import ODD, shares, state, worst_gap
from travelrules.odds import TENTHS
from travelrules.odds.passage import time_to_cover
from travelrules.odds.process import Increment, Process, State
from travelrules.odds.slow import finish

DISTANCE, LAST_DAY = Fraction(150), 700


def moving(chance, *runs):
    return State(chance, tuple(Increment(Fraction(run), 1 / len(runs)) for run in runs))


def weather(hold):
    """A calm, eight speeds, and a state that soon ends in lost days."""
    speeds = [moving(0.1, run, run + 1, run + 3) for run in (1, 3, 5, 7, 9, 12, 15, 19)]
    losing = State(0.12, (Increment(Fraction(4), 0.6), Increment(Fraction(0), 0.4, 3)))
    return Process((moving(0.08, 0), *speeds, losing), hold)


@pytest.fixture(scope="module", params=[0.99, 1])
def case(request):
    process = weather(request.param)
    return process, *brute_force.passage(DISTANCE, process, LAST_DAY)


def test_a_long_hold_keeps_the_odds_and_the_days(case):
    process, arrivals, days_in_state = case
    passage = finish(time_to_cover(DISTANCE, process, last_day=LAST_DAY))
    assert worst_gap(passage.tenths, arrivals) < 0.002
    assert passage.days_in_state == pytest.approx(days_in_state, rel=0.02)


def lingering(drifts):
    """A wait and a slow drift, which a loss ends 1 day in 2,000. The drift takes 400 days."""
    slow = state(0.1, {0: 0.9995}, {2: 0.0005}), state(drifts, {3: 0.9995}, {2: 0.0005})
    return Process((state(0.9 - drifts, {300: 0.5, 400: 0.5}), *slow), hold=1)


@pytest.mark.parametrize("drifts", [0.08, 0.3])
def test_those_who_drift_all_the_way_arrive_together(drifts):
    arrivals, days_in_state = brute_force.passage(Fraction(1200), lingering(drifts), 450)
    passage = finish(time_to_cover(Fraction(1200), lingering(drifts), last_day=450))
    assert arrivals[400 * TENTHS] > 0.8 * drifts
    assert worst_gap(passage.tenths, arrivals) < 0.002
    assert passage.days_in_state == pytest.approx(days_in_state, rel=0.03)


def test_a_summed_time_keeps_its_mean(case):
    process, arrivals, _ = case
    tenths = finish(time_to_cover(DISTANCE, process, last_day=LAST_DAY, use="summed")).tenths
    found = dict(enumerate(tenths.chances, tenths.least))
    assert brute_force.mean(found) == pytest.approx(brute_force.mean(arrivals), rel=0.003)


@pytest.mark.parametrize("day", [10, 30, 60, 200])
def test_the_chance_by_the_last_day_is_kept_when_only_it_is_read(case, day):
    process, arrivals, _ = case
    tenths = finish(time_to_cover(DISTANCE, process, last_day=day)).tenths
    truth = sum(chance for tenth, chance in arrivals.items() if tenth <= day * TENTHS)
    assert tenths.chance_by(day * TENTHS) == pytest.approx(truth, abs=0.001)


def test_years_in_states_that_always_hold_are_rough_but_near():
    rare_loss = {1: 0.001}
    varying = state(0.5, {190 + ODD: 0.5, 211: 0.499}, rare_loss)
    process = Process((varying, state(0.5, {200: 0.999}, rare_loss)), hold=1)
    passage = finish(time_to_cover(Fraction(200_000), process, last_day=4000))
    assert passage.is_rough
    # The states make 200.3 and 199.8 a draw, and a draw takes 1.001 days.
    assert passage.tenths.mean / TENTHS == pytest.approx(200_000 / 199.85, rel=0.002)


@pytest.mark.parametrize("use", ["alone", "summed"])
@pytest.mark.parametrize("seed", range(20))
def test_a_time_keeps_the_tolerance_or_says_that_it_is_rough(seed, use):
    dice = random.Random(seed)
    runs = ({dice.randint(1, 9) + ODD: 0.8, dice.randint(1, 9): 0.2} for _ in range(3))
    process = Process(tuple(map(state, shares(dice, 3), runs)), dice.choice([0.8, 0.9, 0.99, 1]))
    passage = finish(time_to_cover(Fraction(40), process, last_day=LAST_DAY, use=use))
    arrivals, _ = brute_force.passage(Fraction(40), process, LAST_DAY)
    assert not passage.is_rough or process.hold > 0.8
    assert passage.is_rough or worst_gap(passage.tenths, arrivals) < 0.005
    assert passage.tenths.mean == pytest.approx(brute_force.mean(arrivals), rel=0.02)


def lumpy_process(dice):
    """Few runs, so totals tie, and peaks live on through losses and fresh draws."""

    def increment(chance):
        run, lost_days = dice.choice([0, 0, 1, 1, 2, 3, 7, 20]), dice.choice([0, 0, 0, 0, 1, 5])
        return Increment(Fraction(run), chance, lost_days)

    states = tuple(
        State(chance, tuple(map(increment, shares(dice, dice.randint(1, 3)))))
        for chance in shares(dice, dice.randint(1, 4))
    )
    return Process(states, dice.choice([0.95, 0.99, 0.999, 1]), dice.choice([None, 0]))


def test_peaks_live_through_losses_and_fresh_draws():
    for seed in range(150):
        dice = random.Random(seed)
        process, distance = lumpy_process(dice), Fraction(dice.choice([1, 5, 30, 100]))
        arrivals, _ = brute_force.passage(distance, process, 100)
        tenths = finish(time_to_cover(distance, process, last_day=100)).tenths
        assert worst_gap(tenths, arrivals) < 0.005, seed
