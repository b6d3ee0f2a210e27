"""All the reader's maps, and which one is open."""

from typing import Any

from travelrules.calculators.map.course import Stretch, stretches_of
from travelrules.calculators.map.own_maps import places_in_creation
from travelrules.calculators.map.sheet import Sheet
from travelrules.formats.items import StoredItem
from travelrules.formats.maps import (
    CHART_NAME,
    DrawnRoute,
    MapRecord,
    Stop,
    map_name,
    map_tree,
    read_map,
)
from travelrules.formats.store import CHART_KEY, Store
from travelrules.forms.drafts import Draft
from travelrules.journeys.routes import Going
from travelrules.problems import InputError
from travelrules.text.names import all_told_apart, told_apart


class Atlas:
    """One request's view of them. Verbs change it, and each change is a step of the open map."""

    def __init__(self, store: Store, editor: Draft, going: Going = "water") -> None:
        self.store, self.book, self.editor, self.going = store, store.rules, editor, going
        self.step: tuple[str, str] = ("", "")
        """The name and the identity of the step that changes belong to."""
        self.said = ""
        """What has just been done, if the reader may want to undo it."""
        self.open(editor.get("map", ""))
        self.selected_id: str = editor.get("selected", "")

    @property
    def maps(self) -> list[StoredItem]:
        """The chart comes first, whether or not anything is marked on it."""
        chart = StoredItem(CHART_KEY, map_tree(MapRecord()), CHART_NAME)
        by_name = sorted(
            self.store.of_kind("map"), key=lambda each: (each.name.casefold(), each.key)
        )
        maps = {each.key: each for each in [chart, *by_name]}.values()
        names = all_told_apart(each.name for each in maps)
        return [each._replace(name=name) for each, name in zip(maps, names, strict=True)]

    def open(self, identity: str) -> None:
        maps = self.maps
        self.show(next((each for each in maps if each.id == identity), maps[0]))
        self.selected_id = ""

    def show(self, item: StoredItem) -> None:
        others = (each for each in self.store.of_kind("map") if each.key != item.key)
        elsewhere = places_in_creation(others, self.book)
        self.item, self.sheet = item, Sheet(item.id, read_map(item.tree), self.book, elsewhere)

    @property
    def placing(self) -> str:
        """The name of a place that the next tap puts on the map."""
        return str(self.editor.get("placing", ""))

    def stretches(self, route: DrawnRoute) -> list[Stretch]:
        return stretches_of(self.sheet, route, self.going)

    def keep(self, item: StoredItem) -> None:
        if item.key in self.store.unreadable:
            raise InputError("What was marked on this chart cannot be read. See Saved things.")
        if item != self.item or item.key != CHART_KEY:
            # Its tree keeps the name as it was typed, since that may be only half of one.
            others = (each.name for each in self.maps if each.key != item.key)
            item = self.store.save(item._replace(name=told_apart(map_name(item.tree), others)))
        self.show(item)

    @property
    def selected(self) -> Stop | None:
        """The last stop, unless the reader has picked another."""
        stops = self.sheet.route.stops
        return self.sheet.find_stop(self.selected_id) or (stops[-1] if stops else None)

    def change(self, **changes: Any) -> None:
        self.keep(self.item.changed(map_tree(self.sheet.record._replace(**changes)), *self.step))

    def change_route(self, **changes: Any) -> None:
        self.change(routes=(self.sheet.route._replace(**changes), *self.sheet.record.routes[1:]))
