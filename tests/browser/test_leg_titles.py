"""A leg is called by its typed name, or else by where it goes, or else by how it goes."""

import pytest

from tests.browser.test_one_vessel import planner


def routed(book):
    tab = planner(book, legs=[{"kind": "sail"}])
    tab.press("A route between two places")
    tab.type("_route.from", "Chiaroscuro")
    tab.type("_route.to", "Paragon")
    tab.press("Add the route")
    return tab


def test_a_road_leg_is_called_for_its_pace(book):
    tab = planner(book)
    tab.press("By road")
    tab.type("legs.2.distance", "100")
    assert "2. Horse" in tab.text("form") and "2. Horse" in tab.text("details")
    tab.choose("Pace", "Caravan")
    assert "2. Caravan" in tab.text("form")
    tab.type("legs.2.speed", "5")
    assert "2. Overland" in tab.text("form")


@pytest.mark.parametrize(
    ("name", "title"), [("", "Chiaroscuro to Arjuf"), ("The salt run", "The salt run")]
)
def test_a_leg_given_new_ends_keeps_only_a_name_that_was_typed(name, title, book):
    tab = routed(book)
    assert "1. Chiaroscuro to Paragon" in tab.text("form")
    if name:
        tab.type("legs.1.name", name)
    tab.type("legs.1.distance", "Chiaroscuro to Arjuf")
    assert f"1. {title}" in tab.text("form") and "to Paragon" not in tab.text()


def test_a_routed_leg_given_other_miles_keeps_its_title(book):
    tab = routed(book)
    tab.type("legs.1.distance", "600")
    assert "1. Chiaroscuro to Paragon" in tab.text("form")
