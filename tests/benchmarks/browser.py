"""The built site in a browser, against stock Pyodide's start-up in the same rounds."""

import json
import tempfile
import time
from collections import defaultdict
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from site_overrides.steps.paths import PROJECT, SITE
from site_overrides.steps.serve import PagesServer
from tests.benchmarks import many_voyages, map_page
from tests.benchmarks.stopwatch import STOCK, slowed, timed_site
from tests.harness import chromium, chromium_path, engine_megabytes, settled
from tests.site.driver import PHONE
from travelrules import play
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats import links
from travelrules.formats.files import standard_rules

EDITS = 15
SETTLING_SECONDS = 1.2
READING_SECONDS = 3
PAGES = {"trip": ""} | {
    folder.name: f"calculators/{folder.name}/" for folder in sorted(SITE.glob("calculators/*"))
}
# These two are by the wall clock, since the next page may be a new document.
FOLLOW_LINK = """(url) => {
  window.liveAt = undefined;
  const link = [...document.querySelectorAll(".md-nav a")].find((each) => each.href === url);
  const now = performance.timeOrigin + performance.now();
  link.click();
  return now;
}"""
LIVE_AT = "window.liveAt && performance.timeOrigin + liveAt"
FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0].startTime'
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

# From the tap until the frame that shows the next day. Its odds may follow.
TIME_DAY = """() => new Promise((resolve) => {
  const today = () => document.querySelector("[data-day]").dataset.day;
  const [before, start] = [today(), performance.now()];
  const observer = new MutationObserver(() => {
    if (today() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(document.body, {subtree: true, childList: true, attributeFilter: ["data-day"]});
  document.querySelector('button[aria-label="9 successes"]').click();
})"""
# The longest that the page is kept from taking a key, while an edit is being answered.
TIME_STALL = f"""async (edit) => {{
  let [longest, last] = [0, performance.now()];
  const watch = setInterval(() => {{
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }});
  await ({TIME_EDIT})(edit);
  clearInterval(watch);
  return Math.max(longest, performance.now() - last);
}}"""
# Until the frame that shows the table of ways for it.
TIME_WAYS = f"""async (edit) => {{
  const start = performance.now();
  await ({TIME_EDIT})(edit);
  while (document.querySelector("[data-awaited]")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}}"""
# From the tap until the frame that shows the odds that follow.
TIME_PRESS = """(label) => new Promise((resolve) => {
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((each) => each.textContent === label);
  const [widget, start] = [button.closest(".tr-widget"), performance.now()];
  const observer = new MutationObserver(() => {
    if (widget.dataset.state !== "ready") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(widget, {attributeFilter: ["data-state"]});
  button.click();
})"""
# Taps Continue in the frame after it appears, and notes the frame that shows this day.
# So early a tap may load another document, so the time counts from the first one's start.
CONTINUE_AT_ONCE = """(day) => {
  const start = Number((sessionStorage.start ??= performance.timeOrigin));
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const shown = (selector) => new Promise((resolve) => {
    const look = () => document.querySelectorAll(selector).forEach(resolve);
    const changes = {subtree: true, childList: true, attributes: true};
    new MutationObserver(look).observe(document, changes);
  }).then(async (element) => (await drawn(), element));
  shown("[data-continue] a").then((link) => link.click());
  shown(`[data-view=play]:not([data-unopened]) [data-day="${day}"]`).then(() => {
    window.continued = performance.timeOrigin + performance.now() - start;
  });
}"""
PLACES = [
    "Thorns",
    "Gem",
    "Arjuf",
    "Coral",
    "Great Forks",
    "Whitewall",
    "Champoor",
    "Wu-Jian",
    "Gloam",
]


