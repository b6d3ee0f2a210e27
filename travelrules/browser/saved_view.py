"""The saved things page: list, delete, export and import."""

import json
from collections.abc import Iterator
from typing import Any

from travelrules import calculators
from travelrules.browser.messages import Replies, Reply, Request, notice, refusal, uploaded
from travelrules.browser.shelf import BLOCKED, STORAGE_VERSION, Shelf, checked_thing
from travelrules.formats import links
from travelrules.forms.drafts import Draft, conform, versioned
from travelrules.problems import InputError, quote
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, button, file_button, toolbar
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

LARGEST_IMPORT = 10 * 1024 * 1024
WHERE_TO_SAVE = {
    "ship": ("sail", "Open “More options” on the sail, galley or chase page to save one."),
    "boat": ("river", "Open “More options” on the river page to save one."),
    "voyage": ("voyage", "Save one from the voyage planner."),
}


def respond(request: Request, standard: Rulebook) -> Replies:
    shelf = Shelf(request.storage, standard)
    reply: Reply = {}
    for action in request.actions:
        verb, _, argument = action.partition(" ")
        try:
            if verb == "export":
                reply["download"] = "travelrules-saved.json", json.dumps(_export(shelf), indent=2)
            elif verb == "import":
                reply["notice"] = notice(_import(uploaded(argument), shelf))
            elif verb == "restore":
                _import(argument.encode(), shelf)
                reply["notice"] = notice("Restored.")
            elif verb == "delete":
                undo = button("Undo", f"restore {json.dumps(_export(shelf, only=argument))}")
                shelf.discard(argument)
                reply["notice"] = notice(
                    f"Deleted {quote(argument.partition('/')[2] or argument)}.", undo
                )
                reply["focus"] = "export"
        except InputError as error:
            reply["notice"] = refusal(error, "Nothing was imported.")

    total = sum(map(len, shelf.saved.values()))
    headline = f"{count(total, 'thing')} saved." if total else "Nothing is saved yet."
    detail = (
        BLOCKED if shelf.blocked else "They live in this browser only. Export them to keep a copy."
    )
    answer = answer_html(Report([headline], [detail], {}, []))
    tools = toolbar(button("Export all", "export"), file_button("Import a file", "import"))
    form = join(tools, _lists(shelf, Page(shelf.rules, request.root)))
    parts: dict[str, str] = {"answer": answer, "form": form, "status": ""}
    yield {**reply, "parts": parts, "store": shelf.writes, "state": "ready"}


def _export(shelf: Shelf, only: str = "") -> Draft:
    return {
        "version": STORAGE_VERSION,
        "saved": [
            {"kind": kind, "name": name, "inputs": inputs}
            for kind, things in shelf.saved.items()
            for name, inputs in things.items()
            if only in ("", f"{kind}/{name}")
        ],
        "house": {} if only else dict(shelf.rules.changes),
        "unreadable": {key: text for key, text in shelf.unreadable.items() if only in ("", key)},
    }


def _import(data: bytes, shelf: Shelf) -> str:
    """Adds to what is there, and replaces nothing."""
    if len(data) > LARGEST_IMPORT:
        raise InputError(f"The file is too large: the limit is {LARGEST_IMPORT // 1024**2} MB.")
    if shelf.blocked:
        raise InputError(BLOCKED)
    try:
        export: Any = versioned(json.loads(data), STORAGE_VERSION, "file")
        things = [(each["kind"], each["name"], each["inputs"]) for each in export["saved"]]
        unreadable = {str(key): str(text) for key, text in export.get("unreadable", {}).items()}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("This is not a file that “Export all” made.") from None
    for thing in things:
        checked_thing(*thing)
    rules = house.apply(export.get("house"), shelf.standard)

    before = _size(shelf)
    for thing in things:
        shelf.keep_both(*thing)
    for key, text in unreadable.items():
        if shelf.unreadable.get(key) != text:
            shelf.set_aside(key, text)
    said = f"Brought in {count(_size(shelf) - before, 'new thing')}."
    if not rules.changes or rules.changes == shelf.rules.changes:
        return said
    if shelf.rules.changes:
        return f"{said} You have house rules of your own, so the file's were left out."
    shelf.keep_rules(rules)
    return f"{said} Its house rules are now in force."


def _size(shelf: Shelf) -> int:
    return sum(map(len, shelf.saved.values())) + len(shelf.unreadable)


def _lists(shelf: Shelf, page: Page) -> Iterator[Html]:
    for kind, things in shelf.saved.items():
        yield tag("h2", f"{kind.capitalize()}s")
        rows = [
            _row(_link(kind, name, inputs, page), f"{kind}/{name}")
            for name, inputs in things.items()
        ]
        yield tag("ul", rows, class_="tr-things") if rows else tag("p", WHERE_TO_SAVE[kind][1])
    if shelf.unreadable:
        yield tag("h2", "Could not be read")
        yield tag(
            "p",
            "These are damaged, or from a newer version. They are kept, and go into an export.",
        )
        yield tag("ul", (_row(key, key) for key in shelf.unreadable), class_="tr-things")


def _row(label: Child, key: str) -> Html:
    return tag(
        "li",
        tag("span", label),
        button("Delete", f"delete {key}", f"Delete {key.replace('/', ' ', 1)}"),
    )


def _link(kind: str, name: str, inputs: Draft, page: Page) -> Child:
    calculator = calculators.load("galley" if inputs.get("ship") else WHERE_TO_SAVE[kind][0])
    try:
        query = calculator.link(conform(calculator.inputs, inputs, page.book), page.book)
    except InputError as error:
        return f"{name} ({error.problems[0].message})"
    if len(query) > links.LONGEST_QUERY:
        return f"{name} (open it from the planner's “Load a voyage” list)"
    return tag("a", name, href=f"{page.root}{calculator.address}?{query}")
