"""Ways to work the site on an emulated phone, by taps."""

import re

from playwright.sync_api import expect

from tests.harness import settled
from tests.site.driver import named, reach, settle, unfold, visit, wait_for
from travelrules.formats import links

UNDO = re.compile("^Undo")
REDO = re.compile("^Redo")
PLAY_IT = re.compile("^(Play it|Go on playing)$")
# In a steady wind, a day's run follows from the successes alone.
SEA = {"kind": "sail", "distance": "2000 miles", "wind": "12"}
# This makes any storm roll, so that a day takes one day whatever wind the dice bring.
SAFE_ROLL = 9
NO_ROOM = """{
  const { put } = IDBObjectStore.prototype;
  window.hasRoom = false;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (!hasRoom) request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
  null;
}"""
# Taps a button so many times, at moments that another tab can match, and never before an answer.
TAP_AT_EACH = """async (label, start, taps) => {
  const [widget, beat] = [document.querySelector(".tr-widget"), 250];
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  await pause(start - Date.now());
  for (let tap = 0; tap < taps; tap++) {
    [...widget.querySelectorAll("button")].find((each) => each.textContent === label).click();
    do await pause(beat - ((Date.now() - start) % beat));
    while (widget.dataset.state === "busy");
  }
  window.hasTapped = true;
}"""
WIPE = """async () => {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((done) => { indexedDB.deleteDatabase(name).onsuccess = done });
  }
}"""


def fill_the_disk(page):
    """From now on nothing can be written, in this document or the next."""
    page.add_init_script(NO_ROOM)
    page.evaluate(NO_ROOM)


def wipe(context):
    keeper, *tabs = context.pages
    for each in tabs:
        each.close()
    keeper.evaluate(WIPE)


def answered(page):
    """Waits for the reply, whether it takes the input or refuses it."""
    wait_for(page, f"{settled()}, {settled('invalid')}")


def arrive(page, calculator):
    settle(page, widget=f'[data-calculator="{calculator}"]')


def button(page, label):
    return named(page, "button", label)


def touch(control):
    reach(control).tap()


def tap(page, label):
    touch(button(page, label).first)
    answered(page)


def follow(page, label, calculator):
    """Taps the link or button that leads to that calculator."""
    touch(named(page, "link", label).or_(button(page, label)).first)
    arrive(page, calculator)


def go_back(page, calculator):
    page.go_back()
    arrive(page, calculator)


def box(page, name):
    return page.locator(f'[name="{name}"]')


def write(page, name, text):
    unfold(page)
    box(page, name).fill(text)
    answered(page)


def type_slowly(page, name, text):
    """Each key is answered before the next, in place of what the box held."""
    unfold(page)
    touch(box(page, name))
    page.keyboard.press("ControlOrMeta+A")
    for key in text:
        page.keyboard.type(key)
        answered(page)


def notice(page):
    return page.locator('[data-part="notice"]')


def words(page):
    """All that the widget shows."""
    return page.locator(".tr-widget").inner_text()


def open_file(page, file, label="Open a file"):
    """`file` is a path or a file's text. Returns what the page says of it."""
    if isinstance(file, str):
        file = {"name": "voyage.yaml", "mimeType": "", "buffer": file.encode()}
    page.get_by_label(label).set_input_files(file)
    expect(notice(page)).not_to_be_empty()
    answered(page)
    return notice(page).inner_text()


def download(page, label):
    unfold(page)
    with page.expect_download() as started:
        touch(button(page, label).first)
    answered(page)
    return started.value.path()


def link_to(view, **plan):
    return f"calculators/{view}/?voyage={links.pack({'legs': [SEA], **plan})}&house=mine"


def set_sail(page, **leg):
    visit(page, link_to("play", name="Jade run", seed="5", legs=[SEA | leg]))


def make_plan(page, name="Jade run"):
    """The planner's example, with a first leg that tells it from any example."""
    visit(page, "calculators/voyage/")
    write(page, "legs.1.distance", "1234 miles")
    write(page, "name", name)


def second_tab(page, address):
    other = page.context.new_page()
    visit(other, address)
    return other


def play(page, *rolls):
    """A calm has no keys, and an unseeded voyage may bring one."""
    for successes in rolls:
        key = button(page, "1 success" if successes == 1 else f"{successes} successes")
        touch(key.or_(button(page, "Next day")).first)
        answered(page)


def roll_the_hour(page, quarry, pursuer, we_flee=True):
    """Her roll is entered first, since ours plays the hour."""
    side, ours, hers = ("pursuer", quarry, pursuer) if we_flee else ("quarry", pursuer, quarry)
    touch(page.locator(f'[name="_{side}.roll"][value="{hers}"]'))
    answered(page)
    play(page, ours)


def day(page):
    return int(page.locator("[data-day]").get_attribute("data-day"))


def today(page):
    return page.locator('[data-part="lead"]')


def use_tool(page, label):
    unfold(page)
    tap(page, label)


def set_wind(page, knots):
    use_tool(page, "Set the wind")
    write(page, "_wind.wind", str(knots))
    tap(page, "Close")


def write_note(page, text):
    use_tool(page, "Write a note")
    write(page, "_note.note", text)
    tap(page, "Close")


def divert(page, distance, bound_for):
    use_tool(page, "Divert")
    write(page, "_divert.distance", distance)
    write(page, "_divert.name", bound_for)
    tap(page, re.compile("^Set the course"))


def saved_things(page):
    """Goes to Saved things, and returns the names that it lists."""
    visit(page, "table/saved/")
    return listed(page)


def listed(page):
    links_to_things = page.locator(".tr-things li a").all_inner_texts()
    return sorted(name for name in links_to_things if "house rule" not in name)


def set_house_rule(page, key, text):
    visit(page, "table/house-rules/")
    write(page, key, text)