class Bench(NamedTuple):
    browser: Browser
    server: PagesServer
    pages: dict
    rounds: int

    def new_page(self):
        page = self.browser.new_context(**PHONE).new_page()
        # A new window loads Chromium's own interface, which is no part of either side's time.
        time.sleep(SETTLING_SECONDS)
        return page

    def time_to_live(self, page, address):
        page.goto(self.server.url + address, wait_until="commit")
        return page.wait_for_function("window.liveAt", polling=100, timeout=120_000).json_value()

    def first_visit(self, address):
        page = self.new_page()
        milliseconds = self.time_to_live(page, address)
        page.context.close()
        return milliseconds

    def restarted(self, profile):
        launch = self.browser.browser_type.launch_persistent_context
        [page] = launch(profile, executable_path=chromium_path(), **PHONE).pages
        time.sleep(SETTLING_SECONDS)
        return page

    def ratios(self, title, target, one_round, stock=None):
        """`one_round` yields a name and a time for each thing. `target` may follow the name."""
        times, stock_times = defaultdict(list), []
        for _ in range(self.rounds):
            stock_times.append(stock() if stock else self.first_visit(STOCK))
            for name, milliseconds in one_round():
                times[name].append(milliseconds)
        for name, each in times.items():
            detail = f"{median(each):.0f} ms; stock {median(stock_times):.0f} ms"
            most = target(name) if callable(target) else target
            yield f"{title}, {name}", median(each) / median(stock_times), "<=", most, detail

    def in_use(self, page, address):
        """Once the page has nothing left to do in the background."""
        self.time_to_live(page, address)
        page.get_by_text("Available offline.").wait_for()
        time.sleep(READING_SECONDS / 3)

    def typing(self, plans, timer=TIME_EDIT):
        page = self.new_page()
        for name, (address, control, texts) in plans.items():
            self.in_use(page, address)
            for text in texts:
                yield name, page.evaluate(timer, [control, str(text)])
                time.sleep(0.1)
        page.context.close()

    def tour(self):
        """Each page, reached from another."""
        start = PAGES["sail" if next(iter(self.pages)) == "river" else "river"]
        return start, [(name, self.server.url + address) for name, address in self.pages.items()]


def size(bench):
    yield "Engine download, MB gzipped", engine_megabytes(), "<=", 5.2, ""


def first_visit(bench):
    def one_round():
        for name, address in bench.pages.items():
            yield name, bench.first_visit(address)

    return bench.ratios("First visit to a live answer", 0.45, one_round)


def return_visit(bench):
    with tempfile.TemporaryDirectory() as profile:
        page = bench.restarted(profile)
        bench.time_to_live(page, "")
        page.get_by_text("Available offline.").wait_for()
        page.context.close()

        def one_round():
            for name, address in bench.pages.items():
                page = bench.restarted(profile)
                yield name, bench.time_to_live(page, address)
                page.context.close()

        yield from bench.ratios("Return visit, browser restarted", 0.40, one_round)


def continued(bench):
    with tempfile.TemporaryDirectory() as profile:
        page = bench.restarted(profile)
        bench.in_use(page, charted_voyage(days=4))
        page.evaluate(TIME_DAY)
        time.sleep(READING_SECONDS)
        today = page.locator("[data-day]").get_attribute("data-day")
        page.context.close()

        def one_round():
            page = bench.restarted(profile)
            page.add_init_script(f"({CONTINUE_AT_ONCE})({today})")
            page.goto(bench.server.url, wait_until="commit")
            milliseconds = page.wait_for_function("window.continued", polling=100).json_value()
            yield "Continue, today's screen", milliseconds
            page.context.close()

        yield from bench.ratios("After a restart", 0.20, one_round)


def next_page_target(name):
    """The tour goes from the map to play."""
    return 0.06 if name in ("map", "play") else 0.04


def next_page(bench):
    def one_round():
        start, stops = bench.tour()
        page = bench.new_page()
        bench.time_to_live(page, start)
        page.get_by_text("Available offline.").wait_for()
        for name, url in stops:
            time.sleep(READING_SECONDS / 3)
            clicked = page.evaluate(FOLLOW_LINK, url)
            yield name, page.wait_for_function(LIVE_AT, polling=100).json_value() - clicked
        page.context.close()

    return bench.ratios("Next calculator in Chromium", next_page_target, one_round)


