"""Continue shows today's screen before Python is up, and takes one tap on it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import (
    NO_SCRIPTS,
    NO_SHARED_WORKER,
    house_rules,
    named,
    settle,
    store,
    stored,
    unfold,
    visit,
    wait_for_the_address,
    wait_until,
)
from tests.site.phone import (
    NO_ROOM,
    SEA,
    UNDO,
    answered,
    button,
    day,
    link_to,
    notice,
    play,
    roll_the_hour,
    tap,
    today,
    touch,
    use_tool,
    words,
    write,
    write_note,
)

CONTINUE = re.compile("^Continue")
MAP_WAITS = "The map takes taps once it has opened."
# Python's replies are held back until `wake`, as if it were still starting.
ASLEEP = """{
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  const awake = new Promise((resolve) => { window.wake = resolve });
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(listener) { awake.then(() => set.call(this, listener)) },
  });
}"""
SAID = "(it) => getComputedStyle(it, '::before').content"


def until_kept(page, text, is_there=True):
    for _ in range(1000):
        if (text in json.dumps(stored(page, "screens"))) == is_there:
            return
        page.wait_for_timeout(20)
    pytest.fail(f"the kept screens never {'had' if is_there else 'lost'} {text}")


def last_week(page, name="Jade run"):
    visit(page, link_to("play", name=name, seed="5", legs=[SEA]))
    play(page, 3)
    until_kept(page, r"data-day=\"2\"")
    wait_for_the_address(page)
    return page


@pytest.fixture
def later(page):
    """An idle tab in a browser that holds what `last_week` leaves."""
    last_week(page).goto(NO_SCRIPTS)
    return page


def asleep(page, address=""):
    other = page.context.new_page()
    other.add_init_script(ASLEEP)
    other.goto(address)
    return other


def continued(page):
    other = asleep(page)
    touch(other.get_by_role("link", name=CONTINUE))
    expect(other.locator(".tr-today h2")).to_be_visible()
    return other


def wake(page):
    page.evaluate("wake()")
    answered(page)


def rolls(page):
    [game] = [text for key, text in stored(page).items() if key.startswith("play/")]
    return [int(each["successes"]) for each in json.loads(game)["inputs"]["played"]]


def queue(page, *labels):
    for label in labels:
        touch(button(page, label))


def play_an_even_hour(page):
    """Left to the dice, the chase could end in it."""
    roll_the_hour(page, 3, 3)
    expect(today(page)).to_contain_text("Hour 2")


def assert_waits_for_python(page):
    page.wait_for_function("document.querySelector('[data-view=play] fieldset:not([disabled])')")
    # Long enough for a kept screen to have been shown. Nothing tells of one that is passed over.
    stored(page, "screens")
    page.evaluate("new Promise(requestIdleCallback)")
    expect(today(page)).to_be_hidden()
    assert "Out of date" not in words(page)
    assert page.locator('[data-part="status"]').last.evaluate(SAID) == '"Opening…"'
    wake(page)
    expect(today(page)).to_be_visible()


def test_continue_is_in_its_place_at_the_first_paint_until_its_game_is_deleted(page):
    last_week(page, "<b>Jade</b> & run")
    unscripted = page.context.new_page()
    unscripted.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    unscripted.goto("")
    visit(page, "")
    for part in ("[data-continue] a", ".tr-primary"):
        assert unscripted.locator(part).bounding_box() == page.locator(part).bounding_box()
    expect(unscripted.locator("[data-continue]")).to_have_text("Continue <b>Jade</b> & run, day 2")

    visit(page, "table/saved/")
    tap(page, re.compile("^Delete"))
    wait_until(unscripted, "!JSON.stringify(localStorage).includes('Continue')")
    unscripted.reload()
    expect(unscripted.locator("[data-continue]")).to_be_empty()


def test_after_a_restart_the_day_shows_and_is_played_while_python_downloads(new_page, server):
    page = last_week(new_page(server.url, NO_SHARED_WORKER))
    drawn = today(page).inner_text()
    server.faults["rules.json"] = "held"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("")
    touch(page.get_by_role("link", name=CONTINUE))
    expect(today(page)).to_have_text(drawn, use_inner_text=True)
    expect(page.locator('.tr-widget[data-state="ready"]:not([data-live])')).to_be_visible()
    queue(page, "5 successes")
    assert rolls(page) == [3]
    server.faults.clear()
    settle(page)
    assert (day(page), rolls(page)) == (3, [3, 5])


def assert_python_draws_the_same(other):
    parts = ", ".join(f'[data-part="{name}"]' for name in ("answer", "form", "details"))
    html = "(parts) => parts.map((each) => each.innerHTML)"
    kept = other.locator(parts).evaluate_all(html)
    wake(other)
    assert other.locator(parts).evaluate_all(html) == kept


def test_python_draws_just_what_was_kept(page):
    assert_python_draws_the_same(continued(last_week(page)))


def test_one_tap_waits_and_a_second_is_turned_away_in_words(later):
    other = continued(later)
    touch(other.locator(".tr-chip"))
    queue(other, "5 successes", "2 successes")
    expect(notice(other)).to_contain_text("“5 successes”. Only one tap can wait.")
    assert other.locator("[data-pending]").all_inner_texts() == ["5"]
    wake(other)
    assert rolls(other) == [3, 5]
    assert "5 successes, with Willpower" in words(other)
    expect(notice(other)).to_be_empty()
    expect(other.locator("[data-pending]")).to_have_count(0)


def test_a_waiting_tap_can_be_taken_back(later):
    other = continued(later)
    queue(other, "5 successes", "Take back")
    expect(notice(other)).to_contain_text("Taken back: “5 successes”.", timeout=5000)
    queue(other, "4 successes")
    wake(other)
    assert rolls(other) == [3, 4]


def test_a_tool_that_was_left_open_works_as_it_is_shown(page):
    use_tool(last_week(page), "Lose time")
    write(page, "_time.days", "3")
    until_kept(page, r"value=\"3\"")
    other = continued(page)
    queue(other, "Lose the time")
    wake(other)
    assert day(other) == 5


def test_a_link_that_waits_behind_a_tap_is_said_to(later):
    other = continued(later)
    queue(other, "5 successes")
    touch(named(other, "link", "Change the plan"))
    expect(notice(other)).to_contain_text("Then “Change the plan”.", timeout=5000)
    other.evaluate("wake()")
    settle(other, widget='[data-calculator="voyage"]')
    assert rolls(other) == [3, 5]


def test_a_waiting_link_gives_way_to_a_later_tap(later):
    other = continued(later)
    queue(other, "5 successes")
    touch(named(other, "link", "Change the plan"))
    queue(other, "Take back")
    wake(other)
    assert (day(other), rolls(other)) == (2, [3])


def test_two_tabs_that_wake_together_store_one_tap_and_refuse_the_other(later):
    tabs = continued(later), continued(later)
    for tab, label in zip(tabs, ["1 success", "6 successes"], strict=True):
        queue(tab, label)
    for tab in tabs:
        tab.evaluate("wake()")
    for tab in tabs:
        answered(tab)
    refused = ["Not done" in notice(tab).inner_text() for tab in tabs]
    assert (refused, rolls(later)) in [([True, False], [3, 6]), ([False, True], [3, 1])]


def test_the_bar_keeps_clear_of_the_links_while_python_loads(new_page, server):
    server.faults["rules.json"] = "held"
    page = new_page(server.url)
    page.goto("")
    bar, links = (page.locator(each).bounding_box() for each in ("progress", ".tr-jump"))
    assert bar["x"] + bar["width"] <= links["x"]


def test_a_waiting_tap_is_refused_if_another_tab_has_played_its_day(page):
    other = continued(last_week(page))
    queue(other, "5 successes")
    play(page, 2)
    wake(other)
    expect(notice(other)).to_contain_text("Not done.The voyage has moved on")
    assert (day(other), rolls(other)) == (3, [3, 2])


def test_a_chase_opens_on_its_own_hour_and_takes_a_tap(page):
    visit(page, "calculators/chase/")
    unfold(page)
    play_an_even_hour(page)
    until_kept(page, "Hour 2")
    other = continued(page)
    expect(today(other)).to_contain_text("Hour 2")
    queue(other, "Roll the hour")
    expect(other.locator("[data-pending]")).to_have_text("Roll the hour")


def test_the_notice_of_a_waiting_tap_leaves_an_event_days_buttons_clear(page):
    store(page, house_rules(events__chance__share=100))
    other = continued(last_week(page))
    queue(other, "5 successes", "2 successes")
    expect(button(other, UNDO)).to_be_in_viewport(ratio=1)
    said, first = notice(other).bounding_box(), button(other, "Drop the event").bounding_box()
    assert said["y"] + said["height"] <= first["y"]


def test_a_failure_is_not_hidden_behind_a_waiting_tap(new_page, server):
    page = last_week(new_page(server.url, NO_SHARED_WORKER))
    server.faults["rules.json"] = "missing"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    settle(page, "failed")
    queue(page, "5 successes")
    expect(notice(page)).to_be_empty()
    expect(button(page, "Retry")).to_be_in_viewport()
    server.faults.clear()
    touch(button(page, "Retry"))
    settle(page)
    assert rolls(page) == [3, 5]


def measure_on_the_map(page):
    visit(page, "calculators/map/")
    touch(page.locator(".tr-map"))
    answered(page)


def test_the_map_takes_no_tap_until_it_shows_the_route_that_it_would_add_to(page):
    measure_on_the_map(page)
    other = asleep(page, "calculators/map/")
    other.locator(".leaflet-container").tap(force=True, position={"x": 60, "y": 60})
    expect(other.get_by_text(MAP_WAITS)).to_be_visible(timeout=5000)
    wake(other)
    expect(other.locator(".tr-stop")).to_have_count(1)
    expect(other.get_by_text(MAP_WAITS)).to_be_hidden()


def test_a_map_with_nothing_stored_on_it_keeps_an_early_tap(page):
    visit(page, "calculators/map/")
    other = asleep(page, "calculators/map/")
    other.locator(".leaflet-container").tap(timeout=5000)
    expect(other.locator(".tr-pending")).to_be_visible()
    wake(other)
    expect(other.locator(".tr-stop")).to_have_count(1)


def test_the_play_tab_opens_the_kept_screen_too(later):
    other = asleep(later, "calculators/play/")
    expect(other.locator("[data-day]")).to_be_visible()
    assert day(other) == 2


def with_other_rules(page):
    store(page, house_rules(sea__efficiency__baseline=20))


def with_another_plan(page):
    visit(page, "calculators/voyage/")
    write(page, "legs.1.distance", "900 miles")


@pytest.mark.parametrize("change", [with_other_rules, with_another_plan, measure_on_the_map])
def test_the_screen_waits_for_python_unless_all_is_as_it_was(change, later):
    change(later)
    other = asleep(later, "calculators/play/")
    assert_waits_for_python(other)
    assert day(other) == 2


def test_another_builds_screen_is_not_shown(later):
    def redeployed(route):
        text = route.fetch().text()
        route.fulfill(body=text.replace('"style": "', '"style": "./'), content_type="text/html")

    other = asleep(later, NO_SCRIPTS)
    other.route("**/calculators/play/", redeployed)
    other.goto("calculators/play/")
    assert_waits_for_python(other)


def test_a_chip_that_was_left_on_is_waited_for(page):
    touch(last_week(page).locator(".tr-chip"))
    answered(page)
    other = asleep(page, "calculators/play/")
    assert_waits_for_python(other)
    expect(other.get_by_label("Willpower")).to_be_checked()


def test_a_cache_with_no_room_costs_nothing(page):
    page.add_init_script(NO_ROOM.replace("!hasRoom", 'this.name === "screens"'))
    visit(page, link_to("play", seed="5"))
    play(page, 3, 4)
    expect(notice(page)).to_be_empty()
    assert rolls(page) == [3, 4]


def test_a_tap_waits_even_when_storage_is_full(later):
    other = continued(later)
    other.evaluate(NO_ROOM)
    queue(other, "5 successes")
    wake(other)
    assert day(other) == 3
    assert "Not saved" in words(other)


def test_the_tables_words_stay_words_and_go_when_the_voyage_is_erased(page):
    markup = '<img src=x onerror="window.ran = true">'
    write_note(last_week(page, name=markup), markup)
    until_kept(page, "tr-written")
    other = continued(page)
    assert markup in other.locator(".tr-widget").text_content()
    assert other.evaluate("[window.ran, document.querySelector('.tr-widget img')]") == [None, None]
    other.close()
    visit(page, "table/saved/")
    tap(page, re.compile("^Delete"))
    visit(page, "table/saved/")
    unfold(page)
    tap(page, re.compile("for good"))
    tap(page, "Delete it")
    until_kept(page, "onerror", is_there=False)
