"""Ways to work the site, and to make its server misbehave."""

import hashlib
import json
import re
import time
from contextlib import contextmanager
from http import HTTPStatus

from playwright.sync_api import Error, expect

from site_overrides.steps.offline import write_service_worker
from site_overrides.steps.paths import MANIFEST, SITE
from site_overrides.steps.serve import BASE, PagesHandler
from tests.harness import settled

FEATURES_OFF = [
    # Each new window would load two pages of Chromium's own for its address bar.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Each page load would build a new frame and compositor.
    "RenderDocument",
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
CHROMIUM_ARGUMENTS = [f"--disable-features={','.join(FEATURES_OFF)}", QUICK_COMPILER_ONLY]
# A narrow window is not enough: only a phone's layout grows around a page that is too wide.
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "is_mobile": True,
    "has_touch": True,
    "reduced_motion": "no-preference",
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}
PAGES = sorted(
    path.relative_to(SITE).as_posix().removesuffix("index.html")
    for path in SITE.rglob("index.html")
)
NO_SHARED_WORKER = "delete window.SharedWorker"
NO_SCRIPTS = "assets/icon.svg"
"""It shares the site's storage, loads at once, and stores nothing itself."""
PREFIX = f"travelrules:{BASE}:"
DOUBLE_TAP_MS, REST_AFTER_REMOVAL_MS = 350, 900
# Buttons rest after a tap. This lets a test put the clock forward to the end of the rest.
SKIPPABLE_TIMERS = """{
  const [start, stop, pending] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (run, ms, ...given) => {
    const finish = () => { clearTimeout(timer); run(...given) };
    const timer = start(finish, ms);
    pending.set(timer, {finish, ms});
    return timer;
  };
  window.clearTimeout = (timer) => { pending.delete(timer); stop(timer) };
  window.skipTimers = (lengths) => {
    for (const {finish, ms} of [...pending.values()]) if (lengths.includes(ms)) finish();
  };
}"""
STORE_RECORDS = """async ([scripts, entries]) => {
  const about = document.documentElement.appendChild(document.createElementNS(null, "about"));
  about.setAttribute("id", "tr-site");
  about.textContent = '{"root": "../"}';
  const store = await import(new URL(`../${scripts}store.js`, location));
  const { records } = await store.read({kinds: Object.keys(entries)});
  const changes = Object.entries(entries).map(([key, text]) => ({key, text, before: records[key]}));
  await store.write(changes);
}"""
READ_TABLE = """async ([name, table]) => {
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return [];
  const result = (asked) => new Promise((done) => { asked.onsuccess = () => done(asked.result) });
  const database = await result(indexedDB.open(name));
  const cursor = database.transaction(table).objectStore(table).openCursor();
  const rows = [];
  for (let row; (row = await result(cursor)); row.continue()) rows.push(row.value);
  database.close();
  return rows;
}"""
# Chromium drops downloads that come more than ten a second, so this takes the file on its way.
TAKE_THE_FILE = """(button) => new Promise((done) => {
  HTMLAnchorElement.prototype.click = function () {
    delete HTMLAnchorElement.prototype.click;
    done(fetch(this.href).then((file) => file.text()));
  };
  button.dispatchEvent(new MouseEvent("click", {bubbles: true}));
})"""
OPEN_AROUND = """(control) => {
  for (const fold of document.querySelectorAll("details")) {
    fold.open ||= fold.contains(control) && !fold.firstElementChild.contains(control);
  }
  const menu = control.closest(".tr-menu:not(:popover-open)");
  if (menu) document.querySelector(`[popovertarget="${menu.id}"]`).click();
}"""
ADDRESS_IS_CURRENT = """history.state.query ===
  JSON.parse(sessionStorage.getItem(`travelrules:${location.pathname}`)).query"""
PATIENCE_SECONDS = 30
LOOK_FOR_A_SECOND = """async (argument) => {
  for (let looks = 0; looks < 50; looks++) {
    const found = (%s);
    if (typeof found === "function" ? found(argument) : found) return true;
    await new Promise((done) => setTimeout(done, 20));
  }
}"""


def wait_until(page, script, argument=None):
    # `expect` looks too seldom, and `wait_for_function` adds a large script to each document.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if page.evaluate(LOOK_FOR_A_SECOND % script, argument):
                return
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
    raise TimeoutError(f"{script} never held, given {argument!r}, at {page.url}")


def wait_for(page, selector):
    wait_until(page, "(selector) => document.querySelector(selector) !== null", selector)


def wait_for_the_address(page):
    """Waits out the address bar's delay. A reload during its update loses the history's state."""
    wait_until(page, ADDRESS_IS_CURRENT)


def settle(page, state="ready", widget=".tr-widget"):
    wait_for(page, settled(state, widget))


def end_the_rest(page):
    is_over = """(lengths) => {
      window.skipTimers?.(lengths);
      return !document.querySelector("[data-resting]");
    }"""
    wait_until(page, is_over, [DOUBLE_TAP_MS, REST_AFTER_REMOVAL_MS])


def visit(page, address):
    page.goto(address)
    settle(page)


def enter(page, name, text, state="ready"):
    reach(page.locator(f'[name="{name}"]')).fill(text)
    settle(page, state)


