"""Adds the user's own maps and places to the rulebook, so that every other page knows them."""

from collections.abc import Iterable
from functools import lru_cache

from travelrules.calculators.map.layout import MapLayout, is_among
from travelrules.formats.items import StoredItem
from travelrules.formats.maps import read_map
from travelrules.formats.store import Store
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import all_told_apart, bare_name
from travelrules.world.chart import chart
from travelrules.world.geography import Map, Place


def _layouts(maps: Iterable[StoredItem], book: Rulebook) -> list[MapLayout]:
    """Lays out the maps that have a scale: the chart first, and the rest in a stable order."""
    layouts = (MapLayout(each.id, read_map(each.tree), book) for each in maps)
    scaled = (each for each in layouts if each.measure)
    return sorted(
        scaled, key=lambda each: (not each.is_of_creation, not each.is_chart, each.identity)
    )


def places_in_creation(maps: Iterable[StoredItem], book: Rulebook) -> list[Place]:
    return _in_creation(_layouts(maps, book))


def _in_creation(layouts: Iterable[MapLayout]) -> list[Place]:
    places: list[Place] = []
    for layout in layouts:
        if layout.is_of_creation:
            places += [each for each in layout.own.values() if not is_among(each, places)]
    return places


def _maps(layouts: list[MapLayout], book: Rulebook) -> tuple[Map, ...]:
    """Returns the router's maps, with unique place names. Creation's places all go on the chart."""
    charted = [each.name for each in chart(book).places.values()]
    own, pictures = _in_creation(layouts), [each for each in layouts if not each.is_chart]
    for layout in (each for each in pictures if not each.is_of_creation):
        title = layout.record.name.strip()
        taken = set(map(bare_name, [*charted, *(each.name for each in own)]))
        for place in layout.map.places:
            clashes = title and bare_name(place.name) in taken
            own.append(place._replace(name=f"{place.name} ({title})") if clashes else place)
    names = all_told_apart([*charted, *(each.name for each in own)], bare_name)[len(charted) :]
    own = [each._replace(name=name) for each, name in zip(own, names, strict=True)]
    return tuple(
        each._replace(places=tuple(place for place in own if place.map == each.identity))
        for each in [Map(), *(layout.map for layout in pictures)]
    )


@lru_cache(maxsize=2)
def with_stored_maps(standard: Rulebook, entries: tuple[tuple[str, str], ...]) -> Rulebook:
    layouts = _layouts(Store(dict(entries), standard).of_kind("map"), standard)
    return _carrying(standard, _maps(layouts, standard))


# Results are cached by rulebook, so a change that leaves the places alone must give the same one.
@lru_cache(maxsize=2)
def _carrying(standard: Rulebook, maps: tuple[Map, ...]) -> Rulebook:
    return standard if maps == (Map(),) else standard.with_data("maps", maps)
