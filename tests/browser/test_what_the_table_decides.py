"""What the table has rolled, read aloud or planned is not lost to a later change."""

import re

import pytest

from tests.browser.evening import SEA, day, played, roll_the_hour, table, use
from tests.browser.tab import Tab
from travelrules import explain, log, voyage
from travelrules.formats import links
from travelrules.formats.voyages import VoyageFile

EXCELLENCY = {"name": "Excellency", "dice": "8"}


def wind_shown(tab):
    return re.search(r"Force \d+, \d+ knots?", tab.text("form"))[0]


def switch_on(tab, charm, side=""):
    [chip, *_] = [
        each.attributes["name"]
        for each in tab.document().elements
        if each.attributes.get("value") == charm and side in each.attributes.get("name", "")
    ]
    tab.type(chip, charm)


@pytest.mark.parametrize("seed", "12345")
def test_the_first_days_wind_stays_when_a_charm_is_made_always_on_or_removed(seed, book):
    tab = table(book, seed=seed, vessel={"charms": [EXCELLENCY]})
    wind = wind_shown(tab)
    tab.press("Charms", "Change Excellency")
    tab.type("_charm.always", "yes")
    tab.press("Keep the Charm")
    assert ("14 dice" in tab.text("form"), wind_shown(tab)) == (True, wind)
    tab.press("Remove Excellency")
    assert wind_shown(tab) == wind


@pytest.mark.parametrize("seed", "12345")
def test_a_later_days_wind_stays_whatever_the_planner_does_to_the_vessel(seed, book):
    tab = table(book, seed=seed)
    tab.press("5 successes")
    wind, plan = wind_shown(tab), tab.follow("Change the plan")
    plan.type("vessel.pool", "9")
    assert wind_shown(tab.reloaded()) == wind
    plan.press("What would get us there sooner?", "Apply: Two more dice at the helm")
    assert wind_shown(tab.reloaded()) == wind
    plan.type("legs.1.pool", "3")
    assert wind_shown(tab.reloaded()) == wind


@pytest.mark.parametrize(
    ("key", "charm", "successes", "knots"),
    [("botch", "Willpower", "0", "2.4"), ("0", "Excellency", "0", "2")],
)
def test_a_chase_keeps_the_tables_roll_when_a_charm_goes_on(key, charm, successes, knots, book):
    setup = {"lead": "5 nm", "quarry": {"charms": [EXCELLENCY | {"dice": "30"}]}}
    tab = Tab(book, "chase", f"chase={links.pack(setup | {'we': 'pursuer'})}")
    tab.type("_quarry.roll", key)
    switch_on(tab, charm, "quarry")
    tab.press("Roll the hour")
    made = tab.inputs()["played"][0]["quarry"]
    assert made == {"successes": successes, "knots": knots, "charms": [charm]}


def test_the_stakes_of_a_storm_roll_count_a_charm_that_is_switched_on(book):
    gale = [{"day": "1", "wind": "force 9"}]
    tab = table(book, overrides=gale, vessel={"pool": "3", "charms": [EXCELLENCY]})
    before = tab.figure("day_if_missed")
    switch_on(tab, "Excellency")
    assert tab.figure("day_if_missed") < before
    sure = table(book, overrides=gale, vessel={"charms": [{"name": "Mastery", "bonus": "9"}]})
    switch_on(sure, "Mastery")
    assert "Miss it" not in sure.text("answer")


def test_advice_offers_willpower_once_and_it_counts_once(book):
    plan = Tab(book, "voyage", f"voyage={links.pack({'legs': [SEA]})}")
    plan.press("What would get us there sooner?", "Apply: Willpower on each day's roll")
    plan.press("What would get us there sooner?")
    assert "Willpower on each" not in plan.text("details")
    assert plan.figure("median_days") == voyage(legs=[SEA], vessel={"bonus": 1}).median_days
    game = plan.follow("Play it")
    assert "We add 1 bonus success." in game.text("form")
    assert 'value="Willpower"' not in game.html("form")


def rivals_legs(tab, book):
    return VoyageFile.read(tab.inputs(), book).state.voyage.rival.legs


