"""The stored form of a map: its scale, places and routes. Its picture is stored separately."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from travelrules.forms.drafts import Draft
from travelrules.problems import InputError
from travelrules.rules.units import PLURALS, Unit

FOUND = "found"
"""The way of a stretch that the router finds, for whoever is travelling."""
CHARTED = "ground"
"""The way of a straight stretch that is sea or land wherever the chart of Creation has them."""
WAYS = ("sea", "upstream", "downstream", "road", FOUND, CHARTED)
FARTHEST = 10**8
MOST_PLACES = 500
CHART_NAME = "Chart of Creation"

Spot = tuple[int, int]
"""A position east and north: miles on the chart, or pixels from a picture's bottom left corner."""


class Stop(NamedTuple):
    id: int
    at: Spot
    way: str = "sea"
    """The way in which the stretch that ends at this stop is travelled."""


class DrawnRoute(NamedTuple):
    id: int = 1
    name: str = ""
    stops: tuple[Stop, ...] = ()


class NamedSpot(NamedTuple):
    name: str
    at: Spot


class Scale(NamedTuple):
    """A map's scale: two spots, with the typed distance between them or their places' names."""

    ends: tuple[Spot, ...] = ()
    length: str = ""
    ports: tuple[str, ...] = ()


class MapRecord(NamedTuple):
    """Everything that the user has marked on one map. Only a map command changes it."""

    name: str = ""
    size: Spot | None = None
    """The picture's width and height. The chart has none."""
    scale: Scale | None = None
    new_ends: tuple[Spot, ...] | None = None
    """The ends tapped so far, while a scale is being set."""
    places: tuple[NamedSpot, ...] = ()
    routes: tuple[DrawnRoute, ...] = (DrawnRoute(),)
    """The map's routes, of which the first is on show."""
    unit: Unit | None = None
    """The unit to show distances in, if it is not the scale's."""


def next_id(things: Iterable[Stop | DrawnRoute]) -> int:
    return max((each.id for each in things), default=0) + 1


def merged(my_tree: Draft, their_tree: Draft) -> Draft:
    """Merges two copies of a map. Where both name a spot, the name in mine wins."""
    mine, theirs = read_map(my_tree), read_map(their_tree)
    named = {each.at for each in mine.places}
    places = (*mine.places, *(each for each in theirs.places if each.at not in named))
    drawn = {each.stops for each in mine.routes}
    new = [each for each in theirs.routes if each.stops and each.stops not in drawn]
    routes = [each for each in mine.routes if each.stops or not new]
    routes += [each._replace(id=number) for number, each in enumerate(new, next_id(mine.routes))]
    return my_tree | {"places": map_tree(places), "routes": map_tree(tuple(routes))}


def map_tree(value: Any) -> Any:
    """Converts a `MapRecord`, or any part of one, to data for JSON."""
    if hasattr(value, "_asdict"):
        return {name: map_tree(each) for name, each in value._asdict().items() if each is not None}
    return list(map(map_tree, value)) if isinstance(value, tuple) else value


def read_map(tree: Draft) -> MapRecord:
    try:
        size, scale, new_ends = map(tree.get, ("size", "scale", "new_ends"))
        first, *others = map(_route, tree["routes"])
        return MapRecord(
            str(tree["name"]),
            None if size is None else read_spot(size),
            None if scale is None else _scale(scale),
            None if new_ends is None else tuple(map(read_spot, new_ends[:2])),
            read_places(tree["places"]),
            (first, *others),
            read_unit(tree.get("unit")),
        )
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise InputError("Its record is damaged.") from None


def read_unit(text: object) -> Unit | None:
    return next((unit for unit in PLURALS if unit == text), None)


def read_places(trees: Any) -> tuple[NamedSpot, ...]:
    return tuple(NamedSpot(str(each["name"]), read_spot(each["at"])) for each in trees)


def map_name(tree: Draft) -> str:
    return str(tree["name"]).strip() or ("Unnamed map" if tree.get("size") else CHART_NAME)


def read_spot(pair: Any) -> Spot:
    east, north = (min(max(round(float(each)), -FARTHEST), FARTHEST) for each in pair)
    return east, north


def _scale(tree: Any) -> Scale:
    first, second = map(read_spot, tree["ends"])
    return Scale((first, second), str(tree["length"]), tuple(map(str, tree["ports"])))


def _route(tree: Any) -> DrawnRoute:
    stops = (
        Stop(int(each["id"]), read_spot(each["at"]), WAYS[WAYS.index(each["way"])])
        for each in tree["stops"]
    )
    return DrawnRoute(int(tree["id"]), str(tree["name"]), tuple(stops))
