"""What format version 2 stored opens whole, with the answers that its release gave."""

import json
from pathlib import Path

import pytest

from tests.browser.tab import Tab
from travelrules import explain
from travelrules.formats.library import Library

STORED = Path(__file__).parents[1] / "stored" / "version-2"
WHOLE_STORAGE, MAPS, LINKS, ANSWERS = (
    json.loads((STORED / f"{name}.json").read_bytes())
    for name in ("storage", "maps", "links", "answers")
)
STORAGE = {
    key.removeprefix("travelrules:/travelrules/").removeprefix(":"): text
    for key, text in WHOLE_STORAGE.items()
    if key.startswith("travelrules:")
}
VOYAGES = [each for each in ANSWERS["things"] if "log" in each]
COLUMNS = ("day", "leg", "wind", "successes", "miles", "miles_left", "flags", "event", "note")


def opened(old, book, storage):
    """In the planner, as the reader would find it: a game by its address, a plan by its name."""
    if old["key"].startswith("play/"):
        return Tab(book, "voyage", f"playing={old['key'][5:]}&house=mine", storage)
    return Tab(book, "saved", storage=storage).follow(old["title"])


def assert_as_it_was(old, plan):
    assert plan.figure("median_days") == old["median_days"]
    log = plan.follow("Preview the log")
    log.press("Save the figures as JSON")
    now = json.loads(log.download)
    assert (now["seed"], now["total_days"]) == (old["log"]["seed"], old["log"]["total_days"])
    played = log.text("details").count(", played")
    for number, (row, then) in enumerate(zip(now["days"], old["log"]["days"], strict=True)):
        # Events that are yet to be played may differ.
        then = dict(zip(COLUMNS, then, strict=True))
        then |= {} if number < played else {"event": row["event"]}
        assert {name: row[name] for name in COLUMNS} == then


@pytest.mark.parametrize("old", VOYAGES, ids=lambda each: each["key"])
def test_a_stored_voyage_keeps_its_odds_and_log_as_it_is_read_and_once_it_is_rewritten(old, book):
    storage = dict(STORAGE)
    plan = opened(old, book, storage)
    assert_as_it_was(old, plan)
    assert storage == STORAGE

    plan.type("vessel.name", "Tern")
    assert storage != STORAGE
    assert_as_it_was(old, plan.reloaded())
    assert len(Library(storage, book).of_kind("play")) == len(VOYAGES)


@pytest.mark.parametrize("old", VOYAGES, ids=lambda each: each["key"])
def test_an_upgrade_that_is_cut_off_after_any_write_loses_and_doubles_nothing(old, book):
    plan, writes = opened(old, book, dict(STORAGE)), {}
    plan.write = writes.update
    plan.type("vessel.name", "Tern")
    for done in range(len(writes)):
        storage = STORAGE | dict(list(writes.items())[:done])
        storage = {key: text for key, text in storage.items() if text}
        library = Library(storage, book)
        assert (len(library.of_kind("play")), len(library.of_kind("chase"))) == (len(VOYAGES), 1)
        assert_as_it_was(old, opened(old, book, storage))


def test_everything_else_in_its_storage_opens(book):
    library = Library(STORAGE | {f"map/{key}": text for key, text in MAPS.items()}, book)
    assert not library.unreadable
    assert {each.name for each in library.of_kind("ship", "boat")} == {"Sea Hawk", "Mudlark"}
    assert len(library.rules.changes) == 2
    assert library.own_rules.waiting == {"voyage.climates.3.mild": "35"}
    for old in ANSWERS["things"]:
        if old["key"].startswith("chase/"):
            chase = Tab(book, "chase", f"playing={old['key'][6:]}&house=mine", dict(STORAGE))
            assert chase.figure("caught_chance") == old["caught_chance"]


def test_the_planner_still_opens_with_the_plan_that_was_never_saved(book):
    assert Tab(book, "voyage", storage=dict(STORAGE)).value("name") == "Jade run"


@pytest.mark.parametrize("identity", MAPS)
def test_a_map_keeps_its_route(identity, book):
    storage = {f"map/{key}": text for key, text in MAPS.items()}
    tab = Tab(book, "map", f"map={identity}", storage)
    assert tab.figure("route_miles") == ANSWERS["maps"][identity]


