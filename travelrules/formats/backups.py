"""What a backup holds. The page's script packs and unpacks the ZIP file, pictures and all."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from travelrules.formats.items import StoredItem
from travelrules.formats.maps import NamedSpot
from travelrules.formats.own_rules import HOUSE
from travelrules.formats.store import DAMAGE, Store, read_item
from travelrules.rulebook.book import Rulebook


class Backup(NamedTuple):
    items: dict[str, StoredItem]
    rules: Rulebook
    """Those that its games are played under, unless they name their own."""
    unreadable: dict[str, str]
    places: tuple[NamedSpot, ...] = ()
    """Places in Creation that came without the map that they were named on."""


def read_backup(records: Mapping[str, str], standard: Rulebook) -> Backup:
    """Reads a backup's records. One that is damaged costs only itself."""
    rules = Store({HOUSE: records[HOUSE]} if HOUSE in records else {}, standard)
    items, unreadable = dict(rules.items), dict(rules.unreadable)
    for key in sorted(records.keys() - {HOUSE}):
        try:
            items[key] = read_item(key, json.loads(records[key]), rules.rules)
        except DAMAGE:
            unreadable[key] = records[key]
    return Backup(items, rules.rules, unreadable)
