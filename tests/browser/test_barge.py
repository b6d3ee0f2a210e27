"""The barge is a published boat that every page holds by name."""

import pytest

from tests.browser.tab import Tab
from tests.browser.test_one_vessel import picked, planner, set_rules
from travelrules import explain, river, trip
from travelrules.formats import links

DOWNRIVER = {"kind": "river", "hull": "barge", "distance": "490 miles", "current": "1.3"}


def legs_of(tab):
    return tab.inputs()["legs"]


@pytest.mark.parametrize(("direction", "miles"), [("downstream", 49.2), ("upstream", 25.8)])
def test_a_barge_makes_about_50_miles_a_day_down_a_great_river_and_25_up(direction, miles, book):
    water = {"hull": "barge", "current": "1.3", "direction": direction}
    assert trip(days=10, **water).likely_miles == pytest.approx(10 * miles, rel=0.005)
    page = Tab(book, "river", links.write_query(water))
    assert f"With 3 crews in turn, she makes {miles} miles a day." in page.text("answer")


def test_a_barge_takes_about_22_days_from_lookshy_to_nexus():
    assert trip(from_="Lookshy", to="Nexus", hull="Barge").mean_days == pytest.approx(22, abs=1.5)


def test_the_pilots_bonus_adds_to_the_captains_own():
    rapids = {"hazards": 3, "successes": 0, "bonus": 2}
    assert river(hull="barge", **rapids).missed == 1
    assert "1 bonus success" in str(explain("trip", hull="barge", distance=100)["working"])
    assert trip(hull="barge", distance=500, hazards=3, bonus=1).mean_days == pytest.approx(
        trip(hull="river", speed=2.8, crews=3, distance=500, hazards=3, bonus=2).mean_days
    )


@pytest.mark.parametrize("hull", ["river", "Rowing boat", "Rowing boat"])
def test_the_sources_boat_is_still_read_by_each_of_its_names(hull):
    rowed = trip(kind="river", distance=100)
    assert trip(hull=hull, distance=100).mean_days == rowed.mean_days


@pytest.mark.parametrize("view", ["trip", "map", "river", "voyage"])
def test_the_barge_is_offered_before_the_rowing_boat(view, book):
    tab = planner(book, legs=[DOWNRIVER]) if view == "voyage" else Tab(book, view)
    options = [each.text for each in tab.document().elements if each.tag == "option"]
    assert options[options.index("Barge") + 1] == "Rowing boat"


@pytest.mark.parametrize(
    ("view", "label", "path", "key"),
    [
        ("trip", "Travel by", "", "median_days"),
        ("river", "Boat", "", "mean_mph"),
        ("voyage", "Boat", "legs.1.", "median_days"),
    ],
)
def test_a_barge_follows_a_house_rule_until_a_figure_is_edited(view, label, path, key, book):
    if view == "voyage":
        tab = planner(book, legs=[DOWNRIVER | {"hull": "", "hazards": "3"}])
    else:
        tab = Tab(
            book, view, "hazards=3&house=mine" + "&hull=river&distance=490" * (view == "trip")
        )
    rowed = tab.figure(key)
    tab.choose(label, "Barge")
    usual = tab.figure(key)
    assert "Barge" in picked(tab) and usual != rowed
    set_rules(tab.storage, **{"voyage.boats.barge.speed": "5"})
    tab = tab.reloaded()
    assert "Barge" in picked(tab) and tab.figure(key) != usual
    tab.type(f"{path}speed", "2.8")
    assert "Your own boat" in picked(tab) and tab.figure(key) == usual
    tab.choose(label, "Rowing boat")
    assert tab.figure(key) == rowed


def test_a_barge_with_one_crew_is_slower():
    one, three = (trip(hull="barge", distance=100, crews=n).mean_days for n in (1, 3))
    assert one > 2 * three


def test_a_new_river_leg_is_the_boat_that_was_asked_for(book):
    tab = planner(book)
    tab.press("Take a barge", "Row a boat", "Take a barge")
    assert [leg.get("hull") for leg in legs_of(tab)[1:]] == ["barge", None, "barge"]
    assert "2. Barge" in tab.text("form") and "3. Rowing boat" in tab.text("form")


def test_a_new_leg_stays_in_a_barge_that_was_edited(book):
    tab = planner(book, legs=[DOWNRIVER | {"speed": "4"}])
    tab.press("Take a barge", "Row a boat")
    assert [leg.get("speed") for leg in legs_of(tab)] == ["4", "4", None]


@pytest.mark.parametrize(("by", "hull"), [("", "barge"), ("Barge", "barge"), ("Rowing boat", None)])
def test_a_route_by_boat_is_in_the_boat_that_was_asked_for(by, hull, book):
    tab = planner(book, legs=[DOWNRIVER])
    tab.press("A route between two places")
    tab.type("_route.from", "Nexus")
    tab.type("_route.to", "Lookshy")
    tab.type("_route.by", by)
    tab.press("Add the route")
    assert {(leg["kind"], leg.get("hull")) for leg in legs_of(tab)[1:]} == {("river", hull)}


def test_a_rival_and_a_diversion_stay_in_the_barge(book):
    tab = planner(book, legs=[DOWNRIVER | {"distance": "Nexus to Lookshy"}])
    tab.send("add-rival")
    assert [leg["hull"] for leg in tab.inputs()["rival"]["legs"]] == ["barge"]
    play = Tab(book, "play", tab.address["own"], tab.storage)
    play.press("Divert")
    play.type("_divert.to", "Great Forks")
    play.press("Set the course, and end there")
    assert {leg.get("hull") for leg in legs_of(play)} == {"barge"}
    assert legs_of(play)[-1]["destination"] == "Great Forks"


@pytest.mark.parametrize(
    ("leg", "other", "back"),
    [
        ({"kind": "pace", "hull": "horse", "distance": "400"}, "River", "Fixed pace"),
        (DOWNRIVER, "Sail", "River"),
    ],
)
def test_a_change_of_kind_and_back_keeps_the_published_vessel(leg, other, back, book):
    tab = planner(book, legs=[leg])
    tab.type("legs.1.kind", other)
    assert tab.state == "ready" and "hull" not in legs_of(tab)[0]
    tab.type("legs.1.kind", back)
    assert legs_of(tab)[0]["hull"] == leg["hull"]


def test_a_saved_barge_is_the_same_on_another_page(book):
    page = Tab(book, "river", "hull=barge&pool=9&house=mine")
    page.type("_save-as", "Otter")
    page.press("Save")
    tab = Tab(book, "trip", "from=Lookshy&to=Nexus&house=mine", page.storage)
    tab.choose("Ship", "Otter (saved)")
    assert picked(tab) == ["Otter (saved)"]
    assert (tab.inputs()["hull"], tab.inputs()["pool"]) == ("barge", "9")
