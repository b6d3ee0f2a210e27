import pytest

from site_overrides.steps.paths import SITE
from tests.harness import serving
from tests.other_browsers.reader import BROWSERS, Reader
from tests.site.driver import FaultyHandler


@pytest.fixture
def server():
    """Set its `down` to go offline."""
    with serving(SITE, FaultyHandler) as own:
        # Nothing may come from the browser's own cache, which WebDriver cannot clear.
        own.faults, own.requests, own.down, own.max_age = {}, [], False, 0
        yield own


@pytest.fixture(params=BROWSERS)
def reader(request, server, tmp_path_factory):
    reader = Reader(request.param, server.url, tmp_path_factory.mktemp("profile"))
    yield reader
    reader.driver.quit()
