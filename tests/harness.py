"""A browser and a server, for the tests and the benchmarks."""

import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from noxfile import BROWSER_NAMES
from site_overrides.steps.paths import SITE
from site_overrides.steps.serve import ALREADY_COMPRESSED, PagesHandler, PagesServer, gzipped


def engine_megabytes():
    """As GitHub Pages would send it."""
    files = {path: path.read_bytes() for path in SITE.glob("assets/engine/*/*")}
    assert files, "build the site first: nox -s build"
    sent = [
        body if path.suffix in ALREADY_COMPRESSED else gzipped(body) for path, body in files.items()
    ]
    return sum(map(len, sent)) / 1e6


def settled(state="ready", widget=".tr-widget"):
    """A selector for a widget in that state, on a page that no other is about to replace."""
    live = "[data-live]" if state in ("ready", "invalid") else ""
    return f'#tr-content:not([aria-busy], [inert]) {widget}{live}[data-state="{state}"]'


def chromium_path():
    """With no path, Playwright uses its own download."""
    return next(filter(None, map(shutil.which, BROWSER_NAMES)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        yield browser
        browser.close()


@contextmanager
def serving(site, handler=PagesHandler):
    server = PagesServer(site, 0, handler)
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
