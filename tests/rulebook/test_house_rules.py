import re
from contextlib import suppress
from fractions import Fraction
from functools import reduce

import pytest

from travelrules import InputError, chase, explain, log, sail, voyage
from travelrules.calculators.examples import examples
from travelrules.formats import links
from travelrules.reference.blocks import block_html
from travelrules.render.page import Page
from travelrules.rulebook import house
from travelrules.rulebook.book import PLACEHOLDER, Rulebook


def test_changing_any_value_in_the_data_changes_its_rules_page(book):
    for rule in book.rules.values():
        before = block_html(f"rule {rule.name}", Page(book, ""))
        for key, spec, text in rule.cells():
            if "options" in spec:
                other = next(option for option in spec["options"] if option != text)
            else:
                other = (
                    text + "x" if spec.get("kind") in ("text", "names") else str(Fraction(text) + 1)
                )
            # As if the data file had changed, so that no house rule's mark makes the difference.
            edited = Rulebook(book.data)
            edited._texts[key] = other
            assert block_html(f"rule {rule.name}", Page(edited, "")) != before, key


def test_a_changed_value_is_marked_in_sentences_and_in_worked_tables(book):
    page = Page(house.apply({"sea.cap_model_2.per_rating": 12}, book), "")
    assert "12%<small> (standard: 10%)</small></mark>" in block_html("rule sea.cap_model_2", page)
    assert "22%<small> (standard: 20%)</small></mark>" in block_html("table model-2-caps", page)
    assert "<mark" not in block_html("rule sea.efficiency", page)


def test_rule_sentences_take_their_numbers_from_the_data(book):
    # Names, page numbers and dates in examples are not rule values.
    allowed = (
        r"Model [12]|[Ff]orce 0|pages? 2\d(–26)?|d100|"
        r"[Dd]ay 1\b|12\.3 days.*13|\*\d.*?768\*|of 0|1 nm"
    )
    for rule in book.rules.values():
        for text in (rule.text, rule.formula, rule.reason, rule.brief or ""):
            assert not re.search(r"\d", re.sub(allowed, "", PLACEHOLDER.sub("", text))), rule.name


def test_every_ruling_gives_its_reason(book):
    rulings = [
        rule for rule in book.rules.values() if rule.origin == "ruling" and rule.page != "rulings"
    ]
    assert rulings
    assert all(rule.reason for rule in rulings)


def test_the_standard_values_are_within_their_own_limits(book):
    for key, setting in book.settings.items():
        assert house.canonical(setting, f"{setting.standard} ".upper() + setting.unit) == book.text(
            key
        )


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sea.wind.4.from": 5}, r"sea\.wind\.4\.from: .*must be below"),
        ({"sea.wind.4.from": 14}, r"sea\.wind\.4\.from: Force 4 blows at 13 knots"),
        ({"voyage.climates.3.mild": 35}, r"voyage\.climates\.3\.mild: .*100, not 101"),
        ({"river.speed.oars.divisor": 0}, r"river\.speed\.oars\.divisor: This must be from 0\.1"),
        ({"dice.roll.target": 11}, r"dice\.roll\.target: .*cannot be above"),
        ({"sea.efficiency.per_success": "0.05"}, "Write 5 for 5%, or 0.05% if so"),
        ({"voyage.prevailing.foul.foul": 11}, "cannot be above"),
        ({"voyage.drift.reading": "flies"}, "drifts or moors"),
        ({"sea.efficency.baseline": 1}, r"nearest is “sea\.efficiency\.baseline”"),
        (reduce(lambda inner, _: {"a": inner}, range(5000), {}), "not a name"),
        ({"sea.day.hours": 20, "sea.day": {"hours": 21}}, "given twice"),
    ],
)
def test_a_value_that_breaks_the_rules_is_refused_by_name(changes, message, book):
    with pytest.raises(InputError, match=message):
        house.apply(changes, book)


def extremes(book):
    """A table's rows all work alike, so one of each column stands for the rest."""
    columns = {(each.rule, key.rpartition(".")[2]): each for key, each in book.settings.items()}
    for setting in columns.values():
        for value in setting.options or (setting.least, setting.most):
            with suppress(InputError):
                yield house.apply({setting.key: value}, book)


def test_every_value_at_either_limit_still_gives_sound_answers(book):
    legs = [
        {"kind": "galley", "distance": 60, "climate": "stormy"},
        {"kind": "sail", "distance": 9, "waters": "river", "current": 1},
        {"kind": "river", "distance": 9, "current": 1, "night": "dark"},
    ]
    tried = list(extremes(book))
    assert len(tried) > 150
    for rules in tried:
        changes = house.written(rules)
        for calculator in ("galley", "river"):
            odds = explain(calculator, house=changes)["odds"]
            assert sum(each["chance"] for each in odds) == pytest.approx(1), changes
            assert min(each["value"] for each in odds) >= 0, changes
        ends = chase(lead=1, hours=2, wind=37, house=changes)[:3]
        assert min(ends) >= 0 and sum(ends) == pytest.approx(1), changes

        odds, played = voyage(legs=legs, house=changes), log(legs=legs, house=changes)
        by_day = odds.arrived_by_day
        assert list(by_day) == sorted(by_day), changes
        if odds.arrives:
            assert by_day[-1] + odds.beyond_limit_chance == pytest.approx(1, abs=1e-4), changes
        if played.total_days is not None:
            assert sum(row.miles for row in played.days) == 78, changes
            # The log is one of the voyages that the odds cover.
            assert by_day[min(played.arrival_day, len(by_day)) - 1] > 0, changes
        assert "Storm" in block_html("screen", Page(rules, ""))
        assert "Stand off" in block_html("table manoeuvre-speeds", Page(rules, ""))


def test_a_small_percentage_with_its_sign_is_kept_through_a_link(book):
    rules = house.apply({"sea.efficiency.per_success": "0.05%"}, book)
    assert links.linked_rules(links.house_parameters(rules), book) is rules
    assert rules.share("sea.efficiency.per_success") == Fraction(5, 10_000)


def test_examples_follow_house_rules_for_named_ships_and_tacking(book):
    rules = house.apply({"sea.ships.fast-courier.rating": 4, "sea.tacking.courier": 1}, book)
    given = examples(rules)["lintha-beat"].values(rules)
    assert (given["rating"], given["difficulty"]) == ("4", "1")


def test_an_answer_says_when_it_rests_on_a_house_rule():
    changes = {"sea.efficiency.baseline": "15%"}
    answer = explain("sail", successes=5, house=changes)
    assert answer["house_rules"] == {"sea.efficiency.baseline": "15"}
    assert (
        "Speed from the roll. By the standard rules: She makes 4 knots."
        in answer["notes"][0]["text"]
    )
    assert "house_rules" not in explain("river", house=changes)


def test_house_rules_leave_the_standard_rules_alone():
    assert sail(successes=5, house={"sea.efficiency": {"baseline": 15}}).knots == Fraction(22, 5)
    assert sail(successes=5).knots == 4


def test_a_bad_house_file_names_itself_and_its_line(command):
    status, _, err = command("sail", "--house", file="sea.efficiency:\n  baseline: lots\n")
    assert status == 2
    assert "input.yaml: line 2, sea.efficiency.baseline" in err
