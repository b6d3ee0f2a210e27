"""A browser and a server, for the tests and the benchmarks."""

import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from noxfile import BROWSER_NAMES
from site_overrides.serve import PagesHandler, PagesServer


@contextmanager
def chromium():
    # With no path, Playwright uses its own download.
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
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
