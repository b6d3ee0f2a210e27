"""Importing maps. The page's script opens the file, and holds each picture under its identity."""

import json

from travelrules.browser.visit import Visit
from travelrules.formats.library import DAMAGE, read_thing
from travelrules.text.phrases import count


def import_maps(visit: Visit) -> None:
    library, brought = visit.library, {}
    for each in json.loads(visit.gesture.upload):
        key, text = f"map/{each['id']}", each["record"]
        try:
            if kept := library.bring_in(read_thing(key, json.loads(text), library.rules)):
                brought[kept.key] = each["id"]
        except DAMAGE:
            if text not in library.unreadable.values():
                brought[library.set_aside(key, text)] = each["id"]
    visit.reply["pictures"] = brought
    visit.say(
        f"Brought in {count(len(brought), 'map')}." if brought else "You have these maps already."
    )
