"""The short cuts for states that hold for weeks, or for ever, against brute force."""

from fractions import Fraction

import pytest

from tests.odds import brute_force
from tests.odds.processes import worst_gap
from travelrules.odds import TENTHS, Increment, Process, State, tails, time_to_cover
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


def test_a_tail_in_closed_form_keeps_the_odds_and_the_days(case, monkeypatch):
    process, arrivals, days_in_state = case
    rests, rest = [], tails.rest
    monkeypatch.setattr(tails, "rest", lambda *given: rests.append(rest(*given)) or rests[-1])
    passage = finish(time_to_cover(DISTANCE, process, last_day=LAST_DAY))
    assert any(rests)
    assert worst_gap(passage.tenths, arrivals) < 0.002
    assert passage.days_in_state == pytest.approx(days_in_state, rel=0.02)


def test_a_smoothed_time_keeps_its_mean(case):
    process, arrivals, _ = case
    tenths = finish(time_to_cover(DISTANCE, process, last_day=LAST_DAY, use="smoothed")).tenths
    found = dict(enumerate(tenths.chances, tenths.least))
    assert brute_force.mean(found) == pytest.approx(brute_force.mean(arrivals), rel=0.003)


@pytest.mark.parametrize("day", [10, 30, 60, 200])
def test_the_chance_by_the_last_day_is_kept_when_only_it_is_read(case, day):
    process, arrivals, _ = case
    tenths = finish(time_to_cover(DISTANCE, process, last_day=day, use="at_last_day")).tenths
    truth = sum(chance for tenth, chance in arrivals.items() if tenth <= day * TENTHS)
    assert tenths.chance_by(day * TENTHS) == pytest.approx(truth, abs=0.001)


def test_a_branch_that_is_the_whole_answer_is_not_binned_as_if_it_were_unlikely():
    rare_loss = Increment(Fraction(0), 0.001, 1)
    varying = State(0.5, (Increment(Fraction(19), 0.5), Increment(Fraction(21), 0.499), rare_loss))
    process = Process((varying, State(0.5, (Increment(Fraction(20), 0.999), rare_loss))), 1)
    tenths = finish(time_to_cover(Fraction(60_000), process, last_day=4000)).tenths
    # From a walk on the exact lattice. A cell of half a day's run gives 0.85.
    assert tenths.chance_by(3012 * TENTHS) == pytest.approx(0.9237, abs=0.002)
