"""The built site in Chromium, against stock Pyodide's start-up in the same run."""

import json
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from site_overrides.paths import ENGINE, NODE_MODULES, PROJECT, SITE
from site_overrides.serve import PagesHandler, gzipped
from tests.harness import chromium, serving
from travelrules import calculators
from travelrules.formats import links

ROUNDS = 7
EDITS = 15
SETTLING_MS = 1200
READING_MS = 3000
PAGES = {name: calculators.load(name).address for name in calculators.CALCULATORS}
STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", {type: "module"}).onmessage = () => { window.liveAt = performance.now() };
</script>"""
STOCK_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
WATCH = """
new MutationObserver(() => { window.liveAt ??= performance.now() })
  .observe(document, {subtree: true, attributeFilter: ["data-live"]});
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => { shift += each.value }))
  .observe({type: "layout-shift", buffered: true});
"""
# From the keystroke until the frame that shows the new answer has been drawn.
TIME_EDIT = """([name, text]) => new Promise((resolve) => {
  const control = document.querySelector(`[name="${name}"]`);
  const widget = control.closest(".tr-widget");
  const start = performance.now();
  const observer = new MutationObserver(() => {
    if (widget.dataset.state !== "ready") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(widget, {attributeFilter: ["data-state"]});
  control.value = text;
  control.dispatchEvent(new Event("input", {bubbles: true}));
})"""


class CountingHandler(PagesHandler):
    def send(self, body, headers, status):
        self.server.sent[self.path] = len(body)
        super().send(body, headers, status)


def new_page(browser):
    page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
    page.add_init_script(WATCH)
    # A new window loads Chromium's own interface, which is no part of either side's time.
    page.wait_for_timeout(SETTLING_MS)
    return page


def time_to_live(page, url):
    page.goto(url, wait_until="commit")
    return page.wait_for_function("window.liveAt", polling=100).json_value()


def reference_voyage():
    cases = json.loads((PROJECT / "tests/cases/voyages.json").read_bytes())
    given = next(case["given"] for case in cases if case["name"] == "Reference voyage")
    return f"{PAGES['voyage']}?voyage={links.pack(given)}"


def start_up(browser, url):
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, address in {"stock": "stock/", **PAGES}.items():
            page = new_page(browser)
            times[name].append(time_to_live(page, url + address))
            page.context.close()
    return {name: median(each) for name, each in times.items()}


def next_pages(browser, url):
    times = defaultdict(list)
    for _ in range(ROUNDS):
        page = new_page(browser)
        time_to_live(page, url + PAGES["river"])
        page.wait_for_timeout(READING_MS)
        for name, address in PAGES.items():
            times[name].append(time_to_live(page, url + address))
            page.wait_for_timeout(READING_MS / 3)
        page.context.close()
    return {name: median(each) for name, each in times.items()}


def edits(browser, url):
    page = new_page(browser)
    plans = {
        "sail": (PAGES["sail"], "wind", 9, 0.01),
        "galley": (PAGES["galley"], "wind", 9, 0.01),
        "river": (PAGES["river"], "strength", 5, 0.01),
        "reference voyage": (reference_voyage(), "legs.1.distance", 3451, 0.06),
    }
    for name, (address, control, first, target) in plans.items():
        time_to_live(page, url + address)
        page.wait_for_timeout(READING_MS)
        times = []
        for step in range(EDITS):
            times.append(page.evaluate(TIME_EDIT, [control, str(first + step)]))
            page.wait_for_timeout(100)
        yield name, median(times), target
    page.context.close()


def rules_pages(browser, server):
    sizes, shifts = {}, {}
    for folder in sorted((SITE / "rules").iterdir()):
        page = new_page(browser)
        server.sent.clear()
        page.goto(f"{server.url}rules/{folder.name}/", wait_until="networkidle")
        sizes[folder.name] = sum(n for path, n in server.sent.items() if "search_index" not in path)
        if (control := page.locator(".tr-widget input[type=text]:visible").first).count():
            control.focus()
            page.wait_for_selector("[data-live]")
        shifts[folder.name] = page.evaluate("window.shift")
        page.context.close()
    for name, address in PAGES.items():
        page = new_page(browser)
        time_to_live(page, server.url + address)
        shifts[name] = page.evaluate("window.shift")
        page.context.close()
    heaviest, shakiest = max(sizes, key=sizes.get), max(shifts, key=shifts.get)
    yield "Heaviest rules page, KB gzipped", sizes[heaviest] / 1000, "<=", 120, heaviest
    yield "Greatest layout shift as widgets wake", shifts[shakiest], "<=", 0, shakiest


def measure():
    engine = sum(
        len(path.read_bytes() if path.suffix == ".zip" else gzipped(path.read_bytes()))
        for path in ENGINE.iterdir()
    )
    yield "Engine download, MB gzipped", engine / 1e6, "<=", 5.7, ""
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = shutil.copytree(SITE, Path(folder) / "site")
        stock_folder = shutil.copytree(NODE_MODULES / "pyodide", site / "stock")
        (stock_folder / "index.html").write_text(STOCK_PAGE)
        (stock_folder / "worker.js").write_text(STOCK_WORKER)
        with serving(site, CountingHandler) as server:
            server.sent = {}
            # The server should not be timed compressing.
            for path in site.rglob("*.*"):
                gzipped(path.read_bytes())
            cold = start_up(browser, server.url)
            stock = cold.pop("stock")
            print(f"Stock Pyodide starts in {stock:.0f} ms in Chromium {browser.version}")
            for name, ms in cold.items():
                yield f"Cold start to a live answer, {name}", ms / stock, "<=", 0.5, f"{ms:.0f} ms"
            for name, ms in next_pages(browser, server.url).items():
                yield f"From another calculator, {name}", ms / stock, "<=", 0.08, f"{ms:.0f} ms"
            for name, ms, target in edits(browser, server.url):
                yield f"Edit to answer, {name}", ms / stock, "<=", target, f"{ms:.0f} ms"
            yield from rules_pages(browser, server)
