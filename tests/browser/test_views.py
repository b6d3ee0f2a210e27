"""The calculators' pages, without a browser."""

import json
import re
from functools import reduce

import pytest

from tests.browser.tab import Tab
from tests.formats.test_version_1 import STORAGE
from travelrules.browser import Engine, calculator_page
from travelrules.browser.messages import merge
from travelrules.formats import links
from travelrules.render.markup import tag
from travelrules.render.report_text import chat_messages
from travelrules.rulebook import house

SEA = {"kind": "sail", "distance": "2,050 miles"}


def planner(book, storage=None, **voyage):
    return Tab(book, "voyage", f"voyage={links.pack(voyage)}", storage)


def add_leg(tab, *buttons, distance="100"):
    before = tab.inputs()["legs"]
    tab.press(*buttons)
    [number] = [
        n
        for n, leg in enumerate(tab.inputs()["legs"], 1)
        if "distance" not in leg and leg not in before
    ]
    tab.type(f"legs.{number}.distance", distance)
    return {key: text for key, text in tab.inputs()["legs"][number - 1].items() if key != "id"}


def test_markup_escapes_text_and_attributes():
    assert tag("a", "<b>&", title='"x') == '<a title="&quot;x">&lt;b&gt;&amp;</a>'


def test_a_bug_fails_its_own_request_and_not_the_engine(book, monkeypatch, capsys):
    engine = Engine(book.packed())

    def slices():
        last = yield from engine.answer(json.dumps({"view": "sail", "root": ""}))
        yield last

    def state():
        return reduce(merge, map(json.loads, slices()))["state"]

    with monkeypatch.context() as patch:
        patch.setattr(calculator_page, "answer_html", lambda report: 1 / 0)
        assert state() == "invalid"
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert state() == "ready"


@pytest.mark.parametrize(
    ("view", "offered"),
    [
        ("sail", {"Sea Hawk"}),
        ("galley", set()),
        ("river", {"Mudlark"}),
        ("chase", {"Sea Hawk"}),
        ("trip", {"Sea Hawk", "Mudlark"}),
        ("voyage", {"Sea Hawk", "Mudlark"}),
    ],
)
def test_saved_things_are_offered_where_they_fit(view, offered, book):
    vessels = {key: text for key, text in STORAGE.items() if not key.startswith("voyage/")}
    form = Tab(book, view, storage=vessels).html("form")
    assert set(re.findall(r">([^<>]+) \(saved\)<", form)) == offered


def test_saving_over_a_different_ship_asks_first_but_the_same_ship_is_no_different(book):
    tab = Tab(book, "chase", storage=dict(STORAGE))
    tab.type("_save-as-quarry", "Sea Hawk")
    tab.press("Save")
    assert tab.storage == STORAGE
    tab.choose("Ship", "Sea Hawk (saved)")
    tab.press("Save")
    assert "Saved “Sea Hawk”" in tab.text("notice")
    tab.type("quarry.rating", "2")
    tab.press("Save", "Replace it")
    assert '"inputs":{"name":"Sea Hawk","pool":"9","rating":"2"}' in tab.storage["ship/Sea Hawk"]


def test_a_ship_with_a_bad_value_is_not_saved(book):
    tab = Tab(book, "sail", "pool=lots")
    tab.type("_save-as", "Gull")
    tab.press("Save")
    assert "Check “Wits + Sail”" in tab.text("notice")
    assert not tab.storage


def test_a_problem_is_named_as_the_screen_names_it(book):
    assert "Check “Crew aboard”." in Tab(book, "river", "crew-share=x").text("status")
    assert "Check “Distance” (leg 2)." in planner(book, legs=[SEA, {"kind": "pace"}]).text("status")


def test_a_picked_ship_keeps_her_name_through_a_reload(book):
    tab = Tab(book, "sail")
    tab.choose("Ship", "Small Coaster")
    assert "selected" in tab.reloaded().find("option", "Small Coaster").attributes


def test_correcting_the_pilots_roll_keeps_the_crews(book):
    tab = Tab(book, "river")
    tab.press("Roll the dice")
    endurance = re.search(r"Endurance, .*", tab.text("answer"))[0]
    tab.type("successes", "14")
    assert endurance in tab.text("answer")


def test_a_rivers_current_does_not_follow_her_to_sea(book):
    tab = Tab(book, "trip", "distance=2050")
    tab.choose("Ship", "Rowing boat")
    assert tab.inputs()["current"] == "1.3"
    tab.type("direction", "upstream")
    tab.choose("Ship", "Blue Water Merchant")
    assert tab.figure("median_days") == 18.6


