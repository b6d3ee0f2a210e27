"""A vessel is the same on every page, and a published one follows the rules."""

import json

import pytest

from tests.browser.evening import SEA, table
from tests.browser.tab import Tab
from travelrules import explain, galley, river, sail, trip
from travelrules.formats import links

FAIR_WIND = {"name": "Fair wind", "multiplier": "2", "always": "yes"}
COURIER = "sea.ships.fast-courier.rating"
HINT = "last/traveller"


def with_the_heron(**hull):
    heron = {"name": "Heron", "rating": "4", **hull, "charms": [FAIR_WIND]}
    return {"ship/heron": json.dumps({"version": 3, "inputs": heron, "name": "Heron"})}


def planner(book, storage=None, **plan):
    return Tab(book, "voyage", f"voyage={links.pack({'legs': [SEA], **plan})}&house=mine", storage)


def set_rules(storage, **rules):
    storage["house"] = json.dumps({"version": 2, "rules": rules})


def picked(tab):
    """What each list of vessels shows, with the voyage's own before any leg's."""
    chosen = [
        (each.parent.attributes["id"], each.text)
        for each in tab.document().elements
        if "selected" in each.attributes and each.parent.attributes.get("id", "").endswith("picker")
    ]
    return [text for _, text in sorted(chosen, key=lambda each: "legs" in each[0])]


@pytest.mark.parametrize("view", ["trip", "sail", "voyage", "chase", "play"])
def test_a_charm_goes_with_the_ship_that_had_it(view, book):
    tab, plain = (Tab(book, view, storage=each) for each in (with_the_heron(), {}))
    for each in (tab, plain) if view == "play" else ():
        each.press("Ship and captain")
    tab.choose("Ship", "Heron (saved)")
    assert "Fair wind" in tab.text("form") and picked(tab)[0] == "Heron (saved)"
    for each in (tab, plain):
        each.choose("Ship", "Blue Water Merchant")
    plain.type(
        {"voyage": "vessel.", "chase": "quarry.", "play": "_vessel."}.get(view, "") + "pool", "6"
    )
    assert (tab.text("answer"), "Fair wind" in tab.text("form")) == (plain.text("answer"), False)
    assert picked(tab)[0] == "Blue Water Merchant"


@pytest.mark.parametrize(
    ("view", "hull", "key", "calculate"),
    [("sail", {}, "knots", sail), ("galley", {"ship": "trireme"}, "nm_per_day", galley)],
)
def test_a_speed_counts_a_saved_ships_charm(view, hull, key, calculate, book):
    tab = Tab(book, view, "successes=5&house=mine", with_the_heron(**hull))
    tab.choose("Ship", "Heron (saved)")
    doubled = 2 * getattr(calculate(successes=5, rating=4), key)
    from_saved_things = Tab(book, "saved", storage=tab.storage).follow("Heron")
    from_saved_things.type("successes", "5")
    for each in (tab, tab.reloaded(), from_saved_things):
        assert each.figure(key) == pytest.approx(doubled)


def test_charms_count_in_every_speed_from_python_and_the_command_line(command):
    excellency = [{"name": "Excellency", "dice": 4, "bonus": 1, "always": True}]
    idle = [{"name": "Excellency", "dice": 4}]
    for speed in (sail, galley, river):
        assert speed(charms=excellency).mean == speed(pool=10, bonus=1).mean
        assert speed(charms=idle).mean == speed().mean
    flags = "--successes=5", "--rating=4", f"--charms={json.dumps([FAIR_WIND])}"
    assert command("sail", *flags)[1].startswith("She makes 8.8 knots.")
    status, _, error = command("sail", '--charms=[{"name": "A", "dice": 99}]')
    assert (status, "dice: This must be from 0 to 60" in error) == (2, True)


def test_charms_from_a_link_are_saved_as_text(book):
    charms = json.dumps([{"name": "Fair wind", "multiplier": 2, "always": True}])
    tab = Tab(book, "sail", links.write_query({"rating": "4", "charms": charms}))
    tab.type("_save-as", "Heron")
    tab.press("Save")
    assert picked(tab.reloaded()) == ["Heron (saved)"]


