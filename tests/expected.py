"""The cases in `cases/`, which come from an independent implementation of the rules."""

import json
from itertools import zip_longest
from pathlib import Path

import pytest

CASES = [
    case
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for case in json.loads(path.read_bytes())
]
TOLERANCES = {
    "mean_days": {"abs": 0.02, "rel": 0.001},
    "median_days": {"abs": 0.1001},
    "first_chance": {"abs": 0.005},
    **{f"{luck}_miles": {"rel": 0.005} for luck in ("lucky", "likely", "unlucky")},
}
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def assert_meets(case, figures):
    for key, expected in case["expect"].items():
        if key == "arrived_by_day":
            assert figures[key][-1] >= 0.9999
            for ours, theirs in zip_longest(figures[key], expected, fillvalue=1):
                assert ours == pytest.approx(theirs, abs=0.005)
        elif key == "usual_days":
            assert abs(figures["mean_days"] - expected) <= 0.08 * expected + 2
        elif key == "route_miles":
            assert abs(figures[key] - expected) <= 0.03 * expected + 50
        else:
            assert figures[key] == pytest.approx(expected, **TOLERANCES.get(key, {"abs": 1e-6})), (
                key
            )
