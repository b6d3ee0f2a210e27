"""One map with its scale worked out: how far apart its spots are, and what each is called."""

from cmath import phase
from collections.abc import Sequence
from math import degrees, dist
from typing import NamedTuple

from travelrules.formats.maps import DrawnRoute, MapRecord, Scale, Spot, Stop, read_spot
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Distance
from travelrules.inputs.places import PortField
from travelrules.journeys.chart import Point, Port, chart
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, Ruler
from travelrules.text.names import all_told_apart

CHART = "chart"
"""The identity of our own chart among the maps."""
FEWEST_PIXELS_APART = 5


class ScaleInputs(Inputs):
    length = Distance("Distance from A to B", hint="Like 500 miles or 200 yards").optional()
    first = PortField("Port at A").optional()
    second = PortField("Port at B").optional()


class Fit(NamedTuple):
    """Lays the chart over a map. As complex numbers, one product both turns and scales a point."""

    origin: complex = 0
    east: complex = 1
    """One mile east on the chart, as a step on the map."""

    def spot(self, point: Point) -> Spot:
        placed = self.origin + self.east * complex(*point)
        return read_spot((placed.real, placed.imag))

    @property
    def degrees_turned(self) -> float:
        return abs(degrees(phase(self.east)))


class Measure(NamedTuple):
    miles_per_step: float = 1
    ruler: Ruler = MILES
    fit: Fit | None = None
    """Only a map of Creation has one."""


def measure_of(scale: Scale, book: Rulebook) -> Measure:
    start, end = scale.ends
    if dist(start, end) < FEWEST_PIXELS_APART:
        raise InputError("A and B are too close together. Zoom in, and drag them apart.")
    ports = dict(zip(("first", "second"), scale.ports, strict=False))
    given = ScaleInputs.read(ports or {"length": scale.length}, book)
    if given.length:
        return Measure(float(given.length.miles) / dist(start, end), given.length.ruler)
    if not ports:
        raise InputError(Problem("Enter the distance that the bar stands for.", "length"))
    if not (given.first and given.second) or given.first.at == given.second.at:
        raise InputError(Problem("Name two different ports.", "second" if given.first else "first"))
    first, second = complex(*given.first.at), complex(*given.second.at)
    east = (complex(*end) - complex(*start)) / (second - first)
    return Measure(1 / abs(east), MILES, Fit(complex(*start) - east * first, east))


class Sheet:
    def __init__(self, identity: str, record: MapRecord, book: Rulebook) -> None:
        self.identity, self.record, self.book = identity, record, book
        self.measure = self._measure()
        fit = self.measure and self.measure.fit
        ports = chart(book).ports_by_fame
        self.ports: dict[Spot, Port] = {fit.spot(each.at): each for each in ports} if fit else {}
        names = {spot: port.name for spot, port in self.ports.items()}
        names |= {place.at: place.name.strip() for place in record.places}
        self.names = dict(zip(names, all_told_apart(names.values()), strict=True))
        own_ruler = self.measure.ruler if self.measure else MILES
        self.ruler = Ruler.of(record.unit, book) if record.unit else own_ruler

    def _measure(self) -> Measure | None:
        if self.is_chart:
            return Measure(fit=Fit())
        try:
            return self.record.scale and measure_of(self.record.scale, self.book)
        except InputError:
            # A fork's chart may lack the ports that it was scaled by.
            return None

    @property
    def is_chart(self) -> bool:
        return self.record.size is None

    @property
    def route(self) -> DrawnRoute:
        return self.record.routes[0]

    @property
    def new_ends(self) -> Sequence[Spot] | None:
        """None unless the scale is being set."""
        return self.record.new_ends if self.measure else self.record.new_ends or ()

    def find_stop(self, ident: str) -> Stop | None:
        return next((each for each in self.route.stops if str(each.id) == ident), None)

    def stop_name(self, stop: Stop) -> str:
        return self.names.get(stop.at) or f"Point {self.route.stops.index(stop) + 1}"

    def route_title(self, route: DrawnRoute) -> str:
        """Blank if neither it nor its ends have names."""
        if route.name.strip() or not route.stops:
            return route.name.strip()
        start, end = (self.names.get(stop.at) for stop in (route.stops[0], route.stops[-1]))
        if start and end:
            return f"{start} to {end}"
        return f"From {start}" if start else f"To {end}" if end else ""
