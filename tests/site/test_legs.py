"""How much of a phone's screen a leg takes, and that its controls keep still under a finger."""

import pytest
from playwright.sync_api import expect

from tests.site.driver import PHONE, settle, visit
from tests.site.phone import box, link_to, touch, type_slowly

SAIL = {"kind": "sail", "distance": "500 miles"}
STAY = {"kind": "stay", "days": "2"}
HORSE = {"kind": "pace", "distance": "500 miles", "speed": "4", "hours": "10"}
SCREEN = PHONE["viewport"]["height"]
SIZE = """(fold) => [
  [...fold.querySelectorAll("input, select, button")].filter((it) => it.checkVisibility()).length,
  fold.getBoundingClientRect().height,
]"""


def opened(fold):
    touch(fold.locator("summary").first)
    settle(fold.page)


@pytest.mark.parametrize(
    ("leg", "sizes"),
    [
        (SAIL, [(8, 320), (14, 620)]),
        (SAIL | {"kind": "galley"}, [(8, 320), (14, 620)]),
        (SAIL | {"waters": "river", "current": "1.3"}, [(11, 400), (18, SCREEN)]),
        (SAIL | {"kind": "river", "current": "1.3"}, [(11, 435), (17, SCREEN + 20)]),
        (HORSE, [(9, 400), (13, 550)]),
        (STAY, [(6, 250), (7, 330)]),
    ],
    ids=["sail", "galley", "ship on a river", "river", "pace", "stay"],
)
def test_a_leg_with_its_further_options_fits_the_screen(leg, sizes, page):
    visit(page, link_to("voyage", legs=[leg, STAY]))
    first = page.locator(".tr-leg").first
    for fold, (controls, tallest) in zip(
        [first, first.locator("details").first], sizes, strict=True
    ):
        opened(fold)
        shown, height = first.evaluate(SIZE)
        assert shown == controls
        assert height <= tallest


def test_the_front_pages_options_fit_the_screen(page):
    visit(page, "")
    more = page.locator("details", has_text="More options").first
    opened(more)
    shown, height = more.evaluate(SIZE)
    assert shown == 13
    assert height <= 600


@pytest.mark.parametrize(
    ("leg", "name", "text"),
    [
        (SAIL, "current", "0.5"),
        (SAIL, "pool", "12"),
        (SAIL, "distance", "Gloam to Thorns"),
        (SAIL, "name", "Round the cape and into the bay"),
        (HORSE, "miles-per-day", "35"),
        (SAIL | {"kind": "river"}, "speed", "2.5"),
    ],
)
def test_a_box_keeps_the_keyboard_while_others_come_and_go(leg, name, text, page):
    visit(page, link_to("voyage", legs=[leg]))
    type_slowly(page, f"legs.1.{name}", text)
    expect(box(page, f"legs.1.{name}")).to_be_focused()
    assert box(page, f"legs.1.{name}").input_value() == text
