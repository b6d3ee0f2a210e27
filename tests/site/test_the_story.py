"""The play screen on a phone, and what it hands to the players."""

import struct

import pytest
from playwright.sync_api import expect

from tests.site.driver import copied, house_rules, settle, store, unfold, visit, wait_for_record
from tests.site.phone import (
    button,
    download,
    follow,
    link_to,
    play,
    roll_the_hour,
    set_sail,
    tap,
    touch,
    use_tool,
    words,
)
from travelrules.playing.prompts import prompts

COASTING = {"kind": "sail", "distance": "Chiaroscuro to Kirighast", "wind": "13"}
SHOWN = """[...document.querySelectorAll(
  ".tr-widget :is(button, a, summary, select, textarea, input:not([type=hidden]))"
)].filter((it) => it.checkVisibility({ visibilityProperty: true }))"""
CONTROLS = f"{SHOWN}.map((it) => it.ariaLabel ?? it.textContent)"
TOO_SMALL = f"""{SHOWN}.filter((it) => !it.matches("a:not(.tr-button), .tr-check > input"))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML)"""
BROKEN_KEYS = """[...document.querySelectorAll(".tr-keys > .tr-button")].filter((key) => {
  const text = document.createRange();
  text.selectNode(key.lastChild);
  const [line, another] = text.getClientRects();
  return another || line.width > key.offsetWidth;
}).map((key) => key.textContent)"""
IS_UNCOVERED = """(it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === it;
}"""
COLOURS = """async (bytes) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  return [...new Set(pixels)].map((each) => each.toString(16));
}"""


def off_yane(event=""):
    day = {
        "leg": "1",
        "miles": "150",
        "wind": "13",
        "successes": "9",
        "limit": "wind",
        "event": event,
    }
    return link_to(
        "play",
        legs=[COASTING],
        depart="7 Ascending Water 768",
        vessel={"pool": "12"},
        rival={"played": [{"leg": "1", "miles": "200", "days": "4"}]},
        played=[{"leg": "1", "miles": "300", "days": "3"}, day],
    )


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_the_longest_event_and_the_roll_fit_the_first_screen(page, book):
    known = prompts(book)
    for event in sorted(known, key=lambda key: len(known[key].text + known[key].roll))[-3:]:
        visit(page, off_yane(event))
        assert "Passing Yane" in words(page)
        assert bottom(button(page, "Roll the day")) <= 740, event


def test_a_quiet_day_has_the_odds_in_two_lines_and_then_the_chart(page):
    visit(page, "calculators/play/")
    roll, odds, chart = (
        each.bounding_box()
        for each in (
            button(page, "Roll the day"),
            page.locator(".tr-answer"),
            page.locator(".tr-sea-chart"),
        )
    )
    assert roll["y"] < odds["y"] < chart["y"] < 560
    assert odds["height"] < 45


@pytest.mark.parametrize("leg", [COASTING, {"kind": "river", "distance": "Lookshy to Nexus"}])
def test_a_quiet_day_has_few_controls_and_its_keys_stay_under_the_thumb(leg, page):
    store(page, house_rules(events__chance__share=0))
    visit(page, link_to("play", seed="5", legs=[leg], depart="7 Ascending Water 768"))
    places = []
    for _ in range(3):
        places.append(button(page, "3 successes").bounding_box()["y"])
        play(page, 3)
        expect(page.locator("[data-awaited]")).to_have_count(0)
        controls = page.evaluate(CONTROLS)
        assert 15 < len(controls) <= 21, controls
    assert len(set(places)) == 1
    assert places[0] - bottom(page.locator(".tr-situation")) < 140


def test_a_chase_that_is_set_up_is_a_short_page(page):
    visit(page, "calculators/chase/")
    assert page.evaluate("document.documentElement.scrollHeight") <= 1300
    assert page.locator(".tr-keys:visible").count() == 1
    assert page.locator(".tr-gap").bounding_box()["width"] == 360


@pytest.mark.parametrize("view", ["play", "chase"])
def test_the_keys_suit_a_thumb_and_large_text(view, page):
    visit(page, off_yane("falling-pack") if view == "play" else "calculators/chase/")
    unfold(page)
    assert page.evaluate(TOO_SMALL) == []
    page.add_style_tag(content="html { font-size: 250% !important }")  # Twice the theme's.
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate(BROKEN_KEYS) == []


def test_a_chip_is_one_tap_and_the_copied_recap_is_remembered(page):
    visit(page, off_yane())
    touch(page.get_by_label("Willpower"))
    settle(page)
    play(page, 3)
    assert not page.get_by_label("Willpower").is_checked()
    unfold(page)
    assert "we called on Willpower" in copied(page, "Copy the recap")
    wait_for_record(page, "play/", "recapped")
    tap(page, "Roll the day")
    assert "\nDay 6, from" in copied(page, "Copy the recap")


def test_the_chart_is_shared_as_a_picture_with_her_track_and_the_terrain(page):
    visit(page, off_yane())
    png = download(page, "Share the chart").read_bytes()
    assert png.startswith(b"\x89PNG") and struct.unpack(">I", png[16:20]) == (1400,)
    colours = page.evaluate(COLOURS, list(png))
    for shape, paint in [
        (".tr-track", "stroke"),
        (".tr-land", "fill"),
        (".tr-mountains .tr-wash", "fill"),
        (".tr-mountains pattern path", "stroke"),
    ]:
        colour = page.locator(shape).first.evaluate(f"(each) => getComputedStyle(each).{paint}")
        red, green, blue = map(int, colour.removeprefix("rgb(").removesuffix(")").split(","))
        assert f"ff{blue:02x}{green:02x}{red:02x}" in colours, shape
    assert page.locator(".tr-sea-chart").count() == 1


def test_the_way_back_is_in_view_when_a_chase_ends(page):
    set_sail(page)
    use_tool(page, "Chase from today")
    follow(page, "We are chased", "chase")
    while button(page, "Roll the hour").count():
        page.evaluate("scrollTo({ top: 450, behavior: 'instant' })")
        tap(page, "Roll the hour")
    back = page.get_by_role("link", name="Back to the voyage")
    # The page scrolls after it has changed, and may be still for a while before that.
    page.wait_for_function(IS_UNCOVERED, arg=back.element_handle())


def test_an_hour_of_a_chase_is_played_without_scrolling(page):
    set_sail(page)
    use_tool(page, "Chase from today")
    follow(page, "We are chased", "chase")
    for _ in range(2):
        page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
        box = button(page, "Roll the hour").bounding_box()
        assert box["y"] + box["height"] <= page.viewport_size["height"]
        roll_the_hour(page, 3, 3)
