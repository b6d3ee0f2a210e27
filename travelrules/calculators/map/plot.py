"""What the page's script draws on the map, as JSON. scripts/map/plot.js describes its shape."""

import json
from collections.abc import Sequence

from travelrules.calculators.map.atlas import Atlas
from travelrules.calculators.map.course import Span
from travelrules.formats.maps import Spot
from travelrules.journeys.chart import chart
from travelrules.journeys.routes import point_along

END_NAMES = "AB"


def plot_json(atlas: Atlas, spans: Sequence[Span]) -> str:
    sheet = atlas.sheet
    drawn = _route(atlas, spans) if sheet.new_ends is None else _scale(sheet.new_ends)
    shown = {"map": sheet.identity, "size": sheet.record.size}
    return json.dumps(shown | drawn)


def _scale(ends: Sequence[Spot]) -> dict[str, object]:
    stops = [
        {"id": index, "at": at, "text": name, "label": f"End {name}", "style": "end"}
        for index, (name, at) in enumerate(zip(END_NAMES, ends, strict=False))
    ]
    lines = [{"from": 0, "to": 1, "points": ends, "style": "scale"}] if len(ends) == 2 else []
    return {"route": None, "stops": stops, "lines": lines, "labels": []}


def _route(atlas: Atlas, spans: Sequence[Span]) -> dict[str, object]:
    sheet, selected = atlas.sheet, atlas.selected
    stops = [
        {
            "id": stop.id,
            "at": stop.at,
            "text": str(number),
            "label": ", ".join(filter(None, [f"Point {number}", sheet.names.get(stop.at)])),
            "style": "selected" if stop == selected else "plain",
        }
        for number, stop in enumerate(sheet.route.stops, 1)
    ]
    lines = [
        {"from": span.start.id, "to": span.end.id, "points": run.points, "style": run.way}
        for span in spans
        for run in span.runs
    ]
    called_at = {stop.at for stop in sheet.route.stops}

    def marks(spots: Sequence[Spot], style: str) -> list[dict[str, object]]:
        return [{"text": sheet.names[at], "at": at, "style": style, "snaps": True} for at in spots]

    distances = [
        {
            "text": sheet.ruler.show(span.miles),
            "at": point_along([point for run in span.runs for point in run.points], 0.5),
            "style": "distance",
        }
        for span in (spans if len(spans) > 1 else ())
    ]
    areas = chart(sheet.book).areas if sheet.is_chart else ()
    labels = [
        *marks([at for at in sheet.names if at in called_at], "call"),
        *distances,
        *marks([place.at for place in sheet.record.places if place.at not in called_at], "place"),
        *marks([at for at in sheet.ports if at not in called_at], "port"),
        *({"text": area.name, "at": area.at, "style": "area"} for area in areas),
    ]
    return {"route": sheet.route.id, "stops": stops, "lines": lines, "labels": labels}
