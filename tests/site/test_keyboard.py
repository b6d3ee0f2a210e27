import pytest
from playwright.sync_api import expect

from tests.site.driver import PAGES, settle, visit

MOST_STOPS = 400
# Notes each stop that cannot be seen, or has something drawn over it.
WATCH_FOCUS = """() => {
  window.unseen = [];
  window.stops = new Set();
  addEventListener("keyup", ({key}) => {
    const focused = document.activeElement;
    if (key !== "Tab") return;
    window.finished ||= focused === document.body || stops.has(focused);
    if (focused === document.body) return;
    stops.add(focused);
    // A hidden radio button or file input shows its focus on its label.
    const faces = [focused, focused.closest("label"), focused.closest(".md-header__option")];
    const seen = faces.some((face) => [...(face?.getClientRects() ?? [])].some((box) => {
      const middle = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
      const across = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
      return face.contains(document.elementFromPoint(across, middle));
    }));
    if (!seen) unseen.push(focused.outerHTML.slice(0, 120));
  });
}"""


def walk(page):
    page.evaluate("() => { stops.clear(); window.finished = false; document.activeElement.blur() }")
    for _ in range(0, MOST_STOPS, 10):
        for _ in range(10):
            page.keyboard.press("Tab")
        if page.evaluate("finished || document.activeElement === document.body"):
            break
    assert page.evaluate("stops.size") > 3
    assert page.evaluate("unseen") == []


def watch(page, address):
    page.goto(address)
    if page.locator(".tr-tool").count():
        settle(page)
    page.get_by_role("button", name="Menu", include_hidden=True).wait_for(state="attached")
    page.add_style_tag(content="* { transition: none !important }")
    page.evaluate(WATCH_FOCUS)


@pytest.mark.parametrize("address", PAGES)
def test_every_stop_on_a_phone_can_be_seen(address, page):
    watch(page, address)
    # Backwards, since that is how the focus goes under the header.
    page.keyboard.down("Shift")
    try:
        walk(page)
    finally:
        page.keyboard.up("Shift")


def test_every_stop_can_be_seen_going_forwards(page, desktop):
    for device in (page, desktop):
        watch(device, "rules/galleys/")
        walk(device)


def test_the_phones_menu_shows_each_stop_and_escape_closes_it(page):
    watch(page, "rules/sailing/")
    opener = page.get_by_role("button", name="Menu")
    menu = page.locator(".md-sidebar--primary")
    opener.press("Enter")
    expect(menu.get_by_role("link", name="Sailing", exact=True)).to_be_focused()
    expect(opener).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()

    opener.press("Space")
    links = menu.locator("a, button")
    stops = links.count()
    links.first.focus()
    for _ in range(stops - 1):
        page.keyboard.press("Tab")
    expect(links.last).to_be_focused()
    page.keyboard.press("Tab")
    expect(menu).to_be_hidden()
    assert page.evaluate("unseen") == []


def test_the_phones_search_works_by_keyboard(page):
    page.goto("rules/dice/")
    opener = page.get_by_role("button", name="Search")
    opener.press("Enter")
    page.keyboard.type("tacking")
    first = page.locator(".md-search-result__link").first
    expect(first).to_contain_text("Tacking")
    page.keyboard.press("ArrowDown")
    expect(first).to_be_focused()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(first).to_be_hidden()


def test_a_calculator_works_by_keyboard_alone(page):
    visit(page, "calculators/sail/")
    for _ in range(25):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.name") == "successes":
            break
    page.keyboard.type("5")
    settle(page)
    expect(page.locator('[aria-live="polite"]')).to_contain_text("She makes 4 knots")
    ring = "(box) => getComputedStyle(box.closest('.tr-field'), '::before').outlineStyle"
    assert page.locator('[name="successes"]').evaluate(ring) == "solid"