def named(page, role, label):
    """The controls of that name that are on show, or in a shut fold or in the menu."""
    everywhere = page.get_by_role(role, name=label, exact=True, include_hidden=True)
    put_away = page.locator(":is(details, .tr-menu) *:not([hidden] *)")
    return page.get_by_role(role, name=label, exact=True).or_(everywhere.and_(put_away))


def reach(control):
    """Opens the menu or the folds that a control is in, and returns it."""
    end_the_rest(control.page)
    control.evaluate(OPEN_AROUND)
    return control


def press(page, label, state="ready"):
    reach(named(page, "button", label).first).click()
    settle(page, state)


def double_tap(page, label):
    """The second tap comes once the page has answered the first, and lands on whatever is there."""
    reach(named(page, "button", label).first).hover()
    # Short timers are held back, so that a slow machine does not turn this into two taps.
    page.evaluate("""() => {
      window.held = [];
      window.realTimeout = setTimeout;
      window.setTimeout = (run, ms) => (ms > 100 ? held.push(run) : realTimeout(run, ms));
    }""")
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        settle(page)
    page.evaluate("() => { window.setTimeout = realTimeout; held.forEach((run) => run()) }")


def unfold(page):
    page.evaluate(
        "document.querySelectorAll('article details').forEach((each) => { each.open = true })"
    )


def try_other_numbers(page, name):
    """Opens an example's form, and returns the example."""
    example = page.locator(f'[data-example="{name}"]')
    example.get_by_text("Try other numbers").click()
    return example


def figure(page, key):
    return float(page.locator(f'[data-result="{key}"]').first.get_attribute("data-value"))


def saved_file(page, label, within=None):
    with page.expect_download() as download:
        saver = (within or page).get_by_role("button", name=label, exact=True, include_hidden=True)
        reach(saver.first).click()
    return download.value.path()


def figures(page, widget=None):
    """All of an answer's figures, from the Python in the browser."""
    save = (widget or page).locator("button", has_text="Save the figures as JSON").first
    end_the_rest(page)
    # Unfolding the page and scrolling to the button would cost more than the answer did.
    return json.loads(save.evaluate(TAKE_THE_FILE))


def copied(page, label):
    reach(named(page, "button", label).first).click()
    expect(page.locator('[data-part="notice"]')).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def store(page, entries):
    """Writes these records through the site's own module, from a page that runs no other."""
    if not page.url.endswith(NO_SCRIPTS):
        page.goto(NO_SCRIPTS)
    page.evaluate(STORE_RECORDS, [json.loads(MANIFEST.read_text())["scripts"], entries])


def stored(page, table="records"):
    """Each record's text by its key, read as it is in the database."""
    rows = page.evaluate(READ_TABLE, [PREFIX.rstrip(":"), table])
    return {each["key"]: each["text"] for each in rows} if table == "records" else rows


def wait_for_record(page, start, words):
    """Until a record whose key starts so holds these words."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not any(key.startswith(start) and words in text for key, text in stored(page).items()):
        assert time.monotonic() < deadline, f"no {start} ever held {words}"


@contextmanager
def staying_on_the_site(context, url):
    """Fails if anything is asked of another origin. It gives the addresses that were asked for."""
    requests = []

    def record(request):
        requests.append(request.url)

    context.on("request", record)
    try:
        yield requests
    finally:
        context.remove_listener("request", record)
    origin = url.removesuffix("travelrules/")
    assert requests
    assert [each for each in requests if not each.removeprefix("blob:").startswith(origin)] == []


def house_rules(**changes):
    rules = {key.replace("__", "."): str(value) for key, value in changes.items()}
    return {"house": json.dumps({"version": 2, "rules": rules})}


def deploy_new_build(site):
    """Replace the site with one whose baseline efficiency is 20%, as a deploy would."""
    [rules] = site.glob("assets/engine/*/rules.json")
    rules.write_text(
        rules.read_text().replace('"baseline":{"value":"10"', '"baseline":{"value":"20"')
    )
    old, new = rules.parent.name, hashlib.sha256(rules.read_bytes()).hexdigest()[:12]
    rules.parent.rename(rules.parent.with_name(new))
    for page in site.rglob("index.html"):
        text = page.read_text("utf-8").replace(old, new)
        page.write_text(re.sub(r'"build": "\w+"', '"build": "next"', text), "utf-8")
    write_service_worker(site)


class FaultyHandler(PagesHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.down:
            # A stopped server leaves its open connections alive, so they are dropped here.
            self.close_connection = True
        else:
            super().do_GET()

    def send_file(self, path, status=HTTPStatus.OK):
        cached = {"Cache-Control": "max-age=600"}
        name, body = path.name.removesuffix(".gzip"), path.read_bytes()
        match self.server.faults.get(name):
            case "missing":
                self.send(b"Not found", {}, HTTPStatus.NOT_FOUND)
            case "truncated":
                self.send(body[: len(body) // 2], cached, status)
            case "corrupt":
                self.send(bytes(len(body)), cached, status)
            case "wrong type":
                self.send(body, {**cached, "Content-Type": "text/html"}, status)
            case "stalled":
                while name in self.server.faults:
                    time.sleep(0.05)
                self.close_connection = True
            case "held":
                while name in self.server.faults:
                    time.sleep(0.05)
                super().send_file(path, status)
            case _:
                super().send_file(path, status)
