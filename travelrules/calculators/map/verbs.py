"""Turns a tap on the map, or a button under it, into a command. Nothing here changes the map."""

from cmath import phase
from math import degrees, dist
from typing import NamedTuple

from travelrules.calculators.map import commands
from travelrules.calculators.map.course import found_way, way_of
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap
from travelrules.formats.maps import (
    CHARTED,
    FOUND,
    Scale,
    Spot,
    Stop,
    next_id,
    read_spot,
    read_unit,
)
from travelrules.formats.scales import measure_by
from travelrules.forms.drafts import Draft
from travelrules.problems import quote
from travelrules.render.actions import Action
from travelrules.world.ground import crosses_the_sea

MOST_DEGREES_TURNED = 30
"""The largest plausible angle from north. Past it, the two places were probably mixed up."""
USUAL_WAYS = {"water": "sea", "river": "downstream", "land": "road", "air": "sea"}


class MapEdit(NamedTuple):
    """A command for the open map, and what the page should do once it has run."""

    command: commands.MapCommand
    name: str
    """What Undo calls the change."""
    selects: str | None = None
    """The identity of the stop to select. A blank selects the last, and None leaves it alone."""
    said: str = ""
    """A notice, for a change that the user may want to undo."""


def edit_for(opened: OpenMap, action: Action, typed_scale: Draft) -> MapEdit | None:
    """Returns the edit that an action asks for, or None if it has nothing left to act on."""
    layout, ends = opened.layout, opened.layout.new_ends
    match action:
        case Action("add", {"at": at}):
            return _add(opened, spot_in(at))
        case Action("move", {"stop": end, "at": at}) if ends is not None:
            return _move_end(ends, int(end), spot_in(at), "the move")
        case Action(_, {"stop": ident}) if ends is None and (stop := layout.find_stop(ident)):
            return _edit_stop(opened, stop, action)
        case Action("name-place", {"at": at, "text": text}):
            return MapEdit(commands.NamePlace(spot_in(at), text), "the name")
        case Action("delete-place", {"at": at}) if name := layout.names.get(spot_in(at)):
            said = f"Deleted {quote(name)}."
            return MapEdit(commands.NamePlace(spot_in(at), ""), "the deletion", said=said)
        case Action("name-route", {"text": text}):
            return MapEdit(commands.NameRoute(text), "the name")
        case Action("new-route"):
            return MapEdit(commands.ShowRoute(), "the new route", selects="")
        case Action("open-route", {"route": route}):
            return MapEdit(commands.ShowRoute(int(route)), "the change of route", selects="")
        case Action("delete-route", {"route": route}):
            said = "Deleted the route."
            return MapEdit(commands.DeleteRoute(int(route)), "the deletion", said=said)
        case Action("start-scale"):
            scale = layout.record.scale or Scale()
            return MapEdit(commands.SetScaleEnds(scale.ends), "the change of scale")
        case Action("keep-scale"):
            return MapEdit(commands.SetScaleEnds(None), "keeping the scale")
        case Action("set-scale", {"by": "ports"}) if ends and len(ends) == 2:
            ports = typed_scale.get("first", ""), typed_scale.get("second", "")
            return _set_scale(layout, Scale(ends, ports=ports))
        case Action("set-scale") if ends and len(ends) == 2:
            return _set_scale(layout, Scale(ends, typed_scale.get("length", "")))
        case Action("show-in", {"unit": unit}):
            return MapEdit(commands.SetUnit(read_unit(unit)), "the unit")
        case Action("name-map", {"text": text}):
            return MapEdit(commands.NameMap(text), "the name")
    return None


def spot_in(text: str) -> Spot:
    return read_spot(text.split())


