"""Places of the table's own, the table of ways and the map's names, on a phone."""

from itertools import combinations

from playwright.sync_api import expect

from site_overrides.steps.paths import SITE
from tests.site.driver import enter, figure, settle, visit
from tests.site.map_driver import MAP, swipe, tap_port, touch, zoom_in
from tests.site.phone import follow, tap, use_tool, write

NAMES = """() => [...document.querySelectorAll(".tr-label span")]
  .filter((each) => !each.style.visibility)
  .map((each) => [each.textContent, each.getBoundingClientRect().toJSON()])"""


def on_the_map(page, across, down):
    page.evaluate("scrollTo(0, 0)")
    box = page.locator(".tr-map").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def test_an_unknown_place_is_put_on_the_chart_and_is_then_known_in_every_tab(page):
    other = page.context.new_page()
    visit(other, "calculators/voyage/")
    use_tool(other, "A route between two places")
    page.bring_to_front()
    visit(page, "?from=Nexus&to=Thorns")
    enter(page, "to", "Mishaka", "invalid")
    page.get_by_role("link", name="Put it on the chart").tap()
    settle(page, widget='[data-view="map"]')
    touch(page, on_the_map(page, 0.68, 0.5))
    page.get_by_role("button", name="Go back").tap()
    settle(page, widget='[data-view="trip"]')
    miles = figure(page, "route_miles")
    expect(page.locator(".tr-narrow text", has_text="Mishaka")).to_be_visible()
    page.reload()
    settle(page)
    assert (figure(page, "route_miles"), page.input_value('[name="to"]')) == (miles, "Mishaka")
    expect(other.locator("option", has_text="Mishaka")).to_have_count(3)


def test_a_diversion_waits_while_its_place_is_put_on_the_chart(page):
    visit(page, "?from=Chiaroscuro&to=Thorns")
    follow(page, "Play it", "play")
    use_tool(page, "Divert")
    write(page, "_divert.to", "Mishaka")
    page.get_by_role("link", name="Put it on the chart").tap()
    settle(page, widget='[data-view="map"]')
    touch(page, on_the_map(page, 0.68, 0.5))
    page.get_by_role("button", name="Go back").tap()
    settle(page, widget='[data-view="play"]')
    tap(page, "Set the course, and end there")
    expect(page.locator(".tr-narrow text", has_text="Mishaka")).to_be_attached()


def test_the_table_of_ways_follows_the_answer_and_one_tap_takes_one(page):
    visit(page, "?from=Chiaroscuro&to=Gem&pool=9")
    row = page.get_by_role("row", name="Agata")
    expect(row).to_contain_text("2,760")
    write(page, "to", "Arjuf")
    expect(row).to_contain_text("1,710")
    days = figure(page, "median_days")
    tap(page, "Agata")
    assert figure(page, "median_days") == 5.7
    expect(page.locator(".tr-choices .tr-marked")).to_contain_text("Agata")
    tap(page, "Sailing ship")
    assert figure(page, "median_days") == days


def test_the_nearest_places_get_their_days_and_the_places_in_reach_their_chart(page):
    visit(page, "?from=Nexus&days=21")
    expect(page.locator(".tr-narrow text", has_text="Jiara")).to_be_visible()
    visit(page, "?from=Chiaroscuro&to=Thorns")
    follow(page, "Play it", "play")
    use_tool(page, "Divert")
    expect(page.locator(".tr-nearest button").first).to_have_text("Paragon 3.1 days")


def check_the_names(page):
    frame, names = page.locator(".tr-map").bounding_box(), dict(page.evaluate(NAMES))
    for name, box in names.items():
        assert frame["x"] <= box["left"] and box["right"] <= frame["x"] + frame["width"], name
        assert frame["y"] <= box["top"] and box["bottom"] <= frame["y"] + frame["height"], name
    for (one, a), (other, b) in combinations(names.items(), 2):
        is_beside = a["right"] + 5 <= b["left"] or b["right"] + 5 <= a["left"]
        assert is_beside or a["bottom"] <= b["top"] + 1 or b["bottom"] <= a["top"] + 1, (one, other)
    return names


def test_the_map_opens_on_all_of_creation_and_cuts_or_joins_no_name(page):
    visit(page, MAP)
    assert {"Nexus", "Onyx", "Gem", "Champoor"} <= check_the_names(page).keys()
    frame = page.locator(".tr-map").bounding_box()
    for name in "Ysyr", "Ascension":
        dot = page.locator(".tr-label", has_text=name).bounding_box()
        assert 0 < dot["x"] - frame["x"] < frame["width"]
        assert 0 < dot["y"] - frame["y"] < frame["height"]
    tap_port(page, "Nexus")
    for _ in range(2):
        zoom_in(page)
    for across in (0.3, 0.4, 0.45):
        swipe(page, on_the_map(page, 0.6, 0.2), on_the_map(page, across, 0.25))
        assert len(check_the_names(page)) > 4


def test_the_terrains_symbols_keep_their_size_as_the_map_zooms(page):
    def tile_pixels():
        return page.locator(".tr-map .tr-forest pattern").evaluate(
            """(it) => it.width.baseVal.value * it.patternTransform.baseVal[0].matrix.a
              * it.ownerSVGElement.getScreenCTM().a"""
        )

    visit(page, "calculators/map/")
    at_first = tile_pixels()
    zoom_in(page)
    assert 25 < at_first < 50
    assert abs(tile_pixels() - at_first) < 1


def test_the_ports_page_is_light():
    assert (SITE / "rules/ports/index.html").stat().st_size < 120_000
