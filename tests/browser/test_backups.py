"""Importing a backup, without a browser."""

import json

import pytest

from tests.browser import store
from tests.browser.evening import games, table
from tests.browser.tab import Tab
from tests.browser.test_map import MapTab
from tests.formats.test_version_1 import STORAGE, STORED
from travelrules.formats.maps import read_map
from travelrules.render.actions import do

OLD_EXPORT = (STORED / "export.json").read_text("utf-8")


def rules(**changes):
    return {"house": json.dumps({"version": 2, "rules": changes})}


def trees(tab):
    return {key: each.tree for key, each in store.read(tab.storage, tab.book).items.items()}


def imported(source, into=None, book=None, **options):
    tab = Tab(book or source.book, "saved", storage=into)
    tab.import_backup(getattr(source, "storage", source), **options)
    return tab


@pytest.fixture
def phone(book):
    """Two voyages on day 2."""
    storage = {}
    for name in "Jade run", "Pearl run":
        table(book, storage, name=name).press("9 successes")
    return Tab(book, "saved", storage=storage)


@pytest.fixture
def laptop(phone):
    """It has played a day of each of the phone's voyages, and planned a third."""
    laptop = imported(phone)
    for name in "Jade run", "Pearl run":
        laptop.follow(f"{name}, day 2").press("9 successes")
    table(phone.book, laptop.storage, name="Salt run").press("9 successes")
    return laptop


def test_a_backup_comes_in_whole_with_its_undo_steps_and_then_adds_nothing(phone):
    laptop = imported(phone)
    assert "Brought in 2 things." in laptop.text("notice")
    assert [each._replace(has_copy=False) for each in games(laptop)] == games(phone)
    before = dict(laptop.storage)
    assert "You have all of it already." in imported(phone, laptop.storage).text("notice")
    assert laptop.storage == before


@pytest.mark.parametrize(
    ("choice", "titles"),
    [
        ("Use this one", ["Jade run, day 3", "Pearl run, day 3"]),
        ("Keep mine", ["Jade run, day 2", "Pearl run, day 2"]),
        (
            "Keep both",
            ["Jade run (2), day 3", "Jade run, day 2", "Pearl run (2), day 3", "Pearl run, day 2"],
        ),
    ],
)
def test_it_asks_once_for_all_that_differs_and_can_be_undone(choice, titles, phone, laptop):
    stored, before = dict(phone.storage), trees(phone)
    phone.import_backup(laptop.storage)
    assert "2 things in this file differ from yours." in phone.text("notice")
    assert "Whichever you choose, 1 new thing will come in." in phone.text("notice")
    assert "This onePearl run, day 3" in phone.text("notice")
    assert phone.storage == stored
    phone.press(choice)
    assert sorted(each.title for each in games(phone)) == [*titles, "Salt run, day 2"]
    phone.press("Undo")
    assert trees(phone) == before
    assert sorted(each.title for each in games(phone)) == ["Jade run, day 2", "Pearl run, day 2"]


def test_it_shows_twenty_of_the_things_that_differ_and_the_choice_covers_them_all(book):
    storage = {}
    for number in range(22):
        table(book, storage, name=f"Run {number}").press("9 successes")
    phone = Tab(book, "saved", storage=storage)
    laptop = imported(phone)
    for each in games(laptop):
        laptop.follow(each.title).press("9 successes")
    phone.import_backup(laptop.storage)
    assert phone.text("notice").count("This one") == 20 and "And 2 more." in phone.text("notice")
    phone.press("Use this one")
    assert [each.title.partition(", ")[2] for each in games(phone)] == ["day 3"] * 22


def test_an_import_is_not_undone_over_later_play(phone, laptop):
    phone.import_backup(laptop.storage)
    phone.press("Use this one")
    phone.follow("Salt run, day 2").press("9 successes")
    before = dict(phone.storage)
    phone.press("Undo")
    assert ("Not undone" in phone.text("notice"), phone.storage) == (True, before)


def test_a_backup_from_before_a_house_rule_changed_asks_only_about_the_rules(book):
    tab = table(book, rules(**{"sea.day.hours": "20"}))
    tab.press("9 successes")
    backup, [game] = dict(tab.storage), games(tab)
    tab.at("table/house-rules/").type("sea.day.hours", "18")
    saved = imported(backup, tab.storage, book)
    assert "1 thing in this file differs" in saved.text("notice")
    saved.press("Use this one")
    assert store.read(tab.storage, book).rules.changes == {"sea.day.hours": "20"}
    assert games(tab) == [game]


