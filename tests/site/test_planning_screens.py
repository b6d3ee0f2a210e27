"""The planner, the map and the log: what their first screens show, and what a finger can reach."""

import pytest
from playwright.sync_api import expect

from tests.site.driver import DESKTOP, PHONE, unfold, visit
from tests.site.map_driver import MAP, tap_port
from tests.site.phone import box, button, tap, touch
from tests.site.test_accessibility import assert_accessible

PLANNER, LOG = "calculators/voyage/", "calculators/log/"
# A day's button is as large as its row, and a tick box as its label.
TOO_SMALL = """() => [...document.querySelectorAll(
  ".tr-widget :is(.tr-button, summary, select, [type=text], .tr-stop, .leaflet-bar a)",
)].filter((each) => {
  const {width, height} = (each.closest("tr") ?? each).getBoundingClientRect();
  return each.checkVisibility() && Math.min(width, height) < 43.5;
}).map((each) => each.outerHTML)"""


def with_a_new_route(page):
    visit(page, PLANNER)
    tap(page, "A route between two places")


def with_a_day_open(page):
    visit(page, LOG)
    tap(page, "Day 3: set the wind or roll")


def with_a_route_drawn(page):
    visit(page, MAP)
    for name in ("Chiaroscuro", "Nexus", "Coral"):
        tap_port(page, name)


def expect_one_filled_button_above_the_tabs(page, label):
    page.evaluate("scrollTo(0, 0)")
    filled = page.locator(".tr-primary:visible")
    expect(filled).to_have_text([label])
    place = filled.bounding_box()
    assert place["y"] + place["height"] <= page.locator(".tr-tabs").bounding_box()["y"]


def test_the_planner_is_short_and_can_be_played_from_its_first_screen(page):
    visit(page, PLANNER)
    assert page.evaluate("document.documentElement.scrollHeight") < 1500
    expect(page.locator(".tr-sea-chart")).to_be_in_viewport(ratio=1)
    expect_one_filled_button_above_the_tabs(page, "Play it")


def test_the_row_that_adds_a_leg_shuts_and_the_new_leg_opens(page):
    visit(page, PLANNER)
    tap(page, "By sea")
    expect(box(page, "legs.4.distance")).to_be_focused()
    expect(button(page, "By sea")).to_be_hidden()


def test_the_menu_stays_open_until_another_voyage_is_chosen(page):
    visit(page, PLANNER)
    others = page.get_by_label("Open another voyage")
    touch(others)
    expect(others).to_be_visible()
    others.select_option(label="A blank voyage")
    expect(others).to_be_hidden()
    expect(box(page, "legs.1.distance")).to_be_focused()


def test_the_map_is_as_wide_as_a_phone_and_can_be_planned_from_its_first_screen(page):
    with_a_route_drawn(page)
    assert page.locator(".tr-map").bounding_box()["width"] == PHONE["viewport"]["width"]
    expect_one_filled_button_above_the_tabs(page, "Plan this voyage")


def test_the_map_has_most_of_a_laptops_window(desktop):
    visit(desktop, MAP)
    frame, window = desktop.locator(".tr-map").bounding_box(), DESKTOP["viewport"]
    assert frame["width"] > 0.6 * window["width"]
    assert frame["height"] > 0.9 * window["height"]


def test_a_tap_anywhere_on_a_days_row_opens_that_day(page):
    visit(page, LOG)
    row = page.get_by_role("row", name="Day 2: set the wind or roll")
    row.tap(position={"x": 250, "y": 30})
    expect(page.get_by_role("group", name="Day 2", exact=True)).to_be_visible()


@pytest.mark.parametrize("go", [with_a_new_route, with_a_day_open, with_a_route_drawn])
def test_every_target_fits_a_finger_and_large_text_fits_the_screen(go, page):
    go(page)
    unfold(page)
    assert page.evaluate(TOO_SMALL) == []
    page.add_style_tag(content="html { font-size: 250% !important }")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(page)
