"""A browser that last ran a release of format version 2 or 3."""

import json

import pytest
from playwright.sync_api import expect

from tests.formats import test_version_2 as version_2
from tests.formats import test_version_3 as version_3
from tests.site.driver import NO_SCRIPTS, PREFIX, figure, settle, stored, visit, wait_until
from tests.site.map_driver import MAP
from tests.site.phone import (
    SAFE_ROLL,
    day,
    fill_the_disk,
    follow,
    open_file,
    play,
    saved_things,
    tap,
    words,
)

OWN_MAPS = {version_2: "5ieatw103dxrp", version_3: "37huyg0endj"}
GAMES = {version_2: "Chiaroscuro to Nexus, day 12", version_3: "Race to Arjuf, day 11"}
STORE_MAPS = """([records, id, picture]) => new Promise((done) => {
  const opening = indexedDB.open("travelrules:/travelrules/:maps", 1);
  const stores = ["records", "pictures"];
  opening.onupgradeneeded = () => stores.map((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => {
    const work = opening.result.transaction(stores, "readwrite");
    for (const key in records) work.objectStore("records").put(records[key], key);
    work.objectStore("pictures").put(new Uint8Array(picture).buffer, id);
    work.oncomplete = () => done(opening.result.close());
  };
})"""
OLD_KEYS = f"Object.keys(localStorage).filter((key) => key.startsWith('{PREFIX}')).length"
HAS_OLD_MAPS = "indexedDB.databases().then((all) => all.some(({name}) => name.endsWith(':maps')))"
# The page ends in the middle of the move, after its first few writes.
CUT_OFF = """{
  const { put } = IDBObjectStore.prototype;
  let writes = 0;
  IDBObjectStore.prototype.put = function (...given) {
    if (++writes % 5 === 0) {
      this.transaction.abort();
      location.replace("ELSEWHERE");
    }
    return put.apply(this, given);
  };
}"""
each_version = pytest.mark.parametrize("version", [version_2, version_3], ids=["2", "3"])


def left_by(version, page):
    page.goto(NO_SCRIPTS)
    page.evaluate("(entries) => { Object.assign(localStorage, entries) }", version.WHOLE_STORAGE)
    picture = (version.STORED / f"{OWN_MAPS[version]}.png").read_bytes()
    page.evaluate(STORE_MAPS, [version.MAPS, OWN_MAPS[version], [*picture]])
    return page


def expect_the_maps(version, page):
    for identity in "chart", OWN_MAPS[version]:
        visit(page, f"{MAP}?map={identity}")
        # The chart's route was left to the router, whose way is now 30 miles shorter.
        miles = version.ANSWERS["maps"][identity] - 30 * (identity == "chart")
        assert figure(page, "route_miles") == pytest.approx(miles)
    expect(page.locator(".tr-map img")).to_be_visible()


@each_version
def test_all_of_it_opens_and_plays_on(version, page):
    game = GAMES[version]
    things = saved_things(left_by(version, page))
    assert {game, "Jade run", "Sea Hawk", "Mudlark"} <= {*things}
    follow(page, game, "play")
    today = day(page)
    play(page, SAFE_ROLL)
    later = game.replace(str(today), str(today + 1))
    assert saved_things(page) == sorted({*things, later} - {game})
    expect_the_maps(version, page)


def test_the_first_page_offers_continue_and_the_waiting_tap_is_played_once(page):
    visit(left_by(version_3, page), "")
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    old = version_3.ANSWERS["waiting_tap"]
    address = f"calculators/play/?playing={old['key'].partition('/')[2]}&house=mine"
    visit(page, address)
    assert (day(page), figure(page, "median_days")) == (old["day"], old["median_days"])
    tap(page, "Undo day 4")
    visit(page, address)
    assert day(page) == 4


def test_a_rules_page_shows_the_house_rules_at_the_first_visit(page):
    left_by(version_3, page).goto("rules/sailing/")
    expect(page.locator("#tr-rules")).to_contain_text("shows your house rules")


def test_with_no_room_for_the_move_everything_opens_and_nothing_is_deleted(page):
    before = left_by(version_3, page).evaluate(OLD_KEYS)
    fill_the_disk(page)
    saved_things(page)
    follow(page, GAMES[version_3], "play")
    play(page, SAFE_ROLL)
    assert (day(page), "Not saved" in words(page)) == (12, True)
    expect_the_maps(version_3, page)
    assert (stored(page), page.evaluate(OLD_KEYS)) == ({}, before)


def test_a_move_that_is_cut_off_stores_nothing_and_is_made_whole_next_time(page, url):
    before = left_by(version_3, page).evaluate(OLD_KEYS)
    doomed = page.context.new_page()
    doomed.add_init_script(CUT_OFF.replace("ELSEWHERE", url + NO_SCRIPTS))
    doomed.goto("table/saved/", wait_until="commit")
    doomed.wait_for_url(f"**/{NO_SCRIPTS}")
    assert (stored(page), page.evaluate(OLD_KEYS)) == ({}, before)
    assert GAMES[version_3] in saved_things(page)
    expect_the_maps(version_3, page)


def test_an_open_page_picks_up_what_a_tab_of_the_old_build_writes(page):
    saved_things(left_by(version_3, page))
    old_tab = page.context.new_page()
    old_tab.goto(NO_SCRIPTS)
    entry = json.loads(version_3.OLD["play/8042e2f7"])
    entry |= {"name": "Pearl run", "inputs": entry["inputs"] | {"name": "Pearl run"}}
    write = "(entry) => localStorage.setItem(...entry)"
    old_tab.evaluate(write, [f"{PREFIX}play/8042e2f7", json.dumps(entry)])
    expect(page.get_by_role("link", name="Pearl run")).to_be_visible()
    assert "Jade run" not in saved_things(page)


def test_the_old_storage_is_deleted_a_week_after_the_move(page):
    things = saved_things(left_by(version_3, page))
    assert saved_things(page) == things
    assert page.evaluate(OLD_KEYS) and page.evaluate(HAS_OLD_MAPS)
    page.add_init_script("{ const { now } = Date; Date.now = () => now() + 8 * 24 * 3600e3 }")
    page.reload()
    settle(page)
    wait_until(page, f"{OLD_KEYS} === 0")
    assert (saved_things(page), page.evaluate(HAS_OLD_MAPS)) == (things, False)
    expect_the_maps(version_3, page)


@each_version
@pytest.mark.parametrize("order", [1, -1], ids=["maps last", "maps first"])
def test_both_of_its_exports_open_in_either_order_and_leave_one_chart(version, order, page):
    visit(page, "table/saved/")
    for name in ["export.json", "maps.travelrules-maps"][::order]:
        assert "Brought in" in open_file(page, version.STORED / name, "Import a file")
    assert {key for key in stored(page) if key.startswith("map/")} == {
        f"map/{identity}" for identity in version.MAPS
    }
    expect_the_maps(version, page)
