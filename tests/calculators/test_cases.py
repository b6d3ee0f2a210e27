import json

import pytest

from tests.expected import CASES, assert_meets, every_case
from travelrules.calculators.examples import examples
from travelrules.formats.files import standard_rules

EXAMPLES = examples(standard_rules())


def test_every_kind_of_case_is_present():
    assert {case["command"] for case in CASES} == {
        "sail",
        "galley",
        "river",
        "trip",
        "voyage",
        "chase",
    }


@every_case
def test_the_command_line_meets_the_case(case, command):
    if case["command"] in ("voyage", "chase"):
        status, out, _ = command(case["command"], "--json", file=case["given"])
    else:
        flags = [f"--{k}" if v is True else f"--{k}={v}" for k, v in case["given"].items()]
        status, out, _ = command(case["command"], "--json", *flags)
    assert status == 0
    assert_meets(case, json.loads(out))


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_gives_what_it_expects(name, book):
    assert EXAMPLES[name].expect
    assert EXAMPLES[name].check(book) == []


def test_a_wrong_expectation_is_caught(book):
    wrong = EXAMPLES["dera-beats"]._replace(expect={"knots": "4"})
    assert wrong.check(book) == ["dera-beats: knots is 3.6, not 4"]
