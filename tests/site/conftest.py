import shutil
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

import pytest
from playwright.sync_api import expect, sync_playwright

from noxfile import HEADLESS_SHELL
from site_overrides.steps.paths import SITE
from tests.harness import chromium_path, serving
from tests.site.driver import (
    CHROMIUM_ARGUMENTS,
    DESKTOP,
    NO_SCRIPTS,
    PHONE,
    SKIPPABLE_TIMERS,
    FaultyHandler,
)
from tests.site.phone import WIPE, wipe

expect.set_options(timeout=30_000)
DEAF_TO_STORAGE = """addEventListener("storage", (event) => event.stopImmediatePropagation());
delete window.BroadcastChannel"""
# A tab on which a test has called one of these is not used again.
OUTLAST_A_DOCUMENT = [
    "add_init_script",
    "emulate_media",
    "expose_binding",
    "expose_function",
    "on",
    "once",
    "route",
    "set_default_timeout",
    "set_extra_http_headers",
]


@pytest.fixture(scope="session")
def launcher():
    assert SITE.exists(), "build the site first: nox -s build"
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def shell(launcher):
    """Chromium without its windows, tabs and apps, which saves a quarter of a test's time."""
    path = shutil.which(HEADLESS_SHELL) or chromium_path()
    return launcher.launch(executable_path=path, args=CHROMIUM_ARGUMENTS)


@pytest.fixture
def browser(shell):
    return shell


@pytest.fixture(scope="session")
def url():
    with serving(SITE) as server:
        yield server.url


@pytest.fixture(scope="session")
def warm_context(shell, url):
    """One engine for each device serves most tests, as it would one reader's tabs."""

    @cache
    def context_of(is_phone):
        context = shell.new_context(
            base_url=url,
            service_workers="block",
            permissions=["clipboard-read", "clipboard-write"],
            **(PHONE if is_phone else DESKTOP),
        )
        context.add_init_script(SKIPPABLE_TIMERS)
        # This tab only keeps the engine alive, so it need not answer again at each change.
        keeper = context.new_page()
        keeper.add_init_script(DEAF_TO_STORAGE)
        keeper.goto("calculators/sail/")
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


def clean_tab(context, device):
    """A tab with no history or storage. The last test's serves, at half the cost of a new one."""
    page = context.pages[1] if len(context.pages) > 1 else context.new_page()
    with without_errors(context), ExitStack() as patches:
        lasting = [
            patches.enter_context(patch.object(page, name, wraps=getattr(page, name)))
            for name in OUTLAST_A_DOCUMENT
        ]
        yield page
        if page.is_closed() or any(each.called for each in lasting):
            wipe(context)
        else:
            clean(page, device)


def clean(page, device):
    for other in page.context.pages[2:]:
        other.close()
    page.goto(NO_SCRIPTS)
    page.evaluate(f"sessionStorage.clear(), ({WIPE})()")
    if page.viewport_size != device["viewport"]:
        page.set_viewport_size(device["viewport"])
    page.mouse.move(-1, -1)
    session = page.context.new_cdp_session(page)
    session.send("Page.resetNavigationHistory")
    session.detach()


@pytest.fixture
def page(warm_context):
    yield from clean_tab(warm_context(is_phone=True), PHONE)


@pytest.fixture
def desktop(warm_context):
    yield from clean_tab(warm_context(is_phone=False), DESKTOP)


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
