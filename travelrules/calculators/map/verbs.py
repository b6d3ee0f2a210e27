"""What a tap on the map, or a button under it, does."""

from cmath import phase
from collections.abc import Callable, Iterable, Mapping
from math import degrees, dist

from travelrules.calculators.map.atlas import Atlas
from travelrules.calculators.map.course import found_way, way_of
from travelrules.formats.items import StoredItem
from travelrules.formats.maps import (
    FOUND,
    MOST_PLACES,
    DrawnRoute,
    MapRecord,
    NamedSpot,
    Scale,
    Spot,
    Stop,
    map_tree,
    read_spot,
)
from travelrules.formats.scales import measure_by
from travelrules.problems import InputError, quote
from travelrules.text.names import LONGEST_NAME

MOST_STOPS = 200
MOST_ROUTES = 100
MOST_DEGREES_TURNED = 30
"""A map is seldom hung further from north than this, so its places were probably mixed up."""
USUAL_WAYS = {"water": "sea", "river": "downstream", "land": "road", "air": "sea"}


def _next_id(things: Iterable[Stop | DrawnRoute]) -> int:
    return max((each.id for each in things), default=0) + 1


def _spot(text: str) -> Spot:
    return read_spot(text.split())


def _insert(atlas: Atlas, index: int, at: Spot, way: str) -> None:
    stops = atlas.sheet.route.stops
    if len(stops) >= MOST_STOPS:
        raise InputError(f"A route has at most {MOST_STOPS} points.")
    stop = Stop(_next_id(stops), at, way)
    atlas.change_route(stops=(*stops[:index], stop, *stops[index:]))
    atlas.selected_id = str(stop.id) if index < len(stops) else ""


def _replace(atlas: Atlas, old: Stop, *new: Stop) -> None:
    stops = atlas.sheet.route.stops
    index = stops.index(old)
    atlas.change_route(stops=(*stops[:index], *new, *stops[index + 1 :]))


def _moved(routes: Iterable[DrawnRoute], moves: Mapping[Spot, Spot]) -> tuple[DrawnRoute, ...]:
    return tuple(
        route._replace(stops=tuple(s._replace(at=moves.get(s.at, s.at)) for s in route.stops))
        for route in routes
    )


def _likely_way(atlas: Atlas, to: Spot) -> str:
    sheet = atlas.sheet
    if not sheet.route.stops:
        return USUAL_WAYS[atlas.going]
    *earlier, last = sheet.route.stops
    # On another world, a route that is being drawn by hand may be adding a way between two places.
    may_follow = sheet.is_of_creation or not earlier or last.way == FOUND
    is_between_places = last.at in sheet.names and to in sheet.names
    if may_follow and is_between_places and found_way(sheet, last.at, to, atlas.going):
        return FOUND
    if not earlier:
        return USUAL_WAYS[atlas.going]
    return _straight_way(atlas, last)


def _straight_way(atlas: Atlas, stop: Stop) -> str:
    """How she comes to it, as a way that can be drawn."""
    stretch = next(each for each in atlas.stretches(atlas.sheet.route) if each.end == stop)
    way = way_of(stretch.route.sections[-1])
    return {"trail": "road", "air": "sea"}.get(way, way)


def _put_the_place(atlas: Atlas, at: str) -> None:
    name = atlas.editor.pop("placing")
    new_route(atlas)
    add(atlas, at)
    name_place(atlas, at, name)
    atlas.said = f"{quote(atlas.sheet.names[_spot(at)])} is on the chart. Drag it to move it."


def add(atlas: Atlas, at: str) -> None:
    sheet, spot = atlas.sheet, _spot(at)
    stops, ends = sheet.route.stops, sheet.new_ends
    if atlas.placing:
        _put_the_place(atlas, at)
    elif ends is None:
        if not stops or stops[-1].at != spot:
            _insert(atlas, len(stops), spot, _likely_way(atlas, spot))
    elif len(ends) == 2:
        move(atlas, str(int(dist(ends[1], spot) < dist(ends[0], spot))), at)
    elif spot not in ends:
        atlas.change(new_ends=(*ends, spot))


def move(atlas: Atlas, stop: str, at: str) -> None:
    """While the scale is being set, its ends are stops 0 and 1."""
    sheet, spot = atlas.sheet, _spot(at)
    if (ends := sheet.new_ends) is not None:
        atlas.change(new_ends=tuple(spot if str(n) == stop else end for n, end in enumerate(ends)))
    elif found := sheet.find_stop(stop):
        atlas.selected_id = stop
        routes, places = sheet.record.routes, sheet.record.places
        if spot not in sheet.names and any(place.at == found.at for place in places):
            places = tuple(p._replace(at=spot) if p.at == found.at else p for p in places)
            atlas.change(places=places, routes=_moved(routes, {found.at: spot}))
        else:
            _replace(atlas, found, found._replace(at=spot))


def select(atlas: Atlas, stop: str) -> None:
    atlas.selected_id = stop


def remove(atlas: Atlas, stop: str) -> None:
    if atlas.sheet.new_ends is None and (found := atlas.sheet.find_stop(stop)):
        _replace(atlas, found)


def split(atlas: Atlas, stop: str) -> None:
    stops = atlas.sheet.route.stops
    if (end := atlas.sheet.find_stop(stop)) and (index := stops.index(end)):
        middle = ((a + b) / 2 for a, b in zip(stops[index - 1].at, end.at, strict=True))
        _insert(atlas, index, read_spot(middle), end.way)


