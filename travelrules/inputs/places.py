"""Places as people type them: by any name, or as a point."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import dist, isfinite

from travelrules.forms.fields import Field
from travelrules.inputs.distances import Distance
from travelrules.journeys.legs.leg import Track
from travelrules.journeys.lengths import Length
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME
from travelrules.text.numerals import normal_words, read_quantity
from travelrules.text.phrases import show
from travelrules.text.tidying import one_line
from travelrules.world.chart import chart
from travelrules.world.gazetteer import elsewhere_named, own_places, place_meant, place_named
from travelrules.world.geography import Place
from travelrules.world.geometry import Point

ELSEWHERE = "elsewhere"
"""The `map` of a place that no chart holds."""
MOST_STOPS = 10
MOST_TRACK_POINTS = 500
FARTHEST_MILES = 15_000
LONGEST_PLACE = LONGEST_NAME + 40
"""The limit on a place's text, which has room for a name and its point."""

MILES_OUT = r"[-+]? ?\d+(?:\.\d+)?"
POINTS = [
    rf"({MILES_OUT})(?: ?[,;/] ?| )({MILES_OUT})",
    r"([-+]?[\d,.]*\d)(?:[,;] | )([-+]?[\d,.]+)",
]
"""The patterns for a typed point. The second allows commas for thousands."""


def read_place(text: str, book: Rulebook) -> Place:
    if len(text) > LONGEST_PLACE:
        raise InputError(f"This is too long: the limit for a name is {LONGEST_NAME} characters.")
    name, sign, point = (one_line(each) for each in text.rpartition("@"))
    if place := place_named(text, book):
        return place
    if sign or not re.search(r"[^\W\d]", text):
        at, known = _read_point(point), place_named(name, book)
        is_known = known and not known.map and known.at == at
        return known if known and is_known else Place(name[:LONGEST_NAME] or _point_text(at), at)
    if beyond := elsewhere_named(text, book):
        raise InputError(beyond.known_for)
    unknown = f"{quote(text)} is not on the chart."
    if meant := place_meant(text, book):
        offer = meant.called or meant.name
        raise InputError(Problem(f"{unknown} Did you mean {offer}?", offers=(offer,)))
    raise InputError(f"{unknown} Add it on the map, or give a distance.")


def is_unknown(text: str, book: Rulebook) -> bool:
    """Says whether text is a name that matches no place, even as a typo."""
    is_a_name = re.search(r"[^\W\d]", text) and "@" not in text and len(text) <= LONGEST_NAME
    finders = place_named, elsewhere_named, place_meant
    return bool(is_a_name) and not any(find(text, book) for find in finders)


def _read_point(text: str) -> Point:
    words = normal_words(text).strip("()[] ")
    if not (match := next(filter(None, (re.fullmatch(each, words) for each in POINTS)), None)):
        raise InputError("Write a point in miles east and north, like Earlsport @ -5100, 900.")
    east, north = (round(read_quantity(each, thousands=True)[0]) for each in match.groups())
    if max(abs(east), abs(north)) > FARTHEST_MILES:
        limit = show(FARTHEST_MILES)
        raise InputError(f"This is far off the chart: the limit is {limit} miles each way.")
    return east, north


def _point_text(at: Point) -> str:
    return f"{round(at[0])}, {round(at[1])}"


def write_place(place: Place) -> str:
    """Writes a place's name, with its point unless it has a key or is named by its point.

    A keyed place is either on every user's chart, or can be on nobody else's.
    """
    if place.key or place.name == _point_text(place.at):
        return place.name
    return f"{place.name} @ {_point_text(place.at)}"


def place_names(book: Rulebook) -> dict[str, str]:
    """Returns the names to offer for a place, with the table's own first."""
    groups = own_places(book), chart(book).places.values()
    return {each.name: each.name for group in groups for each in sorted(group, key=alphabetical)}


def alphabetical(place: Place) -> str:
    return place.name.casefold().removeprefix("the ")


def as_understood(place: Place) -> str:
    return f"{place.mid_sentence} ({place.called})" if place.called else place.mid_sentence


class PlaceField(Field[Place]):
    takes = "a place's name, or a point like Earlsport @ -5100, 900"

    def __init__(self, label: str) -> None:
        super().__init__(label, presets=place_names)

    def parse(self, text: str, book: Rulebook) -> Place:
        return read_place(text, book)

    def spelling(self, text: str, book: Rulebook) -> str:
        return _with_its_point(text, book)

    def understood(self, value: Place, book: Rulebook) -> str:
        return value.name if value.called else ""