def test_house_rules_come_in_unasked_only_where_they_change_no_game(phone, book):
    theirs = rules(**{"sea.day.hours": "20"})
    assert "now in force" in imported(theirs, book=book).text("notice")
    asked = imported(theirs, phone.storage, book).text("notice")
    assert "This oneHouse rules: Hours under way" in asked
    assert "MineThe standard rules" in asked


@pytest.mark.parametrize("choice", ["Use this one", "Keep mine", "Keep both"])
def test_games_come_with_the_rules_that_they_are_played_under(choice, book):
    play = Tab(book, "play", storage={"house": STORAGE["house"]})
    play.press("Roll the day")
    other = imported(play, rules(**{"sea.day.hours": "20"}))
    other.press(choice)
    assert other.follow("The Dawn Heron, day 2").figure("median_days") == play.figure("median_days")


def test_a_namesake_is_numbered_and_is_known_at_the_next_import(book):
    def saved_run(days):
        tab = Tab(book, "voyage")
        tab.open_file(f"name: Run to Yane\nlegs: [{{kind: stay, days: {days}}}]")
        return tab

    ours, theirs = saved_run(1), saved_run(2)
    original = dict(ours.storage)
    imported(theirs, ours.storage)
    again = imported(theirs, ours.storage)
    assert "You have all of it already." in again.text("notice")
    copy = again.follow("Run to Yane (2)")
    copy.press("A stay")
    assert copy.figure("median_days") == 3
    assert ours.storage.items() > original.items()


def test_a_deleted_thing_comes_back_into_its_row_and_is_never_deleted_by_a_backup(phone):
    whole = dict(phone.storage)
    phone.press("Delete Jade run, day 2")
    without_it = dict(phone.storage)
    phone.import_backup(whole)
    assert "Recently deleted" not in phone.text()
    phone.import_backup(without_it)
    assert len(games(phone)) == 2
    assert "Recently deleted" in imported(without_it, book=phone.book).text()


def test_a_damaged_record_costs_only_itself_and_is_kept(phone):
    laptop = imported(phone.storage | {"play/odd": "{oops"}, book=phone.book)
    assert "1 thing could not be read" in laptop.text("notice")
    assert (len(games(laptop)), laptop.storage["unreadable/play/odd"]) == (2, "{oops")
    assert imported(laptop).storage["unreadable/play/odd"] == "{oops"


@pytest.mark.parametrize(
    "text", ["", "[]", '{"saved": [1]}', '{"saved": [{"kind": 1, "name": 1, "inputs": 1}]}']
)
def test_a_bad_import_changes_nothing(text, book):
    tab = Tab(book, "saved")
    tab.open_file(text, "Import a file")
    assert "Nothing was imported" in tab.text("notice")
    assert not tab.storage


def test_nothing_is_imported_while_the_store_cannot_be_read(phone):
    tab = imported(phone)
    tab.storage.clear()
    tab.send(tab.opened, unread=True)
    assert ("Nothing was imported" in tab.text("notice"), tab.storage) == (True, {})


def test_an_old_export_asks_too(book):
    tab = Tab(book, "saved", storage={"ship/Sea Hawk": '{"version": 1, "inputs": {"rating": "1"}}'})
    tab.open_file(OLD_EXPORT, "Import a file")
    tab.press("Keep both")
    ships = store.read(tab.storage, book).of_kind("ship")
    assert {each.name: each.tree["rating"] for each in ships} == {
        "Sea Hawk": "1",
        "Sea Hawk (2)": "5",
    }


def chart_with(book, name, east):
    tab = MapTab(book)
    tab.tap((east, 0), (east, 500))
    tab.send(do("name-place", at=f"{east} 0", text=name))
    return tab.stored


def test_both_copies_of_the_chart_become_one_chart(book):
    tab = imported(chart_with(book, "Home", 100), chart_with(book, "Haven", 900), book)
    assert "Map Chart of Creation, with 1 place and 1 route" in tab.text("notice")
    tab.press("Keep both")
    [chart] = [read_map(each) for each in trees(tab).values()]
    assert [each.name for each in chart.places] == ["Haven", "Home"]
    assert [each.stops[0].at for each in chart.routes] == [(900, 0), (100, 0)]


def test_a_second_copy_of_a_map_has_its_picture(book):
    theirs = MapTab(book)
    theirs.add_picture()
    mine = dict(theirs.stored)
    theirs.tap((5, 5))
    tab = imported(theirs.stored, mine, book, pictures={"map/isles": ""})
    tab.press("Keep both")
    [(key, write)] = tab.replies[0]["store"].items()
    assert (key != "map/isles", write["picture"]) == (True, "map/isles")
