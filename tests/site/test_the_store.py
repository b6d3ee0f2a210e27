"""What is played is stored before it is shown, and a store that fails loses nothing in silence."""

import os
import re
import signal
import time

import pytest
from playwright.sync_api import expect

from tests.harness import chromium_path
from tests.site.driver import (
    CHROMIUM_ARGUMENTS,
    PHONE,
    copied,
    figure,
    house_rules,
    reach,
    saved_file,
    settle,
    store,
    stored,
    unfold,
    visit,
    wait_until,
)
from tests.site.map_driver import choose_file
from tests.site.phone import (
    SAFE_ROLL,
    TAP_AT_EACH,
    box,
    button,
    day,
    follow,
    link_to,
    notice,
    play,
    saved_things,
    second_tab,
    set_sail,
    tap,
    touch,
    words,
    write,
)
from tests.site.test_accessibility import assert_accessible

TROUBLES = {
    "blocked": 'Object.defineProperty(window, "indexedDB", { get() { throw Error("blocked") } })',
    "silent": """IDBFactory.prototype.open = () => new EventTarget();
        IDBFactory.prototype.databases = () => new Promise(() => {})""",
    "failing": "IDBDatabase.prototype.transaction = () => { throw new DOMException() }",
}
FAILING_READS = """{
  const { getAll } = IDBObjectStore.prototype;
  window.readsFail = true;
  IDBObjectStore.prototype.getAll = function (...given) {
    if (readsFail) throw new DOMException("", "UnknownError");
    return getAll.apply(this, given);
  };
  null;
}"""
OPENS_WHEN_TOLD = """{
  const told = new Promise((resolve) => { window.letItOpen = resolve });
  IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
    const later = (event) => told.then(() => listener(event));
    EventTarget.prototype.addEventListener.call(this, type, later);
  };
}"""
# Notes the day that is on the page as each write commits.
WATCH_COMMITS = """() => {
  const { transaction } = IDBDatabase.prototype;
  window.commits = [];
  IDBDatabase.prototype.transaction = function (tables, mode, ...rest) {
    const made = transaction.call(this, tables, mode, ...rest);
    const note = () => commits.push(document.querySelector("[data-day]").dataset.day);
    if (mode === "readwrite" && tables.includes("records")) made.addEventListener("complete", note);
    return made;
  };
}"""


def kill(context):
    """Ends every process of that browser at once, with no chance to write anything."""
    session = context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    [leader] = [each["id"] for each in processes if each["type"] == "browser"]
    assert os.getpgid(leader) == leader != os.getpgid(0), "it has no process group of its own"
    with context.expect_event("close"):
        os.killpg(leader, signal.SIGKILL)


def test_eight_days_survive_a_killed_browser_go_to_another_and_come_back_as_one(
    launcher, url, new_page, tmp_path
):
    def start():
        options = {"executable_path": chromium_path(), "args": CHROMIUM_ARGUMENTS, "base_url": url}
        return launcher.launch_persistent_context(tmp_path / "profile", **options, **PHONE)

    [phone] = start().pages
    set_sail(phone, distance="4000 miles")
    for _ in range(8):
        # Chromium writes localStorage to disk only now and then, however slowly it is used.
        time.sleep(2)
        play(phone, SAFE_ROLL)
    assert day(phone) == 9
    kill(phone.context)

    with start() as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        phone = context.new_page()
        phone.goto("")
        follow(phone, re.compile("^Continue"), "play")
        assert day(phone) == 9
        laptop = new_page(permissions=["clipboard-read", "clipboard-write"])
        visit(laptop, copied(phone, "Copy link"))
        play(laptop, SAFE_ROLL, SAFE_ROLL)
        visit(phone, copied(laptop, "Copy link"))
        tap(phone, "Use this one")
        assert saved_things(phone) == ["Jade run, day 11"]


def test_a_day_is_shown_only_once_it_has_committed(page):
    set_sail(page)
    page.evaluate(WATCH_COMMITS)
    play(page, 3, 4)
    assert (page.evaluate("commits"), day(page)) == (["1", "2"], 3)


