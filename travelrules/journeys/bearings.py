"""A ship's position by nearby places, and the places that it passes (`voyage.whereabouts`)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist, sqrt, tau
from typing import NamedTuple

from travelrules.journeys.legs.leg import Leg, Track
from travelrules.journeys.voyage import Position, Voyage
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import Ruler
from travelrules.text.phrases import Real
from travelrules.world.chart import chart
from travelrules.world.gazetteer import place_on, places_on
from travelrules.world.geography import LineKind, Map, Place, mid_sentence
from travelrules.world.geometry import Point, length, nearest_point

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
IN_THE_OPEN: tuple[LineKind, ...] = ("sea", "air")
ALONGSIDE_MILES = 2
ON_THE_LINE_MILES = 2
"""A track is rounded, so a place on her river or road may be this far from it."""


class Fix(NamedTuple):
    """A position, as so many miles `north of`, `before` or `beyond` a place."""

    miles: float
    side: str
    place: Place

    def words(self, leg: Leg, ruler: Ruler) -> str:
        """Returns words like `6 miles north of Yane` or `40 miles before Nexus on the Yanaze`."""
        if self.miles < ALONGSIDE_MILES:
            return f"at {self.place.mid_sentence}"
        river = f" on {mid_sentence(leg.rivers[0])}" if len(leg.rivers) == 1 else ""
        return f"{ruler.show(round(self.miles))} {self.side} {self.place.mid_sentence}{river}"


class Passing(NamedTuple):
    """Where a place is first abreast, last abreast and closest, in shares of a track's length."""

    first: float
    last: float
    place: Place
    closest: float
    miles_off: float


def fix_of(
    voyage: Voyage, position: Position, on: Map | None, book: Rulebook, for_players: bool = False
) -> Fix | None:
    """Places a ship by the nearest place. None if its leg is not drawn, or its map has no places.

    For the players, a place of the table's own counts only if it is an end of the leg.
    """
    if not (on and (spot := voyage.ship_at(position))):
        return None
    if marks := _marks_around(voyage.legs, position.leg_index, on, book, for_players):
        place = min(marks, key=lambda each: abs(marks[each] - position.covered))
        beyond = float(position.covered - marks[place])
        return Fix(abs(beyond), "beyond" if beyond > 0 else "before", place)
    here, places = on.fit.point(spot), places_on(on, book)
    if for_players:
        ends = _ends(voyage.legs[: position.leg_index + 1][-1], on)
        places = [*(each for each in places if each.is_charted), *(each for _, each in ends)]
    if not (nearest := _nearest(here, places)):
        return None
    bearing = atan2(here[0] - nearest.at[0], here[1] - nearest.at[1])
    point = COMPASS[round(bearing / tau * len(COMPASS)) % len(COMPASS)]
    return Fix(dist(here, nearest.at), f"{point} of", nearest)


def region_of(voyage: Voyage, position: Position, on: Map | None, book: Rulebook) -> str:
    """Returns the region of the chart's nearest place, or a blank outside Creation."""
    if not (on and on.is_of_creation and (spot := voyage.ship_at(position))):
        return ""
    nearest = _nearest(on.fit.point(spot), list(chart(book).places.values()))
    return nearest.region if nearest else ""


def end_of(leg: Leg, on: Map, book: Rulebook) -> Place:
    """Returns the place at the end of a leg that is drawn."""
    return place_on(leg.track[-1], leg.destination or "", on, book)


def places_passed(
    legs: Sequence[Leg], index: int, miles: tuple[Real, Real], on: Map | None, book: Rulebook
) -> list[Place]:
    """Returns the places passed between two points of a leg, in order."""
    leg, (start, end) = legs[index], map(float, miles)
    if not (on and leg.track and start < end):
        return []
    whole = float(leg.length)
    passed = (
        each.place
        for each in passings_of(legs, index, on, book)
        if each.first * whole <= end and (start < each.last * whole or not start)
    )
    return list(dict.fromkeys(passed))


