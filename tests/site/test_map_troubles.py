"""Maps, where storage, a picture or the browser lets the reader down."""

import pytest
from playwright.sync_api import expect

from tests.pictures import png
from tests.site.driver import enter, figure, named, press, reach, settle, visit
from tests.site.map_driver import (
    MAP,
    add_picture,
    add_scaled_map,
    middle,
    on_picture,
    open_fold,
    swipe,
    tap,
    tap_port,
)

PICTURE = png(1200, 800)
FAILING_READS = """{
  const read = IDBObjectStore.prototype.%s;
  window.failures = %s;
  IDBObjectStore.prototype.%s = function (...given) {
    if (this.name === "%s" && failures-- > 0) throw new DOMException("", "UnknownError");
    return read.apply(this, given);
  };
  null;
}"""


def failing(table, method, times="Infinity"):
    return FAILING_READS % (method, times, method, table)


def failing_pictures(times="Infinity"):
    return failing("pictures", "get", times)


def draw_the_isles(page):
    """A map 1,000 miles wide with a route of 600 miles across it, and a second map."""
    visit(page, MAP)
    add_picture(page, png(500, 500), "Second.png")
    add_scaled_map(page, PICTURE)
    tap(page, 0.1, 0.3)
    tap(page, 0.7, 0.3)
    open_fold(page, "Your maps")
    return page


@pytest.fixture
def isles(page):
    return draw_the_isles(page)


def picture(page):
    return page.locator(".tr-map img")


def test_a_failed_read_is_not_taken_for_nothing_stored(isles):
    address = isles.url
    blind = isles.context.new_page()
    blind.add_init_script(failing("records", "getAll"))
    visit(blind, address)
    expect(blind.get_by_role("alert").first).to_contain_text("would not read your saved things")
    assert "not in this browser" not in blind.locator(".tr-widget").inner_text()
    tap_port(blind, "Chiaroscuro")
    tap_port(blind, "Nexus")
    assert figure(blind, "route_miles") == 3300
    assert blind.url == address
    visit(isles, MAP)
    assert figure(isles, "route_miles") == pytest.approx(600, rel=0.02)


def test_a_picture_that_cannot_be_read_is_reported_and_tried_again(isles):
    isles.add_init_script(failing_pictures())
    isles.reload()
    settle(isles)
    trouble = isles.get_by_text("picture could not be read")
    expect(trouble).to_be_visible()
    isles.evaluate("failures = 0")
    press(isles, "Try again")
    expect(picture(isles)).to_be_visible()
    expect(trouble).to_be_hidden()


def test_the_map_works_where_tabs_cannot_talk(page):
    page.add_init_script("window.BroadcastChannel = class { constructor() { throw Error() } }")
    visit(page, MAP)
    tap_port(page, "Chiaroscuro")
    tap_port(page, "Nexus")
    assert figure(page, "route_miles") == 3300


def test_a_map_that_cannot_start_says_so(new_page):
    page = new_page(script="window.matchMedia = undefined")
    page.goto(MAP)
    settle(page, "failed")
    expect(page.get_by_role("button", name="Reload the page")).to_be_visible()


def test_a_point_stays_on_the_picture(isles):
    last = isles.locator(".tr-stop").last
    isles.get_by_role("button", name="Zoom out").tap(force=True)
    east, north = on_picture(isles, 0.1, 0)
    swipe(isles, middle(last), (east, north - 45))
    assert figure(isles, "route_miles") == pytest.approx(200, rel=0.03)
    last.focus()
    for _ in range(5):
        isles.keyboard.press("ArrowUp")
    settle(isles)
    assert figure(isles, "route_miles") == pytest.approx(200, rel=0.03)


@pytest.mark.parametrize(("ink", "paper"), [(0, "rgb(255, 255, 255)"), (255, "rgb(27, 39, 51)")])
def test_a_transparent_picture_lies_on_paper_that_shows_its_ink(ink, paper, page):
    page.emulate_media(color_scheme="light" if ink else "dark")
    visit(page, MAP)
    add_scaled_map(page, png(1200, 800, ink))
    expect(picture(page)).to_have_css("background-color", paper)
    tap(page, 0.1, 0.3)
    tap(page, 0.7, 0.3)
    page.get_by_role("link", name="Plan this voyage").tap()
    expect(page.locator("tr-own-map img")).to_have_css("background-color", paper)


def test_the_map_answers_the_question_that_the_front_page_showed(page):
    visit(page, "?from=Chiaroscuro&to=Nexus&prevailing=foul")
    for _ in range(2):
        days = figure(page, "median_days")
        reach(named(page, "link", "Map").first).tap()
        settle(page, widget='[data-view="map"]')
        if not page.locator(".tr-stop").count():
            tap_port(page, "Chiaroscuro")
            tap_port(page, "Nexus")
        assert figure(page, "median_days") == days
        reach(page.get_by_label("Show distances in")).select_option("km")
        settle(page)
        expect(page.locator(".tr-headline")).to_contain_text(f"5,311 km. About {days:.0f} days")
        visit(page, "")
        enter(page, "pool", "9")
