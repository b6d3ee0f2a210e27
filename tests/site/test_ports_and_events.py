"""The Ports and Events pages, and the chart as a browser draws it."""

import json
from itertools import combinations

import pytest
from playwright.sync_api import expect

from site_overrides.steps.paths import SITE
from tests.site.driver import house_rules, store

NAMES_SHOWN = """(svg) => [...svg.querySelectorAll("text")]
  .filter((text) => text.getBoundingClientRect().width)
  .map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return { name: text.textContent, left, right, middle: (top + bottom) / 2, size };
  })"""


def test_distances_open_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("rules/ports/")
    page.get_by_role("heading", name="Chiaroscuro").click()
    expect(page.locator(".tr-port[open] li", has_text="Lookshy").first).to_have_text(
        "Lookshy 2,720"
    )


def test_search_finds_a_port_and_opens_its_distances(desktop):
    desktop.goto("rules/dice/")
    desktop.get_by_role("textbox", name="Search").click()
    desktop.keyboard.type("Rubylak")
    desktop.locator('.md-search-result a[href$="#port.rubylak"]').click()
    expect(desktop.locator(".tr-port[open] h4")).to_have_text("Rubylak Linowan")


def test_the_search_index_has_every_port_and_none_of_their_distances(book):
    entries = json.loads((SITE / "search/search_index.json").read_bytes())["docs"]
    texts = {each["location"]: each["text"] for each in entries}
    for key in book.data["chart"]["ports"] | book.data["chart"]["inland"]:
        assert texts[f"rules/ports/#port.{key}"] == ""
    assert any("Skullstone" in each["title"] for each in entries)
    assert sum(len(text) for place, text in texts.items() if "rules/ports/" in place) < 5000


def test_distances_follow_house_rules(page):
    store(page, house_rules(ports__routes__rounding=100))
    page.goto("rules/ports/")
    page.get_by_role("heading", name="Chiaroscuro").click()
    expect(page.locator("#tr-rules")).to_contain_text("shows your house rules")
    expect(page.locator(".tr-port[open] li", has_text="Lookshy").first).to_contain_text("2,700")


def test_any_two_places_can_be_looked_up(page):
    page.goto("rules/ports/")
    look_up = page.locator(".tr-look-up")
    look_up.get_by_label("From", exact=True).select_option("Wavecrest")
    look_up.get_by_label("To", exact=True).select_option("Hadarath")
    page.get_by_role("button", name="How far is it?").click()
    page.wait_for_url("**/?from=Wavecrest*")
    expect(page.locator('[data-result="route_miles"]')).to_have_text("420 miles")


def test_every_prompt_is_on_a_page(book):
    pages = "".join(path.read_text("utf-8") for path in SITE.glob("rules/*/index.html"))
    for prompts in book.data["prompts"]().values():
        for prompt in prompts.values():
            assert f"<b>{prompt['title']}</b>" in pages


@pytest.mark.parametrize("width", [360, 531, 533, 1280])
@pytest.mark.parametrize("font", ["serif", "monospace"])
def test_names_on_the_chart_stay_readable_and_apart(width, font, page):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto("rules/ports/")
    page.add_style_tag(content=f":root {{ --tr-serif: {font} }}")
    names = page.locator(".tr-sea-chart svg").first.evaluate(NAMES_SHOWN)
    assert len(names) > 15
    assert min(each["size"] for each in names) >= 11
    for one, other in combinations(names, 2):
        side_by_side = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert side_by_side or abs(one["middle"] - other["middle"]) >= one["size"], (one, other)
