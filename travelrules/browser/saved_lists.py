"""The lists on the saved things page."""

from collections.abc import Iterator

from travelrules import calculators
from travelrules.formats import links
from travelrules.formats.library import GAME_KINDS, Library, Thing
from travelrules.forms.drafts import Draft, conform
from travelrules.problems import InputError, quote
from travelrules.render.actions import do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import Page, button
from travelrules.text.phrases import count

LISTS = {
    "play": ("Voyages in play", "A voyage saves itself as you play it."),
    "chase": ("Chases", "A chase saves itself as you play it."),
    "voyage": ("Plans", "Save one from the voyage planner."),
    "ship": ("Ships", "Open “More options” on the sail, galley or chase page to save one."),
    "boat": ("Boats", "Open “More options” on the river page to save one."),
}
"""Each kind's heading, and what to say while there are none."""
PAGES = {"ship": "sail", "boat": "river", "voyage": "voyage"}


def lists_html(library: Library, editor: Draft, page: Page) -> Iterator[Html]:
    for kind, (heading, when_empty) in LISTS.items():
        rows = [_thing_row(each, editor, page) for each in library.of_kind(kind)]
        yield tag("h2", heading)
        yield tag("ul", rows, class_="tr-things") if rows else tag("p", when_empty)
    maps = tag("a", "the map page", href=f"{page.root}calculators/map/")
    yield tag("h2", "Maps")
    yield tag("p", "They are listed on ", maps, ", and have a file of their own: “Export maps”.")
    changes = len(library.rules.changes)
    link = tag(
        "a",
        count(changes, "house rule") if changes else "None yet",
        href=f"{page.root}table/house-rules/",
    )
    yield tag("h2", "House rules")
    yield (
        tag("ul", _row(link, "house", "the house rules"), class_="tr-things")
        if changes
        else tag("p", link)
    )
    if library.unreadable:
        yield tag("h2", "Could not be read")
        yield tag(
            "p", "These are damaged, or from a newer version. They are kept, and go into an export."
        )
        yield tag(
            "ul", (_row(key, key, quote(key)) for key in library.unreadable), class_="tr-things"
        )


def _row(label: Child, key: str, name: str, *buttons: Child) -> Html:
    delete = button("Delete", do("delete", key=key, name=name), f"Delete {name}", style="tr-small")
    return tag("li", tag("span", label), buttons, delete)


def _thing_row(thing: Thing, editor: Draft, page: Page) -> Html:
    is_game = thing.kind in GAME_KINDS
    if editor.get("renaming") != thing.key:
        name = thing.title if is_game else f"{thing.kind} {thing.name}"
        rename = button("Rename", do("ask-name", key=thing.key), f"Rename {name}", style="tr-small")
        return _row((_game_link if is_game else _link)(thing, page), thing.key, name, rename)
    action = do("rename", key=thing.key)
    box = tag(
        "input",
        type="text",
        name=f"{EDITOR}name",
        value=editor.get("name", thing.inputs.get("name") if is_game else thing.name),
        aria_label="New name",
        data_enter=str(action),
    )
    buttons = [button("Save", action, style="tr-primary"), button("Cancel", do("ask-name"))]
    return tag("li", box, hidden(f"{EDITOR}renaming", thing.key), buttons)


def _game_link(game: Thing, page: Page) -> Child:
    """A voyage's title has her ship's name, if she has one, and not its own."""
    name = str(game.inputs.get("name", ""))
    title = game.title if game.title.startswith(name) else f"{name}: {game.title}"
    address = f"{page.root}{calculators.load(game.kind).address}?{links.game_query(game.name)}"
    return tag("a", title[:1].upper() + title[1:], href=address)


def _link(thing: Thing, page: Page) -> Child:
    calculator = calculators.load("galley" if thing.inputs.get("ship") else PAGES[thing.kind])
    book = thing.rules or page.book
    try:
        query = calculator.link(
            conform(calculator.inputs, thing.renamed(thing.name).inputs, book), book
        )
    except InputError as error:
        return f"{thing.name} ({error.problems[0].message})"
    return tag("a", thing.name, href=page.root + links.own_address(calculator.address, query))
