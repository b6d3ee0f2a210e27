"""The map page's answer: the next step to take, or the route's distance and days."""

from collections.abc import Sequence
from itertools import pairwise

from travelrules.calculators.map.course import Stretch, way_of
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap
from travelrules.calculators.trip.itinerary import itinerary
from travelrules.calculators.trip.picks import TRAVELLER_INPUTS
from travelrules.problems import Problem
from travelrules.render.report import Figure, Report
from travelrules.text.phrases import as_a_sentence, listed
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


def without_days(problem: Problem) -> Report:
    """Says why a route has no days."""
    if problem.path in TRAVELLER_INPUTS:
        return Report([], ["For the days, check the ship below."], {}, [])
    why = "Each named place or change of way starts a leg. " if problem.path == "legs" else ""
    return Report([], [why, problem.message], {}, [])


def route_report(
    layout: MapLayout, stretches: Sequence[Stretch], found: Route, days: Report
) -> Report:
    """Puts the route's distance, and how it goes, before the report of its days."""
    distance = Figure("route_miles", layout.ruler.show(found.miles))
    hires = any(each.is_hired for each in found.sections)
    how = f"{as_a_sentence(itinerary(found))} " if hires else ""
    lost = [layout.stop_name(each.end) for each in stretches if each.is_lost]
    unjoined = f"No route reaches {listed(lost)}, so a straight road is used. " if lost else ""
    return days._replace(
        headline=[distance, ". ", *days.headline],
        detail=[unjoined, how, _calling(found), *days.detail],
        data={**days.data, "route_miles": found.miles},
    )


def _calling(found: Route) -> str:
    """Names the stops that start a leg only because they are named, and so lengthen the voyage."""
    names = [leg.origin for last, leg in pairwise(found.sections) if way_of(last) == way_of(leg)]
    places = names[0] if len(names) == 1 else f"{len(names)} places"
    return f"Calling at {places}. " if names else ""
