"""All the reader's maps, and which one is open."""

from collections.abc import Mapping
from typing import Any

from travelrules.calculators.map.sheet import CHART, Sheet
from travelrules.formats.maps import PREFIX, MapRecord, Stop, read_map, write_map
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook


class Atlas:
    """One request's view of them. Verbs change it, and the page then stores its `writes`."""

    def __init__(self, stored: Mapping[str, str], editor: Draft, book: Rulebook) -> None:
        self.book, self.editor = book, editor
        self.records: dict[str, MapRecord] = {CHART: MapRecord()}
        self.unreadable: dict[str, str] = {}
        """Why each could not be read."""
        self.writes: dict[str, str | None] = {}
        self.said = ""
        """What has just been done, if the reader may want to undo it."""
        for key, text in stored.items():
            identity = key.removeprefix(PREFIX)
            try:
                self.records[identity] = read_map(text)
            except InputError as error:
                self.unreadable[identity] = error.problems[0].message
        self.open(editor.get("map", ""))
        self.selected_id: str = editor.get("selected", "")

    def open(self, identity: str) -> None:
        identity = identity if identity in self.records else CHART
        self.sheet = Sheet(identity, self.records[identity], self.book)
        self.selected_id = ""

    @property
    def selected(self) -> Stop | None:
        """The last stop, unless the reader has picked another."""
        stops = self.sheet.route.stops
        return self.sheet.find_stop(self.selected_id) or (stops[-1] if stops else None)

    def change(self, **changes: Any) -> None:
        identity = self.sheet.identity
        if identity in self.unreadable:
            raise InputError("What was marked on this chart cannot be read. See “Your maps”.")
        record = self.records[identity] = self.sheet.record._replace(**changes)
        self.writes[PREFIX + identity] = write_map(record)
        self.sheet = Sheet(identity, record, self.book)

    def change_route(self, **changes: Any) -> None:
        self.change(routes=(self.sheet.route._replace(**changes), *self.sheet.record.routes[1:]))

    def discard(self, identity: str) -> None:
        self.unreadable.pop(identity, None)
        self.records.pop(identity, None)
        self.records.setdefault(CHART, MapRecord())
        self.writes[PREFIX + identity] = None
        self.open(self.sheet.identity)
