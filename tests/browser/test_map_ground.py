"""On a map of Creation, a straight stretch takes its kind from the ground under it."""

import json

import pytest

from tests.browser.tab import Document
from tests.browser.test_map import VERSION_2, MapTab, on_picture
from tests.browser.test_own_places import tied_picture
from travelrules.render.actions import do

DESERT = (-1500, -5000), (500, -5000)
OCEAN = (-5500, -1000), (-4000, -1000)


def legs(tab):
    return [(leg["kind"], leg.get("terrain"), "hired" in leg) for leg in tab.voyage()["legs"]]


def buttons(tab):
    return {each.text for each in Document(tab.reply["parts"]["form"]).elements}


@pytest.fixture
def tab(book):
    return MapTab(book)


def test_no_ship_sails_across_the_desert(tab):
    tab.tap(*DESERT)
    assert legs(tab) == [("pace", "desert", True)]
    assert tab.figure("route_miles") == 2000
    assert "Straight, by sea" not in buttons(tab)


@pytest.mark.parametrize("hull", ["towpath", "river", "horse"])
def test_only_a_ship_crosses_the_ocean(hull, tab):
    tab.fields["hull"] = hull
    tab.tap(*OCEAN)
    assert legs(tab) == [("sail", None, True)]


def test_a_stretch_follows_its_ground_as_its_end_is_dragged(tab):
    tab.tap(*OCEAN)
    assert legs(tab) == [("sail", None, False)]
    tab.send(do("move", stop=2, at="-1500 -5000"))
    assert (legs(tab)[0], legs(tab)[-1]) == (("sail", None, False), ("pace", "desert", True))


def test_a_found_way_that_is_drawn_straight_takes_the_ground_too(tab):
    tab.send()
    tab.tap_ports("Chiaroscuro", "Goldenseal")
    tab.send(do("mark-way", stop=2, way="ground"))
    assert "pace" in [kind for kind, *_ in legs(tab)]


@pytest.mark.parametrize(("way", "kind"), [("road", "pace"), ("downstream", "sail")])
def test_a_marked_way_stays_and_is_carried_on_by_land_alone(way, kind, tab):
    tab.tap(*DESERT)
    tab.send(do("mark-way", stop=2, way=way))
    tab.tap((600, -4500))
    assert [each[:2] for each in legs(tab)] == [(kind, None)]
    tab.tap(OCEAN[0])
    assert tab.plot["lines"][-1]["style"] == "sea"


def test_a_picture_of_creation_has_its_ground_but_may_overrule_the_coast(book):
    tab = tied_picture(book)
    tab.tap(*(on_picture(f"{east}, {north}", book) for east, north in DESERT))
    assert legs(tab) == [("pace", "desert", True)]
    assert {"Straight, over sea or land", "Straight, by sea"} <= buttons(tab)
    tab.send("start-scale")
    tab.scale(length="100 miles")
    assert legs(tab) == [("sail", None, False)]
    assert "Straight, over sea or land" not in buttons(tab)


def test_a_released_map_keeps_the_sea_that_it_had(book):
    stops = [{"id": number, "at": at, "way": "sea"} for number, at in enumerate(DESERT, 1)]
    chart = json.loads(VERSION_2) | {"name": "", "size": None, "scale": None}
    chart["routes"][0]["stops"] = stops
    tab = MapTab(book, {"map/chart": json.dumps(chart)})
    tab.send()
    assert legs(tab) == [("sail", None, False)]
    tab.send(do("mark-way", stop=2, way="ground"))
    assert legs(tab) == [("pace", "desert", True)]


def test_a_marked_road_is_not_carried_straight_across_a_bay(tab):
    tab.tap((-100, -2500), (0, -2260))
    tab.send(do("mark-way", stop=2, way="road"))
    tab.tap((1000, -2260))
    assert "sea" in [each["style"] for each in tab.plot["lines"]]
