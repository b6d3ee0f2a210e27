"""Everything in a library, as one file."""

import json
from typing import Any, NamedTuple

from travelrules.formats import documents
from travelrules.formats.library import Library, Thing, read_thing
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

LARGEST_EXPORT = 20 * 1024**2


class Export(NamedTuple):
    things: list[Thing]
    rules: Rulebook
    unreadable: dict[str, str]


def write_export(library: Library) -> str:
    saved = [
        {"kind": each.kind, "name": each.name, **each.record()} for each in library.things.values()
    ]
    export = {
        "version": documents.VERSION,
        "saved": saved,
        "house": house.written(library.rules),
        "unreadable": library.unreadable,
    }
    return json.dumps(export, ensure_ascii=False)


def read_export(data: bytes, book: Rulebook) -> Export:
    if len(data) > LARGEST_EXPORT:
        raise InputError(f"The file is too large: the limit is {LARGEST_EXPORT // 1024**2} MB.")
    try:
        export: Any = json.loads(data)
        version = {"version": export.get("version", "")}
        return Export(
            [
                read_thing(each["kind"], each["name"], each | version, book)
                for each in export["saved"]
            ],
            documents.read_rules({**(export.get("house") or {}), **version}, book),
            {str(key): str(text) for key, text in export.get("unreadable", {}).items()},
        )
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError("This is not a file that “Export all” made.") from None
