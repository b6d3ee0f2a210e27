"""What the store makes of deletions, failed reads and voyages that outgrow a file."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.browser.evening import SEA, day, table
from tests.browser.store import moved
from tests.browser.tab import Tab
from tests.formats.test_version_3 import OLD
from travelrules.formats import documents, store
from travelrules.formats.items import patch_between, patched
from travelrules.formats.yaml_text import write_yaml

DAY = 24 * 3600
TEXTS = st.text(max_size=30).map(str.strip) | st.sampled_from(
    ["no", "1.50", "it's: #1", "null", "...", "2 days"]
)
TREES = st.recursive(
    TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
)


@given(TREES, TREES)
def test_a_patch_makes_one_tree_of_another(old, new):
    assert patched(old, json.loads(json.dumps(patch_between(old, new)))) == new


def test_a_deleted_voyage_waits_thirty_days_and_comes_back_whole(book, monkeypatch):
    tab = table(book, name="Jade run")
    tab.press("9 successes")
    tab.at("table/saved/").press("Delete Jade run, day 2")
    now = store.time()

    monkeypatch.setattr(store, "time", lambda: now + 29 * DAY)
    Tab(book, "saved", storage=(restored := dict(tab.storage))).press("Restore Jade run, day 2")
    again = Tab(book, "play", storage=restored)
    again.press("Undo day 1")
    assert day(again) == 1

    monkeypatch.setattr(store, "time", lambda: now + 31 * DAY)
    assert "Jade run" not in tab.at("table/saved/").text()
    assert not tab.storage


@given(st.lists(st.fixed_dictionaries({"note": TEXTS, "leg": st.just("1")}), min_size=1))
def test_a_file_is_never_larger_than_it_was_judged_to_be(played):
    inputs = {"played": played}
    assert len(write_yaml(inputs).encode()) <= documents._most_bytes(inputs, 0)


def test_a_stored_voyage_that_is_too_large_for_a_file_goes_by_an_export(book):
    played = [{"leg": "1", "miles": "1", "note": "海" * 500}] * 800
    entry = {
        "version": 2,
        "title": "Jade run, day 801",
        "inputs": {"legs": [SEA], "played": played},
    }
    tab = Tab(book, "play", storage={"play/long": json.dumps(entry)})
    tab.press("Save as a file")
    assert tab.find("button", "Export everything")
    elsewhere = Tab(book, "saved")
    elsewhere.import_backup(tab.storage)
    assert day(elsewhere.at("calculators/play/")) == 801


def test_a_tap_reads_and_writes_no_game_but_its_own(book, monkeypatch):
    tab = table(book, name="Jade run")
    tab.press("9 successes")
    [key] = tab.storage
    table(book, tab.storage, name="Pearl run").press("9 successes")
    read, seen = store._read_text, set()
    monkeypatch.setattr(store, "_read_text", lambda *given: seen.add(given[0]) or read(*given))
    tab.press("9 successes", "9 successes")
    assert seen == {key} == tab.replies[0]["store"].keys()


def test_recently_deleted_says_what_each_thing_is(book):
    entries = {
        key: text for key, text in moved(OLD, book).items() if "/" in key and "chart" not in key
    }
    deleted = {
        key: json.dumps(json.loads(text) | {"deleted_at": store.time()})
        for key, text in entries.items()
    }
    rows = Tab(book, "saved", storage=deleted).text("form").partition("Recently deleted")[2]
    for row in (
        "ShipSea Hawk",
        "BoatMudlark",
        "MapIsles",
        "VoyageJade run",
        "ChaseThe chase",
        "PromptThe Grey",
    ):
        assert row in rows


REMINDER = "This play is only in this browser."


def test_the_reminder_shows_only_while_there_is_play_that_no_file_holds(book):
    tab = table(book)
    assert REMINDER not in tab.text()
    tab.press("9 successes")
    assert REMINDER in tab.text()
    tab.press("Save as a file")
    assert REMINDER not in tab.text() + tab.reloaded().text()
    elsewhere = Tab(book, "play")
    elsewhere.open_file(tab.download)
    assert REMINDER not in elsewhere.text()
    tab.press("9 successes")
    assert REMINDER in tab.text()
    tab.storage["last/exported"] = str(store.time() + 1)
    assert REMINDER not in tab.reloaded().text()


@pytest.mark.parametrize("view", ["play", "voyage", "log"])
def test_a_game_that_cannot_be_read_is_not_taken_for_one_that_is_not_there(view, book):
    tab = table(book)
    tab.press("9 successes")
    [key] = tab.storage
    damaged = Tab(book, view, tab.address["own"], {key: "{oops"})
    unread = Tab(book, view, tab.address["own"])
    unread.send(unread=True)
    assert damaged.text().startswith("This cannot be read.")
    assert unread.text().startswith("This browser would not read your saved things")
    assert "About" not in damaged.text() + unread.text()
