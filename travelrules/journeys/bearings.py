"""Where she is by the places around her, and which of them she passes (`voyage.whereabouts`)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist, sqrt, tau
from typing import NamedTuple

from travelrules.journeys.legs.leg import Leg, Track
from travelrules.journeys.voyage import Position, Voyage
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import Real
from travelrules.world.chart import chart
from travelrules.world.gazetteer import place_on, places_on
from travelrules.world.geography import LineKind, Map, Place
from travelrules.world.geometry import Point, length, nearest_point

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
IN_THE_OPEN: tuple[LineKind, ...] = ("sea", "air")
ON_THE_LINE_MILES = 2
"""A track is rounded, so a place on her river or road may be this far from it."""


class Fix(NamedTuple):
    """She is so many miles `north of`, `before` or `beyond` a place."""

    miles: float
    side: str
    place: Place


class Passing(NamedTuple):
    """A place is abreast between these shares of a track's length."""

    first: float
    last: float
    place: Place


def fix_of(voyage: Voyage, position: Position, on: Map | None, book: Rulebook) -> Fix | None:
    """None if her leg is not drawn, or its map has no places."""
    if not (on and (spot := voyage.ship_at(position))):
        return None
    if marks := _marks_around(voyage.legs, position.leg_index, on, book):
        place = min(marks, key=lambda each: abs(marks[each] - position.covered))
        beyond = float(position.covered - marks[place])
        return Fix(abs(beyond), "beyond" if beyond > 0 else "before", place)
    here = on.fit.point(spot)
    if not (nearest := _nearest(here, places_on(on, book))):
        return None
    bearing = atan2(here[0] - nearest.at[0], here[1] - nearest.at[1])
    point = COMPASS[round(bearing / tau * len(COMPASS)) % len(COMPASS)]
    return Fix(dist(here, nearest.at), f"{point} of", nearest)


def region_of(voyage: Voyage, position: Position, on: Map | None, book: Rulebook) -> str:
    """Blank unless she is somewhere in Creation. The table's own places have no region."""
    if not (on and on.is_of_creation and (spot := voyage.ship_at(position))):
        return ""
    nearest = _nearest(on.fit.point(spot), list(chart(book).places.values()))
    return nearest.region if nearest else ""


def end_of(leg: Leg, on: Map, book: Rulebook) -> Place:
    """Of a leg that is drawn."""
    return place_on(leg.track[-1], leg.destination or "", on, book)


def places_passed(
    legs: Sequence[Leg], index: int, miles: tuple[Real, Real], on: Map | None, book: Rulebook
) -> list[Place]:
    """Between these two points of a leg, in order. She does not pass what she leaves or reaches."""
    leg, (start, end) = legs[index], map(float, miles)
    if not (on and leg.track and start < end):
        return []
    whole = float(leg.length)
    passed = [
        each.place
        for each in _passings(leg.track, leg.line, on, book)
        if each.first * whole <= end and (start < each.last * whole or not start)
    ]
    if not passed:
        return []
    origin = next((each.origin for each in legs[index::-1] if each.origin), None)
    destination = next((each.destination for each in legs[index:] if each.destination), None)
    ends = {origin, destination, *(each.title for each in legs[:index][-1:] if not each.moves)}
    return [each for each in dict.fromkeys(passed) if ends.isdisjoint([each.name, *each.also])]


def _nearest(point: Point, places: Sequence[Place]) -> Place | None:
    return min(places, key=lambda each: dist(each.at, point), default=None)


def _marks_around(legs: Sequence[Leg], index: int, on: Map, book: Rulebook) -> dict[Place, float]:
    """By miles from the start of this leg. If it starts from no place, those behind it count."""
    marks, start = dict[Place, float](), 0.0
    if index >= len(legs) or not legs[index].moves:
        return marks
    for back, leg in enumerate(each for each in legs[index::-1] if each.moves):
        if leg.line in IN_THE_OPEN or not leg.track:
            break
        miles, ahead = float(leg.length), {each.name for each in marks}
        start -= miles if back else 0
        along = _marks_along(leg, on, book)
        marks |= {each: start + share * miles for share, each in along if each.name not in ahead}
        if leg.origin:
            break
    return marks


def _marks_along(leg: Leg, on: Map, book: Rulebook) -> list[tuple[float, Place]]:
    ends = [(0.0, leg.origin, leg.track[0]), (1.0, leg.destination, leg.track[-1])]
    return [
        *((share, Place(name, on.fit.point(spot))) for share, name, spot in ends if name),
        *((each.first, each.place) for each in _passings(leg.track, leg.line, on, book)),
    ]


@lru_cache(maxsize=128)
def _passings(track: Track, line: LineKind, on: Map, book: Rulebook) -> list[Passing]:
    points, places = list(map(on.fit.point, track)), places_on(on, book)
    offing = float(book.number("voyage.whereabouts.offing")) if line in IN_THE_OPEN else 0
    passings, whole, run = list[Passing](), length(points), 0.0
    for start, end in pairwise(points):
        passings += (
            Passing((run + first) / whole, (run + last) / whole, place)
            for first, last, place in _abreast(start, end, offing, places)
        )
        run += dist(start, end)
    return sorted(passings)


def _abreast(
    start: Point, end: Point, offing: float, places: Sequence[Place]
) -> Iterator[tuple[float, float, Place]]:
    """Each place within `offing` of a straight run, or on it, and between which of its miles."""
    miles, reach = dist(start, end), max(offing, ON_THE_LINE_MILES)
    for place in places if miles else ():
        away = dist(start, place.at)
        if away <= miles + reach and dist(place.at, nearest_point(place.at, start, end)) <= reach:
            # By the law of cosines, where the run's line comes closest to it.
            closest = (away**2 + miles**2 - dist(end, place.at) ** 2) / (2 * miles)
            half = sqrt(max(0, offing**2 - away**2 + closest**2)) if offing else 0
            yield min(max(closest - half, 0), miles), max(min(closest + half, miles), 0), place
