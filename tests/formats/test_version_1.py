"""What format version 1 stored opens whole, and means what it meant."""

import json
from pathlib import Path

import pytest

from tests.browser import store
from tests.browser.tab import Tab
from travelrules import explain, log, voyage
from travelrules.formats import files, links

STORED = Path(__file__).parents[1] / "stored" / "version-1"
STORAGE = json.loads((STORED / "storage.json").read_bytes())
LOGS = json.loads((STORED / "logs.json").read_bytes())
RENAMED = {"River": "Rowing boat", "Fixed pace": "Overland"}
"""What a leg with no name was called, and what it is called now."""


@pytest.mark.parametrize("old", LOGS, ids=lambda each: each["name"])
def test_a_log_is_the_same_die_for_die(old, command):
    now = json.loads(command("log", "--json", file=old["given"])[1])
    assert now["total_days"] == old["total_days"]
    days = [
        row | {"leg_name": RENAMED.get(row["leg_name"], row["leg_name"])} for row in old["days"]
    ]
    assert [{key: row[key] for key in days[0]} for row in now["days"]] == days
    assert voyage(**old["given"]).mean_days == pytest.approx(old["mean_days"], abs=0.02)


@pytest.mark.parametrize("old", LOGS, ids=lambda each: each["name"])
def test_a_voyage_saved_again_keeps_its_log(old, book):
    tab = Tab(book, "voyage")
    tab.open_file(json.dumps(old["given"]))
    tab.press("Save as a file")
    with files.opened(tab.download.encode()) as saved:
        assert saved["version"] == "4"
        assert log(**saved).days == log(**old["given"]).days


def test_its_files_and_links_open(command):
    by_file = command(
        "log", "--json", STORED / "voyage.yaml", "--house", STORED / "house-rules.yaml"
    )
    by_link = command("log", "--json", (STORED / "link.txt").read_text().strip())
    assert by_file == by_link
    assert json.loads(by_file[1])["total_days"] == 40.7


def test_every_house_rule_still_has_its_key(book):
    assert files.read_house_file((STORED / "every-house-rule.yaml").read_bytes(), book) is book


def test_a_small_percentage_keeps_its_reading(book):
    rules = files.read_house_file(b"version: 1\nsea.efficiency.per_success: 0.05", book)
    assert rules.changes == {"sea.efficiency.per_success": "0.05"}


def test_a_chase_has_no_storm_roll():
    chase = {"lead": "4.000 nm", "wind": 37, "pursuer": {"pool": 13}}
    assert explain("chase", version=1, **chase)["caught_chance"] < 0.05


def test_the_front_pages_own_links_keep_their_answer(book):
    link = (
        "pool=6&bonus=0&rating=3&difficulty=0&multiplier=1&wind=8&model=2&propulsion=oars&strength=4"
        "&crew-share=100&endurance=4&current=0&direction=downstream&distance=3000+nm&hull=sail"
        "&crew=living&climate=open-sea"
    )
    assert Tab(book, "trip", link).figure("median_days") == 25.7
    assert Tab(book, "trip", "distance=3000+nm&climate=open-sea").figure("median_days") > 30


def test_its_storage_and_exports_open_whole(book):
    storage = store.moved(STORAGE, book)
    moved = store.read(storage, book)
    assert not moved.unreadable
    assert {each.name for each in moved.of_kind("ship", "boat", "play")} == {
        "Sea Hawk",
        "Mudlark",
        "To Arjuf",
    }
    saved = Tab(book, "saved")
    saved.open_file((STORED / "export.json").read_text("utf-8"), "Import a file")
    imported = store.read(saved.storage, book)
    assert imported.rules == moved.rules
    assert {key: each.tree for key, each in imported.items.items()} == {
        key: each.tree for key, each in moved.items.items()
    }

    planner = Tab(book, "voyage", storage=storage)
    assert planner.follow("Preview the log").figure("total_days") == 40.7


def test_a_link_from_a_newer_version_is_refused(book):
    link = "voyage=5" + links.pack({"legs": []})[1:]
    assert "newer travelrules" in Tab(book, "voyage", link).parts["status"]
