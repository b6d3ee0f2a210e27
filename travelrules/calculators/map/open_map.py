"""The map that the map page has open, and the functions that read it from the store and save it."""

from typing import NamedTuple

from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.own_maps import places_in_creation
from travelrules.formats.items import StoredItem
from travelrules.formats.maps import CHART_NAME, MapRecord, Stop, map_name, map_tree, read_map
from travelrules.formats.store import CHART_KEY, Store
from travelrules.problems import InputError, Problem
from travelrules.text.names import all_told_apart, told_apart
from travelrules.world.routes import Going


class OpenMap(NamedTuple):
    """One stored map, with what the user is doing on it."""

    item: StoredItem
    layout: MapLayout
    going: Going
    """How the traveller moves, which decides the routes that the router finds."""
    selected_id: str = ""
    placing: str = ""
    """The name of a place that the next tap puts on the map."""
    scale_problems: tuple[Problem, ...] = ()

    @property
    def is_routing(self) -> bool:
        """Whether a tap adds to the route, as it does unless a place or a scale is being set."""
        return self.layout.new_ends is None and not self.placing

    @property
    def selected(self) -> Stop | None:
        """The stop that the user has picked, or else the last."""
        stops = self.layout.route.stops
        return self.layout.find_stop(self.selected_id) or (stops[-1] if stops else None)


def all_maps(store: Store) -> list[StoredItem]:
    """Lists the user's maps by name, after the chart, which is listed even if it is unmarked."""
    chart = StoredItem(CHART_KEY, map_tree(MapRecord()), CHART_NAME)
    by_name = sorted(store.of_kind("map"), key=lambda each: (each.name.casefold(), each.key))
    maps = {each.key: each for each in [chart, *by_name]}.values()
    names = all_told_apart(each.name for each in maps)
    return [each._replace(name=name) for each, name in zip(maps, names, strict=True)]


def open_map(store: Store, identity: str, going: Going, placing: str = "") -> OpenMap:
    """Opens the map with this identity, or the chart if there is none."""
    maps = all_maps(store)
    item = next((each for each in maps if each.id == identity), maps[0])
    return OpenMap(item, _layout_of(item, store), going, placing=placing)


def saved(opened: OpenMap, item: StoredItem, store: Store) -> OpenMap:
    """Stores a new version of the open map, or a new map, and returns that as the open one."""
    if item.key in store.unreadable:
        raise InputError("What was marked on this chart cannot be read. See Saved things.")
    if item != opened.item or item.key != CHART_KEY:
        # The tree keeps the name as it was typed, since that may be only half of one.
        others = (each.name for each in all_maps(store) if each.key != item.key)
        item = store.save(item._replace(name=told_apart(map_name(item.tree), others)))
    return opened._replace(item=item, layout=_layout_of(item, store))


def _layout_of(item: StoredItem, store: Store) -> MapLayout:
    others = (each for each in store.of_kind("map") if each.key != item.key)
    elsewhere = places_in_creation(others, store.rules)
    return MapLayout(item.id, read_map(item.tree), store.rules, elsewhere)
