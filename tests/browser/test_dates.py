"""A departure and a deadline that clash are explained under the one that was just edited."""

import pytest

from tests.browser.test_one_vessel import planner


def errors(tab):
    shown = (each for each in tab.document().elements if each.attributes.get("class") == "tr-error")
    return {each.attributes["id"].split("-")[-2]: each.text for each in shown}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("depart", "20 Ascending Water 768", "after the deadline, 10 Ascending Water 768"),
        ("depart", "", "The deadline is a date"),
        ("depart", "1 Ascending Air", "The deadline has a year"),
        ("depart", "1 Ascending Air 700", "too early"),
        ("depart", "1 Ascending Cheese", "Cheese"),
        ("deadline", "1 Ascending Air 768", "before the departure"),
    ],
)
def test_the_error_is_in_words_for_the_box_that_was_edited(name, text, cause, book):
    tab = planner(book, depart="1 Ascending Water 768", deadline="10 Ascending Water 768")
    tab.type(name, text)
    assert list(errors(tab)) == [name] and cause in errors(tab)[name]


def test_a_later_departure_is_taken_once_the_deadline_has_moved_too(book):
    tab = planner(book, depart="1 Ascending Water 768", deadline="10 Ascending Water 768")
    tab.type("depart", "20 Ascending Water 768")
    tab.type("deadline", "28 Ascending Water 768")
    assert not errors(tab) and tab.inputs()["depart"] == "20 Ascending Water 768"