def passings_of(
    legs: Sequence[Leg], index: int, on: Map, book: Rulebook, as_at_sea: bool = False
) -> list[Passing]:
    """Returns where a leg passes each place, in order, but for those that it leaves or reaches."""
    is_open = as_at_sea or legs[index].line in IN_THE_OPEN
    if not (passings := _passings(legs[index].track, is_open, on, book)):
        return []
    origin = next((each.origin for each in legs[index::-1] if each.origin), None)
    destination = next((each.destination for each in legs[index:] if each.destination), None)
    ends = {origin, destination, *(each.title for each in legs[:index][-1:] if not each.moves)}
    return [each for each in passings if ends.isdisjoint([each.place.name, *each.place.also])]


def _nearest(point: Point, places: Sequence[Place]) -> Place | None:
    return min(places, key=lambda each: dist(each.at, point), default=None)


def _marks_around(
    legs: Sequence[Leg], index: int, on: Map, book: Rulebook, for_players: bool
) -> dict[Place, float]:
    """Returns each place's miles along a leg. If that starts from no place, earlier legs count."""
    marks, start = dict[Place, float](), 0.0
    if index >= len(legs) or not legs[index].moves:
        return marks
    for back, leg in enumerate(each for each in legs[index::-1] if each.moves):
        if leg.line in IN_THE_OPEN or leg.terrain or not leg.track:
            break
        miles, ahead = float(leg.length), {each.name for each in marks}
        start -= miles if back else 0
        along = _ends(leg, on) + [
            (each.first, each.place)
            for each in _passings(leg.track, False, on, book)
            if each.place.is_charted or not for_players
        ]
        marks |= {each: start + share * miles for share, each in along if each.name not in ahead}
        if leg.origin:
            break
    return marks


def _ends(leg: Leg, on: Map) -> list[tuple[float, Place]]:
    """Returns each named end of a leg that is drawn, after its share of the leg's length."""
    ends = [(0, leg.origin), (1, leg.destination)] if leg.track else []
    return [(at, Place(name, on.fit.point(leg.track[-at]))) for at, name in ends if name]


@lru_cache(maxsize=128)
def _passings(track: Track, is_open: bool, on: Map, book: Rulebook) -> list[Passing]:
    """Returns where a track passes each place: for a while in the open, and else at its closest."""
    rule = "voyage.whereabouts.offing" if is_open else "ports.anywhere.near"
    reach = max(float(book.number(rule)) * (is_open or on.is_of_creation), ON_THE_LINE_MILES)
    abreast = _abreast(list(map(on.fit.point, track)), reach, places_on(on, book))
    if is_open:
        return sorted(abreast)
    farthest_first = sorted(abreast, key=lambda at: (at.miles_off, at.first), reverse=True)
    # Only the chart's own places are so roughly drawn, and one beyond a leg's end is the next's.
    return sorted(
        at._replace(first=at.closest, last=at.closest)
        for at in {at.place: at for at in farthest_first}.values()
        if at.miles_off <= ON_THE_LINE_MILES or (at.place.key and 0 < round(at.closest, 6) < 1)
    )


def _abreast(points: Sequence[Point], reach: float, places: Sequence[Place]) -> Iterator[Passing]:
    """Yields each place that is within `reach` of each straight run of a line."""
    run, whole = 0.0, length(points)
    for start, end in pairwise(points):
        miles = dist(start, end)
        for place in places if miles else ():
            away = dist(start, place.at)
            if away > miles + reach:
                continue
            if (miles_off := dist(place.at, nearest_point(place.at, start, end))) <= reach:
                # By the law of cosines, where the run's line comes closest to it.
                closest = (away**2 + miles**2 - dist(end, place.at) ** 2) / (2 * miles)
                half = sqrt(max(0, reach**2 - away**2 + closest**2))
                first, at, last = (
                    (run + min(max(closest + by, 0), miles)) / whole for by in (-half, 0, half)
                )
                yield Passing(first, last, place, at, miles_off)
        run += miles
