"""Maps, where storage, a picture or the browser lets the reader down."""

import json

import pytest
from playwright.sync_api import expect

from tests.pictures import bmp, png
from tests.site.driver import enter, figure, press, saved_file, settle, visit
from tests.site.map_driver import (
    MAP,
    add_picture,
    add_scaled_map,
    choose_file,
    middle,
    on_picture,
    open_fold,
    swipe,
    tap,
    tap_port,
)
from tests.site.phone import notice, wipe

PICTURE = png(1200, 800)
TIFF = b"II*\0" + bytes(500)
FAILING_READS = """{
  const read = IDBObjectStore.prototype.%s;
  window.failures = %s;
  IDBObjectStore.prototype.%s = function (...given) {
    if (this.name === "%s" && failures-- > 0) throw new DOMException("", "UnknownError");
    return read.apply(this, given);
  };
  null;
}"""


def failing(store, times="Infinity"):
    method = {"pictures": "get", "records": "getAll"}[store]
    return FAILING_READS % (method, times, method, store)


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


@pytest.fixture(scope="module")
def export(warm_context):
    """The file of those two maps, from a browser that is then left with nothing."""
    context = warm_context(is_phone=True)
    try:
        return saved_file(draw_the_isles(context.new_page()), "Export maps").read_bytes()
    finally:
        wipe(context)


def picture(page):
    return page.locator(".tr-map img")


def unpacked(export):
    head, _, rest = export.partition(b"\n")
    maps = []
    for each in json.loads(head)["maps"]:
        maps.append((each, rest[: each["picture_bytes"]]))
        rest = rest[each["picture_bytes"] :]
    return {json.loads(each["record"])["name"]: (each, data) for each, data in maps}


def packed(maps):
    entries = [each | {"picture_bytes": len(data)} for each, data in maps.values()]
    head = json.dumps({"format": "travelrules maps", "version": 3, "maps": entries})
    return b"".join([head.encode(), b"\n", *(data for _, data in maps.values())])


def test_an_export_is_whole_or_says_what_it_lacks(isles):
    isles.evaluate(failing("pictures", times=1))
    assert unpacked(saved_file(isles, "Export maps").read_bytes())["Isles"][1] == PICTURE
    expect(notice(isles)).to_contain_text("holds 2 maps")
    isles.evaluate("failures = Infinity")
    with isles.expect_download() as started:
        press(isles, "Export maps")
    assert "incomplete" in started.value.suggested_filename
    for words in ("is not whole", "the picture of “Isles”", "the picture of “Second”"):
        expect(notice(isles)).to_contain_text(words)


def test_a_failed_read_is_not_taken_for_nothing_stored(isles):
    address = isles.url
    blind = isles.context.new_page()
    blind.add_init_script(failing("records"))
    visit(blind, "table/saved/")
    expect(blind.get_by_role("alert")).to_contain_text("would not read your maps")
    press(blind, "Export maps")
    expect(notice(blind)).to_contain_text("Nothing was exported")
    visit(blind, address)
    expect(blind.get_by_role("alert")).to_contain_text("would not read your maps")
    assert "not in this browser" not in blind.locator(".tr-widget").inner_text()
    tap_port(blind, "Chiaroscuro")
    tap_port(blind, "Nexus")
    assert figure(blind, "route_miles") == 3330
    assert blind.url == address
    visit(isles, MAP)
    assert figure(isles, "route_miles") == pytest.approx(600, rel=0.02)


def test_a_picture_that_cannot_be_read_is_reported_and_tried_again(isles):
    isles.add_init_script(failing("pictures"))
    isles.reload()
    settle(isles)
    trouble = isles.get_by_text("picture could not be read")
    expect(trouble).to_be_visible()
    isles.evaluate("failures = 0")
    press(isles, "Try again")
    expect(picture(isles)).to_be_visible()
    expect(trouble).to_be_hidden()


@pytest.mark.parametrize("damage", ["TIFF", "cut short", "record"])
def test_one_bad_map_costs_only_itself(damage, export, page):
    maps = unpacked(export)
    whole = packed({name: maps[name] for name in ("Second", "Isles")})
    entry, _ = maps.pop("Isles")
    bad, said = {
        "TIFF": (packed({"Isles": (entry, TIFF), **maps}), "“Isles” came without its picture"),
        "cut short": (whole[:-9], "as the file is cut short"),
        "record": (packed({"Isles": ({"id": 7}, b""), **maps}), "One map cannot be read"),
    }[damage]
    visit(page, MAP)
    choose_file(page, "Import maps", "maps", bad)
    expect(notice(page)).to_contain_text(said)
    expect(picture(page)).to_have_js_property("naturalWidth", 500)
    choose_file(page, "Import maps", "maps", whole)
    expect(notice(page)).to_contain_text("Brought in 1" if damage == "record" else "Put back 1")
    visit(page, f"{MAP}?map={entry['id']}")
    expect(picture(page)).to_have_js_property("naturalWidth", 1200)
    assert figure(page, "route_miles") == pytest.approx(600, rel=0.02)


def test_a_lost_picture_can_be_chosen_again(export, page):
    entry, _ = unpacked(export)["Isles"]
    visit(page, MAP)
    choose_file(page, "Import maps", "maps", packed({"Isles": (entry, b"")}))
    choose_file(page, "Choose the picture again", "other.png", png(500, 500))
    expect(notice(page)).to_contain_text("1200 × 800")
    choose_file(page, "Choose the picture again", "Isles.png", PICTURE)
    expect(picture(page)).to_have_js_property("naturalWidth", 1200)


def test_a_picture_that_not_every_browser_reads_is_stored_as_one_that_all_do(page):
    visit(page, MAP)
    add_picture(page, bmp(300, 200), "Odd.bmp")
    expect(picture(page)).to_have_js_property("naturalWidth", 300)
    open_fold(page, "Your maps")
    assert unpacked(saved_file(page, "Export maps").read_bytes())["Odd"][1][:3] == b"\xff\xd8\xff"


def test_the_map_works_where_tabs_cannot_talk(page):
    page.add_init_script("window.BroadcastChannel = class { constructor() { throw Error() } }")
    visit(page, MAP)
    tap_port(page, "Chiaroscuro")
    tap_port(page, "Nexus")
    assert figure(page, "route_miles") == 3330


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
        page.locator(".tr-tabs").get_by_role("link", name="Map").tap()
        settle(page, widget='[data-view="map"]')
        if not page.locator(".tr-stop").count():
            tap_port(page, "Chiaroscuro")
            tap_port(page, "Nexus")
        assert figure(page, "median_days") == days
        page.get_by_label("Show distances in").select_option("km")
        settle(page)
        expect(page.locator(".tr-headline")).to_contain_text(f"5,359 km. Likely {days} days")
        visit(page, "")
        enter(page, "pool", "9")
