"""The map page, worked by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.harness import chromium_path
from tests.pictures import jpeg, png
from tests.site.driver import (
    CHROMIUM_ARGUMENTS,
    PHONE,
    double_tap,
    enter,
    figure,
    press,
    settle,
    visit,
)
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
    touch,
)
from tests.site.phone import NO_ROOM, download, notice
from tests.site.test_accessibility import assert_accessible

PICTURE = png(1200, 800)


@pytest.fixture
def phone(page):
    visit(page, MAP)
    return page


@pytest.fixture
def isles(phone):
    """A map 1,000 miles wide, with a route of 600 miles across it."""
    add_scaled_map(phone, PICTURE)
    tap(phone, 0.1, 0.3)
    tap(phone, 0.7, 0.3)
    return phone


def miles(page):
    return pytest.approx(figure(page, "route_miles"), rel=0.02)


def stops(page):
    return page.locator(".tr-stop")


def test_two_ports_give_their_route_in_the_front_pages_ship(phone):
    visit(phone, "?from=Chiaroscuro&to=Nexus")
    enter(phone, "pool", "11")
    days = figure(phone, "median_days")
    visit(phone, MAP)
    tap_port(phone, "Chiaroscuro")
    tap_port(phone, "Nexus")
    assert (figure(phone, "route_miles"), figure(phone, "median_days")) == (3300, days)
    phone.get_by_label("Travel by").select_option(label="Trireme")
    settle(phone)
    rowed = figure(phone, "median_days")
    assert rowed != days
    visit(phone, MAP)
    assert figure(phone, "median_days") == rowed
    phone.wait_for_function("window.keyboard$")
    assert_accessible(phone)


def test_a_point_is_dragged_and_undone_and_panning_adds_none(isles):
    assert miles(isles) == 600
    swipe(isles, middle(stops(isles).last), on_picture(isles, 0.4, 0.3))
    assert miles(isles) == 300
    press(isles, "Undo the move")
    assert miles(isles) == 600
    before = on_picture(isles, 0, 0)
    swipe(isles, on_picture(isles, 0.5, 0.7), on_picture(isles, 0.2, 0.7))
    assert on_picture(isles, 0, 0) != before
    assert stops(isles).count() == 2
    touch(isles, middle(stops(isles).last))
    assert stops(isles).count() == 2


def test_a_route_can_be_drawn_and_moved_by_keyboard(phone):
    phone.get_by_role("application").focus()
    phone.keyboard.press("Enter")
    settle(phone)
    first = middle(stops(phone).first)
    phone.keyboard.press("ArrowDown")
    phone.wait_for_function(
        "(y) => document.querySelector('.tr-stop').getBoundingClientRect().y < y - 70"
        " && !document.querySelector('.leaflet-pan-anim')",
        arg=first[1],
    )
    phone.keyboard.press("Enter")
    settle(phone)
    before = figure(phone, "route_miles")
    for key in ("Tab", "Tab", "ArrowDown", "ArrowDown"):
        phone.keyboard.press(key)
    settle(phone)
    assert figure(phone, "route_miles") != before
    expect(stops(phone).last).to_be_focused()
    phone.keyboard.press("Delete")
    expect(stops(phone)).to_have_count(1)
    expect(phone.get_by_role("application")).to_be_focused()


def test_play_shows_the_ship_on_the_map_and_a_stranger_gets_the_distances(isles, new_page):
    isles.get_by_label("Name this place").press_sequentially("Old Mill")
    settle(isles)
    isles.wait_for_function("window.keyboard$")
    assert_accessible(isles)
    days = figure(isles, "median_days")
    plan = isles.get_by_role("link", name="Plan this voyage")
    link = plan.evaluate("(link) => link.href")
    plan.click()
    expect(isles.locator("tr-own-map img")).to_be_visible()
    expect(isles.locator("tr-own-map .tr-narrow text")).to_have_text(["Old Mill"])
    isles.locator('a[data-onward][href*="/play/"]').first.click()
    ship = isles.locator('[data-view="play"] tr-own-map .tr-narrow .tr-ship')
    start = ship.get_attribute("transform")
    # A rolled day could be a calm.
    isles.get_by_text("Change today, or the course").click()
    press(isles, "Set the miles")
    isles.keyboard.type("50")
    press(isles, "Play the day")
    expect(ship).not_to_have_attribute("transform", start)
    assert download(isles, "Share the chart").read_bytes().startswith(b"\x89PNG")
    expect(isles.locator("tr-own-map img")).to_be_visible()

    stranger = new_page()
    visit(stranger, link)
    assert figure(stranger, "median_days") == days
    expect(stranger.get_by_text("By sea to Old Mill").first).to_be_visible()
    stranger.wait_for_function("document.querySelector('tr-own-map').shadowRoot")
    expect(stranger.locator("tr-own-map")).to_be_hidden()


def test_a_large_picture_is_not_shrunk_and_bad_files_are_refused(isles, tmp_path):
    whole = jpeg(isles, 600, 400)
    huge = tmp_path / "huge.jpg"
    huge.write_bytes(whole + bytes(51 * 1024**2))
    isles.locator("label", has_text="Add a picture of a map").locator("input").set_input_files(huge)
    expect(notice(isles)).to_contain_text("the limit is 50 MB")
    for data, cause in [
        (png(12_000, 9_000), "100 million pixels"),
        (b"%PDF-1.7\n", "This is a PDF"),
        (whole[: len(whole) // 2], "damaged"),
        (PICTURE[:-200], "damaged"),
        (b"", "damaged"),
    ]:
        add_picture(isles, data)
        expect(notice(isles)).to_contain_text(cause)
    assert miles(isles) == 600
    add_picture(isles, png(6000, 4000))
    expect(isles.locator(".tr-map img")).to_have_js_property("naturalWidth", 6000)
    assert stops(isles).count() == 0


def test_with_a_full_disk_maps_go_on_in_the_tab_and_are_stored_once_there_is_room(isles):
    isles.evaluate(NO_ROOM)
    tap(isles, 0.9, 0.3)
    add_picture(isles, png(300, 300), "Second.png")
    expect(notice(isles)).to_contain_text("storage is full")
    expect(isles.locator(".tr-map img")).to_have_js_property("naturalWidth", 300)
    open_fold(isles, "Your maps")
    press(isles, "Isles")
    assert miles(isles) == 800
    expect(isles.get_by_role("alert")).to_contain_text("Not saved")
    isles.evaluate("hasRoom = true")
    isles.get_by_label("How you get here").select_option(label="Straight, by road")
    expect(isles.get_by_role("alert")).to_have_count(0)
    visit(isles, MAP)
    assert miles(isles) == 800
    open_fold(isles, "Your maps")
    press(isles, "Second")
    expect(isles.locator(".tr-map img")).to_have_js_property("naturalWidth", 300)


def test_two_tabs_and_a_double_tap_lose_nothing(isles):
    other = isles.context.new_page()
    visit(other, MAP)
    tap(other, 0.8, 0.6)
    expect(stops(isles)).to_have_count(3)
    press(isles, "Undo the point")
    expect(stops(other)).to_have_count(2)
    press(other, "Redo the point")
    expect(stops(isles)).to_have_count(3)
    double_tap(isles, "Remove Point 3")
    expect(stops(other)).to_have_count(2)
    # Both ask before either has stored its answer.
    split = """(at) => setTimeout(
      () => document.querySelector("[data-action^=split]").click(), at - Date.now())"""
    soon = isles.evaluate("Date.now() + 500")
    for each in (isles, other):
        each.evaluate(split, soon)
    for each in (isles, other):
        expect(stops(each)).to_have_count(4)


def test_a_deleted_map_comes_back_with_undo(isles):
    open_fold(isles, "Your maps")
    press(isles, "Delete this map")
    expect(isles.locator(".tr-map img")).to_have_count(0)
    notice(isles).get_by_role("button", name="Undo").click()
    settle(isles)
    isles.reload()
    settle(isles)
    assert miles(isles) == 600
    expect(isles.locator(".tr-map img")).to_have_js_property("naturalWidth", 1200)


def test_a_map_survives_a_restart_offline(launcher, server, tmp_path):
    def start():
        launch = launcher.launch_persistent_context
        options = {"executable_path": chromium_path(), "base_url": server.url}
        return launch(tmp_path / "profile", args=CHROMIUM_ARGUMENTS, **options, **PHONE)

    with start() as context:
        [page] = context.pages
        visit(page, MAP)
        add_scaled_map(page, PICTURE)
        tap(page, 0.1, 0.3)
        expect(page.get_by_text("Available offline.")).to_be_visible()
    server.down = True
    with start() as context:
        [page] = context.pages
        visit(page, MAP)
        tap(page, 0.7, 0.3)
        assert miles(page) == 600
