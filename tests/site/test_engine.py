"""Starting Python, and every way in which that fails."""

import re

import pytest
from playwright.sync_api import expect

from site_overrides.steps.paths import ENGINE
from tests.site.driver import (
    NO_SHARED_WORKER,
    deploy_new_build,
    enter,
    figure,
    press,
    settle,
    try_other_numbers,
    visit,
)

FILES = sorted(path.name for path in ENGINE.iterdir())
LINK = "calculators/sail/?successes=5"
WATCH_FOR_FAILURE = """new MutationObserver(() => {
  window.failed ||= document.querySelector('[data-state="failed"]') !== null;
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""
# An iPad's window says that it is a Mac with a touch screen, and its worker says neither.
APPLE_WINDOW = """Object.defineProperties(navigator, {
  platform: {value: "MacIntel"}, maxTouchPoints: {value: %d}
});"""
# This also lists what Pyodide's small extra modules export.
APPLE_WORKER = """
Object.defineProperty(WorkerNavigator.prototype, "platform", {value: "%s"});
self.exported = [];
{
  const note = (module) => {
    exported.push(...WebAssembly.Module.exports(module).slice(0, 2).map((each) => each.name));
    return module;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => note(new Module(bytes))});
}
"""


def engine_requests(server):
    return [path for path in server.requests if "/engine/" in path]


def assert_fails_plainly(page):
    settle(page, "failed")
    is_marked = page.get_by_text("Out of date").is_visible()
    assert is_marked or page.locator(".tr-headline").is_hidden()
    assert not re.search("Error|Traceback", page.locator(".tr-widget").inner_text())


def wait_for_the_download_to_pause(page):
    bar = page.locator(".tr-status progress")
    expect(bar).to_be_visible()
    before = None
    while before != (before := bar.get_attribute("value")):
        page.wait_for_timeout(400)


def run_out_of_patience(page):
    # A file that is still arriving would show the engine to be alive.
    wait_for_the_download_to_pause(page)
    while page.locator('[data-state="failed"]').count() == 0:
        page.clock.run_for(26_000)


def overdue_page(page, server, fault):
    server.faults["rules.json"] = fault
    page.clock.install()
    page.goto(LINK)
    run_out_of_patience(page)
    return page


def test_a_rules_page_downloads_no_engine_until_a_widget_is_touched(new_page, server):
    page = new_page(server.url)
    page.goto("rules/sailing/", wait_until="networkidle")
    assert not engine_requests(server)
    assert figure(page, "knots") == 4
    for example in ("dera-breeze", "dera-gale"):
        try_other_numbers(page, example)
        settle(page, widget=f'[data-example="{example}"]')
    assert len(engine_requests(server)) == len(FILES)


def test_what_is_typed_before_a_widgets_scripts_arrive_is_kept(new_page, server):
    server.faults["widget.js"] = "held"
    page = new_page(server.url)
    page.goto("rules/sailing/")
    example = '[data-example="dera-breeze"]'
    try_other_numbers(page, "dera-breeze").locator('[name="successes"]').fill("")
    page.keyboard.type("1")
    settle(page, "busy", example)
    server.faults.clear()
    settle(page, widget=example)
    page.keyboard.type("0")
    settle(page, widget=example)
    expect(page.locator(f'{example} [name="successes"]')).to_have_value("10")


def test_the_engine_outlives_a_page_change(new_page, server):
    page = new_page(server.url)
    visit(page, LINK)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.requests.clear()
    visit(page, "calculators/chase/")
    assert server.requests
    assert not engine_requests(server)


@pytest.mark.parametrize("script", ["", NO_SHARED_WORKER], ids=["shared", "plain"])
def test_while_python_loads_there_is_progress_and_nothing_typed_is_lost(script, new_page, server):
    server.faults["pyodide.asm.wasm"] = "held"
    page = new_page(server.url, script)
    page.goto("calculators/sail/")
    expect(page.locator(".tr-widget")).to_have_attribute("data-state", "ready")
    enter(page, "successes", "5", "busy")
    expect(page.get_by_text("Out of date")).to_be_visible()
    expect(page.locator(".tr-status progress")).to_be_visible()
    assert 0 < page.locator(".tr-status progress").evaluate("(bar) => bar.value") < 1
    server.faults.clear()
    settle(page)
    assert figure(page, "knots") == 4


def test_a_tab_that_joins_a_stalled_download_shows_its_progress(new_page, server):
    server.faults["pyodide.asm.wasm"] = "held"
    first = new_page(server.url)
    first.goto(LINK)
    wait_for_the_download_to_pause(first)
    second = first.context.new_page()
    second.goto(LINK)
    bar = second.locator(".tr-status progress")
    expect(bar).to_be_visible(timeout=10_000)
    assert 0 < bar.evaluate("(bar) => bar.value") < 1


def test_going_on_to_the_planner_waits_for_what_was_typed(new_page, server):
    server.faults["pyodide.asm.wasm"] = "held"
    page = new_page(server.url)
    page.goto("")
    page.get_by_text("A distance instead").click()
    enter(page, "distance", "500", "busy")
    page.get_by_role("link", name="Plan it").click()
    server.faults.clear()
    settle(page, widget='[data-calculator="voyage"]')
    expect(page.locator('[name="legs.1.distance"]')).to_have_value("500")


@pytest.mark.parametrize("fault", ["missing", "truncated", "stalled"])
@pytest.mark.parametrize("name", FILES)
def test_a_bad_file_gives_a_message_and_a_retry_that_works(name, fault, new_page, server):
    server.faults[name] = fault
    page = new_page(server.url)
    page.clock.install()
    page.goto(LINK)
    if fault == "stalled":
        run_out_of_patience(page)
    assert_fails_plainly(page)
    # A stalled request stays so. Were it to end, the engine might recover before the tap.
    server.faults[name] = "none"
    press(page, "Retry")
    assert figure(page, "knots") == 4


def test_files_of_the_wrong_type_still_give_the_answer(new_page, server):
    server.faults.update(dict.fromkeys(FILES, "wrong type"))
    page = new_page(server.url)
    visit(page, LINK)
    assert figure(page, "knots") == 4


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "python_stdlib.zip", "travelrules.zip"])
def test_a_corrupt_file_fails_on_a_plain_worker_too(name, new_page, server):
    server.faults[name] = "corrupt"
    page = new_page(server.url, NO_SHARED_WORKER)
    page.goto(LINK)
    assert_fails_plainly(page)
    server.faults.clear()
    press(page, "Retry")


def test_a_missing_worker_script_gives_a_message(new_page, server):
    [script] = server.site.glob("assets/worker-*.js")
    server.faults[script.name] = "missing"
    page = new_page(server.url)
    page.goto(LINK)
    assert_fails_plainly(page)
    server.faults.clear()
    press(page, "Retry")


def test_a_missing_page_script_gives_a_message(new_page, server):
    server.faults["widget.js"] = "missing"
    page = new_page(server.url)
    page.goto(LINK)
    assert_fails_plainly(page)
    server.faults.clear()
    press(page, "Reload the page")


def test_a_hung_shared_engine_does_not_survive_a_reload(new_page, server):
    page = overdue_page(new_page(server.url), server, "stalled")
    # New requests succeed, while the old engine's stays stalled.
    server.faults["rules.json"] = "none"
    with page.expect_navigation():
        page.get_by_role("button", name="Reload the page").click()
    settle(page)
    visit(page, "calculators/galley/?successes=5")
    assert figure(page, "nm_per_day") == 132


def shared_workers(page):
    session = page.context.new_cdp_session(page)
    context = session.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
    return [
        each["targetId"]
        for each in session.send("Target.getTargets")["targetInfos"]
        if (each["type"], each["browserContextId"]) == ("shared_worker", context)
    ]


def test_an_engine_that_the_browser_has_ended_comes_back_by_itself(new_page):
    page = new_page()
    visit(page, LINK)
    [worker] = shared_workers(page)
    page.context.new_cdp_session(page).send("Target.closeTarget", {"targetId": worker})
    page.evaluate(WATCH_FOR_FAILURE)
    enter(page, "successes", "6")
    assert figure(page, "knots") == 4.4
    assert not page.evaluate("window.failed")


@pytest.mark.parametrize("script", ["", NO_SHARED_WORKER], ids=["shared", "plain"])
def test_an_engine_that_was_only_slow_answers_the_newest_edit(script, new_page, server):
    page = overdue_page(new_page(server.url, script), server, "held")
    enter(page, "successes", "6", "failed")
    server.faults.clear()
    settle(page)
    assert figure(page, "knots") == 4.4
    assert len(engine_requests(server)) == len(FILES)


def test_retry_stops_the_engine_that_it_replaces(new_page, server):
    page = overdue_page(new_page(server.url), server, "stalled")
    assert len(shared_workers(page)) == 1
    server.faults["rules.json"] = "none"
    press(page, "Retry")
    assert (shared_workers(page), len(page.workers)) == ([], 1)


@pytest.mark.parametrize(
    ("platform", "touch_points", "uses_wasm_gc"), [("iPad", 5, False), ("MacIntel", 0, True)]
)
def test_the_shipped_pyodide_avoids_what_crashes_ios_18(
    platform, touch_points, uses_wasm_gc, new_page, server
):
    [script] = server.site.glob("assets/worker-*.js")
    script.write_text(APPLE_WORKER % platform + script.read_text("utf-8"), "utf-8")
    page = new_page(server.url, APPLE_WINDOW % touch_points + NO_SHARED_WORKER)
    visit(page, LINK)
    assert figure(page, "knots") == 4
    built = page.workers[0].evaluate("exported")
    assert {"trampoline_call" in built, "JsvError_Check" in built} == {uses_wasm_gc}


def test_after_a_fatal_error_retry_starts_a_new_worker(new_page):
    page = new_page(script=NO_SHARED_WORKER)
    visit(page, LINK)
    # Python reads the clock on every request, and an exception from under it is fatal.
    page.workers[0].evaluate("() => { performance.now = () => { throw new RangeError() } }")
    enter(page, "successes", "6", "failed")
    assert_fails_plainly(page)
    press(page, "Retry")
    assert figure(page, "knots") == 4.4


def test_without_webassembly_the_page_says_so(new_page):
    page = new_page(script="delete window.WebAssembly")
    page.goto("calculators/sail/")
    settle(page, "failed")
    expect(page.get_by_text("needs WebAssembly")).to_be_visible()
    expect(page.get_by_text("Out of date")).to_be_hidden()
    enter(page, "successes", "5", "failed")
    assert_fails_plainly(page)


def test_a_page_from_before_a_deploy_offers_a_reload(new_page, server):
    page = new_page(server.url)
    page.goto("rules/sailing/", wait_until="networkidle")
    deploy_new_build(server.site)
    example = '[data-example="dera-breeze"]'
    try_other_numbers(page, "dera-breeze").locator('[name="successes"]').fill("4")
    settle(page, "failed", example)
    page.get_by_role("button", name="Reload the page").click()
    page.wait_for_function("document.getElementById('tr-site').textContent.includes('next')")
    try_other_numbers(page, "dera-breeze").locator('[name="successes"]').fill("4")
    settle(page, widget=example)
    assert figure(page, "knots") == 4.4


def test_a_new_build_does_not_use_the_old_builds_engine(new_page, server):
    old = new_page(server.url)
    visit(old, LINK)
    deploy_new_build(server.site)
    new = old.context.new_page()
    visit(new, f"{LINK}&pool=7")
    enter(old, "pool", "8")
    assert (figure(old, "knots"), figure(new, "knots")) == (4, 4.8)
