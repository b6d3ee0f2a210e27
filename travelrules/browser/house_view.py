"""The house rules page. What is typed there is stored at once, and is in force when it fits."""

from collections.abc import Callable
from contextlib import suppress

from travelrules.browser.house_form import offer_html, settings_html, tools_html
from travelrules.browser.messages import (
    HOUSE_UNREADABLE,
    NOT_STORED,
    UNDO,
    Address,
    Replies,
    Reply,
    Request,
    notice,
    refusal,
)
from travelrules.formats import documents, links
from travelrules.formats.library import Library
from travelrules.problems import InputError
from travelrules.render.actions import Action
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count


class HouseRules:
    """One request to the page."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        self.request = request
        self.library = Library(request.storage, standard)
        self.reply: Reply = {}
        opening = links.read_query(request.link or "").get("house", "")
        self.offer = request.editor().get("offer", opening)

    def reset(self, key: str) -> None:
        self.library.type_rules(self.library.typed_rules | {key: ""})
        self.reply |= {"focus": key, "undoable": True}

    def adopt(self, packed: str = "") -> None:
        self._replace_with(links.linked_rules({"house": packed}, self.library.rules))

    def open_file(self) -> None:
        # YAML is slow to import, and most visits need none.
        from travelrules.browser.other_files import way_to_its_page
        from travelrules.formats.files import read_house_file

        data, rules = self.request.uploaded(), self.library.rules
        if elsewhere := way_to_its_page(data, "house", Page(rules, self.request.root)):
            self.reply["notice"] = elsewhere
        else:
            self._replace_with(read_house_file(data, rules))

    def download(self) -> None:
        from travelrules.formats.yaml_text import write_yaml

        text = write_yaml(documents.rules_tree(self.library.rules))
        self.reply["download"] = "house-rules.yaml", text

    def _replace_with(self, rules: Rulebook) -> None:
        self.library.keep_rules(rules)
        self.library.type_rules({})
        self.offer = ""
        self.reply["notice"] = notice(
            "House rules replaced." if rules.changes else "House rules reset.", UNDO
        )
        self.reply |= {"undoable": True, "address": Address(shown="", own="", remember=False)}

    def shown(self) -> dict[str, str]:
        """What was typed stays as typed, for as long as it means the same."""
        rules = self.library.rules
        texts = house.written(rules)
        for key, text in self.request.fields.items():
            with suppress(InputError):
                if key in rules.settings and house.canonical(
                    rules.settings[key], text
                ) == rules.text(key):
                    texts[key] = text
        return texts | self.library.typed_rules


VERBS: dict[str, Callable[..., None]] = {
    "reset": HouseRules.reset,
    "adopt": HouseRules.adopt,
    "open-file": HouseRules.open_file,
    "download": HouseRules.download,
}


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = HouseRules(request, standard)
    for verb, arguments in map(Action.read, request.actions):
        try:
            VERBS[verb](visit, **arguments)
        except InputError as error:
            visit.reply["notice"] = refusal(error, "That could not be opened.")

    library = visit.library
    page = Page(library.rules, request.root)
    waiting = {
        each.path: f"Kept, but not in force. {each.message}" for each in library.typed_problems
    }
    warning = HOUSE_UNREADABLE if "house" in library.unreadable else ""
    form = join(
        tag("div", warning and tag("p", warning, class_="tr-note"), offer_html(visit.offer, page)),
        tools_html(page),
        settings_html(visit.shown(), waiting, not request.unsaved, request.ident, page),
    )
    status = Html()
    if waiting:
        link = tag(
            "a",
            f"{count(len(waiting), 'edit')} not in force",
            href=f"#{request.ident}-{next(iter(waiting))}",
        )
        status = join(link, f": {library.typed_problems[0].message}")
    yield {
        **visit.reply,
        "parts": {
            "answer": _answer(page.book, bool(request.unsaved)),
            "form": form,
            "status": status,
        },
        "store": library.writes,
        "state": "invalid" if waiting else "ready",
    }


def _answer(book: Rulebook, is_unsaved: bool) -> Html:
    rules = count(len(book.changes), "house rule")
    if not book.changes:
        headline, detail = "No house rules yet.", "Change any value below. It saves as you type."
    elif is_unsaved:
        headline, detail = (
            f"{rules}, not stored.",
            f"{NOT_STORED} Save them as a file, or copy their link.",
        )
    else:
        headline, detail = f"{rules} in force.", "They apply everywhere, and travel in your links."
    return answer_html(Report([headline], [detail], {}, []))