def test_two_tabs_that_write_together_lose_nothing(page):
    visit(page, link_to("voyage"))
    write(page, "name", "Jade run")
    other, taps = second_tab(page, "calculators/voyage/"), 10
    start = page.evaluate("Date.now() + 500")
    for tab in page, other:
        tab.evaluate(f"(given) => {{ ({TAP_AT_EACH})(...given) }}", ["A stay", start, taps])
    for tab in page, other:
        tab.wait_for_function("window.hasTapped")
    for tab in page, other:
        expect(tab.locator("details.tr-leg")).to_have_count(1 + 2 * taps)


def test_the_question_fits_a_phone_and_outlasts_a_reload_and_back(page, new_page):
    set_sail(page)
    play(page, 3)
    laptop = new_page(permissions=["clipboard-read", "clipboard-write"])
    visit(laptop, copied(page, "Copy link"))
    play(laptop, 4)
    before = stored(page)
    visit(page, copied(laptop, "Copy link"))
    page.reload()
    settle(page)
    for label in "Use this one", "Keep mine", "Keep both":
        expect(button(page, label)).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    follow(page, "Chase", "chase")
    page.go_back()
    settle(page, widget='[data-calculator="play"]')
    assert stored(page) == before
    tap(page, "Keep both")
    assert saved_things(page) == ["Jade run (2), day 3", "Jade run, day 2"]
    page.go_back()
    settle(page, widget='[data-calculator="play"]')
    assert day(page) == 3


def test_a_file_brings_its_question_into_view(page):
    set_sail(page)
    play(page, 3)
    edited = saved_file(page, "Save as a file").read_text("utf-8").replace("Jade", "Pearl")
    page.get_by_text("The story so far").scroll_into_view_if_needed()
    choose_file(page, "Open a file", "voyage.yaml", edited.encode())
    heading = page.get_by_role("heading", name="Which copy do you want?")
    assert heading.bounding_box()["y"] > page.locator(".md-header").bounding_box()["height"]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_with_no_database_calculators_answer_and_play_goes_on_and_offers_the_file(trouble, page):
    page.add_init_script(TROUBLES[trouble])
    visit(page, "calculators/sail/?successes=5")
    assert figure(page, "knots") == 4
    expect(page.get_by_role("alert")).to_contain_text("would not read your saved things")
    follow(page, "Play", "play")
    play(page, SAFE_ROLL, SAFE_ROLL)
    alert = page.get_by_role("alert").filter(has_text="Not saved")
    assert day(page) == 3
    assert saved_file(page, "Save as a file", alert).read_text("utf-8").count("- leg: 1") == 2


def test_a_database_that_opens_late_is_read_then(page):
    store(page, house_rules(sea__efficiency__baseline=20))
    page.add_init_script(OPENS_WHEN_TOLD)
    visit(page, "calculators/sail/?successes=5&house=mine")
    assert (figure(page, "knots"), "would not read" in words(page)) == (4, True)
    page.evaluate("letItOpen()")
    expect(page.locator(".tr-headline")).to_contain_text("4.8 knots")


def test_a_quota_that_is_used_up_is_told_and_the_days_are_stored_once_there_is_room(new_page, url):
    page = new_page()
    session = page.context.new_cdp_session(page)
    page.goto("rules/dice/")
    origin = {"origin": url.removesuffix("/travelrules/")}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    set_sail(page)
    play(page, 3, 4)
    assert (day(page), "Not saved" in words(page), stored(page)) == (3, True, {})
    session.send("Storage.overrideQuotaForOrigin", origin)
    play(page, 5)
    assert "Not saved" not in words(page)
    assert saved_things(page) == ["Jade run, day 4"]


def test_reads_that_fail_in_the_middle_of_play_stop_nothing_and_lose_nothing(page):
    set_sail(page)
    play(page, 3)
    page.evaluate(FAILING_READS)
    play(page, 4)
    assert (day(page), "would not read" in words(page)) == (3, True)
    page.evaluate("readsFail = false")
    assert saved_things(page) == ["Jade run, day 3"]


