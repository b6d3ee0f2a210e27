"""House rules and saved things."""

import json
import re

from playwright.sync_api import expect

from tests.site.driver import (
    copied,
    double_tap,
    enter,
    figure,
    house_rules,
    press,
    reach,
    saved_file,
    settle,
    store,
    stored,
    unfold,
    visit,
    wait_for_record,
)
from tests.site.phone import fill_the_disk
from travelrules.formats import links
from travelrules.formats.files import standard_rules
from travelrules.formats.store import Store
from travelrules.rulebook import house

BASELINE = "sea.efficiency.baseline"
FASTER = house_rules(sea__efficiency__baseline=20)


def rules_stored(page):
    """Those in force, and those that are waiting."""
    own = Store(stored(page), standard_rules()).own_rules
    return own.book.changes, own.waiting


def names_stored(page):
    return {each.name for each in Store(stored(page), standard_rules()).of_kind("play", "ship")}


def save_ship(page, name, rating):
    visit(page, f"calculators/sail/?rating={rating}&pool=9&extra=yes")
    unfold(page)
    page.get_by_label("Save this ship").fill(name)
    press(page, "Save")


def test_a_house_rule_reaches_the_calculators_the_rules_and_the_command_line(page, command):
    page.goto("rules/sailing/")
    page.get_by_label("Change the rule: Speed from the roll").click()
    settle(page)
    enter(page, BASELINE, "20")
    file = saved_file(page, "Save as a file")
    assert command("sail", "--successes=5", "--house", file)[1].startswith("She makes 4.8 knots")

    visit(page, "calculators/sail/")
    enter(page, "successes", "5")
    assert figure(page, "knots") == 4.8
    expect(page.locator('[data-part="answer"]')).to_contain_text("House rules")

    page.goto("rules/sailing/")
    expect(page.locator("#tr-rules")).to_contain_text("shows your house rules")
    expect(page.locator('[data-block="rule sea.efficiency"] mark').first).to_have_text(
        "20% (standard: 10%)"
    )
    settle(page, widget='[data-example="dera-breeze"]')
    assert figure(page, "knots") == 4.8

    visit(page, "table/house-rules/")
    unfold(page)
    press(page, "Reset Efficiency with no successes")
    assert rules_stored(page) == ({}, {})
    page.goto("rules/sailing/")
    expect(page.locator("#tr-rules")).to_be_hidden()


def test_a_climate_is_kept_while_it_is_mended(page):
    visit(page, "table/house-rules/#voyage.climates")
    enter(page, "voyage.climates.3.mild", "35", "invalid")
    expect(page.locator(".tr-error")).to_contain_text("must add up to 100, not 101")
    assert rules_stored(page) == ({}, {"voyage.climates.3.mild": "35"})
    enter(page, "voyage.climates.4.mild", "21")
    in_force = {"voyage.climates.3.mild": "35", "voyage.climates.4.mild": "21"}
    assert rules_stored(page) == (in_force, {})


def test_a_house_rule_typed_before_python_has_loaded_is_kept(new_page, server):
    server.faults["pyodide.asm.wasm"] = "held"
    page = new_page(server.url)
    page.goto("table/house-rules/#sea.efficiency")
    enter(page, BASELINE, "20", "busy")
    wait_for_record(page, "house-edits", BASELINE)
    page.goto("calculators/sail/")
    server.faults.clear()
    enter(page, "successes", "5")
    assert figure(page, "knots") == 4.8


def test_see_the_rule_opens_the_rule_that_a_shared_answer_used(page, book):
    rules = links.pack_rules(house.apply({BASELINE: 20}, book))
    visit(page, f"calculators/sail/?successes=5&house={rules}")
    page.get_by_role("link", name="See the rule").click()
    expect(page.locator('[data-block="rule sea.efficiency"] mark').first).to_contain_text("20%")
    settle(page, widget='[data-example="dera-breeze"]')
    assert figure(page, "knots") == 4.8
    assert stored(page) == {}


def test_a_link_shows_its_senders_answer_and_leaves_the_readers_rules_alone(page, new_page):
    store(page, FASTER)
    visit(page, "calculators/sail/")
    enter(page, "successes", "5")
    link = copied(page, "Copy link")

    reader = new_page()
    own = house_rules(sea__efficiency__baseline=0)
    store(reader, own)
    for address, knots in [(link, 4.8), ("calculators/sail/?successes=5", 4)]:
        visit(reader, address)
        enter(reader, "pool", "7")
        assert figure(reader, "knots") == knots
    press(reader, "Use my rules")
    assert figure(reader, "knots") == 3.2

    visit(reader, link)
    reader.get_by_role("link", name="house rules of its own").click()
    settle(reader, widget='[data-view="house"]')
    assert stored(reader) == own
    press(reader, "Use these instead of mine")
    assert rules_stored(reader) == ({BASELINE: "20"}, {})
    press(reader, "Undo")
    assert rules_stored(reader) == ({BASELINE: "0"}, {})