def test_a_ship_that_is_saved_again_from_a_speed_keeps_her_charms(book):
    tab = Tab(book, "sail", storage=with_the_heron())
    tab.choose("Ship", "Heron (saved)")
    tab.type("pool", "9")
    tab.type("_save-as", "Heron")
    tab.press("Save", "Replace it")
    saved = json.loads(tab.storage["ship/heron"])["inputs"]
    assert saved == {"name": "Heron", "pool": "9", "rating": "4", "charms": [FAIR_WIND]}


@pytest.mark.parametrize(
    ("name", "rule", "value", "title"),
    [("Horse", "voyage.paces.horse.speed", "6", "Paces"), ("Fast Courier", COURIER, "2", "ships")],
)
def test_a_published_vessel_follows_a_house_rule_and_its_reset(name, rule, value, title, book):
    front = Tab(book, "trip", "distance=900&house=mine")
    front.choose("Ship", name)
    plan = front.follow("Plan it")
    plan.type("deadline", "99")
    usual = front.figure("median_days")
    set_rules(front.storage, **{rule: value, "chase.ending.hours": "9"})
    for tab in (front.reloaded(), plan.reloaded()):
        assert (tab.figure("median_days") != usual, name in picked(tab)) == (True, True)
        assert f"{title}. By the standard rules" in tab.text("details")
    front = front.reloaded()
    front.choose("Ship", name)
    set_rules(front.storage)
    for tab in (front.reloaded(), plan.reloaded()):
        assert (tab.figure("median_days"), "House rules" in tab.text("answer")) == (usual, False)


def test_a_published_pace_becomes_our_own_when_a_figure_is_edited(book):
    front, plan = Tab(book, "trip", "distance=900&house=mine"), planner(book)
    front.choose("Ship", "Agata")
    front.type("speed", "3")
    plan.press("By road")
    plan.type("legs.2.distance", "900")
    plan.choose("Pace", "Agata")
    plan.type("legs.2.speed", "3")
    own = {"speed": "3", "hours": "10", "over": "air"}
    for tab in (front, plan):
        set_rules(tab.storage, **{"voyage.paces.agata.hours": "1"})
        assert "Your own pace" in picked(tab.reloaded())
        assert "House rules" not in tab.reloaded().text("answer")
    assert front.inputs().items() >= own.items()
    assert plan.inputs()["legs"][1].items() >= own.items()


@pytest.mark.parametrize(
    ("hull", "figures"),
    [
        ("Fast Courier", {"rating": 5}),
        ("small-coaster", {"rating": 3}),
        ("horse", {"hull": "pace", "speed": 4, "hours": 10}),
        ("Stormwind Rider", {"hull": "pace", "speed": 100, "hours": 10, "over": "air"}),
    ],
)
def test_hull_takes_the_name_of_any_published_ship_or_pace(hull, figures):
    ends = {"from": "Chanos", "to": "Arjuf"}
    assert trip(**ends, hull=hull).days == trip(**ends, **figures).days


def test_the_last_traveller_follows_the_user_from_page_to_page(book):
    storage = with_the_heron() | {HINT: ""}
    Tab(book, "sail", storage=storage).choose("Ship", "Heron (saved)")
    for view in ("trip", "map", "sail"):
        assert picked(Tab(book, view, storage=storage)) == ["Heron (saved)"]
    Tab(book, "map", storage=storage).choose("Ship", "Bireme")
    for view in ("trip", "galley"):
        assert picked(Tab(book, view, "wind=9&house=mine&resumed=yes&distance=5", storage)) == [
            "Bireme"
        ]
    planner(book, storage).choose("Ship", "Fast Courier")
    assert picked(Tab(book, "trip", storage=storage)) == ["Fast Courier"]


@pytest.mark.parametrize(
    ("view", "name"),
    [("sail", "An ordinary ship"), ("galley", "Trireme"), ("river", "Rowing boat")],
)
@pytest.mark.parametrize("next_view", ["trip", "map"])
def test_a_speed_pages_usual_vessel_follows_with_her_captain(view, name, next_view, book):
    storage = {HINT: ""}
    Tab(book, view, storage=storage).type("pool", "9")
    tab = Tab(book, next_view, storage=storage)
    assert (tab.state, picked(tab), tab.value("pool")) == ("ready", [name], "9")


