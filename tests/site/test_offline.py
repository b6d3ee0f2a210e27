"""Offline means that the server has stopped: Playwright's switch misses a service worker."""

import pytest
from playwright.sync_api import expect

from tests.harness import chromium_path
from tests.site.driver import (
    CHROMIUM_ARGUMENTS,
    NO_SHARED_WORKER,
    PAGES,
    deploy_new_build,
    enter,
    figure,
    settle,
    visit,
    wait_until,
)
from travelrules.formats import links

LINK = "calculators/sail/?successes=5"
# The theme and the map's scripts are fetched a little after the first answer.
HAS_STOPPED_LOADING = """() => {
  const files = performance.getEntriesByType("resource");
  const last = Math.max(...files.map((each) => each.responseEnd));
  const hasMap = files.some((each) => each.name.endsWith("map/widget.js"));
  return window.document$ && hasMap && performance.now() - last > 1000;
}"""


@pytest.fixture(scope="module")
def browser(launcher):
    """The whole of Chromium, since the headless shell would call any site installable."""
    options = {"channel": "chromium", "executable_path": chromium_path()}
    whole = launcher.launch(args=CHROMIUM_ARGUMENTS, **options)
    yield whole
    whole.close()


@pytest.fixture
def kept(new_page, server):
    """A page that has been told to keep the site."""
    page = new_page(server.url, NO_SHARED_WORKER, service_workers="allow")
    page.goto("rules/dice/")
    page.get_by_role("button", name="Make available offline").click()
    expect(page.get_by_text("Available offline.")).to_be_visible()
    return page


def stop(server, page):
    server.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_one_use_of_a_calculator_keeps_the_whole_site(new_page, server):
    page = new_page(server.url, service_workers="allow")
    visit(page, LINK)
    expect(page.get_by_text("Available offline.")).to_be_visible()
    stop(server, page)
    for address in PAGES:
        assert page.goto(address).ok
        expect(page.get_by_text("Available offline.", exact=True).last).to_be_visible()
    page.goto("rules/dice/?q=zombie")
    expect(page.locator(".md-search-result__list")).to_contain_text("tireless")


def test_an_unseen_link_works_offline_even_without_its_slash(kept, server):
    stop(server, kept)
    voyage = links.pack({"legs": [{"kind": "sail", "distance": "3000 nm"}]})
    visit(kept, f"calculators/voyage?voyage={voyage}")
    assert figure(kept, "median_days") == 31.3
    visit(kept, server.url + "?distance=20")
    assert figure(kept, "median_hours") > 0


def test_a_bare_question_mark_works_offline(kept, server):
    stop(server, kept)
    for address in ("calculators/sail/?", "calculators/river?", "?"):
        visit(kept, server.url + address)
        expect(kept.locator("[data-result]").first).to_be_visible()


def test_the_tabs_work_offline_with_one_engine(kept, server):
    stop(server, kept)
    visit(kept, LINK)
    engine = kept.workers
    kept.get_by_role("link", name="Chase", exact=True).click()
    settle(kept, widget='[data-calculator="chase"]')
    assert kept.workers == engine
    expect(kept.get_by_text("Available offline.")).to_be_visible()


def test_the_worker_reads_the_cache_when_its_fetch_rejects(new_page, server):
    [script] = server.site.glob("assets/worker-*.js")
    script.write_text(
        "self.fetch = () => Promise.reject(new TypeError());\n" + script.read_text("utf-8"), "utf-8"
    )
    deploy_new_build(server.site)
    page = new_page(server.url, service_workers="allow")
    page.goto("rules/dice/")
    page.get_by_role("button", name="Make available offline").click()
    expect(page.get_by_text("Available offline.")).to_be_visible()
    visit(page, LINK)
    assert figure(page, "knots") == 4.8


def test_a_deploy_is_offered_and_never_mixed_in(kept, server):
    deploy_new_build(server.site)
    visit(kept, LINK)
    expect(kept.get_by_role("button", name="Update")).to_be_visible()
    kept.reload()
    settle(kept)
    assert figure(kept, "knots") == 4
    other = kept.context.new_page()
    visit(other, LINK)
    # Chromium puts off an update if a request reaches the old service worker just as it stops.
    for each in (kept, other):
        wait_until(each, HAS_STOPPED_LOADING)

    with kept.expect_navigation():
        kept.get_by_role("button", name="Update").click()
    settle(kept)
    assert figure(kept, "knots") == 4.8
    expect(other.get_by_text("The site has been updated")).to_be_visible()
    enter(other, "pool", "7")
    assert figure(other, "knots") == 4


def test_an_update_clears_our_old_files_and_no_other_sites(kept, server):
    # Workbox's own tidying would take the second for one of ours.
    others = ["another site", f"workbox-precache-v2-{server.url}another/"]
    fill = """(names) => Promise.all(names.map(async (name) =>
      (await caches.open(name)).put("/theirs", new Response(name))))"""
    kept.evaluate(fill, others)
    [old_rules] = server.site.glob("assets/engine/*/rules.json")
    old_address = server.url + old_rules.relative_to(server.site).as_posix()
    is_stored = "async ([url, cacheName]) => Boolean(await caches.match(url, {cacheName}))"
    assert kept.evaluate(is_stored, [old_address])

    deploy_new_build(server.site)
    kept.reload()
    with kept.expect_navigation():
        kept.get_by_role("button", name="Update").click()
    expect(kept.get_by_text("Available offline.")).to_be_visible()
    assert not kept.evaluate(is_stored, [old_address])
    assert all(kept.evaluate(is_stored, ["/theirs", name]) for name in others)


def test_other_sites_caches_are_left_alone_and_ours_can_be_lost(kept, server):
    assert all(name.startswith("travelrules") for name in kept.evaluate("caches.keys()"))
    kept.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    kept.evaluate("async () => { await caches.open('another site') }")
    kept.goto("rules/rivers/")
    kept.get_by_role("button", name="Make available offline").click()
    expect(kept.get_by_text("Available offline.")).to_be_visible()
    assert "another site" in kept.evaluate("caches.keys()")
    stop(server, kept)
    visit(kept, LINK)


def test_a_failed_download_is_not_called_available(new_page, server):
    server.faults["python_stdlib.zip"] = "truncated"
    page = new_page(server.url, service_workers="allow")
    page.goto("rules/dice/")
    page.get_by_role("button", name="Make available offline").click()
    expect(page.get_by_text("could not be saved for offline use")).to_be_visible()
    server.faults.clear()
    page.get_by_role("button", name="Make available offline").click()
    expect(page.get_by_text("Available offline.")).to_be_visible()


def test_the_site_can_be_installed(kept):
    session = kept.context.new_cdp_session(kept)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert '"standalone"' in session.send("Page.getAppManifest")["data"]
