"""Asks which of two copies to keep, for a link, a file or a backup, and undoes the choice."""

import json
from collections.abc import Mapping
from time import localtime, strftime

from travelrules.browser.open_record import OpenRecord, relabelled
from travelrules.formats.items import MOVED_ON, PARTS, StoredItem
from travelrules.formats.store import Keep, Store
from travelrules.forms.drafts import without
from travelrules.problems import Gone
from travelrules.render.actions import do
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, toolbar
from travelrules.text.phrases import capitalised

CHOICES: dict[Keep, str] = {"theirs": "Use this one", "mine": "Keep mine", "both": "Keep both"}


def choice_buttons(verb: str) -> Html:
    """Renders the three choices. None stands out, since only the user knows which is wanted."""
    return toolbar(button(label, do(verb, keep=which)) for which, label in CHOICES.items())


def last_changed(item: StoredItem) -> Child:
    if not item.changed_at:
        return "It does not say when it was last changed." if item.tree else None
    when = localtime(item.changed_at)
    day = f"{when.tm_mday} {strftime('%b %Y, %H:%M', when)}"
    return ["Last changed ", tag("span", day, class_="tr-line")]


def side_by_side(theirs: StoredItem, mine: StoredItem, labels: tuple[str, str]) -> Html:
    """Renders two copies, each with its label and the time of its last change."""
    cards = (
        tag(
            "div",
            tag("small", whose),
            tag("b", capitalised(label)),
            tag("span", last_changed(item), "In Recently deleted" if item.deleted_at else None),
        )
        for whose, item, label in zip(("This one", "Mine"), (theirs, mine), labels, strict=True)
    )
    return tag("div", cards, class_="tr-copies")


def question_html(theirs: OpenRecord, mine: OpenRecord) -> Html:
    """Renders the question that a record's page shows until the user has chosen a copy."""
    labels = theirs.title, mine.title
    return tag(
        "div",
        tag("h2", "Which copy do you want?"),
        tag("p", "The copy that you have opened differs from the one in this browser."),
        side_by_side(theirs.item, mine.item, labels),
        choice_buttons("choose"),
        tag("p", "Nothing changes until you choose, and you can undo it.", class_="tr-hint"),
        class_="tr-question",
    )


def choose(which: Keep, theirs: OpenRecord, mine: OpenRecord) -> OpenRecord:
    """Stores the choice, so that it is not asked again, and returns the record to go on with."""
    store, other = mine.store, theirs.item
    store.put(mine.item.having_held(*other.held))
    if mine.part and which == "both":
        return OpenRecord(store.keep_as_another(other), mine.game, store)
    if mine.part:
        part = {"id": mine.part, **without(other.tree, "house")}
        parts = [part if each.get("id") == mine.part else each for each in mine.item.tree[PARTS]]
        other = mine.item._replace(
            tree=mine.item.tree | {PARTS: parts}, changed_at=other.changed_at
        )
    return OpenRecord(store.keep(which, other), mine.game, store, mine.part)


def changes_made(store: Store, before: Mapping[str, StoredItem]) -> str:
    """Lists for `take_back` each item that was added or changed, with its new revision.

    One that was changed also has the time of its change before that.
    """
    changes = {
        key: (item.revision, before[key].changed_at if key in before else None)
        for key, item in store.items.items()
        if key not in before or item.tree != before[key].tree
    }
    return json.dumps(changes)


def take_back(changes: str, store: Store) -> None:
    """Undoes a choice whole, or refuses if any item that it touched has been changed since."""
    made: dict[str, tuple[str, float | None]] = json.loads(changes)
    store.require_keys(made)
    if any(store.find(key).revision != revision for key, (revision, _) in made.items()):
        raise Gone(MOVED_ON)
    for key, (_, changed_at) in made.items():
        if changed_at is None:
            store.erase(key)
        else:
            item = store.find(key)
            store.save(relabelled(item.undone(item.undo[-1].id), store), changed_at)
