"""Reads a backup's records. The page's script packs and unpacks the ZIP file and its pictures."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from travelrules.formats import documents, old_entries
from travelrules.formats.items import StoredItem
from travelrules.formats.maps import MOST_PLACES, NamedSpot, read_places
from travelrules.formats.own_rules import EDITS, HOUSE
from travelrules.formats.store import DAMAGE, Store, read_item
from travelrules.forms.drafts import those_set
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

LARGEST_EXPORT = 20 * 1024**2


class Backup(NamedTuple):
    """The contents of a backup, read but not yet stored."""

    items: dict[str, StoredItem]
    rules: Rulebook
    """The rules that the backup's games are played under, unless they name their own."""
    unreadable: dict[str, str]
    places: tuple[NamedSpot, ...] = ()
    """Places in Creation that came without the map that they were named on."""


def read_backup(records: Mapping[str, str], standard: Rulebook) -> Backup:
    """Reads a backup's records. A damaged one is listed as unreadable, and the rest still load."""
    read = Store({key: records[key] for key in sorted(records.keys() - {EDITS})}, standard)
    return Backup(read.items, read.rules, read.unreadable)


def read_old_export(data: bytes, standard: Rulebook) -> Backup:
    """Reads the JSON file that “Export all” wrote in versions 1 to 3."""
    if len(data) > LARGEST_EXPORT:
        raise InputError(f"The file is too large: the limit is {LARGEST_EXPORT // 1024**2} MB.")
    try:
        export: Any = json.loads(data)
        version = {"version": export.get("version", "")}
        rules = documents.read_rules({**(export.get("house") or {}), **version}, standard)
        items = [
            read_item(f"{each['kind']}/{each.get('id') or each['name']}", each | version, rules)
            for each in export["saved"]
        ]
        items.append(StoredItem(HOUSE, those_set(rules=house.written(rules))))
        unreadable = {str(key): str(text) for key, text in export.get("unreadable", {}).items()}
        if len(places := read_places(export.get("places", ()))) > MOST_PLACES:
            raise InputError(f"A map has at most {MOST_PLACES} places.")
        return Backup(old_entries.gathered(items, rules), rules, unreadable, places)
    except InputError:
        raise
    except DAMAGE:
        raise InputError("This is not a file that this page exported.") from None
