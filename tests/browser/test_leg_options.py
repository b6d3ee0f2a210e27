"""A form offers what applies, and shows whatever is in force."""

import pytest

from tests.browser.evening import table, use
from tests.browser.tab import Tab
from tests.browser.test_views import SEA, planner
from travelrules.rules.vessel import VESSEL

RIVER = {"kind": "river", "distance": "300", "current": "1.3"}
HORSE = {"kind": "pace", "distance": "300", "speed": "4", "hours": "10"}
ANOTHER_SHIP = "Another ship or captain"


def folds_around(element):
    """Innermost first."""
    while element := element.parent:
        if element.tag == "details":
            yield element


def controls(tab, path=""):
    return {
        each.attributes["name"].removeprefix(path): each
        for each in tab.document().elements
        if each.attributes.get("name", "_").startswith(path)
        and each.attributes.get("name", "_")[0] != "_"
        and each.attributes.get("type") != "hidden"
    }


def under(tab, title, path="legs.1."):
    """The inputs that are directly in the fold whose title starts so."""
    return [
        name
        for name, each in controls(tab, path).items()
        if (fold := next(folds_around(each), None)) and fold.text.startswith(title)
    ]


def summary(tab, title):
    elements = tab.document().elements
    return next(e.text for e in elements if e.tag == "summary" and e.text.startswith(title))


@pytest.mark.parametrize(
    ("leg", "first", "more"),
    [
        (SEA, "distance name climate prevailing", "kind waters current difficulty anchor"),
        (
            SEA | {"kind": "galley", "wind": "12", "current": "1"},
            "distance name climate wind",
            "kind waters current direction difficulty anchor",
        ),
        (
            SEA | {"waters": "river", "current": "1.3"},
            "distance name current direction climate prevailing",
            "kind waters hazards fast-water difficulty twisty",
        ),
        (
            SEA | {"distance": "Lookshy to Nexus"},
            "distance name current climate prevailing",
            "kind hazards fast-water difficulty twisty",
        ),
        (
            RIVER,
            "distance name current direction strength",
            "kind hazards fast-water daylight night twisty",
        ),
        (HORSE, "distance name speed hours", "kind miles-per-day over wild"),
        ({"kind": "stay", "days": "2"}, "days name", "kind"),
    ],
)
def test_a_leg_offers_what_applies_to_it(leg, first, more, book):
    tab = planner(book, legs=[leg])
    assert under(tab, "1. ") == first.split()
    assert under(tab, "More options") == more.split()


def test_a_new_leg_offers_no_more_than_a_finished_one(book):
    tab = planner(book, legs=[SEA])
    tab.press("By sea")
    assert controls(tab, "legs.2.").keys() == controls(tab, "legs.1.").keys()
    tab.press("Sail our ship")
    assert "on a river" in summary(tab, "3. ")


def test_one_leg_can_have_another_captain_and_give_her_up(book):
    tab = planner(book, legs=[SEA, SEA])
    usual = tab.figure("median_days")
    assert set(under(tab, ANOTHER_SHIP)) == {*VESSEL, "hired"} - {"ship", "crew"}
    assert "open" not in next(folds_around(controls(tab)["legs.1.pool"])).attributes
    tab.type("legs.1.pool", "14")
    assert tab.figure("median_days") < usual
    assert "another captain" in summary(tab, "1. ")
    assert "another" not in summary(tab, "2. ")
    tab.press("Use the voyage's ship and captain")
    assert tab.figure("median_days") == usual
    assert "pool" not in tab.inputs()["legs"][0]


@pytest.mark.parametrize(
    ("own", "said", "line"),
    [
        ({"pool": "6"}, "Wits + Sail: 6", "another captain"),
        ({"rating": "3"}, "Speed rating: 3", "another ship"),
        ({"extra": "no"}, "Captain is an extra: no", "another captain"),
        ({"kind": "galley", "ship": "trireme"}, "Galley: Trireme", "another ship"),
        ({"hired": "yes"}, "Hired", "hired"),
    ],
)
def test_a_legs_own_value_shows_even_if_the_vessel_has_the_same(own, said, line, book):
    tab = planner(book, legs=[SEA | own])
    assert said in summary(tab, "More options")
    assert line in summary(tab, "1. ")
    assert "open" in next(folds_around(controls(tab)["legs.1.pool"])).attributes
    tab.press("Use the voyage's ship and captain")
    assert tab.inputs()["legs"] == [SEA]