def test_a_distance_and_two_ports_take_each_others_place(book):
    tab = Tab(book, "trip")
    tab.type("distance", "2050")
    assert tab.figure("median_days") == 18.6
    tab.type("from", "Chiaroscuro")
    tab.type("to", "Arjuf")
    assert tab.figure("route_miles") == 1790


@pytest.mark.parametrize("ship", ["Fast Courier", "Bireme", "Agata"])
def test_a_trip_becomes_a_plan_with_the_same_odds(ship, book):
    tab = Tab(book, "trip")
    tab.choose("Ship", ship)
    plan = tab.follow("Plan it")
    assert plan.figure("median_days") == tab.figure("median_days")
    names = (
        ["By air to Nexus"] if ship == "Agata" else ["Chiaroscuro to Lookshy", "Upriver to Nexus"]
    )
    assert [leg["title"] for leg in plan.inputs()["legs"]] == names
    assert "<svg" in plan.html("form")


def test_a_river_leg_keeps_the_ship_and_the_last_rivers_current(book):
    tab = planner(book, legs=[SEA | {"rating": "5", "climate": "stormy"}])
    sailed = add_leg(tab, "Sail our ship")
    assert sailed == {
        "kind": "sail",
        "distance": "100",
        "rating": "5",
        "waters": "river",
        "current": "1.3",
        "direction": "upstream",
    }
    tab.type("legs.2.current", "3")
    rowed = add_leg(tab, "Row a boat")
    assert (rowed["kind"], rowed["current"], rowed["direction"]) == ("river", "3", "upstream")
    assert add_leg(tab, "Take the towpath")["hull"] == "towpath"
    assert add_leg(tab, "By sea") == SEA | {"distance": "100", "rating": "5", "climate": "stormy"}


def test_a_leg_can_be_inserted_anywhere_and_a_set_day_follows_its_leg(book):
    tab = planner(book, legs=[SEA, SEA], overrides=[{"day": "30", "leg": "2", "wind": "40"}])
    add_leg(tab, "Insert before leg 2", "By road")
    assert [leg["kind"] for leg in tab.inputs()["legs"]] == ["sail", "pace", "sail"]
    assert tab.inputs()["overrides"][0]["leg"] == "3"


