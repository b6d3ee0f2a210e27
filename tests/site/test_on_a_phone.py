"""What a phone does differently: typing, handing over files, and keeping storage."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.site.driver import double_tap, figure, saved_file, settle, unfold, visit
from tests.site.map_driver import MAP, tap_port
from tests.site.phone import (
    SAFE_ROLL,
    answered,
    box,
    button,
    download,
    notice,
    play,
    set_house_rule,
    set_sail,
    tap,
    touch,
    use_tool,
    write,
)

SHARE_SHEET = """window.shared = [];
navigator.canShare = ({files}) => files.length > 0;
navigator.share = async ({files: [file]}) => {
  if (window.refuses?.test(file.name)) throw new DOMException("", "NotAllowedError");
  shared.push([file.name, await file.text()]);
};"""
HOME_SCREEN = "navigator.standalone = true;"
COUNT_THE_ASKING = """navigator.storage.persist = async () => {
  sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
  return false;
}"""


def test_typing_replaces_the_default_of_a_new_stay(page):
    visit(page, "calculators/voyage/")
    tap(page, "A stay")
    page.keyboard.type("4")
    answered(page)
    expect(box(page, "legs.4.days")).to_have_value("4")


@pytest.mark.parametrize(
    "address", ["", "calculators/river/", "calculators/chase/", "calculators/voyage/"]
)
def test_typing_replaces_what_any_box_held(address, page):
    visit(page, address)
    unfold(page)
    filled = page.locator('.tr-widget input[type="text"][value]:not([value=""]):visible')
    names = filled.evaluate_all("(all) => all.map((each) => each.name)")
    assert len(names) >= 5
    for name in names:
        before = box(page, name).input_value()
        box(page, name).tap()
        page.keyboard.type("4")
        assert box(page, name).input_value() == "4", name
        write(page, name, before)


def test_a_second_tap_places_the_caret(page):
    visit(page, "")
    box(page, "to").tap()
    page.wait_for_timeout(600)  # Sooner, it would be a double tap, which selects the word.
    box(page, "to").tap(position={"x": 100, "y": 20})
    page.keyboard.type("x")
    expect(box(page, "to")).to_have_value("Nexusx")


def test_a_range_offers_its_middle_in_one_tap(page):
    visit(page, "calculators/voyage/")
    write(page, "legs.1.distance", "400-450 miles")
    expect(page.locator(".tr-error")).to_contain_text("is a range")
    double_tap(page, "425 miles")
    assert page.evaluate("document.activeElement.tagName") != "SELECT"
    page.reload()
    settle(page)
    expect(box(page, "legs.1.distance")).to_have_value("425 miles")
    visit(page, "calculators/sail/?successes=5")
    write(page, "wind", "4-12 knots")
    tap(page, "8 knots")
    assert figure(page, "knots") == 4


def test_the_home_screen_app_hands_every_file_to_the_share_sheet(page):
    page.add_init_script(SHARE_SHEET + HOME_SCREEN)
    page.on("download", lambda _: pytest.fail("a download saves nothing there"))
    set_house_rule(page, "galley.shifts.hours", "10")
    visit(page, MAP)
    tap_port(page, "Nexus")
    for address, label, name, holds in [
        ("table/house-rules/", "Save as a file", "house-rules.yaml", "hours"),
        ("table/saved/", "Export everything", f"travelrules-{date.today()}.zip", "map/chart"),
        ("calculators/voyage/", "Save as a file", "to-arjuf-and-upriver.yaml", "legs"),
        ("calculators/log/", "Save as CSV", "to-arjuf-and-upriver.csv", "miles_left"),
    ]:
        visit(page, address)
        use_tool(page, label)
        touch(button(page, "Save or share it"))
        page.wait_for_function("shared.length === 2")
        for shared_name, text in page.evaluate("shared"):
            assert (shared_name, holds in text) == (name, True)


def test_a_macs_dock_app_downloads(desktop):
    desktop.add_init_script(SHARE_SHEET + HOME_SCREEN)
    visit(desktop, "calculators/play/")
    assert "legs" in saved_file(desktop, "Save as a file").read_text("utf-8")
    assert desktop.evaluate("shared") == []


def test_a_browser_downloads_and_offers_to_share_too(page):
    page.add_init_script(SHARE_SHEET + "window.refuses = /yaml$/")
    visit(page, "calculators/voyage/")
    saved = download(page, "Save as a file").read_text("utf-8")
    assert page.evaluate("shared") == []
    touch(button(page, "Share it"))
    touch(button(page, "Share it as text"))
    page.wait_for_function("shared.length")
    assert page.evaluate("shared") == [["to-arjuf-and-upriver.yaml.txt", saved]]


def test_the_browser_is_asked_to_keep_storage_only_by_a_button_that_explains_it(page):
    page.add_init_script(COUNT_THE_ASKING)
    set_house_rule(page, "galley.shifts.hours", "10")
    visit(page, MAP)
    tap_port(page, "Nexus")
    set_sail(page)
    play(page, SAFE_ROLL)
    assert page.evaluate("sessionStorage.asked") is None
    assert "Safari" not in page.locator("article").inner_text()
    visit(page, "table/saved/")
    ask = button(page, "Ask the browser to keep my saves")
    for truth in "may erase", "30 days", "starts empty":
        expect(page.locator("p", has=ask)).to_contain_text(truth)
    touch(ask)
    expect(notice(page)).to_contain_text("would not promise")
    assert "Home Screen" not in notice(page).inner_text()
    assert page.evaluate("sessionStorage.asked") == "1"