class TripEndField(PlaceField):
    """A field for an end of a trip. It also takes a place that no chart holds, to answer for it."""

    def parse(self, text: str, book: Rulebook) -> Place:
        if not place_named(text, book) and (beyond := elsewhere_named(text, book)):
            return beyond._replace(map=ELSEWHERE)
        return read_place(text, book)


class StopsField(Field[tuple[Place, ...]]):
    """A field for places in order, parted by semicolons."""

    wide = True
    separator = "; "
    takes = f"up to {MOST_STOPS} places, parted by ;"

    def __init__(self, label: str) -> None:
        super().__init__(label, hint="Pick one or more, in order", presets=place_names)

    def parse(self, text: str, book: Rulebook) -> tuple[Place, ...]:
        names, stops = names_in(text, book), []
        if len(names) > MOST_STOPS:
            raise InputError(f"This is too many: the limit is {MOST_STOPS} stops.")
        for name in names:
            try:
                stops.append(read_place(name, book))
            except InputError as error:
                raise InputError(_within(text, name, error)) from None
        return tuple(stops)

    def spelling(self, text: str, book: Rulebook) -> str:
        names = names_in(text, book)
        spelled = [_with_its_point(name, book) for name in names]
        return text if spelled == names else "; ".join(spelled)

    def understood(self, value: tuple[Place, ...], book: Rulebook) -> str:
        return ", then ".join(each.name for each in value) if len(value) > 1 else ""


def names_in(text: str, book: Rulebook) -> list[str]:
    """Splits a list of places. A comma, "and" or "then" also parts those that have no point."""
    names: list[str] = []
    for part in text.split(";", MOST_STOPS):
        is_one = re.search(r"\d", part) or place_named(part, book)
        names += (
            [part] if is_one else re.split(r"(?i),|\b(?:and|then)\b", part, maxsplit=MOST_STOPS)
        )
    return [name.strip() for name in names if name.strip()]


def _within(text: str, name: str, error: InputError) -> Problem:
    """Returns the problem with one name in a longer text, with offers that mend the whole."""
    problem = error.problems[0]
    return problem._replace(offers=tuple(text.replace(name, each, 1) for each in problem.offers))


def _with_its_point(text: str, book: Rulebook) -> str:
    """Adds the point to the name of a place of the table's own, so that it opens for anyone."""
    place = place_named(text, book)
    return write_place(place) if place and not place.key else text


class DistanceOrPlaces(Distance):
    """A distance or two places, whose miles are the straight line until a traveller is known."""

    takes = f"{Distance.takes}; or two places, like Chiaroscuro to Thorns"

    def parse(self, text: str, book: Rulebook) -> Length:
        if not (ends := _two_places(text, book)):
            return super().parse(text, book)
        if ends[0].at == ends[1].at:
            raise InputError("Name two different places.")
        if any(each.map for each in ends):
            raise InputError("For places on your own map, use From and To.")
        return Length(Fraction(round(dist(ends[0].at, ends[1].at))), ends=ends)

    def spelling(self, text: str, book: Rulebook) -> str:
        try:
            ends = _two_places(text, book) if own_places(book) else None
        except InputError:
            return text
        is_own = ends and not all(each.key for each in ends)
        return " to ".join(map(write_place, ends)) if ends and is_own else text

    def write(self, value: Length, book: Rulebook) -> str:
        return (
            " to ".join(map(write_place, value.ends)) if value.ends else super().write(value, book)
        )

    def understood(self, value: Length, book: Rulebook) -> str:
        if value.ends is None:
            return super().understood(value, book)
        return f"{value.ends[0].name} to {value.ends[1].mid_sentence}"


def _two_places(text: str, book: Rulebook) -> tuple[Place, Place] | None:
    """Reads text like `A to B`, or returns None if it is not that. A name may contain "to"."""
    words = re.sub("(?i)^from ", "", " ".join(text.split()))
    marks = re.finditer("(?i) to | ?(?:→|->) ?", words if len(words) < 2 * LONGEST_PLACE else "")
    refusals = []
    for mark in marks:
        ends = []
        for name in (words[: mark.start()], words[mark.end() :]):
            try:
                ends.append(read_place(name, book))
            except InputError as error:
                refusals.append(_within(words, name, error))
        if len(ends) == 2:
            return ends[0], ends[1]
    # Text with digits and no `@` is a range like `5 to 10`, and not two places.
    if refusals and ("@" in words or not re.search(r"\d", words)):
        raise InputError(refusals[0])
    return None


class TrackField(Field[Track]):
    """A field for a line's points, written as `east north, east north`."""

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

    def write(self, value: Track, book: Rulebook) -> str:
        return write_track(value)


def write_track(points: Iterable[Point]) -> str:
    return ", ".join(f"{round(east)} {round(north)}" for east, north in points)
