"""Writes the JSON that the page's script draws on the map. See `scripts/map/plot.js`."""

import json
from collections.abc import Sequence

from travelrules.calculators.map.course import Stretch
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap
from travelrules.formats.maps import Spot, Stop
from travelrules.world.chart import chart
from travelrules.world.geometry import Point, point_along

END_NAMES = "AB"
RANKS = {"call": 0, "distance": 1, "place": 2, "port": 2, "area": 3, "lesser": 4}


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
    return {
        "route": layout.route.id,
        "stops": stops,
        "lines": lines,
        "labels": _labels(layout, on_show, stretches),
    }


def _labels(layout: MapLayout, stops: Sequence[Stop], stretches: Sequence[Stretch]) -> list[object]:
    """Lists the names and distances to write on the map, in the order that they are given room."""
    creation, called_at = chart(layout.book), {stop.at for stop in stops}
    on_the_way = {layout.fit.spot(at) for each in stretches for at in each.route.points}
    famous = {each.key for each in creation.best_known}

    def style_at(at: Spot) -> str:
        place = layout.charted.get(at)
        if at in called_at:
            return "call"
        if not place or place.key not in creation.places:
            return "place"
        return "port" if at in on_the_way or place.known_for or place.key in famous else "lesser"

    labels: list[tuple[str, Point, str]] = [
        (style_at(at), at, name) for at, name in layout.names.items()
    ]
    for _, _, route, _ in stretches if len(stretches) > 1 else ():
        halfway = layout.fit.spot(point_along(route.points, 0.5))
        labels.append(("distance", halfway, layout.ruler.show(route.miles)))
    labels += [("area", area.at, area.name) for area in creation.areas if layout.is_chart]
    labels.sort(key=lambda each: (RANKS[each[0]], each[1] not in on_the_way, each[0] != "place"))
    return [
        {"style": style, "at": at, "text": text, "snaps": style not in ("distance", "area")}
        for style, at, text in labels
    ]
