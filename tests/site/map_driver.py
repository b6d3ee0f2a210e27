"""Ways to work the map page with a finger."""

from tests.site.driver import enter, settle, wait_until

MAP = "calculators/map/"
# Only a tap that is both soon after the last and near it is the second half of a double tap.
IS_A_NEW_TAP = """([x, y]) => !window.lastTap
  || performance.now() - lastTap.timeStamp > 400
  || Math.hypot(lastTap.clientX - x, lastTap.clientY - y) > 30"""
NOTE_THE_NEXT_TAP = """() => {
  window.lastTap = null;
  addEventListener("click", (tap) => { window.lastTap = tap }, {capture: true, once: true});
}"""


def open_fold(page, title):
    page.locator("details", has=page.get_by_text(title)).first.evaluate("(d) => { d.open = true }")


def choose_file(page, label, name, data):
    picker = page.locator("label", has_text=label).locator("input")
    picker.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
    settle(page)


def add_picture(page, data, name="Isles.png"):
    choose_file(page, "Add a picture of a map", name, data)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_picture(page, across, down):
    """The point of the screen at these shares of the picture's width and height."""
    page.evaluate("scrollTo(0, 0)")
    box = page.locator(".tr-map img").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def touch(page, point):
    wait_until(page, IS_A_NEW_TAP, point)
    page.evaluate(NOTE_THE_NEXT_TAP)
    page.touchscreen.tap(*point)
    wait_until(page, "lastTap !== null")
    settle(page)


def tap(page, across, down):
    touch(page, on_picture(page, across, down))


def tap_port(page, name):
    page.evaluate("scrollTo(0, 0)")
    touch(page, middle(page.locator(".tr-label", has=page.get_by_text(name, exact=True))))


def zoom_in(page):
    width = page.locator(".tr-map .leaflet-image-layer").bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").tap()
    # The layer is only stretched while it zooms, and is given its new width at the end.
    has_grown = "(width) => document.querySelector('.leaflet-image-layer').clientWidth > width + 1"
    wait_until(page, has_grown, width)


def swipe(page, start, end, steps=8):
    session = page.context.new_cdp_session(page)

    def send(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        page.evaluate("new Promise(requestAnimationFrame)")

    send("touchStart", start)
    for step in range(1, steps + 1):
        send("touchMove", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)])
    # A finger that rests before it lifts leaves the map no momentum.
    page.wait_for_timeout(100)
    send("touchEnd")
    session.detach()
    settle(page)


def add_scaled_map(page, data, length="500 miles", name="Isles.png"):
    """Half the picture's width is `length`."""
    add_picture(page, data, name)
    tap(page, 0.25, 0.8)
    tap(page, 0.75, 0.8)
    enter(page, "_scale.length", length)
    page.keyboard.press("Enter")
    settle(page)
