"""Importing maps. The page's script opens the file, and holds each picture under its identity."""

import json

from travelrules.browser.visit import Visit
from travelrules.formats.library import DAMAGE, read_thing
from travelrules.problems import quote
from travelrules.text.phrases import count


def import_maps(visit: Visit) -> None:
    """One map that is damaged, or whose picture is, costs only itself."""
    library, brought, remarks = visit.library, {}, []
    entries = json.loads(visit.gesture.upload)
    added, mended = 0, sum(each.get("mended", False) for each in entries)
    for each in entries:
        key, text = f"map/{each['id']}", each["record"]
        try:
            kept = library.bring_in(read_thing(key, json.loads(text), library.rules))
        except DAMAGE:
            if text not in library.unreadable.values():
                brought[library.set_aside(key, text)] = each["id"]
            remarks.append("One map cannot be read. It is kept: see Saved things.")
            continue
        if kept:
            brought[kept.key] = each["id"]
            added += 1
        if kept and kept.tree.get("size") and each.get("lacks"):
            remarks.append(f"{quote(kept.name)} came without its picture, {each['lacks']}.")
    visit.reply["pictures"] = brought
    done = [
        f"Brought in {count(added, 'map')}." if added else "",
        f"Put back {count(mended, 'picture')}." if mended else "",
    ]
    visit.say(" ".join(filter(None, [*done, *remarks])) or "You have these maps already.")
