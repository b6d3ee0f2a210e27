"""Continue shows today's screen before Python is up, and takes taps on it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import (
    NO_SCRIPTS,
    NO_SHARED_WORKER,
    PREFIX,
    house_rules,
    settle,
    store,
    stored,
    unfold,
    visit,
)
from tests.site.phone import (
    FILL_STORAGE,
    SEA,
    UNDO,
    answered,
    button,
    day,
    follow,
    link_to,
    notice,
    play,
    set_house_rule,
    tap,
    today,
    touch,
    use_tool,
    wipe,
    words,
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
  addEventListener("pagehide", (event) => window.isKilled && event.stopImmediatePropagation());
}"""
COUNTS_DRAWINGS = """{
  const { postMessage } = MessagePort.prototype;
  window.drawings = 0;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.request?.includes('"ahead":true')) window.drawings++;
    postMessage.call(this, message, ...rest);
  };
}"""
SAID = "(it) => getComputedStyle(it, '::before').content"
SCREENS = f"caches.open('{PREFIX}screens')"
KEPT_SCREENS = f"""async () => {{
  const all = await (await {SCREENS}).matchAll();
  return Promise.all(all.map((each) => each.text()));
}}"""


def until_kept(page, text, is_there=True):
    for _ in range(1000):
        if (text in "".join(page.evaluate(KEPT_SCREENS))) == is_there:
            return
        page.wait_for_timeout(20)
    pytest.fail(f"the kept screens never {'had' if is_there else 'lost'} {text}")


def last_week(page, name="Jade run"):
    visit(page, link_to("play", name=name, seed="5", legs=[SEA]))
    play(page, 3)
    until_kept(page, r"data-day=\"2\"")
    return page


@pytest.fixture(scope="module")
def left_by_last_week(warm_context):
    context = warm_context(is_phone=True)
    page = last_week(context.new_page())
    [key] = page.evaluate(f"async () => (await (await {SCREENS}).keys()).map((each) => each.url)")
    left = page.evaluate("({...localStorage})"), key, *page.evaluate(KEPT_SCREENS)
    wipe(context)
    return left


@pytest.fixture
def later(left_by_last_week, page):
    """An idle tab in a browser that holds what `last_week` leaves, without playing it again."""
    page.goto(NO_SCRIPTS)
    put_back = f"""async ([entries, key, screen]) => {{
      Object.assign(localStorage, entries);
      await (await {SCREENS}).put(key, new Response(screen));
    }}"""
    page.evaluate(put_back, list(left_by_last_week))
    return page


def asleep(page, address=""):
    other = page.context.new_page()
    other.add_init_script(ASLEEP)
    other.goto(address)
    return other


def continued(page):
    other = asleep(page)
    touch(other.get_by_role("link", name=CONTINUE))
    expect(today(other)).to_be_visible()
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
    for side in "quarry", "pursuer":
        touch(page.locator(f'[name="_{side}.roll"][value="3"]'))
        answered(page)
    tap(page, "Play the hour")
    expect(today(page)).to_contain_text("Hour 2")


def assert_waits_for_python(page):
    page.wait_for_function("document.querySelector('[data-view=play] fieldset:not([disabled])')")
    # Long enough for a kept screen to have been shown. Nothing tells of one that is passed over.
    page.evaluate(KEPT_SCREENS)
    page.evaluate("new Promise(requestIdleCallback)")
    expect(today(page)).to_be_hidden()
    assert "Out of date" not in words(page)
    assert page.locator('[data-part="status"]').last.evaluate(SAID) == '"Opening…"'
    wake(page)
    expect(today(page)).to_be_visible()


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


def test_a_screen_that_still_holds_is_not_drawn_again(page):
    page.add_init_script(COUNTS_DRAWINGS)
    assert last_week(page).evaluate("drawings") == 1
    use_tool(page, "Write a note")
    tap(page, "Close")
    play(page, 4)
    until_kept(page, r"data-day=\"3\"")
    assert page.evaluate("drawings") == 2


def test_taps_show_as_pending_and_count_once_in_order(later):
    other = continued(later)
    queue(other, "5 successes", "5 successes")
    touch(other.locator(".tr-chip"))
    queue(other, "2 successes")
    expect(notice(other)).to_contain_text("“5 successes”, then “2 successes”.")
    assert other.locator("[data-pending]").all_inner_texts() == ["2", "5"]
    wake(other)
    assert rolls(other) == [3, 5, 2]
    assert "2 successes, with Willpower" in words(other)
    expect(notice(other)).to_be_empty()
    expect(other.locator("[data-pending]")).to_have_count(0)


