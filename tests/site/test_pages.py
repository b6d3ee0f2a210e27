"""Reading, sharing and printing."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from site_overrides.steps.assets import LIBRARIES
from site_overrides.steps.paths import OVERRIDES, PROJECT, SITE
from tests.site.driver import NO_SHARED_WORKER, PAGES, staying_on_the_site, visit

ORIGINS = """(names) => Object.fromEntries(names.map((name) => {
  const marks = document.querySelectorAll(`[data-block="rule ${name}"] [data-origin]`);
  return [document.getElementById(name).id, [...marks].map((each) => each.dataset.origin)];
}))"""


def printed(page, paper="A4"):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def test_every_rule_has_its_anchor_and_origin_without_javascript(new_page, book):
    page = new_page(java_script_enabled=False)
    for name in dict.fromkeys(rule.page for rule in book.rules.values()):
        page.goto(f"rules/{name}/")
        origins = {rule.name: [rule.origin] for rule in book.rules.values() if rule.page == name}
        assert page.evaluate(ORIGINS, list(origins)) == origins
    page.goto("rules/sailing/")
    expect(page.locator('[name="wind"]').first).to_be_disabled()
    text = " ".join(" ".join(printed(page)).split())
    assert "She makes 4 knots" in text
    page.get_by_text("Try other numbers").first.click()
    page.locator('.tr-try[open] [data-part="details"] summary').last.click()
    expect(page.get_by_text("50% of 8 knots = 4 knots").first).to_be_visible()


def test_no_request_of_the_engine_leaves_the_site(new_page, url):
    """Each page's own requests are watched as its accessibility is tested."""
    # Playwright does not see a shared worker's requests, which are the same on any page.
    page = new_page(script=NO_SHARED_WORKER)
    with staying_on_the_site(page.context, url) as requests:
        visit(page, "calculators/voyage/")
    assert any(each.endswith(".wasm") for each in requests)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_screen_fits_two_sides(paper, page):
    page.goto("table/screen/")
    front, back = printed(page, paper)
    assert "hurricane" in front
    assert "Calibration" in back


@pytest.mark.parametrize(
    ("address", "wanted"),
    [
        ("sail", "Her top speed"),
        ("voyage", "Leg by leg"),
        ("log", "Day 40"),
        ("chase", "Out of sight"),
    ],
)
def test_an_answer_prints_with_its_working_and_no_buttons(address, wanted, page):
    visit(page, f"calculators/{address}/")
    text = " ".join(" ".join(printed(page)).split())
    assert wanted in text
    assert "Copy link" not in text


def test_a_shared_link_has_a_preview_and_keeps_its_inputs(page):
    page.goto("calculators/sail/?successes=5")
    for name in ("title", "description", "image"):
        assert page.locator(f'[property="og:{name}"]').get_attribute("content")
    assert page.locator('[rel="canonical"], [property="og:url"]').count() == 0


def test_the_tabs_reach_every_calculator(page):
    page.goto("")
    tabs = page.locator(".tr-tabs a")
    addresses = "(links) => links.map((link) => link.href)"
    reached = set()
    for address in tabs.evaluate_all(addresses):
        page.goto(address)
        reached.update(
            page.locator(".tr-tabs a, .tr-switch a, [data-onward]").evaluate_all(addresses)
        )
    for address in PAGES:
        if address.startswith("calculators/"):
            assert any(each.partition("?")[0].endswith(address) for each in reached), address


def test_a_wide_table_is_shaded_on_the_side_where_it_has_more(page):
    page.goto("rules/dice/")
    page.locator("h1").evaluate(
        """(heading) => heading.insertAdjacentHTML("afterend",
          '<div class="tr-scroll" id="wide"><div style="height: 40px"></div></div>')"""
    )
    wide = page.locator("#wide")
    fitting = wide.screenshot()
    wide.evaluate("(box) => { box.firstChild.style.width = '900px' }")
    more_to_the_right = wide.screenshot()
    wide.evaluate("(box) => { box.scrollLeft = 900 }")
    assert len({fitting, more_to_the_right, wide.screenshot()}) == 3


@pytest.mark.parametrize("address", [each for each in PAGES if each.startswith("rules/")])
def test_a_rules_page_weighs_under_120_kb(address, page):
    page.goto(address)
    expect(page.get_by_role("button", name="Make available offline")).to_be_visible()
    # A file from the cache has the size that it was sent in.
    sizes = page.evaluate("performance.getEntries().map((each) => each.encodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) < 120_000


def test_the_manual_states_a_firefox_that_has_what_the_site_uses():
    first_in = {":has(": 121, ".ariaLabel": 119, 'type: "module"': 114}
    files = [*OVERRIDES.glob("styles/**/*.css"), *OVERRIDES.glob("scripts/**/*.js")]
    source = "".join(path.read_text("utf-8") for path in files)
    stated = re.findall(r"Firefox (\d+) or", (PROJECT / "docs/manual/speed.md").read_text("utf-8"))
    assert stated == [str(max(version for use, version in first_in.items() if use in source))]


def test_the_credits_list_every_library_that_is_shipped():
    page = (SITE / "credits/index.html").read_text("utf-8").lower()
    table = page[page.index("<th>software") :].partition("</table>")[0]
    for package in (path.partition("/")[0] for path in LIBRARIES.values()):
        assert f">{package}</a>" in table
        assert f'<h3 id="{package}"' in page
