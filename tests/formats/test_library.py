"""What the store makes of copies, deletions and voyages that outgrow a file."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.browser.evening import SEA, day, games, table
from tests.browser.tab import Tab
from travelrules.formats import documents, library
from travelrules.formats.patches import patch_between, patched
from travelrules.formats.yaml_text import write_yaml

DAY = 24 * 3600
TEXTS = st.text(max_size=30).map(str.strip) | st.sampled_from(
    ["no", "1.50", "it's: #1", "null", "...", "2 days"]
)
TREES = st.recursive(
    TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
)


def exported(tab):
    saved = tab.at("table/saved/")
    saved.press("Export all")
    return saved.download


@given(TREES, TREES)
def test_a_patch_makes_one_tree_of_another(old, new):
    assert patched(old, json.loads(json.dumps(patch_between(old, new)))) == new


def test_a_deleted_voyage_waits_thirty_days_and_comes_back_whole(book, monkeypatch):
    tab = table(book, name="Jade run")
    tab.press("9 successes")
    tab.at("table/saved/").press("Delete Jade run, day 2")
    now = library.time()

    monkeypatch.setattr(library, "time", lambda: now + 29 * DAY)
    Tab(book, "saved", storage=(restored := dict(tab.storage))).press("Restore Jade run, day 2")
    again = Tab(book, "play", storage=restored)
    again.press("Undo day 1")
    assert day(again) == 1

    monkeypatch.setattr(library, "time", lambda: now + 31 * DAY)
    assert "Jade run" not in tab.at("table/saved/").text()
    assert not tab.storage


def test_a_voyage_goes_to_another_device_and_comes_back_as_one(book):
    phone = table(book, name="Jade run")
    phone.press("9 successes")
    laptop = Tab(book, "saved")
    laptop.open_file(exported(phone), "Import a file")
    laptop = laptop.follow("Jade run, day 2")
    laptop.press("9 successes")
    laptop.follow("Change the plan").type("deadline", "40")

    phone.at("table/saved/").open_file(exported(laptop), "Import a file")
    [voyage] = games(phone)
    assert (voyage.title, voyage.tree["deadline"]) == ("Jade run, day 3", "40")
    phone = phone.reloaded()
    phone.press("Undo bringing in the later copy")
    assert (day(phone), "deadline" in phone.inputs()) == (2, False)


def test_an_export_from_before_a_house_rule_changed_adds_nothing(book):
    tab = table(book)
    tab.press("9 successes")
    rules = tab.at("table/house-rules/")
    rules.type("sea.day.hours", "20")
    export = exported(tab)
    rules.type("sea.day.hours", "18")
    before = dict(tab.storage)
    tab.at("table/saved/").open_file(export, "Import a file")
    assert tab.storage == before


@given(st.lists(st.fixed_dictionaries({"note": TEXTS, "leg": st.just("1")}), min_size=1))
def test_a_file_is_never_larger_than_it_was_judged_to_be(played):
    inputs = {"played": played}
    assert len(write_yaml(inputs).encode()) <= documents._most_bytes(inputs, 0)


def test_a_stored_voyage_that_is_too_large_for_a_file_is_saved_as_an_export(book):
    played = [{"leg": "1", "miles": "1", "note": "海" * 500}] * 800
    entry = {
        "version": 2,
        "title": "Jade run, day 801",
        "inputs": {"legs": [SEA], "played": played},
    }
    tab = Tab(book, "play", storage={"play/long": json.dumps(entry)})
    tab.press("Save as a file")
    elsewhere = Tab(book, "saved")
    elsewhere.open_file(tab.download, "Import a file")
    assert day(elsewhere.at("calculators/play/")) == 801


@pytest.mark.parametrize(
    ("replay", "titles"),
    [([], ["Jade run, day 4"]), (["8 successes"], ["Jade run (2), day 4", "Jade run, day 3"])],
)
def test_an_export_brings_back_days_that_were_undone(replay, titles, book):
    tab = table(book, name="Jade run")
    tab.press(*["9 successes"] * 3)
    export, link = exported(tab), tab.address["shown"]
    tab.press("Undo", "Undo", *replay)
    # A link may only be a tab's old address, so it does not take an Undo back.
    assert day(Tab(book, "play", link, tab.storage)) == day(tab)
    tab.at("table/saved/").open_file(export, "Import a file")
    assert sorted(each.title for each in games(tab)) == titles


def test_a_row_stays_in_its_list_however_its_thing_comes_back(book):
    tab = table(book, name="Jade run")
    tab.press("9 successes")
    saved = tab.at("table/saved/")
    saved.press("Export all", "Delete Jade run, day 2")
    saved.open_file(saved.download, "Import a file")
    assert "Recently deleted" not in saved.text()
    assert saved.find("a", "Jade run, day 2")
