"""A browser that last ran the release of format version 2."""

import pytest
from playwright.sync_api import expect

from tests.formats.test_version_2 import ANSWERS, MAPS, STORED, WHOLE_STORAGE
from tests.site.driver import figure, stored, visit
from tests.site.map_driver import MAP
from tests.site.phone import (
    FILL_STORAGE,
    SAFE_ROLL,
    day,
    follow,
    open_file,
    play,
    saved_things,
    words,
)

OWN_MAP = "5ieatw103dxrp"
GAME = "Chiaroscuro to Nexus, day 12"
STORE_MAPS = """([records, id, picture]) => new Promise((done) => {
  const opening = indexedDB.open("travelrules:/travelrules/:maps", 1);
  const stores = ["records", "pictures"];
  opening.onupgradeneeded = () => stores.map((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => {
    const work = opening.result.transaction(stores, "readwrite");
    for (const key in records) work.objectStore("records").put(records[key], key);
    work.objectStore("pictures").put(new Uint8Array(picture).buffer, id);
    work.oncomplete = () => done();
  };
})"""


@pytest.fixture
def returning(new_page):
    page = new_page()
    page.goto("rules/dice/")
    page.evaluate("(entries) => { Object.assign(localStorage, entries) }", WHOLE_STORAGE)
    page.evaluate(STORE_MAPS, [MAPS, OWN_MAP, [*(STORED / f"{OWN_MAP}.png").read_bytes()]])
    return page


def expect_the_map(page):
    visit(page, f"{MAP}?map={OWN_MAP}")
    assert figure(page, "route_miles") == ANSWERS["maps"][OWN_MAP]
    expect(page.locator(".tr-map img")).to_be_visible()


def test_all_of_it_opens_and_plays_on(returning):
    things = saved_things(returning)
    assert {GAME, "Jade run", "Race to Arjuf", "Sea Hawk", "Mudlark"} <= {*things}
    follow(returning, GAME, "play")
    assert figure(returning, "median_days") == 47.7
    play(returning, SAFE_ROLL)
    assert saved_things(returning) == sorted({*things, GAME.replace("12", "13")} - {GAME})
    expect_the_map(returning)


def test_with_storage_full_its_entries_stay_as_they_were(returning):
    things, before = saved_things(returning), stored(returning)
    returning.evaluate(FILL_STORAGE)
    follow(returning, "Race to Arjuf", "voyage")
    follow(returning, "Play it day by day", "play")
    play(returning, SAFE_ROLL)
    assert day(returning) == 2
    assert "Not saved" in words(returning)
    assert (saved_things(returning), stored(returning)) == (things, before)


def test_its_file_of_maps_opens(new_page):
    page = new_page()
    visit(page, "table/saved/")
    assert "Brought in 2 maps" in open_file(page, STORED / "maps.travelrules-maps", "Import a file")
    expect_the_map(page)
