"""The frame that the map appears in, with the whole chart ready to draw before Python starts."""

import json
from itertools import product
from math import ceil

from travelrules.render.markup import Child, Html, tag
from travelrules.render.sea_chart.coast import coast_path
from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, Frame, path_data
from travelrules.world.geography import Chart
from travelrules.world.land import whole_land

TILES_ACROSS = 5
"""The number of tiles across the chart. A coast is only as detailed as one tile needs."""
OVERLAP = 4
"""The overlap between tiles, since tiles that only touched would show a hairline."""
MARGIN_SHARE = 0.06
TALLEST_FRAME = 1.1
"""The greatest height of the map's frame, as a multiple of its width."""
RIVER_MILES_WIDE = 30
KEYS = (
    "Arrow keys pan, plus and minus zoom, and Enter adds a point at the cross. "
    "On a point, arrow keys move it and Delete removes it."
)


def stage_html(creation: Chart, plot: str, ident: str) -> Html:
    keys = f"{ident}-keys"
    frame = tag(
        "div",
        class_="tr-map",
        data_plot=plot,
        role="application",
        aria_label="Map",
        aria_describedby=keys,
    )
    return tag(
        "div",
        frame,
        tag("p", KEYS, id=keys, class_="tr-hint tr-map-keys"),
        tag("p", "The map takes taps once it has opened.", class_="tr-map-waits"),
        tag("template", _chart_svg(creation)),
        class_="tr-stage",
    )


def _chart_svg(creation: Chart) -> Html:
    points = [place.at for place in creation.places.values()]
    easts, norths = zip(*points, *(at for outline in creation.land for at in outline), strict=True)
    margin = MARGIN_SHARE * max(max(easts) - min(easts), max(norths) - min(norths), 1)
    west, east = min(easts) - margin, max(easts) + margin
    # The marker on an outermost place needs some of the margin.
    whole = [[west + margin / 2, min(norths)], [east - margin / 2, max(norths)]]
    # It is drawn on above and below, to fill a phone's frame when all of it is in view.
    middle, reach = (min(norths) + max(norths)) / 2, (max(norths) - min(norths)) / 2 + margin
    reach = max(reach, (east - west) * TALLEST_FRAME / 2)
    south, north = middle - reach, middle + reach
    units_per_mile = TILES_ACROSS * WIDTH / (east - west)
    height = (north - south) * units_per_mile

    def frame_at(column: int, row: int) -> Frame:
        across, down = (column + 0.5) * WIDTH, (row + 0.5) * HEIGHT
        return Frame(
            (west + across / units_per_mile, north - down / units_per_mile), units_per_mile
        )

    def tile(column: int, row: int) -> Child:
        coast = coast_path(whole_land(creation.land), frame_at(column, row))
        return coast and tag(
            "g",
            (tag("path", d=coast, class_=f"tr-{each}") for each in ("shoals", "shallows", "land")),
            transform=f"translate({column * WIDTH} {row * HEIGHT})",
            clip_path="url(#tr-tile)",
        )

    edge = tag("rect", x=-OVERLAP, y=-OVERLAP, width=WIDTH + OVERLAP, height=HEIGHT + OVERLAP)
    rivers, roads, trails = (
        path_data(frame_at(0, 0).line(each.points) for each in creation.lines if each.kind == kind)
        for kind in ("river", "road", "trail")
    )
    return tag(
        "svg",
        tag("clipPath", edge, id="tr-tile"),
        (tile(*each) for each in product(range(TILES_ACROSS), range(ceil(height / HEIGHT)))),
        tag("path", d=rivers, stroke_width=RIVER_MILES_WIDE * units_per_mile, class_="tr-rivers"),
        tag("path", d=roads, class_="tr-roads"),
        tag("path", d=trails, class_="tr-trails"),
        viewBox=f"0 0 {TILES_ACROSS * WIDTH} {height:.1f}",
        data_whole=json.dumps(whole),
        data_corners=json.dumps([[west, south], [east, north]]),
        class_="tr-sea-chart",
        aria_hidden="true",
    )
