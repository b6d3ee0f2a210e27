"""The commands that change a map.

As with a voyage's, a command is a value that carries only what the user changed and names its
target by identity. A command whose target has gone changes nothing.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from travelrules.formats.maps import (
    MOST_PLACES,
    DrawnRoute,
    MapRecord,
    NamedSpot,
    Scale,
    Spot,
    Stop,
    next_id,
)
from travelrules.problems import InputError
from travelrules.rules.units import Unit
from travelrules.text.names import LONGEST_NAME

MOST_STOPS = 200
MOST_ROUTES = 100


class MapCommand(Protocol):
    def run(self, record: MapRecord) -> MapRecord:
        """Returns the changed map, or raises `InputError` if a limit refuses the change."""


def _with_stops(record: MapRecord, stops: Iterable[Stop]) -> MapRecord:
    shown, *others = record.routes
    return record._replace(routes=(shown._replace(stops=tuple(stops)), *others))


def _with_stops_moved(record: MapRecord, moves: Mapping[Spot, Spot]) -> MapRecord:
    routes = (
        route._replace(stops=tuple(s._replace(at=moves.get(s.at, s.at)) for s in route.stops))
        for route in record.routes
    )
    return record._replace(routes=tuple(routes))


class AddStop(NamedTuple):
    """Adds a stop to the route on show, before another stop or else at the end."""

    at: Spot
    way: str
    before: int | None = None

    def run(self, record: MapRecord) -> MapRecord:
        stops = list(record.routes[0].stops)
        if len(stops) >= MOST_STOPS:
            raise InputError(f"A route has at most {MOST_STOPS} points.")
        index = next((n for n, each in enumerate(stops) if each.id == self.before), len(stops))
        stops.insert(index, Stop(next_id(stops), self.at, self.way))
        return _with_stops(record, stops)


class ChangeStop(NamedTuple):
    """Moves a stop, or changes the way of the stretch that ends at it."""

    stop: int
    at: Spot | None = None
    way: str = ""

    def run(self, record: MapRecord) -> MapRecord:
        stops = (
            Stop(each.id, self.at or each.at, self.way or each.way)
            if each.id == self.stop
            else each
            for each in record.routes[0].stops
        )
        return _with_stops(record, stops)


class RemoveStop(NamedTuple):
    stop: int

    def run(self, record: MapRecord) -> MapRecord:
        return _with_stops(
            record, (each for each in record.routes[0].stops if each.id != self.stop)
        )


class NamePlace(NamedTuple):
    """Names the place at a spot. A blank name deletes it."""

    at: Spot
    name: str

    def run(self, record: MapRecord) -> MapRecord:
        others = tuple(place for place in record.places if place.at != self.at)
        if not self.name.strip():
            return record._replace(places=others)
        if len(others) >= MOST_PLACES:
            raise InputError(f"A map has at most {MOST_PLACES} places.")
        return record._replace(places=(*others, NamedSpot(self.name[:LONGEST_NAME], self.at)))


class MovePlace(NamedTuple):
    """Moves one of the user's places, and with it every route's stops there."""

    at: Spot
    to: Spot

    def run(self, record: MapRecord) -> MapRecord:
        places = tuple(p._replace(at=self.to) if p.at == self.at else p for p in record.places)
        return _with_stops_moved(record._replace(places=places), {self.at: self.to})


class PutPlace(NamedTuple):
    """Names a new place, and starts a new route there so that it can be dragged."""

    at: Spot
    name: str
    way: str

    def run(self, record: MapRecord) -> MapRecord:
        started = AddStop(self.at, self.way).run(ShowRoute().run(record))
        return NamePlace(self.at, self.name).run(started)


class ShowRoute(NamedTuple):
    """Shows an earlier route, or else a new one.

    The route that it replaces is kept, unless that has no length or is kept already.
    """

    route: int | None = None

    def run(self, record: MapRecord) -> MapRecord:
        shown, *others = record.routes
        wanted = next((each for each in others if each.id == self.route), None)
        if self.route is not None and not wanted:
            return record
        others = [each for each in others if each != wanted]
        if len(shown.stops) > 1 and all(each._replace(id=shown.id) != shown for each in others):
            others.insert(0, shown)
        if len(others) >= MOST_ROUTES:
            raise InputError(f"A map keeps at most {MOST_ROUTES} routes. Delete one first.")
        return record._replace(routes=(wanted or DrawnRoute(next_id(record.routes)), *others))


class NameRoute(NamedTuple):
    name: str

    def run(self, record: MapRecord) -> MapRecord:
        shown, *others = record.routes
        return record._replace(routes=(shown._replace(name=self.name[:LONGEST_NAME]), *others))


class DeleteRoute(NamedTuple):
    route: int

    def run(self, record: MapRecord) -> MapRecord:
        shown, *others = record.routes
        return record._replace(routes=(shown, *(each for each in others if each.id != self.route)))


class SetScaleEnds(NamedTuple):
    """Sets the ends of a scale that is being drawn. With None, the old scale is kept."""

    ends: tuple[Spot, ...] | None

    def run(self, record: MapRecord) -> MapRecord:
        return record._replace(new_ends=self.ends)


class SetScale(NamedTuple):
    """Sets the scale. `moves` says where each charted place goes, so that stops there follow."""

    scale: Scale
    moves: Mapping[Spot, Spot]

    def run(self, record: MapRecord) -> MapRecord:
        scaled = record._replace(scale=self.scale, new_ends=None, unit=None)
        return _with_stops_moved(scaled, self.moves)


class SetUnit(NamedTuple):
    unit: Unit | None

    def run(self, record: MapRecord) -> MapRecord:
        return record._replace(unit=self.unit)


class NameMap(NamedTuple):
    name: str

    def run(self, record: MapRecord) -> MapRecord:
        return record._replace(name=self.name[:LONGEST_NAME])
