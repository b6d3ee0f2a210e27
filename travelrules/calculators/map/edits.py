"""What a tap on the map, or a button under it, does to the map's record.

An action carries only what the user changed, and names its target by identity. It is applied to
the latest stored record, so changes from two tabs merge. One whose target has gone does nothing.
"""

from cmath import phase
from collections.abc import Iterable, Mapping
from math import degrees, dist
from typing import NamedTuple

from travelrules.calculators.map.course import found_way, stretches_of, way_of
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap
from travelrules.formats import maps
from travelrules.formats.maps import CHARTED, FOUND, DrawnRoute, MapRecord, Scale, Spot, Stop
from travelrules.formats.scales import measure_by
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError, quote
from travelrules.render.actions import Action
from travelrules.text.names import LONGEST_NAME
from travelrules.world.ground import crosses_the_sea

MOST_STOPS = 200
MOST_ROUTES = 100
MOST_DEGREES_TURNED = 30
"""The largest plausible angle from north. Past it, the two places were probably mixed up."""
USUAL_WAYS = {"water": "sea", "river": "downstream", "land": "road", "air": "sea"}


class MapEdit(NamedTuple):
    """The changed map, and what the page should do once it is stored."""

    record: MapRecord
    name: str
    """What Undo calls the change."""
    selects: str | None = None
    """The identity of the stop to select. A blank selects the last, and None leaves it alone."""
    said: str = ""
    """A notice, for a change that the user may want to undo."""


def edit_for(opened: OpenMap, action: Action, typed_scale: Draft) -> MapEdit | None:
    """Returns the edit that an action asks for, or None if it has nothing left to act on."""
    layout, record, ends = opened.layout, opened.layout.record, opened.layout.new_ends
    shown, *earlier = record.routes
    match action:
        case Action("add", {"at": at}):
            return _add(opened, spot_in(at))
        case Action("move", {"stop": end, "at": at}) if ends is not None:
            return MapEdit(_with_end(record, int(end), spot_in(at)), "the move")
        case Action(_, {"stop": ident}) if ends is None and (stop := layout.find_stop(ident)):
            return _edit_stop(opened, stop, action)
        case Action("name-place", {"at": at, "text": text}):
            return MapEdit(_with_place(record, spot_in(at), text), "the name")
        case Action("delete-place", {"at": at}) if name := layout.names.get(spot_in(at)):
            said = f"Deleted {quote(name)}."
            return MapEdit(_with_place(record, spot_in(at), ""), "the deletion", said=said)
        case Action("name-route", {"text": text}):
            named = shown._replace(name=text[:LONGEST_NAME])
            return MapEdit(record._replace(routes=(named, *earlier)), "the name")
        case Action("new-route"):
            return MapEdit(_showing(record), "the new route", selects="")
        case Action("open-route", {"route": ident}) if route := layout.find_route(ident):
            return MapEdit(_showing(record, route), "the change of route", selects="")
        case Action("delete-route", {"route": ident}) if route := layout.find_route(ident):
            kept = tuple(each for each in record.routes if each is not route)
            return MapEdit(record._replace(routes=kept), "the deletion", said="Deleted the route.")
        case Action("start-scale"):
            scale = record.scale or Scale()
            return MapEdit(record._replace(new_ends=scale.ends), "the change of scale")
        case Action("keep-scale"):
            return MapEdit(record._replace(new_ends=None), "keeping the scale")
        case Action("set-scale", {"by": "ports"}) if ends and len(ends) == 2:
            ports = typed_scale.get("first", ""), typed_scale.get("second", "")
            return _set_scale(layout, Scale(ends, ports=ports))
        case Action("set-scale") if ends and len(ends) == 2:
            return _set_scale(layout, Scale(ends, typed_scale.get("length", "")))
        case Action("show-in", {"unit": unit}):
            return MapEdit(record._replace(unit=maps.read_unit(unit)), "the unit")
        case Action("name-map", {"text": text}):
            return MapEdit(record._replace(name=text[:LONGEST_NAME]), "the name")
    return None


def spot_in(text: str) -> Spot:
    return maps.read_spot(text.split())


def _add(opened: OpenMap, spot: Spot) -> MapEdit | None:
    """Reads a tap as a place that is being put down, an end of the scale, or the next stop."""
    record, stops, ends = opened.layout.record, opened.layout.route.stops, opened.layout.new_ends
    if opened.placing:
        # A new route starts at the place, since only a stop can be dragged.
        started = _with_new_stop(_showing(record), 0, spot, USUAL_WAYS[opened.going])
        return MapEdit(_with_place(started, spot, opened.placing), "the point", selects="")
    if ends is None:
        if stops and stops[-1].at == spot:
            return None
        longer = _with_new_stop(record, len(stops), spot, _likely_way(opened, spot))
        return MapEdit(longer, "the point", selects="")
    if len(ends) == 2:
        nearer = int(dist(ends[1], spot) < dist(ends[0], spot))
        return MapEdit(_with_end(record, nearer, spot), "the point")
    return None if spot in ends else MapEdit(record._replace(new_ends=(*ends, spot)), "the point")


