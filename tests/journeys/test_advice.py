import re

import pytest

from travelrules import explain, voyage
from travelrules.calculators.voyage import advice

PLAN = {"legs": [{"kind": "sail", "distance": 900, "anchor": True}], "deadline": 16, "rival": {}}


def test_a_costly_voyage_gets_figures_only_for_the_most_promising_change(monkeypatch):
    every, cost = explain("voyage", advice=True, **PLAN)["advice"], voyage(**PLAN)
    monkeypatch.setattr(advice, "MOST_WORK", cost.work + 1.1 * cost.our_work)
    best, *others = explain("voyage", advice=True, **PLAN)["advice"]
    assert best == every[0]
    assert [each["days"] for each in others] == [None, None]


def test_a_change_is_expected_to_cost_what_a_rival_does_if_our_own_odds_were_cheap(monkeypatch):
    plan = {"legs": [{"kind": "sail", "distance": 900}], "vessel": {"multiplier": 0.0001}}
    cost = voyage(**plan, rival={})
    assert cost.our_work < cost.work / 2
    monkeypatch.setattr(advice, "MOST_WORK", cost.work + cost.our_work)
    monkeypatch.setattr(advice, "time_for", lambda *_: pytest.fail("a change was tried"))
    assert len(explain("voyage", advice=True, **plan, rival={})["advice"]) == 3


def test_a_voyage_that_is_too_costly_to_try_again_gets_a_ranking(monkeypatch):
    every = explain("voyage", advice=True, **PLAN)["advice"]
    monkeypatch.setattr(advice, "MOST_WORK", 1)
    ranked = explain("voyage", advice=True, **PLAN)["advice"]
    assert [each["change"] for each in ranked] == [each["change"] for each in every]
    assert {each["days"] for each in ranked} == {None}


def test_the_terminal_shows_no_button_and_no_chance_that_stays_the_same(command):
    _, said, _ = command("voyage", "--advice", file=PLAN | {"deadline": 1})
    table = said.partition("What would help most\n")[2].partition("\n\n")[0].splitlines()
    assert table[0].split() == ["Change", "Gain"]
    assert re.search(r" sooner; arrive first \d+% → [\d.]+%$", table[1])


@pytest.mark.parametrize(
    ("leg", "words"),
    [
        (
            {"kind": "sail", "distance": 50_000, "multiplier": 0.01},
            "bring her in within 4,250 days.",
        ),
        ({"kind": "stay", "days": 2}, "help."),
    ],
)
def test_advice_with_nothing_to_offer_claims_only_what_it_knows(leg, words, command):
    _, said, _ = command("voyage", "--advice", file={"legs": [leg]})
    assert f"No single change of ship, captain or crew would {words}" in said


def test_going_on_by_night_is_raced_against_a_rival_who_still_anchors():
    found = {each["change"]: each for each in explain("voyage", advice=True, **PLAN)["advice"]}
    better = voyage(legs=[{"kind": "sail", "distance": 900}], rival={"legs": PLAN["legs"]})
    assert found["night"]["first_chance"] == pytest.approx(better.first_chance)


def test_advice_on_many_legs_has_the_figures_of_the_changed_voyage():
    legs = [{"kind": "sail", "distance": 500 + 70 * each, "climate": "stormy"} for each in range(7)]
    plan = {"legs": legs, "deadline": 45, "rival": {}}
    found = {each["change"]: each for each in explain("voyage", advice=True, **plan)["advice"]}
    better = voyage(vessel={"pool": 8}, **plan)
    assert found["dice"]["days"] == pytest.approx(better.mean_days)
    assert found["dice"]["deadline_chance"] == pytest.approx(better.deadline_chance)
    assert found["dice"]["first_chance"] == pytest.approx(better.first_chance)
