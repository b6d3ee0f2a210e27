"""Finding a place by its name or its point, among the chart's and the table's own."""

from functools import lru_cache
from math import dist
from typing import cast

from travelrules.rulebook.book import Rulebook
from travelrules.text.names import bare_name
from travelrules.text.numerals import normal_words
from travelrules.world.chart import chart
from travelrules.world.geography import THE_CHART, Map, Place
from travelrules.world.geometry import Point

CLOSE_ENOUGH = 0.8
"""How alike two names must be for one to be a slip for the other, as `difflib` measures it."""
SHORTEST_START = 3


def own_maps(book: Rulebook) -> tuple[Map, ...]:
    return cast("tuple[Map, ...]", book.data.get("maps", ()))


def find_map(identity: str | None, book: Rulebook) -> Map | None:
    """Returns the chart for no identity, and None for a picture that this browser lacks."""
    maps = (each for each in own_maps(book) if each.identity == identity)
    return next(maps, None) if identity else THE_CHART


def own_places(book: Rulebook) -> list[Place]:
    return [place for each in own_maps(book) for place in each.places]


def places_on(on: Map, book: Rulebook) -> list[Place]:
    if not on.is_of_creation:
        return list(on.places)
    return [*chart(book).places.values(), *(each for each in own_places(book) if not each.map)]


def place_at(point: Point, book: Rulebook, on: Map = THE_CHART) -> Place | None:
    """Returns the chart's place at a point, or on a map of another world, that map's."""
    places = chart(book).places.values() if on.is_of_creation else on.places
    near = on.fit.miles_per_step
    return next((each for each in places if dist(each.at, point) < near), None)


def place_on(spot: Point, name: str, on: Map, book: Rulebook) -> Place:
    """Returns the place at a point of a track: the chart's, or else one with this name.

    A place of the table's own may be a secret, so it never lends its name to the point.
    """
    at, near = on.fit.point(spot), on.fit.miles_per_step
    known = (each for each in places_on(on, book) if dist(each.at, at) < near)
    return next((each for each in known if each.is_charted or each.name == name), Place(name, at))


def place_named(name: str, book: Rulebook) -> Place | None:
    return _by_spelling(book.standard).get(bare_name(name))


def elsewhere_named(name: str, book: Rulebook) -> Place | None:
    """Returns the place of this name among those that no chart holds, such as Heaven."""
    named = {bare_name(each): at for at in chart(book).elsewhere for each in (at.name, *at.also)}
    return named.get(bare_name(name))


def place_meant(name: str, book: Rulebook) -> Place | None:
    """Returns the place that a misspelt or unfinished name stands for, if that is plain."""
    import difflib  # Only mistakes need it, and the browser starts sooner without it.

    places, typed = _by_spelling(book.standard), bare_name(name)
    begun = [each for each in places if len(typed) >= SHORTEST_START and each.startswith(typed)]
    # Whole words alone: Meru is Mount Meru, but Rest is not Wavecrest.
    ending, names = f" {normal_words(name)}", (at.called or at.name for at in places.values())
    ended = [bare_name(each) for each in names if normal_words(each).endswith(ending)]
    near = begun or ended or difflib.get_close_matches(typed, places, n=1, cutoff=CLOSE_ENOUGH)
    return places[min(near, key=len)] if near else None


@lru_cache(maxsize=2)
def _by_spelling(book: Rulebook) -> dict[str, Place]:
    """Indexes the places by every name. The table's own outranks another's second name."""
    charted = chart(book).places.values()
    named = [
        *((name, place._replace(called=name)) for place in charted for name in place.also),
        *((place.key, place) for place in charted),
        *((place.name, place) for place in (*own_places(book), *charted)),
    ]
    return {bare_name(name): place for name, place in named}
