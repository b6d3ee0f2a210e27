import shutil
from contextlib import contextmanager
from functools import cache

import pytest
from playwright.sync_api import expect

from site_overrides.steps.paths import SITE
from tests.harness import chromium, serving
from tests.site.driver import DESKTOP, NO_SCRIPTS, PHONE, SKIPPABLE_TIMERS, FaultyHandler
from tests.site.phone import WIPE, wipe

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
# Many tests start an engine for a few answers, too few to repay optimising its WebAssembly.
QUICK_COMPILER_ONLY = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="session")
def browser():
    assert SITE.exists(), "build the site first: nox -s build"
    with chromium(f"--disable-features={','.join(FEATURES_OFF)}", QUICK_COMPILER_ONLY) as launched:
        yield launched


@pytest.fixture(scope="session")
def url():
    with serving(SITE) as server:
        yield server.url


@pytest.fixture(scope="session")
def warm_context(browser, url):
    """One engine for each device serves most tests, as it would one reader's tabs."""

    @cache
    def context_of(is_phone):
        context = browser.new_context(
            base_url=url,
            service_workers="block",
            permissions=["clipboard-read", "clipboard-write"],
            **(PHONE if is_phone else DESKTOP),
        )
        context.add_init_script(SKIPPABLE_TIMERS)
        # It answers again at each change to storage, and this page's answer costs least.
        context.new_page().goto("calculators/sail/")
        return context

    return context_of


@contextmanager
def without_errors(context):
    errors = []

    def record(error):
        errors.append(error.error)

    context.on("weberror", record)
    yield
    context.remove_listener("weberror", record)
    assert not errors


def fresh_tab(context):
    with without_errors(context):
        yield context.new_page()
        wipe(context)


@pytest.fixture
def reused_page(warm_context):
    """A phone's tab that costs less than a new one, for tests that add no script or listener."""
    context = warm_context(is_phone=True)
    page = context.pages[-1] if len(context.pages) > 1 else context.new_page()
    page.set_viewport_size(PHONE["viewport"])
    with without_errors(context):
        yield page
        page.goto(NO_SCRIPTS)
        page.evaluate("sessionStorage.clear()")
        page.evaluate(WIPE)


@pytest.fixture
def page(warm_context):
    yield from fresh_tab(warm_context(is_phone=True))


@pytest.fixture
def desktop(warm_context):
    yield from fresh_tab(warm_context(is_phone=False))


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
