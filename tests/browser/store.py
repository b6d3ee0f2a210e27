"""The page's store without a browser: a dictionary of records, and of hints under `last/`."""

import json
from functools import lru_cache

from travelrules.browser import replies
from travelrules.browser.messages import Request
from travelrules.formats.store import DAMAGE, GAME_KINDS, MOVE_LOG, Store, read_item

PREFIX = "travelrules:/travelrules/"


def is_a_game(key):
    return key.partition("/")[0] in GAME_KINDS


@lru_cache(maxsize=64)
def summary_of(key, text, book):
    try:
        return read_item(key, json.loads(text), book).summary._asdict()
    except DAMAGE:
        return None


def loaded(storage, identities, book):
    """What a request carries. Like the page's, it has only the games that are asked for."""
    games = {key: summary_of(key, text, book) for key, text in storage.items() if is_a_game(key)}
    hints = {key: text for key, text in storage.items() if key.startswith("last/")}

    def is_wanted(key):
        own = games[key]["identities"] if games[key] else [key.partition("/")[2]]
        return set(own) & set(identities)

    records = {
        key: text
        for key, text in storage.items()
        if key not in hints and (key not in games or is_wanted(key))
    }
    summaries = list(filter(None, games.values()))
    return {"records": records, "looked_up": identities, "summaries": summaries, "hints": hints}


def answered(request, storage, book, identities=()):
    """The replies to a request, once it has been given every game that it needs."""
    while True:
        pending = replies(request._replace(**loaded(storage, identities, book)), book)
        if "needs" not in (first := next(pending)):
            return [first, *pending]
        assert not set(first["needs"]) & set(identities), "it would ask for ever"
        identities = [*identities, *first["needs"]]


def write(storage, writes):
    for key, each in writes.items():
        storage.pop(key, None) if each is None else storage.update({key: each["text"]})


def moved(entries, book, storage=None):
    """The store, once these entries of an earlier version have been moved into it."""
    storage = {} if storage is None else storage
    old = {key: text for key, text in entries.items() if is_old(key)}
    [reply] = answered(Request("saved", "", old=(old, "signature")), storage, book)
    write(storage, reply["store"])
    return storage


def is_old(key):
    return not key.startswith("last/") or key == "last/calculators/voyage/"


def old_entries(local_storage, maps=()):
    """A browser's `localStorage` and its maps, by the keys that Python knows them by."""
    ours = {
        key.removeprefix(PREFIX).removeprefix(":"): text
        for key, text in local_storage.items()
        if key.startswith((f"{PREFIX}:", f"{PREFIX}last/"))
    }
    return ours | {f"map/{key}": text for key, text in dict(maps).items()}


def backup_of(storage):
    """The records that the page would put in a ZIP file."""
    return {
        key: text
        for key, text in storage.items()
        if key != MOVE_LOG and not key.startswith("last/")
    }


def read(storage, book):
    return Store(backup_of(storage), book)
