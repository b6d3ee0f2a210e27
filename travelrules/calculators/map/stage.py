"""The frame that the map appears in, with the whole chart ready to draw before Python starts."""

import json

from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.frame import Extent
from travelrules.render.sea_chart.landscape import landscape_svg
from travelrules.world.geography import Chart
from travelrules.world.geometry import limits_of

MARGIN_SHARE = 0.03
TALLEST_FRAME = 1.1
"""The greatest height of the map's frame, as a multiple of its width."""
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
        tag("p", KEYS, id=keys, class_="tr-map-keys"),
        tag("p", "The map takes taps once it has opened.", class_="tr-map-waits"),
        tag("template", _chart_svg(creation, ident)),
        class_="tr-stage",
    )


def _chart_svg(creation: Chart, ident: str) -> Html:
    places = (place.at for place in creation.places.values())
    (west, east), (south, north) = limits_of(places, *creation.land)
    margin = MARGIN_SHARE * max(east - west, north - south, 1)
    west, east = west - margin, east + margin
    # It is drawn on above and below, to fill a phone's frame when all of it is in view.
    middle, reach = (south + north) / 2, (north - south) / 2 + margin
    reach = max(reach, (east - west) * TALLEST_FRAME / 2)
    south, north = middle - reach, middle + reach
    # It is detailed enough for the closest zoom. The page's script rescales the terrain's symbols.
    view = Extent(west, south, east, north, miles_per_unit=1)
    return tag(
        "svg",
        landscape_svg(creation, view, f"{ident}-chart"),
        viewBox=f"{west:.1f} {-north:.1f} {east - west:.1f} {north - south:.1f}",
        data_corners=json.dumps([[west, south], [east, north]]),
        class_="tr-sea-chart",
        aria_hidden="true",
    )