def _edit_stop(opened: OpenMap, stop: Stop, action: Action) -> MapEdit | None:
    layout, record, stops = opened.layout, opened.layout.record, opened.layout.route.stops
    index = stops.index(stop)

    def replaced_by(*new: Stop) -> MapRecord:
        return _with_stops(record, [*stops[:index], *new, *stops[index + 1 :]])

    match action:
        case Action("move", {"at": at}):
            to = spot_in(at)
            if stop.at not in layout.own or to in layout.names:
                return MapEdit(replaced_by(stop._replace(at=to)), "the move", str(stop.id))
            # One of the user's places moves too, and with it every route's stops there.
            places = tuple(p._replace(at=to) if p.at == stop.at else p for p in record.places)
            moved = _with_stops_moved(record._replace(places=places), {stop.at: to})
            return MapEdit(moved, "the move", str(stop.id))
        case Action("remove"):
            return MapEdit(replaced_by(), "the removal")
        case Action("split") if index:
            middle = ((a + b) / 2 for a, b in zip(stops[index - 1].at, stop.at, strict=True))
            split = _with_new_stop(record, index, maps.read_spot(middle), stop.way)
            return MapEdit(split, "the split", selects=str(maps.next_id(stops)))
        case Action("mark-way", {"way": way}):
            return MapEdit(replaced_by(stop._replace(way=way)), "the way")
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
    if may_follow and is_between_places and found_way(opened, last.at, to):
        return FOUND
    if layout.has_ground:
        # A river or a road that the user is tracing goes on until it would cross the sea.
        is_tracing = earlier and last.way in ("upstream", "downstream", "road")
        ends = layout.fit.point(last.at), layout.fit.point(to)
        return last.way if is_tracing and not crosses_the_sea(*ends, layout.book) else CHARTED
    if not earlier:
        return USUAL_WAYS[opened.going]
    # The route goes on as it arrived, by the nearest of the ways that can be drawn.
    way = way_of(stretches_of(opened, layout.route)[-1].route.sections[-1])
    return {"trail": "road", "air": "sea"}.get(way, way)


def _set_scale(layout: MapLayout, scale: Scale) -> MapEdit:
    scaled = measure_by(scale, layout.book)
    # The stops at charted places follow them.
    charted = layout.charted if scaled.is_of_creation else {}
    moves = {spot: scaled.fit.spot(place.at) for spot, place in charted.items()}
    is_turned = abs(degrees(phase(scaled.fit.east))) > MOST_DEGREES_TURNED
    said = "By these places, north is not at the top. Are A and B the right way round?"
    record = layout.record._replace(scale=scale, new_ends=None, unit=None)
    return MapEdit(_with_stops_moved(record, moves), "the scale", said=said if is_turned else "")


def _with_end(record: MapRecord, index: int, to: Spot) -> MapRecord:
    ends = (to if n == index else end for n, end in enumerate(record.new_ends or ()))
    return record._replace(new_ends=tuple(ends))


def _with_stops(record: MapRecord, stops: Iterable[Stop]) -> MapRecord:
    shown, *earlier = record.routes
    return record._replace(routes=(shown._replace(stops=tuple(stops)), *earlier))


def _with_new_stop(record: MapRecord, index: int, at: Spot, way: str) -> MapRecord:
    stops = record.routes[0].stops
    if len(stops) >= MOST_STOPS:
        raise InputError(f"A route has at most {MOST_STOPS} points.")
    return _with_stops(record, [*stops[:index], Stop(maps.next_id(stops), at, way), *stops[index:]])


def _with_stops_moved(record: MapRecord, moves: Mapping[Spot, Spot]) -> MapRecord:
    routes = (
        route._replace(stops=tuple(s._replace(at=moves.get(s.at, s.at)) for s in route.stops))
        for route in record.routes
    )
    return record._replace(routes=tuple(routes))


def _with_place(record: MapRecord, at: Spot, name: str) -> MapRecord:
    """Names the place at a spot. A blank name deletes it."""
    others = tuple(place for place in record.places if place.at != at)
    if not name.strip():
        return record._replace(places=others)
    if len(others) >= maps.MOST_PLACES:
        raise InputError(f"A map has at most {maps.MOST_PLACES} places.")
    return record._replace(places=(*others, maps.NamedSpot(name[:LONGEST_NAME], at)))


def _showing(record: MapRecord, wanted: DrawnRoute | None = None) -> MapRecord:
    """Shows an earlier route or a new one. The last is kept, unless it has no length or a twin."""
    shown, *earlier = (each for each in record.routes if each is not wanted)
    if len(shown.stops) > 1 and all(each._replace(id=shown.id) != shown for each in earlier):
        earlier.insert(0, shown)
    if len(earlier) >= MOST_ROUTES:
        raise InputError(f"A map keeps at most {MOST_ROUTES} routes. Delete one first.")
    return record._replace(routes=(wanted or DrawnRoute(maps.next_id(record.routes)), *earlier))
