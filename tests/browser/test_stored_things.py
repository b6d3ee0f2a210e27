"""The house rules page and the saved things page, without a browser."""

import json

import pytest

from tests.browser import store
from tests.browser.tab import Tab
from tests.formats.test_version_1 import STORAGE


def changes(tab):
    return store.read(tab.storage, tab.book).rules.changes


def test_a_thing_can_be_renamed_but_not_over_another(book):
    tab = Tab(
        book, "saved", storage={**store.moved(STORAGE, book), "ship/Gull": STORAGE["ship/Sea Hawk"]}
    )
    tab.press("Rename ship Gull")
    tab.type("_name", "Sea Hawk")
    tab.press("Save")
    assert "Another is already called" in tab.text("notice")
    tab.type("_name", "Tern")
    tab.press("Save")
    assert {each.name for each in store.read(tab.storage, book).of_kind("ship")} == {
        "Sea Hawk",
        "Tern",
    }


@pytest.mark.parametrize(
    "damage", ["{oops", "[]", '{"version": 5, "inputs": {}}', '{"version": 1, "rules": {"x": "1"}}']
)
def test_what_cannot_be_read_is_kept_before_it_is_replaced(damage, book):
    assert "could not be read" in Tab(book, "sail", storage={"house": damage}).text("form")
    tab = Tab(book, "house", storage={"house": damage})
    assert tab.storage == {"house": damage}
    tab.type("sea.day.hours", "20")
    assert tab.storage["unreadable/house"] == damage
    assert changes(tab) == {"sea.day.hours": "20"}


def test_a_house_edit_is_laid_over_what_another_tab_stored(book):
    tab = Tab(book, "house")
    tab.storage["house"] = STORAGE["house"]
    tab.type("sea.day.hours", "20")
    assert (changes(tab)["sea.day.hours"], tab.value("sea.efficiency.baseline")) == ("20", "15")


def test_a_valid_edit_is_in_force_while_a_climate_waits_for_its_total(book):
    tab = Tab(book, "house")
    tab.type("voyage.climates.3.mild", "35")
    tab.type("sea.day.hours", "20")
    tab = tab.reloaded()
    assert changes(tab) == {"sea.day.hours": "20"}
    assert tab.value("voyage.climates.3.mild") == "35"
    assert "Kept, but not in force. “Light winds” must add up to 100, not 101" in tab.text("form")
    tab.type("voyage.climates.4.mild", "21")
    assert len(changes(tab)) == 3
    assert tab.storage.keys() == {"house"}


def test_what_was_typed_before_python_started_reaches_the_calculators(book):
    edits = {"sea.efficiency.baseline": "20", "sea.day.hours": "x"}
    typed = {"house-edits": json.dumps([{"run": "1", "edits": edits}])}
    assert Tab(book, "sail", "successes=5&house=mine", typed).figure("knots") == 4.8