@pytest.mark.parametrize("second_thought", ["Take back", "Undo day 1"])
def test_a_waiting_tap_can_be_taken_back(second_thought, later):
    other = continued(later)
    queue(other, "5 successes", second_thought)
    expect(other.locator(".tr-widget")).to_have_attribute("data-state", "ready")
    expect(notice(other)).to_contain_text("Taken back: “5 successes”.", timeout=5000)
    queue(other, "4 successes")
    wake(other)
    assert rolls(other) == [3, 4]


def test_a_second_undo_does_not_cancel_the_first(page):
    play(last_week(page), 4)
    until_kept(page, r"data-day=\"3\"")
    other = continued(page)
    queue(other, "Undo day 2", "Undo day 2")
    expect(notice(other)).to_contain_text("counts once", timeout=5000)
    wake(other)
    assert rolls(other) == [3]


def test_a_link_that_waits_behind_a_tap_is_said_to(later):
    other = continued(later)
    queue(other, "5 successes")
    touch(other.get_by_role("link", name="Change the plan"))
    expect(notice(other)).to_contain_text("Then “Change the plan”.", timeout=5000)
    other.evaluate("wake()")
    settle(other, widget='[data-calculator="voyage"]')
    assert rolls(other) == [3, 5]


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (["Set the wind", "5 successes"], [], "Not done: “5 successes”."),
        (["5 successes"], ["Take back"], "Taken back: “5 successes”."),
    ],
)
def test_a_waiting_link_gives_way_to_a_refusal_or_a_later_tap(before, after, said, later):
    other = continued(later)
    unfold(other)
    queue(other, *before)
    touch(other.get_by_role("link", name="Change the plan"))
    queue(other, *after)
    wake(other)
    expect(notice(other)).to_contain_text(said, timeout=5000)
    assert (day(other), rolls(other)) == (2, [3])


# Each tab hears late of what another has stored, as tabs in separate processes do.
SLOW_STORAGE = """() => {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":play/")) setTimeout(() => setItem.call(this, key, text), 150);
    else setItem.call(this, key, text);
  };
}"""


def test_two_tabs_that_wake_together_store_one_tap_and_refuse_the_other(later):
    tabs = continued(later), continued(later)
    for tab, label in zip(tabs, ["1 success", "6 successes"], strict=True):
        queue(tab, label)
        tab.evaluate(SLOW_STORAGE)
    for tab in tabs:
        tab.evaluate("wake()")
    for tab in tabs:
        answered(tab)
    [refusal] = filter(None, (notice(tab).inner_text() for tab in tabs))
    assert rolls(later) == [3, 6 if "Not done: “1 success”" in refusal else 1]


def test_the_bar_keeps_clear_of_the_links_while_python_loads(new_page, server):
    server.faults["rules.json"] = "held"
    page = new_page(server.url)
    page.goto("")
    bar, links = (page.locator(each).bounding_box() for each in ("progress", ".tr-jumps"))
    assert bar["x"] + bar["width"] <= links["x"]


def test_a_waiting_tap_is_refused_if_another_tab_has_played_its_day(page):
    other = continued(last_week(page))
    queue(other, "5 successes")
    play(page, 2)
    wake(other)
    expect(notice(other)).to_contain_text("Not done: “5 successes”.The voyage has moved on")
    assert (day(other), rolls(other)) == (3, [3, 2])


def reloaded(page):
    page.reload()
    return page


def come_back(page):
    page.go_back()
    touch(page.get_by_role("link", name=CONTINUE))
    return page


def opened_again(page):
    page.goto("rules/dice/")
    return continued(page)


def killed(page):
    """As when the browser is closed, the page hears nothing of its end."""
    page.evaluate("window.isKilled = true")
    page.close()
    return continued(page)


@pytest.mark.parametrize("returned", [reloaded, come_back, opened_again, killed])
def test_a_waiting_tap_outlasts_its_page_and_counts_once(returned, later):
    other = continued(later)
    queue(other, "5 successes")
    other = returned(other)
    expect(other.locator("[data-pending]")).to_have_text("5")
    wake(other)
    expect(notice(other)).to_be_empty()
    wake(reloaded(other))
    expect(notice(other)).to_be_empty()
    assert rolls(other) == [3, 5]


def test_a_new_tab_leaves_a_waiting_tap_to_the_tab_that_has_it(later):
    other = continued(later)
    queue(other, "5 successes")
    visit(later, "calculators/play/")
    assert rolls(later) == [3]
    wake(other)
    assert rolls(later) == [3, 5]


