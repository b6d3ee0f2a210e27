"""Writes the JSON that the page's script draws on the map. See `scripts/map/plot.js`."""

import json
from collections.abc import Sequence

from travelrules.calculators.map.course import Stretch
from travelrules.calculators.map.open_map import OpenMap
from travelrules.formats.maps import Spot
from travelrules.world.chart import chart
from travelrules.world.geometry import point_along

END_NAMES = "AB"


def plot_json(opened: OpenMap, stretches: Sequence[Stretch]) -> str:
    layout = opened.layout
    drawn = _route(opened, stretches) if layout.new_ends is None else _scale(layout.new_ends)
    shown = {"map": layout.identity, "size": layout.record.size, "snaps": not opened.placing}
    return json.dumps(shown | drawn)


def _scale(ends: Sequence[Spot]) -> dict[str, object]:
    stops = [
        {"id": index, "at": at, "text": name, "label": f"End {name}", "style": "end"}
        for index, (name, at) in enumerate(zip(END_NAMES, ends, strict=False))
    ]
    lines = [{"from": 0, "to": 1, "points": ends, "style": "scale"}] if len(ends) == 2 else []
    return {"route": None, "stops": stops, "lines": lines, "labels": []}


def _route(opened: OpenMap, stretches: Sequence[Stretch]) -> dict[str, object]:
    layout, selected = opened.layout, opened.selected
    on_show = () if opened.placing else layout.route.stops
    stops = [
        {
            "id": stop.id,
            "at": stop.at,
            "text": str(number),
            "label": ", ".join(filter(None, [f"Point {number}", layout.names.get(stop.at)])),
            "style": "selected" if stop == selected else "plain",
        }
        for number, stop in enumerate(on_show, 1)
    ]
    lines = [
        {
            "from": start.id,
            "to": end.id,
            "points": [*map(layout.fit.spot, each.points)],
            "style": each.kind,
        }
        for start, end, route, _ in stretches
        for each in route.sections
    ]
    called_at = {stop.at for stop in on_show}
    on_the_way = {
        layout.fit.spot(at)
        for stretch in stretches
        for each in stretch.route.sections
        for at in each.points
    }
    creation = chart(layout.book)
    is_own = {
        at: layout.place_at(at).key not in creation.places
        for at in layout.names
        if at not in called_at
    }
    others = sorted(is_own, key=lambda at: (at not in on_the_way, not is_own[at]))
    famous = {each.key for each in creation.best_known}
    lesser = [
        at
        for at, place in layout.charted.items()
        if at in is_own and not (is_own[at] or at in on_the_way)
        if not (place.known_for or place.key in famous)
    ]

    def mark(at: Spot, style: str) -> dict[str, object]:
        return {"text": layout.names[at], "at": at, "style": style, "snaps": True}

    distances = [
        {
            "text": layout.ruler.show(stretch.route.miles),
            "at": layout.fit.spot(point_along(stretch.route.points, 0.5)),
            "style": "distance",
        }
        for stretch in (stretches if len(stretches) > 1 else ())
    ]
    areas = creation.areas if layout.is_chart else ()
    labels = [
        *(mark(at, "call") for at in layout.names if at in called_at),
        *distances,
        *(mark(at, "place" if is_own[at] else "port") for at in others if at not in lesser),
        *({"text": area.name, "at": area.at, "style": "area"} for area in areas),
        *(mark(at, "lesser") for at in lesser),
    ]
    return {"route": layout.route.id, "stops": stops, "lines": lines, "labels": labels}
