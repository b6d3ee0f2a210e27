"""Draws the picture that chat apps show for a link to the site.

The picture is committed, so run `python -m site_overrides.steps.preview` after changing the chart.
It needs the development requirements and the program pngquant.
"""

import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import sync_playwright

from noxfile import BROWSER_NAMES
from site_overrides.steps.paths import OVERRIDES
from travelrules.formats.files import standard_rules
from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.drawing import Plot, PlottedTrack, chart_svg
from travelrules.world.chart import chart
from travelrules.world.geometry import point_along
from travelrules.world.routes import route

PICTURE = OVERRIDES / "theme/assets/preview.png"
START, END = "an-teng", "nexus"

# The page is half the picture's size, so that the chart sets its names large, as on a phone.
LAYOUT = """
body {
  align-items: center; background: var(--md-primary-fg-color); color: var(--tr-paper);
  display: grid; font-family: var(--tr-serif); gap: 16px; grid-template-columns: 1fr 405px;
  height: 315px; margin: 0 20px;
}
.md-typeset h1 { color: inherit; font-size: 25px; line-height: 1.1; margin: 0; }
h1 span { color: #e0bb72; display: block; font-size: 40px; }
p { border-top: 3px double #b8924a; font-size: 15px; font-style: italic; padding-top: 12px; }
"""


def preview_page() -> Html:
    book = standard_rules()
    ends = [chart(book).places[key] for key in (START, END)]
    shown = route(ends[0], ends[1], "water", book)
    assert shown is not None
    plot = Plot(
        [PlottedTrack("sea", shown.points)], named=ends, ship=point_along(shown.points, 0.15)
    )
    drawing = chart_svg(plot, "A route", book)
    words = tag(
        "div",
        tag("h1", tag("span", "Exalted"), "Travel Rules"),
        tag("p", "How long will it take, by sea, river, road or air across Creation?"),
    )
    return tag("body", words, drawing, class_="md-typeset", data_md_color_scheme="default")


def draw_preview() -> None:
    browser_path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path)
        page = browser.new_page(viewport={"width": 600, "height": 315}, device_scale_factor=2)
        page.set_content(preview_page())
        for sheet in ("theme.css", "chart.css"):
            page.add_style_tag(path=OVERRIDES / "styles" / sheet)
        page.add_style_tag(content=LAYOUT)
        picture = page.screenshot()
    save_with_a_palette(picture, PICTURE)


def save_with_a_palette(picture: bytes, path: Path) -> None:
    """That makes the file a third of the size."""
    command = ["pngquant", "--nofs", "--strip", "--force", "--output", str(path), "-"]
    subprocess.run(command, input=picture, check=True)


if __name__ == "__main__":
    draw_preview()
