"""Ports, the routes between them, and lines drawn on a chart."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import isfinite

from travelrules.forms.fields import Field
from travelrules.inputs.distances import Distance, Length
from travelrules.journeys.chart import Point, Port, chart, find_port
from travelrules.journeys.legs.leg import Track
from travelrules.journeys.routes import Route, route
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES

MOST_TRACK_POINTS = 500
PORT_TO_PORT = re.compile(r"(?i)(?:from )?([^\W\d].{0,60}?) ?(?: to |→|->) ?(\D{1,60})")
NO_BOATS_AT_SEA = "The way crosses the sea, and a river boat does not go to sea."


def _ports(book: Rulebook) -> dict[str, str]:
    names = sorted((port.name for port in chart(book).ports.values()), key=_without_article)
    return dict(zip(names, names, strict=True))


def _without_article(name: str) -> str:
    return name.removeprefix("The ")


class PortField(Field[Port]):
    def __init__(self, label: str) -> None:
        super().__init__(label, presets=_ports)

    def accepts(self, book: Rulebook) -> str:
        return "a port on the chart"

    def parse(self, text: str, book: Rulebook) -> Port:
        return find_port(text, book)


def route_title(found: Route) -> str:
    return f"{found.start.name} to {found.end.mid_sentence}"


def waters_of(found: Route) -> str:
    return " and ".join(sorted({each.waters for each in found.stretches}, reverse=True))


def no_water_between(start: Port, end: Port) -> str:
    here, there = (f"{port.mid_sentence} ({port.region})" for port in (start, end))
    return f"No water joins {here} to {there}."


class Passage(Distance):
    """A distance, or two ports that have one between them."""

    def accepts(self, book: Rulebook) -> str:
        return f"{super().accepts(book)}; or two ports, like Chiaroscuro to Thorns"

    def parse(self, text: str, book: Rulebook) -> Length:
        if not (ports := PORT_TO_PORT.fullmatch(" ".join(text.split()))):
            return super().parse(text, book)
        start, end = (find_port(name, book) for name in ports.groups())
        if start == end:
            raise InputError("Name two different ports.")
        if (found := route(start, end, book)) is None:
            raise InputError(no_water_between(start, end))
        return Length(Fraction(found.miles), MILES, found)

    def understood(self, value: Length, book: Rulebook) -> str:
        said = super().understood(value, book)
        return f"{said} by {waters_of(value.route)}" if value.route else said


class TrackField(Field[Track]):
    """Points as `east north, east north`."""

    offered = False

    def parse(self, text: str, book: Rulebook) -> Track:
        pairs = text.split(",", MOST_TRACK_POINTS)
        try:
            points = tuple((float(east), float(north)) for east, north in map(str.split, pairs))
        except ValueError:
            points = ()
        if not 2 <= len(points) <= MOST_TRACK_POINTS or not isfinite(sum(map(sum, points))):
            raise InputError(f"Write 2 to {MOST_TRACK_POINTS} points, like 900 -2255, 580 -2350.")
        return points


def write_track(points: Iterable[Point]) -> str:
    return ", ".join(f"{round(east)} {round(north)}" for east, north in points)


def route_legs(found: Route, kind: str, book: Rulebook) -> list[dict[str, object]]:
    """A route as ordinary legs of this kind."""
    legs = []
    for stretch in found.stretches:
        leg: dict[str, object] = {"kind": kind, "name": stretch.name}
        leg["distance"] = MILES.show(stretch.miles)
        if stretch.direction and kind != "pace":
            leg |= {"waters": "river"} if kind != "river" else {}
            leg |= {"current": book.text("ports.routes.current"), "direction": stretch.direction}
        legs.append(leg | {"track": write_track(stretch.points)})
    return legs