@pytest.mark.parametrize("days_played", [0, 3])
def test_a_rival_by_road_is_bound_where_the_plan_is(days_played, book):
    plan = Tab(book, "trip", "from=Lookshy&to=Nexus").follow("Plan it")
    plan.press("A rival by road")
    game = plan.follow("Play it")
    for _ in range(days_played):
        game.press("3 successes")
    plan, hers = plan.reloaded(), game.inputs()["rival"].get("played")
    plan.press("A route between two places")
    plan.type("_route.to", "Great Forks")
    plan.press("Add the route")
    legs = rivals_legs(plan, book)
    assert (legs[0].origin, legs[-1].destination) == ("Lookshy", "Great Forks")
    assert plan.inputs()["rival"].get("played") == hers
    plan.choose("Pace", "Agata")
    plan.press("By road")
    plan.type("legs.3.distance", "300")
    assert [leg.way.means for leg in rivals_legs(plan, book)][-2:] == ["agata", "agata"]
    assert rivals_legs(plan, book)[-1].length == 300


def test_a_rival_in_a_boat_keeps_her_current_when_we_take_to_the_towpath(book):
    upriver = {"kind": "river", "distance": "300", "current": "1", "direction": "upstream"}
    plan = Tab(book, "voyage", f"voyage={links.pack({'legs': [upriver], 'rival': {}})}")
    plan.type("legs.1.crews", "2")
    before = explain("voyage", **plan.inputs())["rival_days"]
    plan.type("legs.1.speed", "2")
    plan.type("legs.1.kind", "pace")
    assert plan.inputs()["legs"][0]["kind"] == "pace"
    assert explain("voyage", **plan.inputs())["rival_days"] == before


def test_a_note_leaves_a_days_roll_as_its_leg_has_it(book):
    overrides = [{"day": "2", "botch": "yes"}, {"day": "2", "leg": "1", "successes": "5"}]
    tab = table(book, overrides=overrides)
    tab.press("3 successes")
    use(tab, "Write a note", note="Dolphins")
    second = log(**tab.inputs()).days[1].events
    assert (second.roll.successes, second.roll.botch, second.note) == (5, False, "Dolphins")


def test_a_tap_from_before_a_day_was_played_again_is_refused(book):
    tab = table(book)
    tab.press("3 successes")
    stale = tab.reloaded()
    tab.press("Undo", "6 successes")
    stale.press("2 successes")
    assert "has moved on" in stale.text("notice")
    assert (day(stale), len(played(stale))) == (2, 1)


def test_a_tap_from_before_an_hour_was_played_again_is_refused(book):
    tab = Tab(book, "chase", f"chase={links.pack({'lead': '5 nm'})}")
    roll_the_hour(tab, 1, 3)
    stale = tab.reloaded()
    tab.press("Undo")
    roll_the_hour(tab, 5, 3)
    stale.press("Roll the hour")
    assert ("has moved on" in stale.text("notice"), len(stale.inputs()["played"])) == (True, 1)


def test_a_storm_that_is_set_in_the_log_belongs_to_its_day(book):
    legs = [SEA | {"distance": "900", "wind": "8"}, SEA]
    tab = Tab(book, "log", f"voyage={links.pack({'legs': legs})}")
    tab.press("Day 5")
    tab.type("_day.wind", "storm")
    tab.type("legs.1.distance", "100")
    fifth = next(row for row in log(**tab.inputs()).days if row.day == 5)
    assert (fifth.leg, fifth.events.wind.knots, "not used" in tab.text()) == (2, 51, False)


def test_a_change_keeps_the_spelling_and_the_slips_of_everything_else(book):
    legs = [SEA | {"distance": "2 050 mi", "wind": "Force 4"}, SEA | {"pool": "banana"}]
    tab = Tab(book, "voyage", f"voyage={links.pack({'legs': legs})}")
    tab.type("vessel.pool", "9 dice")
    tab.press("Move leg 2 up")
    assert [{**leg, "id": ""} for leg in tab.inputs()["legs"]] == [
        {**leg, "id": ""} for leg in legs[::-1]
    ]
    assert tab.inputs()["vessel"] == {"pool": "9 dice"}
    tab.type("legs.1.pool", "")
    assert tab.state == "ready"