def test_a_rules_page_says_that_it_shows_the_standard_rules_until_python_has_loaded(
    new_page, server
):
    page = new_page(server.url)
    store(page, FASTER)
    server.faults["pyodide.asm.wasm"] = "held"
    page.goto("rules/sailing/")
    expect(page.locator("#tr-rules")).to_contain_text("shows the standard rules")
    assert page.locator('.tr-widget[data-state="ready"]').count() == 0
    server.faults.clear()
    expect(page.locator("#tr-rules")).to_contain_text("shows your house rules")


def test_tabs_on_one_engine_keep_their_own_rules_and_requests(page):
    store(page, FASTER)
    visit(page, "calculators/sail/")
    other = page.context.new_page()
    visit(other, "calculators/sail/?successes=1")
    enter(page, "successes", "5")
    enter(other, "successes", "4")
    assert (figure(page, "knots"), figure(other, "knots")) == (4.8, 3.6)


def test_two_tabs_lose_nothing(page):
    other = page.context.new_page()
    for tab in (page, other):
        visit(tab, "table/house-rules/")
        unfold(tab)
    enter(page, BASELINE, "20")
    enter(other, "sea.day.hours", "20")
    expect(page.locator('[name="sea.day.hours"]')).to_have_value("20")
    save_ship(page, "Gull", 1)
    save_ship(other, "Tern", 2)
    assert names_stored(page) == {"Gull", "Tern"}
    assert rules_stored(page) == ({"sea.day.hours": "20", BASELINE: "20"}, {})


def test_a_saved_ship_fills_in_a_chase_and_moves_to_another_browser(page, new_page):
    save_ship(page, "Sea Hawk", 5)
    visit(page, "calculators/chase/")
    reach(page.get_by_label("Ship", exact=True).first).select_option(label="Sea Hawk (saved)")
    settle(page)
    expect(page).to_have_url(re.compile(r"quarry.pool=9&quarry.extra=yes.*quarry.rating=5"))
    visit(page, "calculators/voyage/")
    enter(page, "deadline", "60")

    visit(page, "table/saved/")
    double_tap(page, "Delete To Arjuf and upriver")
    assert names_stored(page) == {"Sea Hawk"}
    press(page, "Delete ship Sea Hawk")
    press(page, "Undo")
    press(page, "Restore To Arjuf and upriver")
    other = new_page()
    visit(other, "table/saved/")
    other.get_by_label("Import a file").set_input_files(saved_file(page, "Export everything"))
    expect(other.get_by_text("2 things saved")).to_be_visible()
    trees = [
        {key: json.loads(text)["inputs"] for key, text in stored(each).items()}
        for each in (page, other)
    ]
    assert trees[0] == trees[1]


def test_full_storage_gets_a_message(page):
    visit(page, "table/house-rules/#sea.efficiency")
    fill_the_disk(page)
    page.locator(f'[name="{BASELINE}"]').fill("20")
    expect(page.get_by_text("1 house rule, not stored")).to_be_visible()
    save_ship(page, "Gull", 1)
    expect(page.get_by_text("storage is full")).to_be_visible()
    assert stored(page) == {}


def test_blocked_storage_gets_a_message_and_everything_else_works(new_page):
    block = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get() { throw new Error("blocked") } })"""
    page = new_page(script=block)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    save_ship(page, "Gull", 1)
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    page.goto("rules/sailing/?q=tacking")
    expect(page.locator(".md-search-result__list")).to_contain_text("Tacking")
    assert not errors


def test_damaged_storage_is_reported_and_kept(page):
    damaged = {"house": "{oops", "ship/Gull": '{"version": 9}'}
    store(page, damaged)
    save_ship(page, "Gull", 1)
    visit(page, "calculators/river/")
    expect(page.get_by_text("house rules could not be read")).to_be_visible()
    visit(page, "table/saved/")
    expect(page.get_by_role("heading", name="Could not be read")).to_be_visible()
    assert set(damaged.values()) <= set(stored(page).values())
