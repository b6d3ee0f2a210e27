"""What the map page says: the next step, or the distance and the days."""

from collections.abc import Sequence
from itertools import accumulate

from travelrules.calculators.map.course import WAY_NAMES, Span, calls, charted_route
from travelrules.calculators.map.sheet import Sheet
from travelrules.inputs.places import no_water_between
from travelrules.inputs.presets import named_paces
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Figure, Report, Sentence, Table

SCALE_STEPS = [
    "Tap one end of the scale bar, or on a map of Creation, a port. Zoom in to be exact.",
    "Tap the other end of the bar, or a second port far from the first.",
    "Drag A and B until they are exact. Then type the distance, or name the two ports.",
]
"""By how many ends have been tapped."""


def prompt(sheet: Sheet) -> Report:
    """While there is nothing to measure."""
    if sheet.new_ends is not None:
        said = "Set the scale.", SCALE_STEPS[len(sheet.new_ends)]
    elif sheet.route.stops:
        start = sheet.names.get(sheet.route.stops[0].at, "here")
        said = f"From {start} to where?", "Tap the next point. Drag a point to move it."
    elif sheet.ports:
        said = "Tap two ports.", "Or tap anywhere, point by point, to draw a route of your own."
    else:
        said = "Tap where you start.", "Then tap along the way, for the distance and the days."
    return Report([said[0]], [said[1]], {}, [])


def route_report(sheet: Sheet, spans: Sequence[Span], arrival: Report | str) -> Report:
    """`arrival` is the voyage's own report, or else the reason that it has none."""
    miles = sum(span.miles for span in spans)
    distance: Sentence = [Figure("route_miles", sheet.ruler.show(miles)), ". "]
    data = {"route_miles": miles}
    if isinstance(arrival, str):
        return Report(distance, [arrival], data, [])
    return arrival._replace(
        headline=[*distance, *arrival.headline],
        detail=[_dry_crossing(sheet, spans), _calling(calls(sheet, spans)), *arrival.detail],
        data={**arrival.data, **data},
    )


def _calling(names: Sequence[str]) -> str:
    places = names[0] if len(names) == 1 else f"{len(names)} places"
    return f"Calling at {places}. " if names else ""


def _dry_crossing(sheet: Sheet, spans: Sequence[Span]) -> str:
    """Only the latest, so that the answer stays short."""
    for span in reversed(spans):
        start, end = span.start.at, span.end.at
        are_ports = start != end and start in sheet.ports and end in sheet.ports
        if are_ports and not charted_route(sheet, start, end):
            return f"{no_water_between(sheet.ports[start], sheet.ports[end])} "
    return ""


def road_remark(sheet: Sheet, spans: Sequence[Span]) -> str:
    if all(span.end.way != "road" for span in spans):
        return ""
    return f"Pace on the road: {next(iter(named_paces(sheet.book)))}. The planner can change it."


def stretches_table(sheet: Sheet, spans: Sequence[Span]) -> Table:
    show = sheet.ruler.show
    rows: list[list[Cell]] = [
        [
            Button(sheet.stop_name(span.end), do("select", stop=span.end.id)),
            ", ".join(dict.fromkeys(WAY_NAMES[run.way] for run in span.runs)),
            show(span.miles),
            show(total),
        ]
        for span, total in zip(spans, accumulate(span.miles for span in spans), strict=True)
    ]
    title = f"From {sheet.stop_name(spans[0].start)}"
    return Table(title, ["To", "By", "Distance", "Total"], rows)