def _add(opened: OpenMap, spot: Spot) -> MapEdit | None:
    """Reads a tap as a place that is being put down, an end of the scale, or the next stop."""
    stops, ends = opened.layout.route.stops, opened.layout.new_ends
    if opened.placing:
        place = commands.PutPlace(spot, opened.placing, USUAL_WAYS[opened.going])
        return MapEdit(place, "the point", selects="")
    if ends is None:
        if stops and stops[-1].at == spot:
            return None
        return MapEdit(commands.AddStop(spot, _likely_way(opened, spot)), "the point", selects="")
    if len(ends) == 2:
        return _move_end(ends, int(dist(ends[1], spot) < dist(ends[0], spot)), spot, "the point")
    return None if spot in ends else MapEdit(commands.SetScaleEnds((*ends, spot)), "the point")


def _move_end(ends: tuple[Spot, ...], index: int, to: Spot, name: str) -> MapEdit:
    moved = tuple(to if n == index else end for n, end in enumerate(ends))
    return MapEdit(commands.SetScaleEnds(moved), name)


def _edit_stop(opened: OpenMap, stop: Stop, action: Action) -> MapEdit | None:
    layout, stops = opened.layout, opened.layout.route.stops
    match action:
        case Action("move", {"at": at}):
            to = spot_in(at)
            if stop.at in layout.own and to not in layout.names:
                return MapEdit(commands.MovePlace(stop.at, to), "the move", str(stop.id))
            return MapEdit(commands.ChangeStop(stop.id, at=to), "the move", str(stop.id))
        case Action("remove"):
            return MapEdit(commands.RemoveStop(stop.id), "the removal")
        case Action("split") if index := stops.index(stop):
            middle = ((a + b) / 2 for a, b in zip(stops[index - 1].at, stop.at, strict=True))
            split = commands.AddStop(read_spot(middle), stop.way, before=stop.id)
            return MapEdit(split, "the split", selects=str(next_id(stops)))
        case Action("mark-way", {"way": way}):
            return MapEdit(commands.ChangeStop(stop.id, way=way), "the way")
        case Action("straighten") if stop != stops[0]:
            way = CHARTED if layout.has_ground else _straight_way(opened, stop)
            return MapEdit(commands.ChangeStop(stop.id, way=way), "the way")
    return None


def _likely_way(opened: OpenMap, to: Spot) -> str:
    """Guesses how a new last stretch is travelled, from its ends and the stretch before it."""
    layout = opened.layout
    if not layout.route.stops:
        return USUAL_WAYS[opened.going]
    *earlier, last = layout.route.stops
    # On another world, a route that is being drawn by hand may be adding a way between two places.
    may_follow = layout.is_of_creation or not earlier or last.way == FOUND
    is_between_places = last.at in layout.names and to in layout.names
    if may_follow and is_between_places and found_way(layout, last.at, to, opened.going):
        return FOUND
    if layout.has_ground:
        # A river or a road that the user is tracing goes on until it would cross the sea.
        is_tracing = earlier and last.way in ("upstream", "downstream", "road")
        ends = layout.fit.point(last.at), layout.fit.point(to)
        return last.way if is_tracing and not crosses_the_sea(*ends, layout.book) else CHARTED
    return _straight_way(opened, last) if earlier else USUAL_WAYS[opened.going]


def _straight_way(opened: OpenMap, stop: Stop) -> str:
    """Returns how the route arrives at a stop, as one of the ways that can be drawn by hand."""
    stretch = next(each for each in opened.stretches(opened.layout.route) if each.end == stop)
    way = way_of(stretch.route.sections[-1])
    return {"trail": "road", "air": "sea"}.get(way, way)


def _set_scale(layout: MapLayout, scale: Scale) -> MapEdit:
    fit, _, is_of_creation = measure_by(scale, layout.book)
    moves = {spot: fit.spot(place.at) for spot, place in layout.charted.items() if is_of_creation}
    is_turned = abs(degrees(phase(fit.east))) > MOST_DEGREES_TURNED
    said = "By these places, north is not at the top. Are A and B the right way round?"
    return MapEdit(commands.SetScale(scale, moves), "the scale", said=said if is_turned else "")
