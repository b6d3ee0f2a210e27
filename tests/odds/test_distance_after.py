import pytest

from tests.odds import brute_force
from tests.odds.processes import ODD, changeable, small_process, steady
from travelrules.odds.passage import distance_after
from travelrules.odds.slow import finish


def assert_percentiles_match(days, process):
    shares, truth = (0.1, 0.5, 0.9), brute_force.distances(days, process)
    expected = [float(brute_force.quantile(truth, share)) for share in shares]
    assert finish(distance_after(days, process, shares)) == pytest.approx(expected, rel=0.005)


@pytest.mark.parametrize("seed", range(40))
def test_small_processes_match_brute_force(seed):
    assert_percentiles_match(1 + seed % 6, small_process(seed))


@pytest.mark.parametrize(
    ("days", "process"),
    [
        (25, changeable()),
        (12, changeable(hold=1)),
        (425, steady({7: 0.2, 12: 0.5, 22: 0.3})),
        (50, steady({10: 0.9, 13 + ODD: 0.05}, {3: 0.05})),
        (100, steady({10 + ODD: 0.5, 20 + ODD: 0.5})),
        (3, steady({0: 1})),
    ],
)
def test_longer_runs_match_brute_force(days, process):
    assert_percentiles_match(days, process)
