"""The house rules page and the saved things page, without a browser."""

import json

import pytest

from tests.browser.tab import Tab
from tests.formats.test_version_1 import STORAGE, STORED
from travelrules.formats.library import Library

EXPORT = (STORED / "export.json").read_text("utf-8")


def import_file(tab, text):
    tab.open_file(text, "Import a file")


def changes(tab):
    return Library(tab.storage, tab.book).rules.changes


def test_an_import_replaces_nothing(book):
    mine = {
        "ship/Sea Hawk": '{"version": 1, "inputs": {"rating": "1"}}',
        "house": '{"version": 1, "rules": {"sea.day.hours": "20"}}',
    }
    tab = Tab(book, "saved", storage=dict(mine))
    import_file(tab, EXPORT)
    after = dict(tab.storage)
    assert after.items() >= mine.items()
    ships = Library(after, book).of_kind("ship")
    assert {each.name: each.tree["rating"] for each in ships} == {
        "Sea Hawk": "1",
        "Sea Hawk (2)": "5",
    }
    import_file(tab, EXPORT)
    assert tab.storage == after


@pytest.mark.parametrize(
    "text", ["", "[]", '{"saved": [1]}', '{"saved": [{"kind": 1, "name": 1, "inputs": 1}]}']
)
def test_a_bad_import_changes_nothing(text, book):
    tab = Tab(book, "saved")
    import_file(tab, text)
    assert "Nothing was imported" in tab.text("notice")
    assert not tab.storage


def test_an_export_carries_games_with_the_rules_that_they_are_played_under(book):
    play = Tab(book, "play", storage={"house": STORAGE["house"]})
    play.press("Roll for us")
    saved = Tab(book, "saved", storage=play.storage)
    assert "2 house rules" in saved.text("form")
    saved.press("Export all")
    other = Tab(
        book, "saved", storage={"house": '{"version": 2, "rules": {"sea.day.hours": "20"}}'}
    )
    import_file(other, saved.download)
    assert other.follow("The Dawn Heron, day 2").figure("median_days") == play.figure("median_days")


def test_editing_an_imported_namesake_does_not_replace_the_original(book):
    def saved_run(days):
        tab = Tab(book, "voyage")
        tab.open_file(f"name: Run to Yane\nlegs: [{{kind: stay, days: {days}}}]")
        return Tab(book, "saved", storage=tab.storage)

    ours, theirs = saved_run(1), saved_run(2)
    original = dict(ours.storage)
    theirs.press("Export all")
    import_file(ours, theirs.download)
    copy = ours.follow("Run to Yane (2)")
    copy.press("+ Stay")
    assert copy.figure("median_days") == 3
    assert ours.storage.items() > original.items()


def test_a_thing_can_be_renamed_but_not_over_another(book):
    tab = Tab(book, "saved", storage={**STORAGE, "ship/Gull": STORAGE["ship/Sea Hawk"]})
    tab.press("Rename ship Gull")
    tab.type("_name", "Sea Hawk")
    tab.press("Save")
    assert "Another is already called" in tab.text("notice")
    tab.type("_name", "Tern")
    tab.press("Save")
    assert {each.name for each in Library(tab.storage, book).of_kind("ship")} == {
        "Sea Hawk",
        "Tern",
    }


@pytest.mark.parametrize(
    "damage", ["{oops", "[]", '{"version": 4, "inputs": {}}', '{"version": 1, "rules": {"x": "1"}}']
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
