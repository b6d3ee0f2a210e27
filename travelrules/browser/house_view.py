"""The house rules page. A typed value is stored at once, and takes effect if it is valid."""

from collections.abc import Iterator
from contextlib import suppress

from travelrules.browser.context import (
    HOUSE_UNREADABLE,
    NOT_STORED,
    Context,
    apply_gestures,
    unread_alert,
)
from travelrules.browser.house_form import menu_entries, offer_html, settings_html
from travelrules.browser.messages import Address, Gesture, Replies, Reply, Request, notice
from travelrules.formats import documents, links
from travelrules.formats.own_rules import HOUSE, OwnRules
from travelrules.problems import InputError
from travelrules.render.actions import Action, do
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import History, button, header_tools
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

NO_ADDRESS = Address(shown="", own="", remembered="")


def respond(request: Request, standard: Rulebook) -> Replies:
    context = Context.of(request, standard)
    rules, effects = apply_gestures(context, (context.store.own_rules, {}), apply)
    context.store.save_rules(rules)
    if HOUSE in request.unsaved:
        # Rules that the browser will not store are kept in the address, to outlast a reload.
        query = links.write_query(links.house_parameters(rules.book))
        effects["address"] = Address(shown=query, own=f"{query}&{links.UNSAVED}", remembered="")
    elif request.gestures and links.UNSAVED in links.read_query(request.link):
        effects["address"] = NO_ADDRESS
    yield draw(context, rules, effects)


def apply(context: Context, rules: OwnRules, gesture: Gesture) -> tuple[OwnRules, Reply]:
    """Applies a button's action. Typing needs nothing here, as it arrives through the store."""
    match Action.read(gesture.action):
        case Action("reset", {"key": key}):
            return rules.typed({key: ""}), {"focus": key}
        case Action("adopt", arguments):
            packed = arguments.get("packed", "")
            return _replaced(rules, links.linked_rules({"house": packed}, rules.book))
        case Action("open-file"):
            from travelrules.browser.other_files import misplaced_file
            from travelrules.formats.files import read_house_file

            if elsewhere := misplaced_file(data := gesture.uploaded(), "house", context.page):
                return rules, elsewhere
            return _replaced(rules, read_house_file(data, rules.book))
        case Action("download"):
            from travelrules.formats.yaml_text import write_yaml

            text = write_yaml(documents.rules_tree(rules.book))
            return rules, {"download": ("house-rules.yaml", text)}
        case Action("undo", {"step": step}):
            return OwnRules.of(rules.item.undone(step), rules.book), {"focus": "undo"}
        case Action("redo", {"step": step}):
            return OwnRules.of(rules.item.redone(step), rules.book), {"focus": "undo"}
    return rules, {}


def _replaced(before: OwnRules, book: Rulebook) -> tuple[OwnRules, Reply]:
    after = before.replaced_by(book)
    undo = after.item != before.item and button("Undo", do("undo", step=after.item.undo[-1].id))
    said = "House rules replaced." if book.changes else "House rules reset."
    return after, notice(said, undo or None) | {"address": NO_ADDRESS}


def draw(context: Context, rules: OwnRules, effects: Reply) -> Reply:
    request, page = context.request, context.page
    is_unsaved = HOUSE in request.unsaved
    waiting = {each.path: f"Kept, but not in force. {each.message}" for each in rules.problems}
    history = History(rules.item.next_undo, rules.item.next_redo)
    form = join(
        tag("div", _banners(context, "" if "address" in effects else request.link)),
        header_tools(request.ident, history, menu_entries(page)),
        settings_html(_shown(request, rules), waiting, not is_unsaved, request.ident, page),
    )
    status = Html()
    if waiting:
        words, first = f"{count(len(waiting), 'edit')} not in force", rules.problems[0]
        status = join(tag("a", words, href=f"#{request.ident}-{first.path}"), f": {first.message}")
    parts = {"answer": _answer(page.book, is_unsaved), "form": form, "status": status}
    return {**effects, "parts": {**parts}, "state": "invalid" if waiting else "ready"}


def _banners(context: Context, link: str) -> Iterator[Child]:
    linked = links.read_query(link)
    offer = offer_html(linked.get("house", ""), context.page)
    yield unread_alert(context.request)
    if context.store.has_unreadable_rules:
        yield tag("p", HOUSE_UNREADABLE, class_="tr-note")
    if offer and links.UNSAVED in linked:
        yield tag("p", NOT_STORED, class_="tr-note", role="alert")
    yield offer


def _shown(request: Request, rules: OwnRules) -> dict[str, str]:
    """Returns each control's text. Typed text keeps its spelling while it means the same."""
    texts = house.written(rules.book)
    for key, text in request.texts().items():
        with suppress(InputError, KeyError):
            if house.canonical(rules.book.settings[key], text) == rules.book.text(key):
                texts[key] = text
    return texts | dict(rules.waiting)


def _answer(book: Rulebook, is_unsaved: bool) -> Html:
    rules = count(len(book.changes), "house rule")
    if not book.changes:
        headline, detail = "No house rules yet.", "Change any value below. It saves as you type."
    elif is_unsaved:
        headline = f"{rules}, not stored."
        detail = f"{NOT_STORED} Use the ⋮ menu to save them as a file."
    else:
        headline, detail = f"{rules} in force.", "They apply everywhere, and travel in your links."
    return answer_html(Report([headline], [detail], {}, []))
