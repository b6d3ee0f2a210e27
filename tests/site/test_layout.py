"""What every page keeps to on a phone: its tabs, its targets and its width."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.site.driver import PAGES, PHONE, reach, settle, unfold, visit, wait_until
from tests.site.phone import SAFE_ROLL, UNDO, button, play, set_sail, tap

WITH_WIDGETS = [each for each in PAGES if each.startswith(("calculators/", "table/")) or not each]
TAB_OF = {"": "Trip", "map": "Trip", "voyage": "Trip", "log": "Play", "river": "Speed"}
# A link within a sentence is exempt, and a map's marks are as large as the map lets them be.
# A button that is stretched over its row is as large as the row.
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ".tr-tabs a, .tr-widget :is(button, .tr-button, summary, select, input, textarea)")]
  .filter((each) => each.checkVisibility() && !each.closest(".tr-unseen, .leaflet-pane"))
  .map((each) => (each.matches("[type=checkbox]") ? each.labels[0] : each))
  .map((each) => (getComputedStyle(each, "::after").inset === "0px" ? each.closest("tr") : each))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""
BROKEN_WORDS = """() => {
  const [broken, range] = [[], new Range()];
  for (const control of document.querySelectorAll(
      ".tr-tabs a, .tr-switch a, .tr-button, summary, label, .tr-cards td")) {
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    for (let text; control.checkVisibility() && (text = texts.nextNode()); ) {
      if (text.parentElement.closest(".tr-unseen")) continue;
      for (const { 0: word, index } of text.data.matchAll(/\\w+/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [{ left, right } = {}, ...more] = range.getClientRects();
        const box = control.getBoundingClientRect();
        if (more.length || left < box.left - 1 || right > box.right + 1) broken.push(word);
      }
    }
  }
  return broken;
}"""


def opened(page, address):
    page.goto(address)
    if page.locator(".tr-tool .tr-widget").count():
        settle(page)
    wait_until(page, "!document.querySelector('[data-awaited]')")


@pytest.mark.parametrize("address", ["rules/sailing/", *(f"calculators/{n}/" for n in TAB_OF if n)])
def test_the_five_tabs_are_under_the_thumb_and_one_is_marked(address, page):
    page.goto(address)
    tabs = page.locator(".tr-tabs a")
    expect(tabs).to_have_text(["Trip", "Play", "Chase", "Speed", "Rules"])
    boxes = [tab.bounding_box() for tab in tabs.all()]
    assert {round(box["y"] + box["height"]) for box in boxes} == {PHONE["viewport"]["height"]}
    current = TAB_OF.get(address.split("/")[1], "Rules")
    expect(page.locator(".tr-tabs [aria-current]")).to_have_text(current)


@pytest.mark.parametrize("is_under_way", [False, True])
def test_the_trips_first_screen_has_the_question_the_answer_the_chart_and_play(is_under_way, page):
    if is_under_way:
        set_sail(page)
        play(page, SAFE_ROLL)
    opened(page, "?from=Chiaroscuro&to=Nexus&hull=blue-water-merchant" if is_under_way else "")
    expect(page.locator("[data-continue] a")).to_have_count(int(is_under_way))
    parts = ['[name="from"]', ".tr-headline", ".tr-sea-chart", ".tr-primary", ".tr-tabs"]
    boxes = [page.locator(each).first.bounding_box() for each in parts]
    for above, below in pairwise(boxes):
        assert above["y"] + above["height"] <= below["y"]
    assert page.evaluate("document.documentElement.scrollHeight") <= 1500
    expect(page.get_by_text("When you arrive")).to_be_hidden()
    page.get_by_role("link", name="Details").tap()
    expect(page.locator("caption", has_text="When you arrive")).to_be_in_viewport()


@pytest.mark.parametrize("address", WITH_WIDGETS)
def test_targets_are_44_px_and_nothing_overflows_at_twice_the_text_size(address, page):
    opened(page, address)
    unfold(page)
    assert page.evaluate(SMALL_TARGETS) == []
    page.add_style_tag(content="html { font-size: 250% !important }")  # The theme's is 125%.
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert page.evaluate(BROKEN_WORDS) == []
    for choices in page.locator(".tr-choices .tr-scroll").all():
        assert choices.evaluate("(box) => box.scrollWidth <= box.clientWidth")


@pytest.mark.parametrize(("size", "is_pinned"), [("125%", True), ("250%", False)])
def test_the_answer_is_pinned_over_an_open_form_unless_the_text_is_large(size, is_pinned, page):
    opened(page, "calculators/voyage/")
    unfold(page)
    page.add_style_tag(content=f"html {{ font-size: {size} !important }}")
    page.locator('[name="legs.2.name"]').scroll_into_view_if_needed()
    assert (page.locator(".tr-answer").bounding_box()["y"] > 0) == is_pinned


def test_undo_keeps_its_place_and_shows_only_with_something_to_undo(page):
    set_sail(page)
    expect(button(page, UNDO)).to_have_count(0)
    play(page, SAFE_ROLL)
    place = button(page, "Undo day 1").bounding_box()
    play(page, SAFE_ROLL)
    page.mouse.wheel(0, 400)
    assert button(page, "Undo day 2").bounding_box() == place
    tap(page, "Undo day 2")
    expect(page.locator('[data-part="notice"]')).to_contain_text("Undone: day 2")


def test_the_menu_closes_once_an_entry_is_taken(page):
    visit(page, "")
    reach(button(page, "Copy link")).tap()
    expect(page.locator(".tr-menu")).to_be_hidden()


@pytest.mark.parametrize("address", ["calculators/play/", "calculators/chase/", "rules/sailing/"])
def test_the_progress_line_does_not_move_the_screen(address, page):
    opened(page, address)
    page.evaluate("document.querySelector('.tr-try')?.toggleAttribute('open')")
    form = page.locator('[data-part="form"]').first
    before = form.bounding_box()
    page.evaluate("""() => {
      Object.assign(document.querySelector(".tr-widget").dataset, { state: "busy", stale: "" });
      document.querySelector(".tr-status span").innerHTML = "Working<progress></progress>";
    }""")
    expect(page.locator(".tr-status progress")).to_be_visible()
    if address.startswith("calculators/"):
        expect(page.locator(".tr-status progress")).to_be_in_viewport(ratio=1)
    assert form.bounding_box() == before


def test_the_second_of_a_double_tap_opens_no_fold(page):
    visit(page, "calculators/voyage/")
    page.evaluate("document.querySelector('.tr-widget').dataset.resting = ''")
    row = page.locator(".tr-leg > summary").first.bounding_box()
    page.touchscreen.tap(row["x"] + 50, row["y"] + 20)
    expect(page.locator(".tr-leg[open]")).to_have_count(0)
