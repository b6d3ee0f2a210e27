"""The map page with a large picture: how long a frame takes while a finger moves."""

import time
from math import cos, sin
from statistics import median, quantiles

from tests.harness import settled
from tests.pictures import jpeg
from tests.site.driver import PHONE
from tests.site.map_driver import MAP, add_scaled_map, middle, on_picture, tap

FRAME_MS = 16.7
MOVES = 120
POINTS = 12
QUALITY_FOR_13_MB = 0.95
# The first: from a move until its frame has been painted, less the wait for that frame to start.
# The second: from one frame to the next.
WATCH = """() => {
  window.redraws = [];
  window.gaps = [];
  if (window.watching) return;
  window.watching = true;
  let began, last;
  addEventListener("mousemove", () => { began = performance.now() }, true);
  addEventListener("mousemove", () => {
    const handled = performance.now() - began;
    requestAnimationFrame(() => {
      const start = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => redraws.push(handled + performance.now() - start);
      port2.postMessage(0);
    });
  });
  const frame = (now) => {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""


def circle(page, start):
    page.mouse.move(*start)
    page.mouse.down()
    page.evaluate(WATCH)
    for step in range(MOVES):
        page.mouse.move(start[0] + 50 * sin(step / 10), start[1] + 50 * (1 - cos(step / 10)))
    times = page.evaluate("[redraws, gaps]")
    page.mouse.up()
    page.wait_for_selector(settled())
    return times


def spread(times):
    return f"95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


def measure(bench):
    page = bench.browser.new_context(**PHONE).new_page()
    bench.time_to_live(page, MAP)
    page.get_by_text("Available offline.").wait_for()
    picture = jpeg(page, 6000, 4000, QUALITY_FOR_13_MB)
    add_scaled_map(page, picture, name="Large.jpg")
    for number in range(POINTS):
        tap(page, 0.1 + 0.7 * number / POINTS, 0.2 + 0.2 * (number % 3))

    redraws, _ = circle(page, middle(page.locator(".tr-stop").nth(POINTS // 2)))
    yield "Map, ms to redraw a dragged point", median(redraws), "<=", FRAME_MS, spread(redraws)
    start = on_picture(page, 0.5, 0.02)
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").click()
        time.sleep(1)
    _, gaps = circle(page, start)
    title = f"Map, ms a frame panning a {len(picture) / 1e6:.0f} MB JPEG"
    yield title, round(median(gaps), 1), "<=", FRAME_MS, spread(gaps)
    page.context.close()
