"""What format version 3 stored opens whole, with the answers that its release gave."""

import json
import re
from itertools import permutations
from pathlib import Path
from time import time

import pytest

from tests.browser import store
from tests.browser.evening import day, games
from tests.browser.tab import Tab
from tests.formats.test_version_2 import as_stored, assert_as_it_was, assert_link_gives
from travelrules import explain
from travelrules.formats import documents, links
from travelrules.formats.maps import read_map

STORED = Path(__file__).parents[1] / "stored" / "version-3"
WHOLE_STORAGE, MAPS, LINKS, ANSWERS = (
    json.loads((STORED / f"{name}.json").read_bytes())
    for name in ("storage", "maps", "links", "answers")
)
OLD = store.old_entries(WHOLE_STORAGE, MAPS)
VOYAGES = [each for each in ANSWERS["things"] if "log" in each and not each["deleted"]]
LABELS = r'("picked": ?"Sea Hawk \(saved\)"|"name": ?"In port"|"follows": ?"\w+"), ?'
"""All that the upgrade takes out of these samples. Each is now derived, or has no use."""
RETOLD = [
    (
        "We stayed 1 day in port.",
        "A day of fair winds carried us 110 miles. We stayed 1 day in port.",
    ),
    (
        "**Paragon**.",
        "**Paragon**. An orderly city, whose people swear a magical oath to the Perfect.",
    ),
    (", with the help of Excellency. On day 2:", ". On day 2 we called on Excellency. That day:"),
    # The chart has gained a nearer place since, and version 3 did not store the one that it told.
    ("900 miles north-west of Chiaroscuro", "314 miles east of Radimel's Seat"),
]
"""All that today's recap says differently of these samples."""
GAME = "play/48f9c923"


@pytest.fixture
def storage(book):
    return store.moved(OLD, book)


def opened(key, book, storage, view="play"):
    return Tab(book, view, links.record_query(key.partition("/")[2]), storage)


def test_every_thing_moves_with_its_history(storage, book):
    moved = store.read(storage, book)
    assert not moved.unreadable
    assert moved.items.keys() == {each["key"] for each in ANSWERS["things"]} | {
        f"map/{each}" for each in MAPS
    }
    for old in ANSWERS["things"]:
        item = moved.items[old["key"]]
        steps = len(item.undo), len(item.redo)
        assert (bool(item.deleted_at), steps) == (
            old["deleted"],
            (old["undo_steps"], old["redo_steps"]),
        )
        assert item.tree == json.loads(re.sub(LABELS, "", OLD[old["key"]]))["inputs"]
    assert moved.rules.changes == ANSWERS["house"]["in_force"]
    assert moved.own_rules.waiting == ANSWERS["house"]["waiting"]


@pytest.mark.parametrize("old", VOYAGES, ids=lambda each: each["key"])
def test_a_voyage_keeps_its_odds_log_recap_and_undo(old, storage, book):
    assert_as_it_was(old, opened(old["key"], book, storage, "voyage"))
    tab = opened(old["key"], book, storage)
    if old["recap"]:
        tab.type("_recap.first-day", "1")
        was = old["recap"]
        for words in RETOLD:
            was = was.replace(*words)
        assert tab.copied("Copy the recap").strip() == was.strip()
    for chase in old.get("chases", ()):
        shown = opened(f"chase/{chase['id']}", book, storage, "chase")
        assert shown.figure("caught_chance") == chase["caught_chance"]
    undone = old.get("after_ten_undos", old["after_three_undos"])
    tab.press(*undone["pressed"])
    assert (day(tab), tab.figure("median_days")) == (undone["day"], undone["median_days"])


def as_routed_today(identity):
    """One stretch on the chart was left to the router, whose way is now 30 miles shorter."""
    return pytest.approx(ANSWERS["maps"][identity] - 30 * (identity == "chart"))


@pytest.mark.parametrize("identity", MAPS)
def test_a_map_keeps_its_route(identity, storage, book):
    tab = Tab(book, "map", f"map={identity}", storage)
    assert tab.figure("route_miles") == as_routed_today(identity)


@pytest.mark.parametrize(
    ("where", "name"),
    [(each, name) for each in ("links", "links_with_empty_storage") for name in ANSWERS[each]],
)
def test_a_link_gives_its_figures(where, name, storage, book):
    tab = Tab(book, "saved", storage=storage if where == "links" else {}).at(LINKS[name])
    assert_link_gives(ANSWERS[where][name], tab)


def test_its_files_give_their_figures(command):
    for name, answers in ANSWERS["files"].items():
        if name == "house-rules.yaml":
            now = explain("sail", successes=5, house=STORED / name)
        else:
            words = ["chase"] if name == "chase.yaml" else ["voyage", "log"]
            runs = [json.loads(command(word, "--json", STORED / name)[1]) for word in words]
            now = runs[0] | runs[-1]
        assert {key: now[key] for key in answers} == as_stored(answers)


def import_the_export(tab):
    tab.open_file((STORED / "export.json").read_text("utf-8"), "Import a file")


def import_the_maps(tab):
    listed = json.loads((STORED / "maps.travelrules-maps").read_bytes().partition(b"\n")[0])
    tab.import_backup({f"map/{each['id']}": each["record"] for each in listed["maps"]})