def mark_way(atlas: Atlas, stop: str, way: str) -> None:
    if found := atlas.sheet.find_stop(stop):
        _replace(atlas, found, found._replace(way=way))


def straighten(atlas: Atlas, stop: str) -> None:
    if (found := atlas.sheet.find_stop(stop)) and found != atlas.sheet.route.stops[0]:
        mark_way(atlas, stop, _straight_way(atlas, found))


def stop_placing(atlas: Atlas) -> None:
    atlas.editor.pop("placing", None)


def name_place(atlas: Atlas, at: str, text: str) -> None:
    spot = _spot(at)
    others = tuple(place for place in atlas.sheet.record.places if place.at != spot)
    if text.strip() and len(others) >= MOST_PLACES:
        raise InputError(f"A map has at most {MOST_PLACES} places.")
    atlas.change(places=(*others, NamedSpot(text[:LONGEST_NAME], spot)) if text.strip() else others)


def delete_place(atlas: Atlas, at: str) -> None:
    if name := atlas.sheet.names.get(_spot(at)):
        name_place(atlas, at, "")
        atlas.said = f"Deleted {quote(name)}."


def name_route(atlas: Atlas, text: str) -> None:
    atlas.change_route(name=text[:LONGEST_NAME])


def _show_route(atlas: Atlas, route: DrawnRoute) -> None:
    """The route that it replaces is kept, unless that has no length or is kept already."""
    shown, *others = atlas.sheet.record.routes
    others = [each for each in others if each != route]
    if len(shown.stops) > 1 and all(each._replace(id=shown.id) != shown for each in others):
        others.insert(0, shown)
    if len(others) >= MOST_ROUTES:
        raise InputError(f"A map keeps at most {MOST_ROUTES} routes. Delete one first.")
    atlas.change(routes=(route, *others))
    atlas.selected_id = ""


def new_route(atlas: Atlas) -> None:
    _show_route(atlas, DrawnRoute(_next_id(atlas.sheet.record.routes)))


def open_route(atlas: Atlas, route: str) -> None:
    for each in atlas.sheet.record.routes[1:]:
        if str(each.id) == route:
            _show_route(atlas, each)


def delete_route(atlas: Atlas, route: str) -> None:
    shown, *others = atlas.sheet.record.routes
    atlas.change(routes=(shown, *(each for each in others if str(each.id) != route)))
    atlas.said = "Deleted the route."


def start_scale(atlas: Atlas) -> None:
    scale = atlas.sheet.record.scale or Scale()
    atlas.change(new_ends=scale.ends)
    ports = dict(zip(("first", "second"), scale.ports, strict=False))
    atlas.editor["scale"] = {"length": scale.length, **ports}


def keep_scale(atlas: Atlas) -> None:
    atlas.change(new_ends=None)


def set_scale(atlas: Atlas, by: str) -> None:
    before, typed = atlas.sheet, atlas.editor.get("scale", {})
    if len(ends := tuple(before.new_ends or ())) != 2:
        return
    if by == "ports":
        scale = Scale(ends, ports=(typed.get("first", ""), typed.get("second", "")))
    else:
        scale = Scale(ends, typed.get("length", ""))
    fit, _, is_of_creation = measure_by(scale, atlas.book)
    # A route that calls at a charted place still does when that has moved.
    moves = {spot: fit.spot(place.at) for spot, place in before.charted.items() if is_of_creation}
    routes = _moved(before.record.routes, moves)
    atlas.change(scale=scale, new_ends=None, routes=routes, unit=None)
    if abs(degrees(phase(fit.east))) > MOST_DEGREES_TURNED:
        atlas.said = "By these places, north is not at the top. Are A and B the right way round?"


def show_in(atlas: Atlas, unit: str) -> None:
    atlas.change(unit=unit)


def new_map(atlas: Atlas, map: str, name: str, size: str) -> None:
    name = (name.rpartition(".")[0] or name)[:LONGEST_NAME]
    new = StoredItem(f"map/{map}", map_tree(MapRecord(name, _spot(size))), name)
    atlas.keep(atlas.store.told_apart(new))
    open_map(atlas, map)


def open_map(atlas: Atlas, map: str) -> None:
    atlas.open(map)
    atlas.editor["scale"] = {}


def name_map(atlas: Atlas, text: str) -> None:
    atlas.change(name=text[:LONGEST_NAME])


VERBS: dict[str, tuple[Callable[..., None], str]] = {
    "add": (add, "the point"),
    "move": (move, "the move"),
    "select": (select, ""),
    "remove": (remove, "the removal"),
    "split": (split, "the split"),
    "mark-way": (mark_way, "the way"),
    "straighten": (straighten, "the way"),
    "stop-placing": (stop_placing, ""),
    "name-place": (name_place, "the name"),
    "delete-place": (delete_place, "the deletion"),
    "name-route": (name_route, "the name"),
    "new-route": (new_route, "the new route"),
    "open-route": (open_route, "the change of route"),
    "delete-route": (delete_route, "the deletion"),
    "start-scale": (start_scale, "the change of scale"),
    "keep-scale": (keep_scale, "keeping the scale"),
    "set-scale": (set_scale, "the scale"),
    "show-in": (show_in, "the unit"),
    "new-map": (new_map, ""),
    "open-map": (open_map, ""),
    "name-map": (name_map, "the name"),
}
"""Each with what Undo calls it."""
