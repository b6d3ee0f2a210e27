"""One ZIP file holds everything, and one import reads it."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.pictures import bmp, png
from tests.site.driver import figure, press, saved_file, stored, visit
from tests.site.map_driver import MAP, add_picture, choose_file, open_fold, tap
from tests.site.phone import (
    button,
    day,
    follow,
    listed,
    notice,
    play,
    set_house_rule,
    set_sail,
    wipe,
    words,
)
from tests.site.test_accessibility import assert_accessible
from tests.site.test_map_troubles import PICTURE, draw_the_isles, failing_pictures, picture
from travelrules.formats import documents

SAVED = "table/saved/"
TIFF = b"II*\0" + bytes(500)


def exported(page):
    visit(page, SAVED)
    return saved_file(page, "Export everything").read_bytes()


def imported(page, data, name="backup.zip"):
    """Returns what the page says of it."""
    if not page.url.endswith(SAVED):
        visit(page, SAVED)
    choose_file(page, "Import a file", name, data)
    expect(notice(page)).not_to_be_empty()
    return notice(page).inner_text()


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.fixture(scope="module")
def backup(warm_context):
    """Two maps, a house rule and a game, from a browser that is then left with nothing."""
    context = warm_context(is_phone=True)
    try:
        page = draw_the_isles(context.new_page())
        set_house_rule(page, "galley.shifts.hours", "10")
        set_sail(page)
        play(page, 3)
        return exported(page)
    finally:
        wipe(context)


@pytest.fixture
def isles(backup):
    """The name of that map's picture in the file, and its address."""
    [name] = [name for name, data in members(backup).items() if data == PICTURE]
    return name, f"{MAP}?map={name.removeprefix('pictures/map/').removesuffix('.png')}"


def expect_the_isles(page, address):
    visit(page, address)
    expect(picture(page)).to_have_js_property("naturalWidth", 1200)
    assert figure(page, "route_miles") == pytest.approx(600, rel=0.02)


def test_everything_goes_into_one_standard_file_and_comes_out_whole(backup, isles, page):
    files = members(backup)
    assert json.loads(files["travelrules.json"]) == {"version": documents.VERSION}
    assert "Brought in 4 things." in imported(page, backup)
    assert {key: json.loads(text)["inputs"] for key, text in stored(page).items()} == {
        name.removeprefix("records/").removesuffix(".json"): json.loads(data)["inputs"]
        for name, data in files.items()
        if name.startswith("records/")
    }
    assert "You have all of it already." in imported(page, backup)
    follow(page, "Jade run, day 2", "play")
    press(page, "Undo day 1")
    expect_the_isles(page, isles[1])


def test_it_opens_after_a_mac_has_unpacked_it_and_packed_it_again(backup, isles, page):
    files = {f"travelrules/{name}": data for name, data in members(backup).items()}
    files |= {"__MACOSX/travelrules/records/._house.json": b"\0", "travelrules/records/": b""}
    files |= {"travelrules/records/.DS_Store": b"\0"}
    assert imported(page, zipped(files), "travelrules.zip.txt").startswith("Brought in 4 things.")
    assert "could not be read" not in words(page)
    expect_the_isles(page, isles[1])


def test_it_asks_once_about_what_differs_and_a_second_copy_has_its_picture(backup, isles, page):
    imported(page, backup)
    follow(page, "Jade run, day 2", "play")
    play(page, 3)
    visit(page, isles[1])
    tap(page, 0.4, 0.6)
    assert "2 things in this file differ" in imported(page, backup)
    expect(button(page, "Keep both")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    press(page, "Keep both")
    assert listed(page) == ["Jade run (2), day 2", "Jade run, day 3"]
    visit(page, MAP)
    open_fold(page, "Your maps")
    press(page, "Isles (2)")
    expect_the_isles(page, page.url)


def test_an_export_ends_the_reminder_until_there_is_more_play(page):
    set_sail(page)
    play(page, 3)
    reminder = page.get_by_text("This play is only in this browser.")
    expect(reminder).to_be_visible()
    exported(page)
    follow(page, "Jade run, day 2", "play")
    expect(reminder).to_have_count(0)
    play(page, 3)
    assert day(page) == 3
    expect(reminder).to_be_visible()


def test_a_file_that_is_not_a_backup_is_refused_with_its_cause(backup, page):
    files = members(backup)
    for data, said in [
        (PICTURE, "Nothing was imported"),
        (backup[: len(backup) // 2], "damaged or cut short"),
        (zipped({"notes.txt": "Fog"}), "not one that this page exported"),
        (zipped(files | {"travelrules.json": '{"version": 7}'}), "newer travelrules"),
        (zipped(files | {"records/play/a.json": bytes(201 * 1024**2)}), "the limit is 200 MB"),
    ]:
        assert said in imported(page, data)
    assert stored(page) == {}


def test_a_backup_that_is_opened_as_a_voyage_is_pointed_to_saved_things(backup, page):
    visit(page, "calculators/play/")
    choose_file(page, "Open a file", "backup.zip", backup)
    expect(notice(page)).to_contain_text("Take it to Saved things")


def test_an_export_is_whole_or_says_what_it_lacks(backup, page):
    imported(page, backup)
    page.evaluate(failing_pictures(times=1))
    assert PICTURE in members(saved_file(page, "Export everything").read_bytes()).values()
    expect(notice(page)).to_contain_text("holds everything")
    page.evaluate("failures = Infinity")
    with page.expect_download() as started:
        press(page, "Export everything")
    assert "incomplete" in started.value.suggested_filename
    for said in ("is not whole", "the picture of “Isles”", "the picture of “Second”"):
        expect(notice(page)).to_contain_text(said)


@pytest.mark.parametrize(
    ("damaged", "said"),
    [("pictures", "“Isles” came without its picture"), ("records", "1 thing could not be read")],
)
def test_one_bad_map_costs_only_itself_and_a_later_import_mends_it(
    damaged, said, backup, isles, page
):
    name = isles[0] if damaged == "pictures" else f"records{isles[0][8:-3]}json"
    assert said in imported(page, zipped(members(backup) | {name: TIFF}))
    assert listed(page) == ["Jade run, day 2"]
    assert ("Put back 1" if damaged == "pictures" else "Brought in 1") in imported(page, backup)
    expect_the_isles(page, isles[1])


def test_a_lost_picture_can_be_chosen_again(backup, isles, page):
    imported(
        page, zipped({name: data for name, data in members(backup).items() if data != PICTURE})
    )
    visit(page, isles[1])
    choose_file(page, "Choose the picture again", "other.png", png(500, 500))
    expect(notice(page)).to_contain_text("1200 × 800")
    choose_file(page, "Choose the picture again", "Isles.png", PICTURE)
    expect(picture(page)).to_have_js_property("naturalWidth", 1200)


def test_a_picture_that_not_every_browser_reads_is_stored_as_one_that_all_do(page):
    visit(page, MAP)
    add_picture(page, bmp(300, 200), "Odd.bmp")
    expect(picture(page)).to_have_js_property("naturalWidth", 300)
    [data] = [data for name, data in members(exported(page)).items() if name.endswith(".jpg")]
    assert data[:3] == b"\xff\xd8\xff"
