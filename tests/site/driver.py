"""Ways to work the site, and to make its server misbehave."""

import hashlib
import json
import re
import time
from http import HTTPStatus

from playwright.sync_api import expect

from site_overrides.steps.offline import write_service_worker
from site_overrides.steps.paths import SITE
from site_overrides.steps.serve import BASE, PagesHandler
from tests.harness import settled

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
PREFIX = f"travelrules:{BASE}:"


def settle(page, state="ready", widget=".tr-widget"):
    # Not `expect`, which comes to look only once a second.
    page.wait_for_function(
        "(selector) => document.querySelector(selector)", arg=settled(state, widget), polling=20
    )


def visit(page, address):
    page.goto(address)
    settle(page)


def enter(page, name, text, state="ready"):
    page.locator(f'[name="{name}"]').fill(text)
    settle(page, state)


def press(page, label, state="ready"):
    page.get_by_role("button", name=label, exact=True).first.click()
    settle(page, state)


def double_tap(page, label):
    """The second tap comes once the page has answered the first, and lands on whatever is there."""
    page.get_by_role("button", name=label, exact=True).first.hover()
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


def figure(page, key):
    return float(page.locator(f'[data-result="{key}"]').first.get_attribute("data-value"))


def saved_file(page, label, within=None):
    with page.expect_download() as download:
        (within or page).get_by_role("button", name=label, exact=True).first.click()
    return download.value.path()


def figures(page, widget=None):
    """All of an answer's figures, from the Python in the browser."""
    unfold(page)
    return json.loads(saved_file(page, "Save the figures as JSON", widget).read_bytes())


def copied(page, label):
    page.get_by_role("button", name=label, exact=True).first.click()
    expect(page.locator('[data-part="notice"]')).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def store(page, entries):
    page.goto("rules/dice/")
    entries = {PREFIX + key: text for key, text in entries.items()}
    page.evaluate("(entries) => Object.assign(localStorage, entries) && null", entries)


def stored(page):
    entries = page.evaluate("({...localStorage})")
    return {
        key.removeprefix(PREFIX): text for key, text in entries.items() if key.startswith(PREFIX)
    }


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