def next_page_in_firefox(bench):
    # Only this measure needs Selenium.
    from tests.other_browsers.reader import Reader

    def in_new_profile(address, then):
        with tempfile.TemporaryDirectory() as profile:
            reader = Reader("firefox", bench.server.url, profile)
            try:
                time.sleep(READING_SECONDS)
                reader.driver.get(bench.server.url + address)
                reader.until(lambda: reader.run("return window.liveAt"), address)
                return then(reader)
            finally:
                reader.driver.quit()

    def move(reader, url):
        time.sleep(READING_SECONDS / 3)
        clicked = reader.run(f"return ({FOLLOW_LINK})(arguments[0])", url)
        return reader.until(lambda: reader.run(f"return {LIVE_AT}"), url) - clicked

    def tour(reader):
        reader.see("Available offline.")
        return [(name, move(reader, url)) for name, url in bench.tour()[1]]

    return bench.ratios(
        "Next calculator in Firefox",
        next_page_target,
        lambda: in_new_profile(bench.tour()[0], tour),
        stock=lambda: in_new_profile(STOCK, lambda reader: reader.run("return liveAt")),
    )


def reference_voyage():
    cases = json.loads((PROJECT / "tests/cases/voyages.json").read_bytes())
    given = next(case["given"] for case in cases if case["name"] == "Reference voyage")
    return f"{PAGES['voyage']}?voyage={links.pack(given)}"


def numbers_from(first):
    return range(first, first + EDITS)


def edits(bench):
    speeds = {
        "sail": (PAGES["sail"], "wind", numbers_from(9)),
        "galley": (PAGES["galley"], "wind", numbers_from(9)),
        "river": (PAGES["river"], "strength", numbers_from(5)),
    }
    journeys = {
        "front page": ("?version=2&distance=2050", "distance", numbers_from(2051)),
        "reference voyage": (reference_voyage(), "legs.1.distance", numbers_from(3451)),
    }
    return bench.ratios("Edit to answer", 0.016, lambda: bench.typing(speeds | journeys))


def places(bench):
    def diversions():
        page = bench.new_page()
        bench.in_use(page, "?from=Chiaroscuro&to=Thorns")
        page.get_by_role("link", name="Play it").click()
        page.wait_for_selector(settled("ready", '[data-view="play"]'))
        for place in PLACES[:5]:
            page.evaluate(TIME_PRESS, "3")
            yield "offering the nearest places", page.evaluate(TIME_PRESS, "Divert")
            page.evaluate(TIME_WAYS, ["_divert.to", place])
            yield "setting the course", page.evaluate(TIME_PRESS, "Set the course, and end there")
        page.context.close()

    change = {"a change of place": ("", "to", PLACES)}
    points = ["Home @ 4410, 2020", "Isle @ -5700, 3100", "Camp @ 2400, -4100", "Cove @ -1490, 1320"]
    change["to a point of one's own"] = ("", "to", points)
    reach = {"from Nexus in 30 days": ("?from=Nexus&days=1", "days", [30])}
    yield from bench.ratios("Edit to answer", 0.04, lambda: bench.typing(change))
    yield from bench.ratios("A diversion", 0.04, diversions)
    yield from bench.ratios("The table of ways", 0.1, lambda: bench.typing(change, TIME_WAYS))
    yield from bench.ratios("How far", 0.15, lambda: bench.typing(reach))


def charted_voyage(days, hunts=False):
    """The address of six legs and a rival or a hunter, with so many days played."""
    ends = pairwise(["Wavecrest", "Lookshy"] * 3 + ["Wavecrest"])
    trips = (TripInputs.read({"from": a, "to": b}, standard_rules()) for a, b in ends)
    legs = [leg for trip in trips for leg in trip.plan.spelled()["legs"]]
    # She is as the planner adds her. The bonus makes every storm roll, so a day is a day.
    rival = {"on-our-route": True, "legs": legs}
    if hunts:
        # Her ship is slower than ours, so she plays a day of her own at each tap.
        rival = {"hunts": True, "head-start": -3, "vessel": {"rating": 1, "pool": 1}}
    voyage = play(legs=legs, rival=rival, vessel={"bonus": 6}, days=days)
    return f"{PAGES['play']}?voyage={links.pack(voyage)}"


