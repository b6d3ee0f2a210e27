import shutil

import pytest
from playwright.sync_api import expect

from site_overrides.steps.paths import SITE
from tests.harness import chromium, serving
from tests.site.driver import PHONE, FaultyHandler
from tests.site.phone import wipe

expect.set_options(timeout=30_000)
FEATURES_OFF = [
    # Each new window would load two pages of Chromium's own for its address bar.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's, which keeps the browser predictable and off the network.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]


@pytest.fixture(scope="session")
def browser():
    assert SITE.exists(), "build the site first: nox -s build"
    with chromium(f"--disable-features={','.join(FEATURES_OFF)}") as launched:
        yield launched


@pytest.fixture(scope="session")
def url():
    with serving(SITE) as server:
        yield server.url


@pytest.fixture(scope="session")
def warm_context(browser, url):
    """One engine serves most tests, as it would one reader's tabs."""
    permissions = ["clipboard-read", "clipboard-write"]
    context = browser.new_context(
        base_url=url, service_workers="block", permissions=permissions, **PHONE
    )
    context.new_page().goto("")
    return context


@pytest.fixture
def page(warm_context):
    keeper = warm_context.pages[0]
    page = warm_context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    for each in warm_context.pages[1:]:
        each.close()
    keeper.evaluate("localStorage.clear()")
    assert not errors


@pytest.fixture(scope="session")
def warm_phone(browser, url):
    context = browser.new_context(
        base_url=url,
        service_workers="block",
        permissions=["clipboard-read", "clipboard-write"],
        is_mobile=True,
        has_touch=True,
        **PHONE,
    )
    context.new_page().goto("")
    return context


@pytest.fixture
def phone(warm_phone):
    errors = []

    def record(error):
        errors.append(error.error)

    warm_phone.on("weberror", record)
    yield warm_phone.new_page()
    warm_phone.remove_listener("weberror", record)
    wipe(warm_phone)
    assert not errors


@pytest.fixture
def new_page(browser, url):
    """Makes pages that each have a browser profile of their own."""
    contexts = []

    def make(base_url=url, script="", **options):
        contexts.append(
            browser.new_context(
                base_url=base_url, **{"service_workers": "block", **PHONE, **options}
            )
        )
        contexts[-1].add_init_script(script)
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, whose files it may break or replace."""
    with serving(shutil.copytree(SITE, tmp_path / "site"), FaultyHandler) as own:
        own.faults, own.requests, own.down = {}, [], False
        yield own
        own.faults.clear()
