"""A tap, and a backup, with a thousand long voyages stored."""

import json
import tempfile
import time
from statistics import median

from tests.browser.tab import Tab
from tests.harness import settled
from travelrules.formats.files import standard_rules
from travelrules.formats.store import Store

VOYAGES = 1000
TAPS = 30
"""They stay within the first leg, whose last tap would not end a day."""
STORE_COPIES = """async ([text, summary, count]) => {
  const { scripts, root } = JSON.parse(document.getElementById("tr-site").textContent);
  const store = await import(new URL(`${root}${scripts}store.js`, location));
  await store.write(Array.from({length: count}, (_, n) => {
    const [key, name] = [`play/copy${n}`, `Voyage ${n}`];
    const own = { key, name, title: `${name}, day 100`, identities: [`copy${n}`] };
    return { key, text: text.replaceAll(summary.name, name), summary: { ...summary, ...own } };
  }));
}"""


def long_voyage(address):
    """Its record and summary, with as many steps for Undo as days."""
    tab = Tab(standard_rules(), "play", address.partition("?")[2])
    for _ in range(100):
        tab.press("9 successes" if "tr-keys" in tab.html("lead") else "Next day")
    [(key, text)] = tab.storage.items()
    return text, Store(tab.storage, standard_rules()).find(key).summary._asdict()


def measure(bench, voyage_after, time_day):
    """`voyage_after` gives the address of a voyage with so many days played."""
    text, summary = long_voyage(voyage_after(1))
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as many:
        pages = [bench.restarted(profile) for profile in (one, many)]
        for page, others in zip(pages, (0, VOYAGES - 1), strict=True):
            bench.in_use(page, "calculators/sail/")
            page.evaluate(STORE_COPIES, [text, summary, others])
            bench.in_use(page, voyage_after(2))
        times = [], []
        for _ in range(TAPS):
            for page, each in zip(pages, times, strict=True):
                each.append(page.evaluate(time_day))
                page.wait_for_selector(settled())
                time.sleep(0.1)
        alone, crowded = map(median, times)
        detail = (
            f"{crowded:.0f} ms; with one {alone:.0f} ms; {len(json.dumps(text)) // 1000} KB each"
        )
        yield f"A played day with {VOYAGES:,} stored, to one", crowded / alone, "<=", 1.2, detail
        yield from backup(bench, *pages)
        for page in pages:
            page.context.close()


def backup(bench, empty, full):
    milliseconds = bench.time_to_live(full, "table/saved/")
    yield f"Saved things with {VOYAGES:,}, seconds", milliseconds / 1000, "", None, ""
    start = time.monotonic()
    with full.expect_download() as download:
        full.get_by_role("button", name="Export everything").click()
    path = download.value.path()
    size = f"{path.stat().st_size / 1e6:.1f} MB"
    yield "Exporting them, seconds", time.monotonic() - start, "", None, size
    bench.time_to_live(empty, "table/saved/")
    start = time.monotonic()
    empty.get_by_label("Import a file").set_input_files(path)
    empty.locator('[data-part="notice"]', has_text="Brought in").wait_for(timeout=120_000)
    yield "Importing them, seconds", time.monotonic() - start, "", None, ""
