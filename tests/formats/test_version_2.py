"""What format version 2 stored opens whole, with the answers that its release gave."""

import json
from pathlib import Path

import pytest

from tests.browser import store
from tests.browser.tab import Tab
from travelrules import explain
from travelrules.formats import links

STORED = Path(__file__).parents[1] / "stored" / "version-2"
WHOLE_STORAGE, MAPS, LINKS, ANSWERS, RACES = (
    json.loads((STORED / f"{name}.json").read_bytes())
    for name in ("storage", "maps", "links", "answers", "races")
)
OLD = store.old_entries(WHOLE_STORAGE, MAPS)
VOYAGES = [each for each in ANSWERS["things"] if "log" in each]
COLUMNS = ("day", "leg", "wind", "successes", "miles", "miles_left", "flags", "event", "note")
ODDS_TOLERANCES = {"median_days": 0.11, "first_chance": 0.001, "deadline_chance": 0.001}
"""Arrival odds are approximate, and their last digits follow the engine's choice of lattice."""


def as_stored(figures):
    """Make figures compare exactly, but for those that come from the arrival odds."""
    return {
        key: pytest.approx(value, abs=ODDS_TOLERANCES[key]) if key in ODDS_TOLERANCES else value
        for key, value in figures.items()
    }


@pytest.fixture
def storage(book):
    return store.moved(OLD, book)


def opened(old, book, storage):
    """In the planner, as the reader would find it: a game by its address, a plan by its name."""
    if old["key"].startswith("play/"):
        return Tab(book, "voyage", f"playing={old['key'][5:]}&house=mine", storage)
    return Tab(book, "saved", storage=storage).follow(old["title"])


def assert_as_it_was(old, plan):
    assert plan.figure("median_days") == as_stored(old)["median_days"]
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
def test_a_stored_voyage_keeps_its_odds_and_log_and_still_does_after_an_edit(old, storage, book):
    plan = opened(old, book, storage)
    assert_as_it_was(old, plan)
    plan.type("vessel.name", "Tern")
    assert_as_it_was(old, plan.reloaded())
    assert len(store.read(storage, book).of_kind("play")) == len(VOYAGES)


def test_everything_else_in_its_storage_opens(storage, book):
    moved = store.read(storage, book)
    assert not moved.unreadable
    assert {each.name for each in moved.of_kind("ship", "boat")} == {"Sea Hawk", "Mudlark"}
    assert len(moved.rules.changes) == 2
    assert moved.own_rules.waiting == {"voyage.climates.3.mild": "35"}
    for old in ANSWERS["things"]:
        if old["key"].startswith("chase/"):
            chase = Tab(book, "chase", f"playing={old['key'][6:]}&house=mine", storage)
            assert chase.figure("caught_chance") == old["caught_chance"]


def test_the_planner_still_opens_with_the_plan_that_was_never_saved(storage, book):
    assert Tab(book, "voyage", storage=storage).value("name") == "Jade run"


@pytest.mark.parametrize("identity", MAPS)
def test_a_map_keeps_its_route(identity, storage, book):
    tab = Tab(book, "map", f"map={identity}", storage)
    # The chart's route is between two ports, and the router's way is now 30 miles shorter.
    assert tab.figure("route_miles") == ANSWERS["maps"][identity] - 30 * (identity == "chart")


@pytest.mark.parametrize(
    ("where", "name"),
    [(each, name) for each in ("links", "links_with_empty_storage") for name in ANSWERS[each]],
)
def test_a_link_gives_its_figures(where, name, storage, book):
    tab = Tab(book, "saved", storage=storage if where == "links" else {}).at(LINKS[name])
    if (where, name) == ("links", "game-early"):
        # Version 2 did not record which snapshots a browser had held.
        tab.press("Keep mine")
    assert_link_gives(ANSWERS[where][name], tab)