def played_days(bench):
    def days_after(day, hunts, profile):
        # A profile on disk, since a private one commits to memory.
        page = bench.restarted(profile)
        bench.in_use(page, charted_voyage(day - 3, hunts))
        for _ in range(5):
            yield (
                f"about day {day}, with a {'hunter' if hunts else 'rival'}",
                page.evaluate(TIME_DAY),
            )
            page.wait_for_selector(settled("ready", ".tr-widget"))
            time.sleep(0.1)
        page.context.close()

    def one_round():
        for hunts, day in product([False, True], [5, 300]):
            with tempfile.TemporaryDirectory() as profile:
                yield from days_after(day, hunts, profile)

    return bench.ratios("A played day, committed", 0.02, one_round)


def longest_log(bench):
    voyage = {"legs": [{"kind": "sail", "distance": "50000 miles", "wind": 3}] * 3}
    plan = {"log": (f"{PAGES['log']}?voyage={links.pack(voyage)}", "seed", range(2, 6))}
    for title, timer in {"held up by": TIME_STALL, "answered after": TIME_EDIT}.items():
        milliseconds = median(each for _, each in bench.typing(plan, timer))
        yield f"Typing in the longest log, ms {title} a key", milliseconds, "", None, ""


def slow_phone(bench):
    """A first visit to the front page at 10 Mbit/s, with the processor slowed four times."""
    painted, live = [], []
    bench.server.bits_per_second = 10e6
    for _ in range(bench.rounds):
        page = bench.new_page()
        with slowed(bench.browser, 4):
            live.append(bench.time_to_live(page, ""))
        painted.append(page.evaluate(FIRST_PAINT))
        page.context.close()
    bench.server.bits_per_second = None
    yield "Slow phone, seconds to the pre-rendered answer", median(painted) / 1000, "", None, ""
    yield "Slow phone, seconds to the live answer", median(live) / 1000, "", None, ""


def rules_pages(bench):
    sizes, shifts = {}, {}
    for folder in sorted((SITE / "rules").iterdir()):
        page = bench.new_page()
        bench.server.sent.clear()
        page.goto(f"{bench.server.url}rules/{folder.name}/", wait_until="networkidle")
        sizes[folder.name] = sum(bench.server.sent.values())
        if (fold := page.locator(".tr-try:has(input) > summary").first).count():
            fold.click()
            page.wait_for_selector("[data-live]")
        shifts[folder.name] = page.evaluate("window.shift")
        page.context.close()
    for name, address in bench.pages.items():
        page = bench.new_page()
        bench.time_to_live(page, address)
        shifts[name] = page.evaluate("window.shift")
        page.context.close()
    heaviest, shakiest = max(sizes, key=sizes.get), max(shifts, key=shifts.get)
    yield "Heaviest rules page, KB gzipped", sizes[heaviest] / 1000, "<=", 120, heaviest
    yield "Greatest layout shift as widgets wake", shifts[shakiest], "<=", 0, shakiest


MEASURES = {
    "size": size,
    "continue": continued,
    "first-visit": first_visit,
    "return-visit": return_visit,
    "next-page": next_page,
    "next-page-firefox": next_page_in_firefox,
    "edits": edits,
    "places": places,
    "played-days": played_days,
    "many-voyages": lambda bench: many_voyages.measure(bench, charted_voyage, TIME_DAY),
    "longest-log": longest_log,
    "map": map_page.measure,
    "slow-phone": slow_phone,
    "rules-pages": rules_pages,
}


def measure(names, pages, rounds):
    with timed_site() as server, chromium() as browser:
        print(f"Chromium {browser.version}, medians of {rounds}")
        bench = Bench(browser, server, {name: PAGES[name] for name in pages}, rounds)
        for name in names:
            yield from MEASURES[name](bench)