@pytest.mark.parametrize("imports", list(permutations([import_the_export, import_the_maps])))
def test_its_two_exports_make_one_chart_in_either_order(imports, storage, book):
    tab = Tab(book, "saved")
    for each in imports:
        each(tab)
        assert "Brought in" in tab.text("notice")
    imported, at_home = (store.read(each, book) for each in (tab.storage, storage))
    assert imported.items.keys() == {k for k, v in at_home.items.items() if not v.deleted_at}
    for identity in ANSWERS["maps"]:
        miles = Tab(book, "map", f"map={identity}", tab.storage).figure("route_miles")
        assert miles == as_routed_today(identity)
    assert [each.name for each in read_map(imported.items["map/chart"].tree).places] == [
        "Denandsor"
    ]
    for old in VOYAGES:
        assert_as_it_was(old, opened(old["key"], book, tab.storage, "voyage"))


def test_its_exports_add_nothing_at_home(storage, book):
    tab, before = Tab(book, "saved", storage=storage), dict(storage)
    for each in import_the_export, import_the_maps:
        each(tab)
        assert ("You have all of it already." in tab.text("notice"), storage) == (True, before)


def as_an_old_tab_leaves(key, **changes):
    entry = json.loads(OLD[key])
    return OLD | {key: json.dumps(entry | {"inputs": entry["inputs"] | changes})}


def deadlines(storage, book):
    found = (each for each in store.read(storage, book).of_kind("play") if "Race" in each.name)
    return {each.name: each.tree.get("deadline") for each in found}


def test_a_move_that_is_made_again_changes_nothing_and_brings_nothing_back(storage, book):
    opened(GAME, book, storage).press("5 successes")
    del storage["play/8042e2f7"]
    before = store.backup_of(storage)
    assert store.backup_of(store.moved(OLD, book, storage)) == before


def test_what_an_old_tab_writes_afterwards_is_picked_up(storage, book):
    for deadline in "70", "80":
        store.moved(as_an_old_tab_leaves(GAME, deadline=deadline), book, storage)
        assert deadlines(storage, book) == {"Race to Arjuf": deadline}


def test_an_old_tabs_deletion_and_its_undoing_are_picked_up(storage, book):
    deleted = OLD | {GAME: json.dumps(json.loads(OLD[GAME]) | {"deleted_at": time()})}
    assert deadlines(store.moved(deleted, book, storage), book) == {}
    assert deadlines(store.moved(OLD, book, storage), book).keys() == {"Race to Arjuf"}
    opened(GAME, book, storage, "voyage").type("deadline", "60")
    assert deadlines(store.moved(deleted, book, storage), book) == {"Race to Arjuf": "60"}


def test_a_game_that_both_builds_have_changed_is_kept_twice_and_no_more(storage, book):
    opened(GAME, book, storage, "voyage").type("deadline", "60")
    for deadline in "70", "80":
        store.moved(as_an_old_tab_leaves(GAME, deadline=deadline), book, storage)
        assert deadlines(storage, book) == {"Race to Arjuf": "60", "Race to Arjuf (2)": deadline}


def test_a_chart_that_both_builds_have_marked_keeps_the_marks_of_both(storage, book):
    Tab(book, "map", "map=chart", storage).send("name-place?at=5+5&text=New")
    for name in "Old", "Older":
        places = [{"name": name, "at": [len(name), 0]}]
        store.moved(as_an_old_tab_leaves("map/chart", places=places), book, storage)
    chart = read_map(store.read(storage, book).items["map/chart"].tree)
    assert [each.name for each in chart.places] == ["Denandsor", "New", "Old", "Older"]


def test_typing_that_python_never_read_and_damage_are_moved_too(book):
    typed = json.dumps([{"run": "1", "edits": {"sea.day.hours": "20"}}])
    storage = store.moved(OLD | {"house-edits": typed, "play/odd": "{oops"}, book)
    moved = store.read(storage, book)
    assert moved.rules.changes["sea.day.hours"] == "20"
    assert moved.unreadable == {"unreadable/play/odd": "{oops"}
    assert len(games(Tab(book, "saved", storage=storage))) == len(VOYAGES)


def test_its_weights_for_choosing_a_route_become_usual_days_runs(book, command):
    weights = {"ports.routes.river_weight": "100", "ports.hiring.weight": "5"}
    rules = documents.read_rules({"version": 3, **weights, "ports.anywhere.near": 80}, book)
    now = {"ports.routes.upstream": "1.1", "ports.routes.downstream": "1.1"}
    assert rules.changes == now | {"ports.anywhere.near": "80"}

    leg = {"kind": "sail", "distance": "900"}
    inputs = {
        "legs": [leg],
        "house": weights,
        "conditions": [{"leg": leg, "house": weights}],
        "played": [{"leg": "1", "miles": "100", "wind": "8", "successes": "3", "under": "1"}],
    }
    assert command("voyage", file={"version": 3, **inputs})[0] == 0
    entries = {
        "play/a": json.dumps({"version": 3, "inputs": inputs, "title": "A, day 2"}),
        "house": json.dumps({"version": 3, "inputs": {"rules": weights}}),
    }
    storage = store.moved(entries, book)
    assert store.read(storage, book).rules.changes == now
    game = opened("play/a", book, storage)
    game.send("open-correction?day=1")
    game.type("_correction.successes", "0")
    game.press("Correct it")
    assert float(game.inputs()["played"][0]["miles"]) < 100


def test_a_meeting_is_told_as_it_was_and_once(command):
    days = [{"leg": 1, "miles": 50, "met": each} for each in ("no", "yes", "yes", "no", "yes")]
    legs, rival = [{"kind": "sail", "distance": 900}], {"vessel": {"name": "The Gull"}}
    old = {"version": 3, "legs": legs, "played": days, "rival": rival}
    recap = command("log", "--format=recap", file=json.dumps(old))[1]
    assert recap.count("sighted") == 1 and "On day 2 we sighted **the Gull**." in recap