def test_a_rivals_leg_is_like_ours(book):
    tab = planner(book, legs=[SEA], rival={"legs": [SEA | {"pool": "9"}]})
    assert controls(tab, "rival.legs.1.").keys() == controls(tab, "legs.1.").keys()
    tab.press("Use the rival's ship and captain")
    assert "pool" not in tab.inputs()["rival"]["legs"][0]


@pytest.mark.parametrize(
    ("leg", "name", "text"),
    [
        (SEA | {"climate": "stormy"}, "wind", "12"),
        (SEA | {"wind": "12"}, "prevailing", "foul"),
        (SEA, "hazards", "2"),
        (SEA, "direction", "upstream"),
        (SEA | {"method": "table"}, "pool", "9"),
        (RIVER | {"speed": "3"}, "strength", "6"),
        (HORSE | {"miles-per-day": "30"}, "speed", "5"),
    ],
)
def test_a_value_with_no_effect_can_still_be_seen_and_cleared(leg, name, text, book):
    tab = planner(book, legs=[leg | {name: text}])
    assert "No effect" in controls(tab, "legs.1.")[name].parent.parent.text
    tab.type(f"legs.1.{name}", "")
    assert name not in tab.inputs()["legs"][0]


def test_a_box_stays_where_it_is_while_it_is_typed_in(book):
    tab = planner(book, legs=[SEA | {"wind": "12"}, HORSE])
    tab.type("legs.1.wind", "1", "")
    assert "wind" in under(tab, "1. ")
    tab.type("legs.2.miles-per-day", "3")
    assert "miles-per-day" in under(tab, "More options", "legs.2.")
    front = Tab(book, "trip", "distance=500&wind=12")
    front.type("wind", "1", "")
    assert "wind" in under(front, "More options", "")


def test_a_leg_between_two_places_shows_the_weather_and_current_of_its_river(book):
    tab = planner(book, legs=[SEA | {"distance": "Lookshy to Nexus"}])
    shown = controls(tab, "legs.1.")
    assert shown["current"].attributes["placeholder"] == "1.3"
    assert "Still water" not in tab.text("form")
    options = [each for each in tab.document().elements if each.tag == "option"]
    assert "Light winds" in [each.text for each in options if "selected" in each.attributes]


def test_only_a_galley_is_asked_about_rowers(book):
    tab = planner(book, legs=[SEA])
    assert "crew" not in controls(tab, "vessel.")
    tab.choose("Ship", "Trireme")
    assert "crew" in controls(tab, "vessel.")


@pytest.mark.parametrize(
    ("link", "more"),
    [
        (
            "from=Chiaroscuro&to=Arjuf",
            "climate prevailing bonus doubles rating multiplier extra difficulty anchor",
        ),
        (
            "from=Lookshy&to=Nexus",
            "climate prevailing bonus doubles rating multiplier extra hazards fast-water "
            "difficulty twisty",
        ),
        (
            "distance=500&hazards=2",
            "climate prevailing bonus doubles rating multiplier extra waters current hazards "
            "difficulty anchor",
        ),
        ("distance=500&hull=pace&speed=4", "hours over miles-per-day wild"),
    ],
)
def test_the_front_page_offers_what_applies(link, more, book):
    tab = Tab(book, "trip", link)
    assert sorted(under(tab, "More options", "")) == sorted(more.split())


def test_a_slip_on_the_front_page_brings_no_other_control(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Arjuf")
    before = list(controls(tab))
    tab.type("multiplier", "x")
    assert (tab.state, list(controls(tab))) == ("invalid", before)


def test_a_leg_that_is_made_shorter_than_she_has_run_says_so(book):
    tab = table(book, legs=[SEA | {"distance": "300"}, SEA])
    use(tab, "Set the miles", "Play the day", miles="200")
    plan = tab.follow("Change the plan")
    plan.type("legs.1.distance", "150")
    assert "You are 50 miles past that already, so this leg is over" in plan.text("form")
    plan.type("legs.1.distance", "210")
    assert "past that" not in plan.text("form")
    tab = plan.follow("Go on playing")
    tab.press("9 successes", "9 successes")
    assert "past that" not in tab.follow("Change the plan").text("form")


@pytest.mark.parametrize(("waters", "is_offered"), [("sea", False), ("river", True)])
def test_the_currents_of_rivers_are_offered_only_on_one(waters, is_offered, book):
    leg = planner(book, legs=[SEA | {"waters": waters}])
    trip = Tab(book, "trip", f"distance=300&waters={waters}")
    for tab in leg, trip:
        labels = [each.attributes.get("aria-label") for each in tab.document().elements]
        assert ("Current presets" in labels) == is_offered
