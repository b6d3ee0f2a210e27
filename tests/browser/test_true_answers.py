"""Answers that could be silently wrong, or leave out their cause."""

import json
import re

import pytest

from tests.browser.evening import CALM_EVENTS, SEA, roll_the_hour, table, use
from tests.browser.tab import Tab
from travelrules import explain
from travelrules.browser.rules_view import page_block
from travelrules.formats import links
from travelrules.render.page import Page
from travelrules.rulebook import house

COURIER = "sea.ships.fast-courier.rating"


def under(**rules):
    changes = {key.replace("__", "."): str(value) for key, value in rules.items()}
    return {"house": json.dumps({"version": 2, "rules": changes})}


def voyage_page(book, view, storage=None, **plan):
    return Tab(book, view, f"voyage={links.pack({'legs': [SEA], **plan})}&house=mine", storage)


@pytest.mark.parametrize(
    ("view", "rule", "label", "option", "title"),
    [
        ("trip", {COURIER: 4}, "Ship", "Fast Courier", "Named ships"),
        ("trip", {COURIER: 3}, "Ship", "Fast Courier", "Named ships"),
        ("sail", {COURIER: 3}, "Ship", "Fast Courier", "Named ships"),
        ("voyage", {COURIER: 4}, "Ship", "Fast Courier", "Named ships"),
        ("chase", {COURIER: 4}, "Ship", "Fast Courier", "Named ships"),
        ("trip", {"galley.rating.usual": 2}, "Ship", "Trireme", "galley"),
        ("trip", {"voyage.paces.agata.speed": 40}, "Ship", "Agata", "Paces"),
    ],
)
def test_what_a_house_rule_fed_through_a_list_is_marked(view, rule, label, option, title, book):
    standard, tab = Tab(book, view), Tab(book, view, storage=under(**rule))
    assert "House rules" not in tab.text("answer")
    for each in (standard, tab):
        each.choose(label, option)
    tab.send()
    for each in (tab, tab.reloaded()):
        assert "House rules" in each.text("answer")
        note = re.search("rests on house rules: (.*?)See the rule", each.text("details"))[1]
        assert title in note
        assert standard.find("p", standard.text("answer").split(". ")[0] + ".").text in note


def test_the_mark_follows_the_ship_into_the_planner_and_play(book):
    tab = Tab(book, "trip", storage=under(**{COURIER: 4}))
    tab.choose("Ship", "Fast Courier")
    for label in ("Plan it", "Play it"):
        assert "House rules" in tab.follow(label).text("answer")


def test_a_rating_that_was_typed_is_not_marked(book):
    tab = Tab(book, "sail", storage=under(**{COURIER: 4}))
    tab.type("rating", "4")
    assert "House rules" not in tab.text("answer")
    assert "selected" in tab.find("option", "Your own ship").attributes
    tab.choose("Ship", "Fast Courier")
    tab.type("rating", "2")
    assert "House rules" not in tab.text("answer")


def test_a_note_does_not_blame_rules_that_it_cannot_trace():
    rules = {"sea.force_knots.4.knots": 15, "galley.oars.bireme.travelling": 6}
    [*_, note] = explain("sail", wind="force 4", house=rules)["notes"]
    assert note["text"].startswith("This answer rests on one or more of these house rules: ")


def test_a_road_at_a_house_ruled_pace_is_marked(book):
    tab = voyage_page(book, "voyage", under(voyage__paces__horse__speed=8))
    tab.press("By road")
    tab.type("legs.2.distance", "400")
    assert "rests on house rules: Paces" in tab.text("details")


def test_an_examples_story_and_answer_mark_what_a_house_rule_changed(book):
    rules = house.apply({COURIER: 4, "sea.tacking.courier": 1}, book)
    story = page_block("story lintha-beat", Page(rules, ""))
    assert re.findall(r"<mark[^>]*>(\d)<small> \(standard: (\d)", story) == [("4", "5"), ("1", "2")]
    assert "House rule" in story
    assert "House rule" not in page_block("story dera-gale", Page(rules, ""))
    tab = Tab(book, "trip", storage=under(**{"sea.ships.blue-water-merchant.rating": 4}))
    assert "By the standard rules: About 46 days." in tab.text("details")