def test_a_second_tabs_waiting_tap_outlasts_a_reload_and_is_refused_in_words(later):
    first, second = continued(later), continued(later)
    queue(first, "1 success")
    queue(second, "6 successes")
    expect(reloaded(second).locator("[data-pending]")).to_have_text("6")
    second.close()
    other = killed(first)
    expect(other.locator("[data-pending]")).to_have_text("1")
    wake(other)
    assert rolls(other) == [3, 1]
    expect(notice(other)).to_contain_text("Not done: “6 successes”.The voyage has moved on")


def test_a_chase_with_a_waiting_tap_opens_on_its_own_hour_and_not_the_example(page):
    visit(page, "calculators/chase/")
    unfold(page)
    play_an_even_hour(page)
    until_kept(page, "Hour 2")
    other = continued(page)
    queue(other, "Play the hour")
    expect(today(reloaded(other))).to_contain_text("Hour 2")
    expect(other.locator("[data-pending]")).to_have_text("Play the hour")


def test_a_waiting_roll_spends_its_chip_and_a_repeat_is_said_to_count_once(later):
    other = continued(later)
    touch(other.locator(".tr-chip"))
    queue(other, "5 successes", "5 successes")
    expect(notice(other)).to_contain_text("The same tap again counts once.")
    expect(other.get_by_label("Willpower")).not_to_be_checked()
    queue(other, "Take back")
    expect(other.get_by_label("Willpower")).to_be_checked()


def test_the_notice_of_waiting_taps_leaves_an_event_days_buttons_clear(page):
    store(page, house_rules(events__chance__share=100))
    other = continued(last_week(page))
    queue(other, "5 successes", "2 successes", "2 successes")
    expect(button(other, UNDO)).to_be_in_viewport(ratio=1)
    said, screen = notice(other).bounding_box(), today(other).bounding_box()
    assert said["y"] + said["height"] <= screen["y"] or said["y"] >= screen["y"] + screen["height"]
    queue(other, "Take back")
    expect(other.locator("[data-pending]")).to_have_text("5")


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


def test_an_evening_that_ends_in_a_chase_keeps_the_voyages_screen(page):
    measure_on_the_map(page)
    use_tool(last_week(page), "Chase from today")
    follow(page, "We are chased", "chase")
    play_an_even_hour(page)
    until_kept(page, "Go on with the chase")
    assert "Go on with the chase" in words(continued(page))


def measure_on_the_map(page):
    visit(page, "calculators/map/")
    touch(page.locator(".tr-map"))
    answered(page)


def change_a_house_rule(page):
    set_house_rule(page, "sea.efficiency.baseline", "20")


@pytest.mark.parametrize("afterwards", [measure_on_the_map, change_a_house_rule])
def test_a_page_that_outdates_the_screen_has_it_drawn_again(afterwards, later):
    [before] = later.evaluate(KEPT_SCREENS)
    afterwards(later)
    until_kept(later, json.loads(before)["stamp"], is_there=False)
    assert_python_draws_the_same(continued(later))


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
    expect(today(other)).to_be_visible()
    assert day(other) == 2


def with_other_rules(page):
    page.evaluate("(text) => localStorage.setItem(...text)", [f"{PREFIX}house", OTHER_RULES])


def with_another_revision(page):
    [(key, text)] = [each for each in stored(page).items() if each[0].startswith("play/")]
    changed = text.replace("2000 miles", "900 miles").replace("2,000 miles", "900 miles")
    assert changed != text
    page.evaluate("(entry) => localStorage.setItem(...entry)", [PREFIX + key, changed])


def with_no_cache(page):
    page.evaluate(f"caches.delete('{PREFIX}screens')")


def with_a_damaged_cache(page):
    page.evaluate(f"""async () => {{
      const cache = await {SCREENS};
      for (const key of await cache.keys()) await cache.put(key, new Response("{{"));
    }}""")


OTHER_RULES = house_rules(sea__efficiency__baseline=20)["house"]


@pytest.mark.parametrize(
    "change", [with_other_rules, with_another_revision, with_no_cache, with_a_damaged_cache]
)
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
    page.add_init_script("Cache.prototype.put = () => Promise.reject(new DOMException('Full'))")
    visit(page, link_to("play", seed="5"))
    play(page, 3, 4)
    expect(notice(page)).to_be_empty()
    assert rolls(page) == [3, 4]


def test_a_tap_waits_even_when_storage_is_full(later):
    other = continued(later)
    other.evaluate(FILL_STORAGE)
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
