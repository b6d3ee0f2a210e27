"""The map page's answer: the next step to take, or the route's distance and days."""

from collections.abc import Sequence
from itertools import accumulate

from travelrules.calculators.map.course import WAY_NAMES, Stretch, calls, way_of, whole_route
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap
from travelrules.calculators.trip.itinerary import itinerary
from travelrules.formats.maps import FOUND
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Figure, Report, Sentence, Table
from travelrules.text.phrases import as_a_sentence
from travelrules.world.routes import no_way_between
from travelrules.world.sections import Route

SCALE_STEPS = [
    "Tap one end of the scale bar, or on a map of Creation, a city. Zoom in to be exact.",
    "Tap the other end of the bar, or a second city far from the first.",
    "Drag A and B until they are exact. Then type the distance, or name the two places.",
]
"""The instructions for setting a scale, indexed by how many of its ends have been tapped."""


def prompt(opened: OpenMap) -> Report:
    """Tells the user what to tap next, while there is nothing to measure."""
    layout = opened.layout
    if opened.placing:
        said = f"Tap where {opened.placing} is.", "Zoom in to be exact."
    elif layout.new_ends is not None:
        said = "Set the scale.", SCALE_STEPS[len(layout.new_ends)]
    elif layout.route.stops:
        start = layout.names.get(layout.route.stops[0].at, "here")
        said = f"From {start} to where?", "Tap the next point. Drag a point to move it."
    elif len(layout.names) > 1:
        said = "Tap two places.", "Or tap anywhere, to name a place or draw a route of your own."
    else:
        said = "Tap where you start.", "Then tap along the way, for the distance and the days."
    return Report([said[0]], [said[1]], {}, [])


def route_report(opened: OpenMap, stretches: Sequence[Stretch], arrival: Report | str) -> Report:
    """Reports the route's distance, with the voyage's own report or the reason that it has none."""
    layout = opened.layout
    found = whole_route(layout, stretches, opened.going)
    distance: Sentence = [Figure("route_miles", layout.ruler.show(found.miles)), ". "]
    data = {"route_miles": found.miles}
    if isinstance(arrival, str):
        return Report(distance, [arrival], data, [])
    hires = any(each.is_hired for each in found.sections)
    how = f"{as_a_sentence(itinerary(found))} " if hires else ""
    return arrival._replace(
        headline=[*distance, *arrival.headline],
        detail=[_unjoined(layout, stretches), how, _calling(calls(found)), *arrival.detail],
        data={**arrival.data, **data},
    )


def _calling(names: Sequence[str]) -> str:
    places = names[0] if len(names) == 1 else f"{len(names)} places"
    return f"Calling at {places}. " if names else ""


def _unjoined(layout: MapLayout, stretches: Sequence[Stretch]) -> str:
    """Reports the last stretch that the router could not find. One is enough for a short answer."""
    for start, end, _, is_found in reversed(stretches):
        if end.way == FOUND and not is_found and start.at != end.at:
            ends = (
                layout.place_at(each.at)._replace(name=layout.stop_name(each))
                for each in (start, end)
            )
            return f"{no_way_between(*ends)} "
    return ""


def _ways_of(route: Route) -> str:
    ways = map(way_of, route.sections)
    return ", ".join(dict.fromkeys(WAY_NAMES.get(way, way.title()) for way in ways))


def stretches_table(layout: MapLayout, stretches: Sequence[Stretch]) -> Table:
    show = layout.ruler.show
    totals = accumulate(each.route.miles for each in stretches)
    rows: list[list[Cell]] = [
        [
            Button(layout.stop_name(end), do("select", stop=end.id)),
            _ways_of(route),
            show(route.miles),
            show(total),
        ]
        for (_, end, route, _), total in zip(stretches, totals, strict=True)
    ]
    title = f"From {layout.stop_name(stretches[0].start)}"
    return Table(title, ["To", "By", "Distance", "Total"], rows)