@pytest.mark.parametrize(
    ("block", "rule"),
    [
        ("port-distances", {"ports.routes.rounding": 100}),
        ("speed-chart 1", {"sea.efficiency.baseline": 15}),
    ],
)
def test_a_chart_or_list_that_a_house_rule_changed_is_marked(block, rule, book):
    assert "House rule" in page_block(block, Page(house.apply(rule, book), ""))
    assert "House rule" not in page_block(
        block, Page(house.apply({"chase.ending.hours": 9}, book), "")
    )


GULL = {"name": "Gull", "rating": "4", "multiplier": "2", "bonus": "1"}
SAVED = {"ship/gull": json.dumps({"version": 3, "inputs": GULL, "name": "Gull"})}


@pytest.mark.parametrize(
    ("view", "pool"),
    [("trip", "pool"), ("sail", "pool"), ("voyage", "vessel.pool"), ("chase", "quarry.pool")],
)
def test_nothing_of_one_ship_stays_with_the_next(view, pool, book):
    tab, plain = Tab(book, view, storage=dict(SAVED)), Tab(book, view)
    tab.choose("Ship", "Gull (saved)")
    for each in (tab, plain):
        each.type(pool, "9")
        each.choose("Ship", "Small Coaster")
    assert tab.text("answer") == plain.text("answer")
    assert tab.value(pool) == "9"


def test_a_typed_multiplier_goes_with_its_ship(book):
    tab = Tab(book, "sail")
    tab.choose("Ship", "Fast Courier")
    tab.type("multiplier", "2")
    tab.choose("Ship", "Small Coaster")
    assert tab.text("answer") == Tab(book, "sail").text("answer")


@pytest.mark.parametrize("link", ["", "distance=500", "from=Nexus&to=Lookshy"])
def test_picking_vessels_never_warns_of_what_was_not_typed(link, book):
    names = ["Trireme", "Horse", "Gull (saved)", "Rowing boat", "Fast Courier"]
    for first in names:
        for second in names:
            tab = Tab(book, "trip", link, dict(SAVED))
            tab.choose("Ship", first)
            tab.choose("Ship", second)
            assert "o effect" not in tab.text(), (first, second)


def test_a_river_boats_usual_current_is_no_fault_on_a_route(book):
    tab = Tab(book, "trip", "distance=500")
    tab.choose("Ship", "Rowing boat")
    tab.type("from", "Nexus")
    tab.type("to", "Lookshy")
    assert (tab.state, "o effect" in tab.text()) == ("ready", False)


def test_opening_a_day_in_the_log_warns_of_nothing(book):
    tab = Tab(book, "log")
    before = tab.text("answer"), tab.text("details")
    tab.press("Day 1")
    assert (tab.text("answer"), tab.text("details")) == before
    assert "o effect" not in tab.text()


def chase(book, **inputs):
    return Tab(book, "chase", f"chase={links.pack({'lead': '5 nm', **inputs})}")


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"wind": "80", "quarry": {"rating": "1", "bonus": "9"}}, "is hove to"),
        ({"wind": "0"}, "is becalmed"),
        ({"quarry": {"multiplier": "0"}}, "is held still"),
    ],
)
def test_a_chase_says_why_a_ship_makes_no_way(inputs, cause, book):
    tab = chase(book, **inputs | {"lead": "50 nm"})
    assert f"Your ship {cause}" in tab.text("answer")
    assert "averages 0 knots" not in tab.text()
    tab.press("Roll the hour" if cause == "is hove to" else "Next hour")
    assert f"made no way: the ship {cause}" in tab.text("form")


def test_a_missed_storm_roll_is_named_as_the_cause(book):
    tab = chase(book, wind="force 8", lead="50 nm")
    roll_the_hour(tab, 1)
    assert "rolled 1 and made no way: the ship missed the storm roll" in tab.text("form")


def test_a_chase_in_a_calm_asks_for_no_roll(book):
    tab = chase(book, wind="0")
    assert not re.search("Botch|Her roll|Manoeuvre", tab.text("form"))
    tab.press("Next hour")
    assert "Hour 2" in tab.text("form") and "You made no way: the ship is" in tab.text("form")