def test_a_failed_read_is_never_nothing_stored(page):
    set_sail(page)
    play(page, 3)
    before, [key] = stored(page), stored(page)
    blind = page.context.new_page()
    blind.add_init_script(FAILING_READS)
    visit(blind, f"calculators/play/?playing={key.partition('/')[2]}&house=mine")
    assert words(blind).startswith("This browser would not read your saved things")
    visit(blind, "table/saved/")
    assert ("Nothing could be read" in words(blind), "None yet" in words(blind)) == (True, False)
    touch(button(blind, "Export everything"))
    expect(notice(blind)).to_contain_text("Nothing was exported")
    assert stored(page) == before


def test_house_rules_that_cannot_be_read_are_not_written_over_and_the_typing_is_kept(page):
    store(page, rules := house_rules(sea__day__hours=20))
    page.add_init_script(FAILING_READS)
    visit(page, "table/house-rules/")
    write(page, "sea.efficiency.baseline", "20")
    expect(page.get_by_text("1 house rule, not stored")).to_be_visible()
    assert stored(page)["house"] == rules["house"]
    page.evaluate("readsFail = false")
    write(page, "galley.shifts.hours", "10")
    expect(page.get_by_text("3 house rules in force")).to_be_visible()


def test_lost_hints_cost_nothing(page):
    store(page, house_rules(sea__efficiency__baseline=20))
    set_sail(page)
    play(page, 3)
    page.evaluate("localStorage.clear()")
    page.goto("rules/sailing/")
    expect(page.locator("#tr-rules")).to_contain_text("shows your house rules")
    page.evaluate("localStorage.clear()")
    visit(page, "calculators/play/")
    assert day(page) == 2


# Notes every moment at which the page shows any of these words.
WATCH_FOR = """{
  window.seen = new Set();
  const look = () => {
    const text = document.querySelector(".tr-widget")?.innerText ?? "";
    for (const each of %s) if (text.includes(each)) seen.add(each);
  };
  new MutationObserver(() => document.querySelector("#tr-foot") && look())
    .observe(document, { subtree: true, childList: true, attributes: true });
}"""


def test_a_game_never_shows_the_examples_answer_or_chart_while_its_odds_are_worked_out(page):
    visit(page, "calculators/play/")
    examples = [page.locator(".tr-headline").inner_text(), "Chiaroscuro"]
    assert all(each in words(page) for each in examples)
    # Its odds take long enough for the day to be shown before them.
    legs = [{"kind": "sail", "climate": "stormy", "distance": str(900 + n)} for n in range(50)]
    page.add_init_script(WATCH_FOR % examples)
    visit(page, link_to("play", legs=legs, played=[{"leg": "1", "miles": "10"}] * 34))
    assert (day(page), page.evaluate("[...seen]")) == (35, [])


def test_a_link_never_shows_the_examples_answer_or_chart(page):
    visit(page, "")
    examples = [page.locator(".tr-headline").inner_text()]
    page.add_init_script(WATCH_FOR % examples)
    visit(page, "?from=Coral&to=Wavecrest")
    assert page.evaluate("[...seen]") == []


def test_a_blank_voyage_shows_no_answer(page):
    visit(page, "calculators/voyage/")
    unfold(page)
    reach(page.get_by_label("Open another voyage")).select_option(label="A blank voyage")
    settle(page, "invalid")
    assert "Likely" not in words(page)
    page.reload()
    settle(page, "invalid")
    assert "Likely" not in words(page)
    write(page, "legs.1.distance", "500")
    assert "Likely" in words(page)


HOLD_COMMITS = """() => {
  const { addEventListener } = EventTarget.prototype;
  window.held = [];
  IDBTransaction.prototype.addEventListener = function (type, listener) {
    const holds = type === "complete" && this.mode === "readwrite";
    addEventListener.call(this, type, () => (holds && held ? held.push(listener) : listener()));
  };
}"""


def test_a_key_that_is_typed_during_a_slow_commit_leaves_the_caret_where_it_is(page):
    visit(page, link_to("voyage", name="Jade run"))
    write(page, "deadline", "60")
    box(page, "name").focus()
    page.keyboard.press("Home")
    page.evaluate(HOLD_COMMITS)
    page.keyboard.type("A")
    wait_until(page, "held.length > 0")
    page.keyboard.type(" ")
    page.evaluate("held.splice(0).forEach((each) => each()); held = null")
    settle(page)
    page.keyboard.type("long ")
    assert box(page, "name").input_value() == "A long Jade run"
