"""All the reader's maps, and which one is open."""

from typing import Any

from travelrules.calculators.map.course import Stretch, stretches_of
from travelrules.calculators.map.own_maps import places_in_creation
from travelrules.calculators.map.sheet import CHART, Sheet
from travelrules.formats.kept import Kept
from travelrules.formats.library import Library
from travelrules.formats.maps import (
    CHART_NAME,
    DrawnRoute,
    MapRecord,
    Stop,
    map_name,
    map_tree,
    read_map,
)
from travelrules.forms.drafts import Draft
from travelrules.journeys.routes import Going
from travelrules.problems import InputError
from travelrules.text.names import all_told_apart, told_apart


class Atlas:
    """One request's view of them. Verbs change it, and each change is a step of the open map."""

    def __init__(self, library: Library, editor: Draft, going: Going = "water") -> None:
        self.library, self.book, self.editor, self.going = library, library.rules, editor, going
        self.step: tuple[str, str] = ("", "")
        """The name and the identity of the step that changes belong to."""
        self.said = ""
        """What has just been done, if the reader may want to undo it."""
        self.open(editor.get("map", ""))
        self.selected_id: str = editor.get("selected", "")

    @property
    def maps(self) -> list[Kept]:
        """The chart comes first, whether or not anything is marked on it."""
        chart = Kept(f"map/{CHART}", map_tree(MapRecord()), CHART_NAME)
        by_name = sorted(
            self.library.of_kind("map"), key=lambda each: (each.name.casefold(), each.key)
        )
        maps = {each.key: each for each in [chart, *by_name]}.values()
        names = all_told_apart(each.name for each in maps)
        return [each._replace(name=name) for each, name in zip(maps, names, strict=True)]

    def open(self, identity: str) -> None:
        maps = self.maps
        self.show(next((each for each in maps if each.id == identity), maps[0]))
        self.selected_id = ""

    def show(self, kept: Kept) -> None:
        others = (each for each in self.library.of_kind("map") if each.key != kept.key)
        elsewhere = places_in_creation(others, self.book)
        self.kept, self.sheet = kept, Sheet(kept.id, read_map(kept.tree), self.book, elsewhere)

    @property
    def placing(self) -> str:
        """The name of a place that the next tap puts on the map."""
        return str(self.editor.get("placing", ""))

    def stretches(self, route: DrawnRoute) -> list[Stretch]:
        return stretches_of(self.sheet, route, self.going)

    def keep(self, kept: Kept) -> None:
        if kept.key in self.library.unreadable:
            raise InputError("What was marked on this chart cannot be read. See Saved things.")
        if kept != self.kept or kept.key != f"map/{CHART}":
            # Its tree keeps the name as it was typed, since that may be only half of one.
            others = (each.name for each in self.maps if each.key != kept.key)
            kept = self.library.keep(kept._replace(name=told_apart(map_name(kept.tree), others)))
        self.show(kept)

    @property
    def selected(self) -> Stop | None:
        """The last stop, unless the reader has picked another."""
        stops = self.sheet.route.stops
        return self.sheet.find_stop(self.selected_id) or (stops[-1] if stops else None)

    def change(self, **changes: Any) -> None:
        self.keep(self.kept.changed(map_tree(self.sheet.record._replace(**changes)), *self.step))

    def change_route(self, **changes: Any) -> None:
        self.change(routes=(self.sheet.route._replace(**changes), *self.sheet.record.routes[1:]))