@pytest.mark.parametrize(
    ("galley", "offered"),
    [("quarry", ["Our Wits", "Our manoeuvre"]), ("pursuer", ["Her manoeuvre", "Her roll"])],
)
def test_in_a_calm_only_the_ship_with_oars_has_a_roll_and_manoeuvres(galley, offered, book):
    form = chase(book, wind="0", **{galley: {"ship": "trireme"}}).text("form")
    assert re.findall("Our Wits|Our manoeuvre|Her manoeuvre|Her roll", form) == offered


def test_a_chase_under_way_counts_from_now(book):
    tab = chase(book, wind="12", pursuer={"pool": "7"}, played=[{"gap": "1.5 nm"}] * 9)
    assert "a catch, if any, likely comes by hour 11" in tab.text("answer")


def test_a_day_hove_to_says_so(book):
    tab = table(book, dict(CALM_EVENTS))
    use(tab, "Set the wind", wind="force 7", foul="yes")
    tab.press("Next day")
    assert "Day 1: no headway, near gale (headwind)" in tab.text("form")


def test_advice_gives_the_chance_of_being_first_that_taking_it_brings(book):
    tab = voyage_page(book, "voyage", rival={"head-start": "3"})
    before = tab.figure("first_chance")
    tab.press("What would get us there sooner?")
    advice = re.search(r"Two more dice at the helm .*?first (\d+)% → (\d+)%", tab.text())
    tab.press("Apply: Two more dice at the helm")
    assert list(map(int, advice.groups())) == [
        round(100 * each) for each in (before, tab.figure("first_chance"))
    ]


def copied_parts(tab, label):
    return "".join(
        each.attributes["data-copy"]
        for each in tab.document().elements
        if "data-copy" in each.attributes and label in (each.text, each.inherited("aria-label"))
    )


def test_a_long_log_is_copied_and_saved_whole_from_any_page(book):
    legs = [{"kind": "pace", "distance": "1820", "miles-per-day": "10"}]
    tab = voyage_page(book, "log", legs=legs, overrides=[{"day": "150", "note": "A dragon"}])
    for _ in range(2):
        days = re.findall(r"- Day (\d+)", copied_parts(tab, "Copy for chat"))
        assert list(map(int, days)) == list(range(1, 183))
        highlights = copied_parts(tab, "Copy the highlights")
        assert "A dragon" in highlights
        assert "Arrives on day 182" in highlights
        tab.press("Later days" if "Later days" in tab.text() else "Earlier days")
    assert "Day 101" not in tab.text("details")


def test_a_day_has_one_line_in_the_recap(book):
    tab = table(book, dict(CALM_EVENTS), legs=[SEA | {"wind": "8"}])
    tab.press("4 successes", "4 successes")
    use(tab, "Lose time", "Lose the time", days="0.5")
    tab.press("4 successes")
    assert tab.copied("Copy it day by day").splitlines()[-2:] == [
        "- Day 2 · gentle breeze · 99.4 miles",
        "- Day 3 · half a day lost · gentle breeze · 99.4 miles",
    ]
    assert "- Day 3, later · " in copied_parts(tab.follow("Preview the whole log"), "Copy for chat")


def test_time_lost_twice_in_a_day_is_told_once(book):
    tab = table(book, dict(CALM_EVENTS))
    for days in ("0.2", "0.3"):
        use(tab, "Lose time", "Lose the time", days=days)
    assert tab.copied("Copy it day by day").endswith("\n- Day 1 · half a day lost\n")


def test_todays_note_is_in_the_recap_and_nothing_else_of_today_or_tomorrow(book):
    tab = table(book, dict(CALM_EVENTS), overrides=[{"day": "2", "note": "An ambush"}])
    use(tab, "Write a note", note="We bribed the pilot")
    recap = tab.copied("Copy it day by day")
    assert recap.endswith("\n- Day 1 · We bribed the pilot\n")
    tab.press("9 successes")
    assert tab.copied("Copy it day by day").count("We bribed the pilot") == 1