def test_a_route_starts_from_the_last_port(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Thorns").follow("Plan it")
    tab.press("A route between two places")
    tab.type("_route.to", "Nexsus")
    tab.press("Add the route")
    assert "Did you mean Nexus?" in tab.text("form")
    tab.type("_route.to", "Nexus")
    tab.press("Add the route")
    names = [leg["title"] for leg in tab.inputs()["legs"]]
    assert names == ["Chiaroscuro to Thorns", "Thorns to Lookshy", "Upriver to Nexus"]


def test_changing_a_legs_kind_and_back_loses_nothing(book):
    leg = {
        "kind": "galley",
        "distance": "900",
        "ship": "bireme",
        "climate": "stormy",
        "anchor": "yes",
    }
    tab = planner(book, legs=[leg])
    for kind in ("stay", "river", "galley"):
        tab.type("legs.1.kind", kind)
    assert tab.inputs()["legs"] == [leg]


def test_the_same_press_twice_removes_one_leg(book):
    tab = planner(book, legs=[SEA, SEA, SEA])
    action = tab.find("button", "Remove leg 1").attributes["data-action"]
    for _ in range(2):
        tab.send(action)
    assert len(tab.inputs()["legs"]) == 2


def test_picking_a_galley_for_the_voyage_puts_out_the_oars(book):
    tab = planner(book, legs=[{"kind": "sail", "distance": "1030 miles"}])
    tab.choose("Ship", "Trireme")
    assert tab.figure("median_days") == 6.8


def test_a_rival_and_advice_take_a_few_taps(book):
    tab = planner(book, deadline="20", legs=[SEA])
    tab.press("A rival on our route")
    assert tab.figure("first_chance") == pytest.approx(0.5, abs=0.01)
    before = tab.figure("deadline_chance")
    tab.press("What would get us there sooner?", "Apply: Two more dice at the helm")
    assert tab.inputs()["vessel"] == {"pool": "8"}
    assert tab.figure("deadline_chance") > before and tab.figure("first_chance") > 0.6
    tab.press("Remove the rival")
    assert "rival" not in tab.inputs()


def test_a_saved_voyage_and_its_file_keep_a_links_house_rules(book):
    rules = links.pack_rules(house.apply({"sea.day.hours": 20}, book))
    tab = Tab(book, "voyage", f"voyage={links.pack({'name': 'Slow', 'legs': [SEA]})}&house={rules}")
    days = tab.figure("median_days")
    assert days > 20
    assert f"rules/voyages/?house={rules}#" in tab.parts["details"]
    tab.type("deadline", "30")
    tab.press("Save as a file")
    from_storage, from_file = planner(book, tab.storage, legs=[SEA]), Tab(book, "voyage")
    from_storage.choose("Open another voyage", "Slow (saved)")
    from_file.open_file(tab.download)
    assert from_storage.figure("median_days") == from_file.figure("median_days") == days


@pytest.mark.parametrize(
    "tree",
    [[1], {"legs": "x"}, {"legs": [{"kind": "x"}]}, {"name": {}}, {"legs": [[]]}, {"vessel": [1]}],
)
def test_a_link_of_the_wrong_shape_gets_a_message(tree, book):
    tab = Tab(book, "voyage", f"voyage={links.pack(tree)}")
    assert tab.state == "invalid"
    assert "start afresh" in tab.text("status")


def test_an_unfinished_voyage_file_opens_to_be_mended(book):
    tab = Tab(book, "voyage")
    tab.open_file("legs: [{kind: river}]")
    assert "Opened" in tab.text("notice")
    assert "Enter the distance" in tab.text("form")


@pytest.mark.parametrize("view", ["voyage", "house", "chase", "play"])
@pytest.mark.parametrize("text", ["", "# A comment\n"])
def test_an_empty_file_changes_nothing(view, text, book):
    tab = Tab(book, view, storage=dict(STORAGE))
    before = tab.parts["answer"]
    tab.open_file(text)
    assert "The file is empty" in tab.text("notice")
    assert (tab.parts["answer"], tab.storage) == (before, STORAGE)


@pytest.mark.parametrize(
    ("view", "text", "link", "said"),
    [
        ("voyage", "lead: 5 nm", "Open it in the chase page", "that she will catch you"),
        ("voyage", "sea.day.hours: 20", "Open it in the house rules page", "Hours under way: 20"),
        ("house", "legs: [{kind: stay, days: 2}]", "Open it in the planner", "It takes 2 days"),
        ("chase", '{"version": 1, "saved": []}', "Take it to Saved things", "Import a file"),
        (
            "saved",
            "legs: [{kind: stay, days: 2}]\nplayed: [{leg: 1, miles: 0}]",
            "Open it in the play page",
            "Day 2",
        ),
    ],
)
def test_a_file_on_the_wrong_page_is_pointed_to_its_own(view, text, link, said, book):
    tab = Tab(book, view)
    tab.open_file(text, "Import a file" if view == "saved" else "Open a file")
    assert said in tab.follow(link).text()


def test_a_voyage_too_long_for_a_link_offers_the_file_and_still_goes_onward(book):
    def name(number):
        return "".join(chr(0x4E00 + (number * 200 + n) ** 3 % 20011) for n in range(200))

    tab = planner(book, legs=[{"kind": "stay", "days": "1", "name": name(n)} for n in range(50)])
    assert tab.address["shown"] == ""
    assert "too long for a link" in tab.text("lead")
    assert tab.follow("Preview the log").figure("total_days") == 50


def test_the_logs_day_editor_stays_on_its_day_while_it_is_corrected(book):
    tab = Tab(book, "log", f"voyage={links.pack({'legs': [SEA | {'wind': '8'}]})}")
    tab.press("Day 12: set the wind or roll")
    for text in ("x", "", "4", "40"):
        tab.type("_day.wind", text)
        assert tab.find("legend", "Day 12")
    tab.press("Done")
    assert tab.inputs()["overrides"] == [{"day": "12", "wind": "40"}]


def test_the_log_keeps_its_dice_through_the_planner(book):
    log = Tab(book, "log")
    again = log.follow("Open the planner").follow("Preview the log")
    assert again.figure("total_days") == log.figure("total_days")
    assert "seed 1." in again.text("details")


def test_a_long_log_is_shown_a_page_at_a_time(book):
    tab = Tab(book, "log", f"voyage={links.pack({'legs': [{'kind': 'stay', 'days': '3900'}]})}")
    assert "Day 100" in tab.text() and "Day 101" not in tab.text()
    tab.press("Later days")
    assert "Day 200" in tab.text() and "Day 100" not in tab.text()


@pytest.mark.parametrize("text", ["- A day at sea\n" * 400, "🌊" * 2500, "x" * 2000 + "\ny"])
def test_text_for_a_chat_comes_whole_in_parts_that_fit(text):
    parts = chat_messages(text)
    assert "".join(parts).split() == text.split()
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 2000
