"""The lists on the saved things page."""

import json
from collections.abc import Iterator, Mapping
from typing import Literal

from travelrules import calculators
from travelrules.browser.context import Context
from travelrules.browser.prompt_form import prompt_form
from travelrules.calculators.vessels import saved_pick
from travelrules.formats import links
from travelrules.formats.items import ItemSummary
from travelrules.formats.own_rules import HOUSE
from travelrules.formats.store import DAYS_IN_THE_BIN, GAME_KINDS, VESSEL_KINDS
from travelrules.problems import quote
from travelrules.render.actions import do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button
from travelrules.text.phrases import capitalised, count

LISTS = {
    "play": ("Voyages", "A voyage saves itself as you plan or play it."),
    "chase": ("Chases", "A chase saves itself as you play it."),
    "ship": ("Ships", "Open “More options” on the sail, galley or chase page to save one."),
    "boat": ("Boats", "Open “More options” on the river page to save one."),
    "prompt": ("Prompts", "A prompt is an event of your own. It comes up at random, as ours do."),
}
"""The heading of each kind's list, and the text to show while that list is empty."""
KIND_NAMES = {"play": "Voyage"}
"""The displayed name of each kind whose key is not the user's word for it."""

HeldRows = Mapping[str, Literal["listed", "binned"]]
"""The list that each deleted or restored row was in before, by key.

A row stays there until the page is left, so that no other slides under the user's finger.
"""


def lists_html(context: Context, held: HeldRows) -> Iterator[Html]:
    store, editor, page = context.store, context.editor, context.page
    items = sorted(
        (each for each in store.summaries() if each.key != HOUSE),
        key=lambda each: (each.is_over, each.name.casefold(), each.key),
    )
    places = {each.key: "binned" if each.deleted_at else "listed" for each in items}
    places |= held
    listed = [each for each in items if places[each.key] == "listed"]
    binned = [each for each in items if places[each.key] == "binned"]
    yield hidden(f"{EDITOR}held", json.dumps(held) if held else "")
    for kind, (heading, when_empty) in LISTS.items():
        rows = [_row(context, each) for each in listed if each.kind == kind]
        yield tag("h2", heading)
        yield tag("ul", rows, class_="tr-things") if rows else tag("p", when_empty)
    yield tag("div", prompt_form(editor, page))
    maps = tag("a", "the map page", href=f"{page.root}calculators/map/")
    yield tag("h2", "Maps and places")
    yield tag("p", "They are listed on ", maps, ", and go into an export with their pictures.")
    changes = count(len(store.rules.changes), "house rule") if store.rules.changes else "None yet"
    yield tag("h2", "House rules")
    yield tag("p", tag("a", changes, href=f"{page.root}table/house-rules/"))
    if binned:
        yield tag("h2", "Recently deleted")
        yield tag("p", f"These are kept for {DAYS_IN_THE_BIN} days.")
        yield tag("ul", (_binned_row(context, each) for each in binned), class_="tr-things")
    if store.unreadable:
        yield tag("h2", "Could not be read")
        said = "These are damaged, or from a newer version. They are kept, and go into an export."
        yield tag("p", said)
        damaged = (
            tag("li", tag("span", key), _erase_button(key, quote(key))) for key in store.unreadable
        )
        yield tag("ul", damaged, class_="tr-things")


def description_of(item: ItemSummary) -> str:
    return item.title if item.kind in GAME_KINDS else f"{item.kind} {item.name}"


def _erase_button(key: str, name: str, disabled: bool = False) -> Html:
    action, description = do("ask-erase", key=key, name=name), f"Delete {name} for good"
    return button("Delete", action, description, style="tr-small", disabled=disabled)


def _restore_button(item: ItemSummary) -> Html:
    action, description = do("restore", key=item.key), f"Restore {description_of(item)}"
    label = "Restore" if item.deleted_at else "Restored"
    return button(label, action, description, style="tr-small", disabled=not item.deleted_at)


def _binned_row(context: Context, item: ItemSummary) -> Html:
    erase = _erase_button(item.key, description_of(item), disabled=not item.deleted_at)
    kind = tag("small", KIND_NAMES.get(item.kind, item.kind.capitalize()), class_="tr-line")
    return tag("li", tag("span", kind, _link(context, item)), _restore_button(item), erase)


def _row(context: Context, item: ItemSummary) -> Html:
    name, key, editor = description_of(item), item.key, context.editor
    if item.deleted_at and key in context.request.unsaved:
        # With no room to record a deletion, the way on is to delete it for good.
        return _binned_row(context, item)
    if editor.get("renaming") != key:
        says, verb = ("Change", "write-prompt") if item.kind == "prompt" else ("Rename", "ask-name")
        rename = button(says, do(verb, key=key), f"{says} {name}", style="tr-small")
        action, is_gone = do("delete", key=key), bool(item.deleted_at)
        delete = button("Delete", action, f"Delete {name}", style="tr-small", disabled=is_gone)
        first = _restore_button(item) if item.deleted_at else rename
        return tag("li", tag("span", _link(context, item)), first, delete)
    action = do("rename", key=key)
    box = tag(
        "input",
        type="text",
        name=f"{EDITOR}name",
        value=editor.get("name", item.name),
        aria_label="New name",
        data_enter=str(action),
    )
    buttons = [button("Save", action, style="tr-primary"), button("Cancel", do("ask-name"))]
    return tag("li", box, hidden(f"{EDITOR}renaming", key), buttons)


def _link(context: Context, item: ItemSummary) -> Child:
    label = item.title if item.kind in VESSEL_KINDS else capitalised(item.title)
    if item.deleted_at:
        return tag("s", label)
    if item.kind == "prompt":
        return item.name
    if item.kind in VESSEL_KINDS:
        _, name, inputs, _ = saved_pick(item.kind, item.name, context.store.find(item.key).tree)
        query = calculators.load(name).link(dict(inputs), context.store.rules)
    elif item.kind == "map":
        name, query = "map", links.write_query({"map": item.id})
    else:
        is_a_plan = item.kind == "play" and not item.is_played
        name, query = "voyage" if is_a_plan else item.kind, links.record_query(item.id)
    return tag("a", label, href=f"{context.request.root}calculators/{name}/?{query}")
