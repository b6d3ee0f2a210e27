"""Carries out the user's choice between two copies of an item. Nothing here judges them."""

from typing import Literal

from travelrules.formats.items import PARTS, StoredItem, new_identity
from travelrules.formats.own_rules import HOUSE
from travelrules.formats.store import CHART_KEY, Store

Keep = Literal["theirs", "mine", "both"]


def keep(
    which: Keep, theirs: StoredItem, store: Store, name: str = "the change of copy"
) -> StoredItem:
    """Stores the user's choice, and returns the item that was chosen or made.

    Keeping both copies of the chart merges them, since there is only one chart. Keeping both sets
    of house rules keeps the stored set. `name` is what Undo calls any change.
    """
    mine = store.find(theirs.key)
    if which == "theirs":
        used = mine.changed(theirs.tree, name)._replace(route=theirs.route)
        used = used.standing_as(theirs.name, theirs.progress, theirs.is_played, theirs.is_over)
        return store.save(store.told_apart(used), theirs.changed_at)
    if which == "mine" or theirs.key == HOUSE:
        return mine
    if theirs.key == CHART_KEY:
        # Most users have no map, and start sooner without this.
        from travelrules.formats.maps import map_tree, merged, read_map

        both = map_tree(merged(read_map(mine.tree), read_map(theirs.tree)))
        return store.save(mine.changed(both, name))
    return keep_as_another(theirs, store)


def keep_as_another(item: StoredItem, store: Store) -> StoredItem:
    """Stores a copy with new identities for it and its parts, so that no address matches both."""
    parts = [each | {"id": new_identity()} for each in item.tree.get(PARTS, ())]
    tree = item.tree | ({PARTS: parts} if parts else {})
    copy = item._replace(key=f"{item.kind}/{new_identity()}", tree=tree, held=(), undo=(), redo=())
    return store.save(store.told_apart(copy), item.changed_at)
