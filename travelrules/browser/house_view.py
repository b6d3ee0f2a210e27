"""The house rules page. What is typed there is stored at once, and is in force when it fits."""

from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar

from travelrules.browser.house_form import offer_html, settings_html, tools_html
from travelrules.browser.messages import HOUSE_UNREADABLE, NOT_STORED, Address, Replies, Request
from travelrules.browser.visit import Visit
from travelrules.formats import documents, links
from travelrules.formats.items import StoredItem
from travelrules.formats.own_rules import HOUSE, OwnRules
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import button, history_buttons
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

NO_ADDRESS = Address(shown="", own="", remembered="")


class HouseRules(Visit):
    def reset(self, key: str) -> None:
        self.store.save_rules(self.store.own_rules.typed({key: ""}))
        self.reply["focus"] = key

    def adopt(self, packed: str = "") -> None:
        self._replace_with(links.linked_rules({"house": packed}, self.store.rules))

    def open_file(self) -> None:
        from travelrules.formats.files import read_house_file

        if (data := self.upload_for("house")) is not None:
            self._replace_with(read_house_file(data, self.store.rules))

    def download(self) -> None:
        from travelrules.formats.yaml_text import write_yaml

        text = write_yaml(documents.rules_tree(self.store.rules))
        self.reply["download"] = "house-rules.yaml", text

    def undo(self, step: str) -> None:
        self._step_to(self.store.own_rules.item.undone(step))

    def redo(self, step: str) -> None:
        self._step_to(self.store.own_rules.item.redone(step))

    def _step_to(self, item: StoredItem) -> None:
        self.store.save_rules(OwnRules.of(item, self.store.rules))
        self.reply["focus"] = "undo"

    def _replace_with(self, rules: Rulebook) -> None:
        before = self.store.own_rules
        self.store.save_rules(after := before.replaced_by(rules))
        undo = after.item != before.item and button("Undo", do("undo", step=after.item.undo[-1].id))
        self.say("House rules replaced." if rules.changes else "House rules reset.", undo or None)
        self.reply["address"] = NO_ADDRESS

    def take_gestures(self) -> None:
        """Rules that the browser will not store are kept in the address, to outlast a reload."""
        super().take_gestures()
        if HOUSE in self.request.unsaved:
            query = links.write_query(links.house_parameters(self.store.rules))
            own = f"{query}&{links.UNSAVED}"
            self.reply["address"] = Address(shown=query, own=own, remembered="")
        elif self.request.gestures and links.UNSAVED in links.read_query(self.request.link):
            self.reply["address"] = NO_ADDRESS

    def banners(self) -> Iterator[Child]:
        linked = {} if "address" in self.reply else links.read_query(self.request.link)
        offer = offer_html(linked.get("house", ""), self.page)
        yield self.unread_alert()
        if self.store.has_unreadable_rules:
            yield tag("p", HOUSE_UNREADABLE, class_="tr-note")
        if offer and links.UNSAVED in linked:
            yield tag("p", NOT_STORED, class_="tr-note", role="alert")
        yield offer

    def shown(self) -> dict[str, str]:
        """What was typed stays as typed, for as long as it means the same."""
        rules = self.store.rules
        texts = house.written(rules)
        for key, text in self.request.texts().items():
            with suppress(InputError, KeyError):
                if house.canonical(rules.settings[key], text) == rules.text(key):
                    texts[key] = text
        return texts | dict(self.store.own_rules.waiting)

    verbs: ClassVar = {
        "reset": reset,
        "adopt": adopt,
        "open-file": open_file,
        "download": download,
        "undo": undo,
        "redo": redo,
    }


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = HouseRules(request, standard)
    visit.take_gestures()
    page, (item, _, _, problems) = visit.page, visit.store.own_rules
    is_unsaved = HOUSE in request.unsaved
    waiting = {each.path: f"Kept, but not in force. {each.message}" for each in problems}
    form = join(
        tag("div", visit.banners()),
        tools_html(page),
        history_buttons(item.next_undo, item.next_redo),
        settings_html(visit.shown(), waiting, not is_unsaved, request.ident, page),
    )
    status = Html()
    if waiting:
        words, first = f"{count(len(waiting), 'edit')} not in force", problems[0]
        status = join(tag("a", words, href=f"#{request.ident}-{first.path}"), f": {first.message}")
    parts = {"answer": _answer(page.book, is_unsaved), "form": form, "status": status}
    yield {**visit.effects(), "parts": {**parts}, "state": "invalid" if waiting else "ready"}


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
