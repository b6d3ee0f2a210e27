"""The house rules page: what is typed there becomes the reader's stored rules."""

from travelrules.browser.house_form import offer_html, settings_html, tools_html
from travelrules.browser.messages import (
    Replies,
    Reply,
    Request,
    notice,
    refusal,
    uploaded,
)
from travelrules.browser.shelf import BLOCKED, HOUSE_UNREADABLE, Shelf
from travelrules.formats import links
from travelrules.problems import InputError
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page, button
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count


class Editing:
    """One request's edits, laid over whatever is stored now. Another tab may have changed that."""

    def __init__(self, request: Request, shelf: Shelf) -> None:
        self.standard = shelf.standard
        self.reply: Reply = {}
        self.typed = {k: text for k, text in request.fields.items() if k in self.standard.settings}
        if request.link is None:
            # The form carries the rules that it last showed.
            seen = house.from_link(request.fields, self.standard)
            self.edited = {key for key in self.typed if not self._means(key, seen)}
            self.offer = request.fields.get("offer", "")
        else:
            seen = self.standard
            self.edited = set(self.typed) & set(request.edited)
            self.offer = links.read_query(request.link).get("house", "")
        self.rules = seen if shelf.blocked else shelf.rules
        self.changes = {**self.rules.changes, **{key: self.typed[key] for key in self.edited}}

    def _means(self, key: str, book: Rulebook) -> bool:
        try:
            return house.canonical(key, self.typed[key], self.standard) == book.text(key)
        except InputError:
            return False

    def act(self, verb: str, argument: str) -> None:
        if verb == "reset":
            self.changes.pop(argument, None)
            self.typed.pop(argument, None)
            self.reply["focus"] = argument
        elif verb == "adopt":
            self._adopt(house.from_link({"house": argument}, self.standard))
        else:
            from travelrules.formats import (
                files,  # YAML is slow to import, and most visits need none.
            )

            if verb == "open-file":
                self._adopt(files.read_house_file(uploaded(argument), self.standard))
            else:
                text = files.write_file(dict(self.rules.changes))
                self.reply["download"] = "house-rules.yaml", text

    def _adopt(self, rules: Rulebook) -> None:
        self.changes, self.typed, self.offer = dict(rules.changes), {}, ""
        undo = button("Undo", f"adopt {links.pack(self.rules.changes)}")
        said = "House rules replaced." if rules.changes else "House rules reset."
        self.reply |= {"notice": notice(said, undo), "query": ""}

    def shown(self) -> dict[str, str]:
        """What was typed stays as typed, for as long as it means the same."""
        kept = (key for key in self.typed if key in self.edited or self._means(key, self.rules))
        return self.changes | {key: self.typed[key] for key in kept}


def respond(request: Request, standard: Rulebook) -> Replies:
    shelf = Shelf(request.storage, standard)
    editing = Editing(request, shelf)
    for action in request.actions:
        verb, _, argument = action.partition(" ")
        try:
            editing.act(verb, argument)
        except InputError as error:
            editing.reply["notice"] = refusal(error, "That could not be opened.")

    errors: dict[str, str] = {}
    status = Html()
    try:
        editing.rules = house.apply(editing.changes, standard)
        if not shelf.blocked:
            shelf.keep_rules(editing.rules)
    except InputError as error:
        errors = {each.path: each.message for each in error.problems}
        first = error.problems[0]
        status = join(
            tag("a", "Not saved", href=f"#{request.ident}-{first.path}"), f": {first.message}"
        )

    page = Page(editing.rules, request.root)
    warning = BLOCKED if shelf.blocked else HOUSE_UNREADABLE if "house" in shelf.unreadable else ""
    form = join(
        tag(
            "div", warning and tag("p", warning, class_="tr-note"), offer_html(editing.offer, page)
        ),
        tools_html(page),
        settings_html(editing.shown(), errors, request.ident, page),
    )
    yield {
        **editing.reply,
        "parts": {"answer": _answer(editing.rules, shelf.blocked), "form": form, "status": status},
        "store": shelf.writes,
        "state": "invalid" if errors else "ready",
    }


def _answer(book: Rulebook, blocked: bool) -> Html:
    rules = count(len(book.changes), "house rule")
    if not book.changes:
        headline, detail = "No house rules yet.", "Change any value below. It saves as you type."
    elif blocked:
        headline = f"{rules}, not stored."
        detail = "Other pages cannot use them. Save them as a file, or copy their link."
    else:
        headline = f"{rules} in force."
        detail = "They apply to every calculator and rules page, and travel in your links."
    return answer_html(Report([headline], [detail], {}, []))
