"""A map with its scale worked out: which place is at each spot, and how the router sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import dist

from travelrules.formats.maps import CHARTED, FOUND, DrawnRoute, MapRecord, Spot, Stop
from travelrules.formats.scales import measure_of
from travelrules.inputs.places import write_track
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import Ruler
from travelrules.text.names import all_told_apart, bare_name
from travelrules.world.chart import chart
from travelrules.world.geography import THE_CHART, Line, Map, Place
from travelrules.world.sections import Section

SAME_PLACE_MILES = 10
DRAWN = {
    "sea": Section("sea"),
    "upstream": Section("river", "upstream"),
    "downstream": Section("river", "downstream"),
    "road": Section("road"),
    CHARTED: Section("sea"),
}
"""The router's section for a straight stretch, by its way, where no ground decides it."""


def is_among(place: Place, others: Sequence[Place]) -> bool:
    """Whether a place has a namesake close by, as when it was named on two maps."""
    near = (each for each in others if dist(each.at, place.at) < SAME_PLACE_MILES)
    return any(bare_name(each.name) == bare_name(place.name) for each in near)


class MapLayout:
    """A stored map's places and routes, with the scale that converts its spots to miles."""

    def __init__(
        self, identity: str, record: MapRecord, book: Rulebook, elsewhere: Sequence[Place] = ()
    ) -> None:
        """Lays out a map. `elsewhere` has the user's places on other maps of Creation."""
        self.identity, self.record, self.book = identity, record, book
        self.measure = measure_of(record, book)
        scaled = self.measure or THE_CHART
        self.fit = scaled.fit
        self.ruler = Ruler.of(record.unit, book) if record.unit else scaled.ruler
        self.route, self.is_chart = record.routes[0], record.size is None
        self.is_of_creation = bool(self.measure) and scaled.is_of_creation
        self.has_ground = self.is_of_creation and bool(chart(book).land)
        """Whether it is known where the land is. A fork's chart may have only lines."""
        self.new_ends = record.new_ends if self.measure else record.new_ends or ()
        """The ends tapped so far for a new scale, or None if no scale is being set."""
        self.own = {at: self._place(name.strip(), at) for name, at in record.places}
        others = [each for each in elsewhere if not is_among(each, list(self.own.values()))]
        charted = [*chart(book).places_by_fame, *others] if self.is_of_creation else []
        self.charted = {self.fit.spot(each.at): each for each in charted}
        """The places that cannot be moved or renamed here."""
        names = {at: place.name for at, place in (self.charted | self.own).items()}
        self.names = dict(zip(names, all_told_apart(names.values(), bare_name), strict=True))

    @cached_property
    def map(self) -> Map:
        identity = "" if self.is_chart else self.identity
        lines = None if self.is_of_creation else tuple(dict.fromkeys(self._lines()))
        return Map(identity, self.fit, self.ruler, tuple(self.own.values()), lines)

    def _lines(self) -> Iterator[Line]:
        for route in self.record.routes:
            for start, end in pairwise(route.stops):
                ends = (end.at, start.at) if end.way == "upstream" else (start.at, end.at)
                if end.way != FOUND and start.at != end.at:
                    yield Line(DRAWN[end.way].kind, tuple(map(self.fit.point, ends)))

    def _place(self, name: str, spot: Spot) -> Place:
        east, north = self.fit.point(spot)
        if self.is_of_creation:
            return Place(name, (round(east), round(north)))
        return Place(name, (east, north), write_track([spot]), map=self.identity)

    def place_at(self, spot: Spot) -> Place:
        """Returns the place at a spot, with a blank name if the spot has not been named."""
        place = self.charted.get(spot) or self._place("", spot)
        return place._replace(name=self.names.get(spot, ""))

    def find_stop(self, ident: str) -> Stop | None:
        return next((each for each in self.route.stops if str(each.id) == ident), None)

    def find_route(self, ident: str) -> DrawnRoute | None:
        """Finds an earlier route, which is any but the one on show."""
        return next((each for each in self.record.routes[1:] if str(each.id) == ident), None)

    def stop_name(self, stop: Stop) -> str:
        return self.names.get(stop.at) or f"Point {self.route.stops.index(stop) + 1}"

    def route_title(self, route: DrawnRoute) -> str:
        """Returns a route's name, or else one made from its ends, or else a blank."""
        if route.name.strip() or not route.stops:
            return route.name.strip()
        start, end = (self.names.get(stop.at) for stop in (route.stops[0], route.stops[-1]))
        if start and end:
            return f"{start} to {end}"
        return f"From {start}" if start else f"To {end}" if end else ""
