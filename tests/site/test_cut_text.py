"""On a phone, nothing that the reader has chosen or named is cut short."""

import json

import pytest
from playwright.sync_api import expect

from tests.pictures import png
from tests.site.driver import PAGES, settle, store, unfold, visit
from tests.site.map_driver import MAP, add_scaled_map, tap_port
from tests.site.map_driver import tap as tap_the_map
from tests.site.phone import SAFE_ROLL, follow, play, tap, use_tool, write

LONG_NAME = "Pride of the Yanaze Delta"
# Each list is tried with every entry that it has.
CUT = """() => {
  const cut = new Set();
  const pen = document.createElement("canvas").getContext("2d");
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  for (const box of visible('article :is(input[type="text"], select:not(.tr-row > *))')) {
    const style = getComputedStyle(box);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const arrow = box.options && style.appearance !== "none" ? 16 : 0;
    const room =
      box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
    const entries = box.options && [...box.options].map((each) => each.text);
    const texts = entries ?? [box.value || box.placeholder];
    for (const text of texts) if (pen.measureText(text).width > room) cut.add(text);
  }
  for (const each of visible("article :not(input, select, .tr-unseen)")) {
    const isClipped = getComputedStyle(each).textOverflow === "ellipsis";
    const spills = each.matches(".tr-button") || isClipped;
    if (spills && each.scrollWidth > each.clientWidth) cut.add(each.textContent);
  }
  return [...cut];
}"""


def cut_text(page):
    unfold(page)
    page.evaluate("document.activeElement.blur()")
    return page.evaluate(CUT)


@pytest.mark.parametrize("address", [each for each in PAGES if not each.startswith("manual/")])
def test_no_page_cuts_its_text(address, page):
    ship = {"version": 3, "name": LONG_NAME, "inputs": {"name": LONG_NAME, "rating": "4"}}
    store(page, {"ship/pride": json.dumps(ship)})
    page.goto(address)
    if page.locator(".tr-tool").count():
        settle(page)
    assert cut_text(page) == []


def test_a_voyage_under_way_cuts_no_name(page):
    visit(page, "?from=The+Imperial+City&to=Great+Forks")
    assert cut_text(page) == []
    follow(page, "Play it", "play")
    play(page, SAFE_ROLL)
    for tool in ("Put in", "Divert", "Ship and captain"):
        use_tool(page, tool)
        assert cut_text(page) == []
        tap(page, "Close")
    follow(page, "Change the plan", "voyage")
    for label in ("A rival on our route", "By road", "Row a boat", "A route between two places"):
        use_tool(page, label)
    for name in ("name", "vessel.name", "rival.name", "legs.2.name"):
        write(page, name, "Chiaroscuro to The Imperial City by night")
    assert cut_text(page) == []


def test_the_map_cuts_no_name(page):
    visit(page, MAP)
    tap_port(page, "Chiaroscuro")
    tap_port(page, "Nexus")
    assert cut_text(page) == []
    add_scaled_map(page, png(1200, 800), name=f"{LONG_NAME}.png")
    tap_the_map(page, 0.1, 0.3)
    tap_the_map(page, 0.7, 0.3)
    write(page, "_name-place", LONG_NAME)
    assert cut_text(page) == []


def test_the_front_pages_answer_is_on_the_first_screen_with_games_to_continue(page):
    for name in ("Jade run", f"{LONG_NAME} to Great Forks"):
        visit(page, "")
        follow(page, "Plan it", "voyage")
        write(page, "name", name)
        follow(page, "Play it", "play")
        play(page, SAFE_ROLL)
    visit(page, "")
    expect(page.get_by_role("link", name=f"Continue {LONG_NAME}")).to_be_in_viewport(ratio=1)
    write(page, "to", "The Imperial City")
    page.evaluate("scrollTo(0, 0)")
    for each in ('[name="from"]', ".tr-headline", ".tr-sea-chart"):
        expect(page.locator(each).first).to_be_in_viewport(ratio=1)
