"""Migrates what versions 1 to 3 kept in `localStorage`, and their maps, into the store.

A tab that still runs an old version may go on writing there. So the migration can be repeated, and
a log in the store says what each entry was when it was last moved.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from time import time
from typing import NamedTuple

from travelrules.formats import old_entries
from travelrules.formats.documents import revision_of
from travelrules.formats.items import StoredItem
from travelrules.formats.own_rules import EDITS, HOUSE, OwnRules
from travelrules.formats.store import DAMAGE, MOVE_LOG, Store, Write, read_item
from travelrules.rulebook.book import Rulebook

STEP_NAME = "the other tab's change"
TYPED_RULES = "house-typed"
"""The key under which version 2 kept edits to the house rules that were not in force."""
LAST_PLAN = "last/calculators/voyage/"


class Moved(NamedTuple):
    """The migration log's entry for one old item."""

    was: str
    """The item's revision in the old storage."""
    key: str
    """The item's key in the store."""
    left_as: str
    """The item's revision in the store, just after the move."""
    deleted_at: float = 0


def move_in(entries: Mapping[str, str], signature: str, store: Store) -> None:
    """Stores whatever is new in the old `entries`, and logs the page's `signature` of them."""
    logged = json.loads(store.records.get(MOVE_LOG, "{}")).get("items", {})
    log = {key: Moved(*each) for key, each in logged.items()}
    items, unreadable = read_old_storage(entries, store.standard)
    last = {key: log.get(key, Moved("", key, "")) for key in items}
    changed = [
        key
        for key, item in items.items()
        if (item.revision, item.deleted_at) != (last[key].was, last[key].deleted_at)
    ]
    store.require_keys(last[key].key for key in changed)
    for key in changed:
        log[key] = _move(items[key], last[key], store)
    for key, text in unreadable.items():
        if key not in log or log[key].was != revision_of({key: text}):
            log[key] = Moved(revision_of({key: text}), store.set_aside(key, text), "")
    for key in entries:
        if key.startswith("map/") and log[key].key in store.items.keys() | store.unreadable.keys():
            store.put_picture(log[key].key, key)
    text = json.dumps({"signature": signature, "at": time(), "items": log})
    store.writes[MOVE_LOG] = Write(text=text)


def _move(old: StoredItem, last: Moved, store: Store) -> Moved:
    """Stores an old item, without losing what has been done to it here since it was last moved."""
    theirs, mine = old._replace(key=last.key), store.items.get(last.key)
    now = last._replace(was=old.revision, deleted_at=old.deleted_at)
    if mine is None:
        return now._replace(left_as=store.put(theirs).revision)
    if mine.revision == last.left_as or mine.tree == old.tree or old.key == HOUSE:
        mine = store.keep("theirs", theirs, STEP_NAME)
        return now._replace(left_as=store.put(mine._replace(deleted_at=old.deleted_at)).revision)
    if old.revision == last.was:
        return now
    both = store.keep("both", theirs, STEP_NAME)
    # Two charts become one, which must never be taken for a plain copy of the old one.
    return now._replace(key=both.key, left_as="" if both.key == last.key else both.revision)


def read_old_storage(
    entries: Mapping[str, str], standard: Rulebook
) -> tuple[dict[str, StoredItem], dict[str, str]]:
    """Reads old entries. Returns the items by key, and the entries that could not be read."""
    rules, unreadable = _house_rules(entries, standard)
    # A plan that version 3 had begun to move is under both of its keys, and the new one wins.
    keys = sorted(entries.keys() - {HOUSE, EDITS, TYPED_RULES, LAST_PLAN})
    others = Store({key: entries[key] for key in keys}, rules.book)
    read = [rules.item] if rules.item.tree or rules.item.undo else []
    read += others.items.values()
    with suppress(*DAMAGE):
        plan = old_entries.last_plan(entries[LAST_PLAN], rules.book)
        if all(plan.held[0] not in each.held for each in read):
            # The old planner opened with this plan, so make it the most recent.
            latest = max((each.saved_at for each in read if not each.undo), default=0)
            read.append(plan._replace(saved_at=latest + 1))
    return old_entries.gathered(read, rules.book), unreadable | others.unreadable


def _house_rules(entries: Mapping[str, str], standard: Rulebook) -> tuple[OwnRules, dict[str, str]]:
    own, unreadable = OwnRules.of(StoredItem(HOUSE, {}), standard), {}
    for key in filter(entries.__contains__, (HOUSE, TYPED_RULES, EDITS)):
        try:
            if key == HOUSE:
                own = OwnRules.of(read_item(key, json.loads(entries[key]), standard), standard)
            elif key == TYPED_RULES:
                typed = {**own.item.tree.get("typed", {}), **json.loads(entries[key])}
                item = own.item._replace(tree=own.item.tree | {"typed": typed})
                own = OwnRules.of(item, standard)
            else:
                own = own.after_edits(entries[key])
        except DAMAGE:
            unreadable[key] = entries[key]
    return own, unreadable