@pytest.mark.parametrize(
    ("storage", "name"),
    [(each, name) for each in ("links", "links_with_empty_storage") for name in ANSWERS[each]],
)
def test_a_link_gives_its_figures(storage, name, book):
    entries = dict(STORAGE) if storage == "links" else {}
    tab = Tab(book, "saved", storage=entries).at(LINKS[name])
    for key, value in ANSWERS[storage][name].items():
        if key == "total_days" and tab.view != "log":
            log = tab.follow("Preview the log" if tab.view == "voyage" else "Preview the whole log")
            assert log.figure(key) == value
        elif key == "day":
            assert f"Day {value} " in tab.text("form")
        elif key in ("first_chance", "deadline_chance"):
            # They are promised to 0.005, and their last digits follow the engine's lattice.
            assert tab.figure(key) == pytest.approx(value, abs=1e-4)
        else:
            assert tab.figure(key) == pytest.approx(value)


def test_its_files_give_their_figures(command):
    commands = {
        "voyage.yaml": ["voyage", "log"],
        "voyage-earlier.yaml": ["voyage", "log"],
        "chase.yaml": ["chase"],
    }
    for name, words in commands.items():
        now = {}
        for word in words:
            now |= json.loads(command(word, "--json", STORED / name)[1])
        assert now.items() >= ANSWERS["files"][name].items()
    speed = explain("sail", successes=5, house=STORED / "house-rules.yaml")
    assert speed["knots"] == ANSWERS["files"]["house-rules.yaml"]["knots"]


def test_its_export_opens_whole_elsewhere_and_adds_nothing_at_home(book):
    export = (STORED / "export.json").read_text("utf-8")
    elsewhere = Tab(book, "saved")
    elsewhere.open_file(export, "Import a file")
    for old in VOYAGES:
        if not old["key"].startswith("last/"):
            assert_as_it_was(old, opened(old, book, elsewhere.storage))

    home = Tab(book, "saved", storage=dict(STORAGE))
    for old in VOYAGES:
        opened(old, book, home.storage).type("vessel.pool", "11")
    before = dict(home.storage)
    home.open_file(export, "Import a file")
    home.at("calculators/play/").open_file((STORED / "voyage-earlier.yaml").read_text("utf-8"))
    assert home.storage == before


def test_its_unfinished_chase_still_writes_its_outcome_into_the_voyage(book):
    chase = Tab(book, "saved", storage=dict(STORAGE)).at(LINKS["unfinished-chase-own-address"])
    chase.type("hours", "2")
    chase.press("Play the hour")
    assert "after 2 hours" in chase.follow("Back to the voyage").text("form")


def test_a_day_before_its_stay_can_be_corrected(book):
    game = Tab(book, "saved", storage=dict(STORAGE)).at(LINKS["game-own-address"])
    before = game.inputs()["played"]
    last = max(at for at, each in enumerate(before) if each["leg"] == "1")
    game.send(f"open-correction?day={last + 1}")
    game.type("_correction.successes", "0")
    game.press("Correct it")
    after = game.inputs()["played"]
    assert float(after[last]["miles"]) < float(before[last]["miles"])
    assert (after[:last], after[last + 1 :]) == (before[:last], before[last + 1 :])
    assert "Day 12 " in game.text("form")


@pytest.mark.parametrize(
    ("pace", "miles"),
    [
        ("speed=4&hours=10", 1840),
        ("speed=5&hours=10&picked=Horse", 1840),
        ("speed=30+mph&hours=10", 1500),
        ("speed=2&hours=10", 5000),
        ("speed=7", 5000),
        ("speed=4&hours=10&miles-per-day=50", 5000),
    ],
)
@pytest.mark.parametrize("where", ["from=Chanos&to=Arjuf", "distance=Chanos+to+Arjuf"])
def test_a_trip_at_a_named_pace_takes_its_element_and_any_other_keeps_to_water(
    where, pace, miles, book
):
    assert Tab(book, "trip", f"{where}&hull=pace&{pace}&version=2").figure("route_miles") == miles


def test_a_voyages_paces_keep_their_miles():
    legs = [{"kind": "pace", "distance": "Chanos to Arjuf", "speed": 4, "hours": 10}]
    answer = explain("voyage", version=2, legs=legs, rival={"legs": legs})
    assert (answer["median_days"], answer["rival_days"]) == (125, 125)
    assert explain("voyage", legs=legs)["median_days"] == 46