@pytest.mark.parametrize("view", ["trip", "map", "galley"])
def test_a_saved_trireme_follows_from_the_galley_page(view, book):
    storage = with_the_heron(ship="trireme") | {HINT: ""}
    Tab(book, "galley", storage=storage).choose("Ship", "Heron (saved)")
    tab = Tab(book, view, storage=storage)
    assert (tab.state, picked(tab)) == ("ready", ["Heron (saved)"])


def test_a_link_keeps_its_own_traveller_and_a_look_changes_nothing(book):
    storage = {HINT: ""}
    Tab(book, "trip", storage=storage).choose("Ship", "Horse")
    linked = Tab(book, "trip", "distance=500&hull=bireme", storage)
    assert picked(linked) == picked(linked.reloaded()) == ["Bireme"]
    Tab(book, "sail", storage=storage).type("wind", "20")
    assert picked(Tab(book, "trip", storage=storage)) == ["Horse"]


@pytest.mark.parametrize(
    "hint", ["x", "kind=x", "kind=sail&pool=x&odd=1", "kind=stay", "kind=pace"]
)
@pytest.mark.parametrize("view", ["trip", "map", "sail"])
def test_a_garbled_last_traveller_is_put_right_by_picking_a_ship(view, hint, book):
    tab = Tab(book, view, storage={HINT: hint})
    tab.choose("Ship", "Fast Courier")
    tab.type("pool", "7")
    assert tab.state == "ready"


def test_a_ship_or_pace_that_version_3_picked_is_held_by_name_unless_it_was_edited(book):
    horse = {"kind": "pace", "distance": 40, "speed": 4, "hours": 10, "picked": "Horse"}
    plan = {"vessel": {"rating": 5, "picked": "Fast Courier"}, "legs": [SEA, horse]}
    edited = {
        "vessel": {"rating": 4, "picked": "Fast Courier"},
        "legs": [SEA, horse | {"hours": 5}],
    }
    rules = {COURIER: 2, "voyage.paces.horse.speed": 8}
    for old, follows in [(plan, True), (edited, False)]:
        storage = {
            "play/old": json.dumps(
                {"version": 3, "inputs": json.loads(json.dumps(old), parse_int=str)}
            )
        }
        tab = Tab(book, "voyage", links.record_query("old"), storage)
        assert tab.figure("median_days") == explain("voyage", version=3, **old)["median_days"]
        assert (picked(tab) == ["Fast Courier", "Horse"]) == follows
        tab.type("deadline", "99")
        set_rules(storage, **{key: str(value) for key, value in rules.items()})
        assert ("House rules" in tab.reloaded().text("answer")) == follows
    assert picked(Tab(book, "sail", "rating=5&picked=Fast+Courier&version=3")) == ["Fast Courier"]


def test_a_chase_within_a_voyage_has_the_same_published_ship(book):
    tab = table(book, vessel={"hull": "fast-courier"})
    tab.press("Chase from today", "We are chased")
    assert picked(tab)[0] == "Fast Courier"


@pytest.mark.parametrize(("view", "path"), [("trip", ""), ("sail", ""), ("chase", "quarry.")])
def test_a_captain_that_was_typed_stays_aboard_a_published_ship(view, path, book):
    tab, captain = Tab(book, view), {"pool": "10", "bonus": "2", "doubles": "9"}
    for name, text in captain.items():
        tab.type(path + name, text)
    for ship in ["Horse"] * (view == "trip") + ["Fast Courier"]:
        tab.choose("Ship", ship)
        assert "o effect" not in tab.text()
    assert {name: tab.value(path + name) for name in captain} == captain


def test_a_way_that_replaces_our_own_ship_can_be_undone(book):
    tab = Tab(book, "trip", storage=with_the_heron())
    tab.press("Horse", "Sailing ship")
    assert not tab.text("notice")
    tab.choose("Ship", "Heron (saved)")
    days = tab.figure("median_days")
    tab.press("Horse", "Undo")
    assert (tab.figure("median_days"), picked(tab)) == (days, ["Heron (saved)"])


def test_play_says_which_charms_went_with_the_last_ship(book):
    tab = table(book, vessel={"charms": [FAIR_WIND]})
    tab.press("Ship and captain")
    tab.choose("Ship", "Fast Courier")
    assert "Fair wind went with the last ship." in tab.text("notice")
    tab.press("Undo")
    assert tab.inputs()["vessel"] == {"charms": [FAIR_WIND]}
