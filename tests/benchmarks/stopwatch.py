"""A copy of the site that times itself, beside stock Pyodide, and ways to slow it down."""

import os
import shutil
import signal
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from site_overrides.steps.offline import write_service_worker
from site_overrides.steps.paths import NODE_MODULES, SITE
from site_overrides.steps.serve import PagesHandler, gzipped
from tests.harness import serving

STOCK = "stock/"
STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", {type: "module"}).onmessage = () => { window.liveAt = performance.now() };
</script>"""
STOCK_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
WATCH = """<script>
new MutationObserver(() => { window.liveAt ??= performance.now() })
  .observe(document, {subtree: true, attributeFilter: ["data-live"]});
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => {
  if (!each.hadRecentInput) shift += each.value;
})).observe({type: "layout-shift", buffered: true});
</script>"""
CHARSET = '<meta charset="utf-8">'
PACKET_BYTES = 16_384
# With shorter turns, the stopping and starting itself takes most of the time.
RUN_SECONDS = 0.05


class MeteredHandler(PagesHandler):
    """Counts what is sent. All connections share the server's `bits_per_second`, if it is set."""

    def send(self, body, headers, status):
        self.server.sent[self.path] = len(body)
        if not self.server.bits_per_second:
            return super().send(body, headers, status)
        self.send_head(len(body), headers, status)
        for start in range(0, len(body), PACKET_BYTES):
            packet = body[start : start + PACKET_BYTES]
            with self.server.line:
                begins = max(time.monotonic(), self.server.free_at)
                self.server.free_at = ends = begins + 8 * len(packet) / self.server.bits_per_second
            # The next packet is booked while this one is on the line, which so never idles.
            time.sleep(max(0, (begins + ends) / 2 - time.monotonic()))
            self.wfile.write(packet)
        return None


@contextmanager
def timed_site():
    with tempfile.TemporaryDirectory() as folder:
        site = shutil.copytree(SITE, Path(folder) / "site")
        for page in site.rglob("index.html"):
            page.write_text(page.read_text("utf-8").replace(CHARSET, CHARSET + WATCH, 1), "utf-8")
        write_service_worker(site)
        stock = shutil.copytree(NODE_MODULES / "pyodide", site / STOCK)
        (stock / "index.html").write_text(STOCK_PAGE)
        (stock / "worker.js").write_text(STOCK_WORKER)
        # The server should not be timed compressing.
        for path in site.rglob("*.*"):
            gzipped(path.read_bytes())
        with serving(site, MeteredHandler) as server:
            server.sent, server.bits_per_second = {}, None
            server.line, server.free_at = threading.Lock(), 0
            yield server


@contextmanager
def slowed(browser, times):
    """Keeps pausing this browser's processes. Chromium's own throttle spares workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    [leader] = [each["id"] for each in processes if each["type"] == "browser"]
    assert os.getpgid(leader) == leader, "the browser has no process group of its own"
    done = threading.Event()

    def stutter():
        while not done.wait(RUN_SECONDS):
            os.killpg(leader, signal.SIGSTOP)
            time.sleep(RUN_SECONDS * (times - 1))
            os.killpg(leader, signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