def assert_link_gives(figures, tab):
    for key, value in figures.items():
        if tab.view == "trip" and "route_miles" in figures:
            # A trip's link is a question, and gets today's best route.
            assert tab.figure(key) == pytest.approx(value, rel=0.02)
        elif key == "total_days" and tab.view != "log":
            log = tab.follow("Preview the log" if tab.view == "voyage" else "Preview the whole log")
            assert log.figure(key) == value
        elif key == "day":
            assert f"Day {value} " in tab.text("form")
        elif key in ODDS_TOLERANCES:
            assert tab.figure(key) == as_stored(figures)[key]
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
        then = ANSWERS["files"][name]
        assert {key: now[key] for key in then} == as_stored(then)
    speed = explain("sail", successes=5, house=STORED / "house-rules.yaml")
    assert speed["knots"] == ANSWERS["files"]["house-rules.yaml"]["knots"]


def test_its_export_opens_whole_elsewhere_and_adds_nothing_at_home(storage, book):
    export = (STORED / "export.json").read_text("utf-8")
    elsewhere = Tab(book, "saved")
    elsewhere.open_file(export, "Import a file")
    for old in VOYAGES:
        if not old["key"].startswith("last/"):
            assert_as_it_was(old, opened(old, book, elsewhere.storage))

    home, before = Tab(book, "saved", storage=storage), dict(storage)
    home.open_file(export, "Import a file")
    assert "You have all of it already." in home.text("notice")
    home.at("calculators/play/").open_file((STORED / "voyage-earlier.yaml").read_text("utf-8"))
    assert home.storage == before


def test_its_unfinished_chase_still_writes_its_outcome_into_the_voyage(storage, book):
    chase = Tab(book, "saved", storage=storage).at(LINKS["unfinished-chase-own-address"])
    chase.type("hours", "2")
    chase.press("Roll the hour")
    assert "after 2 hours" in chase.follow("Back to the voyage").text("form")


def test_a_day_before_its_stay_can_be_corrected(storage, book):
    game = Tab(book, "saved", storage=storage).at(LINKS["game-own-address"])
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
        ("speed=4&hours=10", 1650),
        ("speed=5&hours=10&picked=Horse", 1650),
        ("speed=30+mph&hours=10", 1500),
        ("speed=2&hours=10", 4690),
        ("speed=7", 4690),
        ("speed=4&hours=10&miles-per-day=50", 4690),
    ],
)
@pytest.mark.parametrize("where", ["from=Chanos&to=Arjuf", "distance=Chanos+to+Arjuf"])
def test_a_trip_at_a_named_pace_takes_its_element_and_any_other_keeps_to_water(
    where, pace, miles, book
):
    assert Tab(book, "trip", f"{where}&hull=pace&{pace}&version=2").figure("route_miles") == miles


def test_a_voyages_paces_keep_to_the_water():
    legs = [{"kind": "pace", "distance": "Chanos to Arjuf", "speed": 4, "hours": 10}]
    answer = explain("voyage", version=2, legs=legs, rival={"legs": legs})
    assert (answer["median_days"], answer["rival_days"]) == (117.3, 117.3)
    assert explain("voyage", legs=legs)["median_days"] == 45.5


def test_the_race_that_the_factor_won_is_still_hers(book):
    tab = Tab(book, "play")
    tab.open_file((STORED / "race.yaml").read_text("utf-8"))
    assert "You are not first: the rival was in on day 4." in tab.reloaded().text("answer")


@pytest.mark.parametrize("old", RACES, ids=lambda each: str(each["voyage"]["seed"]))
def test_a_race_that_had_ended_keeps_its_winner_however_it_arrives(old, book, command):
    voyage = {key: each for key, each in old["voyage"].items() if key != "house"}
    rules = {"version": 2, **old["voyage"]["house"]}
    inputs = json.loads(json.dumps(voyage).replace("true", '"yes"'), parse_int=str, parse_float=str)
    entries = {
        "play/race": json.dumps({"version": 2, "inputs": inputs, "title": "A, day 9"}),
        "house": json.dumps({"version": 2, "rules": old["voyage"]["house"]}),
    }
    by_link = Tab(book, "play", f"voyage={links.pack(voyage)}&house={links.pack(rules)}")
    by_storage = Tab(book, "play", storage=store.moved(entries, book))
    hers = f"You are not first: the rival was in on day {old['her_day']}."
    for tab in by_link, by_storage:
        assert ("You are first" if old["we_were_first"] else hers) in tab.text("answer")
    by_file = json.loads(command("voyage", "--json", file=old["voyage"])[1])
    assert by_file["first_chance"] == old["we_were_first"]
