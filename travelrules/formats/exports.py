"""Everything in a library, as one file."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from travelrules.formats import documents, old_entries
from travelrules.formats.kept import Kept
from travelrules.formats.library import DAMAGE, Library, read_thing
from travelrules.formats.maps import NamedSpot, read_places
from travelrules.journeys.geography import Place
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

LARGEST_EXPORT = 20 * 1024**2


class Export(NamedTuple):
    things: list[Kept]
    rules: Rulebook
    unreadable: dict[str, str]
    places: tuple[NamedSpot, ...]
    """The table's own, in miles on the chart."""


def write_export(library: Library, things: Iterable[Kept], places: Iterable[Place] = ()) -> str:
    saved = [
        {"kind": each.kind, "id": each.id, **each._replace(undo=(), redo=()).entry()}
        for each in things
    ]
    export = {
        "version": documents.VERSION,
        "saved": saved,
        "house": house.written(library.rules),
        "places": [{"name": each.name, "at": each.at} for each in places],
        "unreadable": library.unreadable,
    }
    return json.dumps(export, ensure_ascii=False)


def read_export(data: bytes, book: Rulebook) -> Export:
    if len(data) > LARGEST_EXPORT:
        raise InputError(f"The file is too large: the limit is {LARGEST_EXPORT // 1024**2} MB.")
    try:
        export: Any = json.loads(data)
        version = {"version": export.get("version", "")}
        things = [
            read_thing(f"{each['kind']}/{each.get('id') or each['name']}", each | version, book)
            for each in export["saved"]
        ]
        return Export(
            [each._replace(replaces=()) for each in old_entries.gathered(things, {})],
            documents.read_rules({**(export.get("house") or {}), **version}, book),
            {str(key): str(text) for key, text in export.get("unreadable", {}).items()},
            read_places(export.get("places", ())),
        )
    except InputError:
        raise
    except (*DAMAGE, OverflowError):
        raise InputError("This is not a file that “Export all” made.") from None
