"""Which record a page shows, and the addresses that lead back to it."""

import json
from typing import Any

from travelrules.browser import choosing, opening
from travelrules.browser.calculator_page import CalculatorPage
from travelrules.browser.desk import Desk
from travelrules.browser.details import SAVE_AS_A_FILE
from travelrules.browser.messages import NOT_STORED, Address, Replies, Request
from travelrules.formats import links
from travelrules.formats.items import ItemSummary, StoredItem, read_entry
from travelrules.formats.snapshots import Snapshot
from travelrules.forms.drafts import Draft, without
from travelrules.problems import Problem
from travelrules.render.actions import do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR
from travelrules.render.markup import Child, tag
from travelrules.render.page import button, link_button
from travelrules.rulebook.book import Rulebook

SCRATCH = "scratch"
"""A record that is not for storing, such as a rules page's example, is kept in its own form."""
RESUMED = "resumed"
"""Marks a link that the menu filled in with what the reader last worked on."""
DAMAGED = "This cannot be read. It is damaged, or from a newer version, and has not been changed."


def _if_it_fits(query: str) -> str:
    return query if len(query) <= links.LONGEST_QUERY else ""


class RecordPage(CalculatorPage):
    desk: Desk
    source: dict[str, str]
    """The link that it was opened from, which stands for it until it is stored."""
    other: Desk | None
    """The link's copy, while the reader has yet to choose between that and the stored one."""
    is_lost: bool
    """The link names a record that cannot be read, so no other may be shown in its place."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        super().__init__(request, standard)
        assert self.calculator.view is not None
        self.view = self.calculator.view
        self._part: tuple[Any, Any] = (None, None)

    def open(self, parameters: dict[str, str] | None) -> None:
        view, store, self.source = self.view, self.store, dict(parameters or {})
        named, self.other, self.is_lost = self.source.get(links.RECORD, ""), None, False
        if scratch := self.editor.pop(SCRATCH, ""):
            self.take_up(Desk(read_entry(*json.loads(scratch)), view.game, store))
        elif parameters is None or self.request.embedded:
            self._open_the_example()
        elif desk := opening.stored(named, view, store):
            self.take_up(desk)
        elif (tree := self.calculator.linked(self.source)) is not None:
            self.open_tree(tree, self.linked_rules(self.source, has_inputs=True))
            if links.UNSAVED in self.source and self.desk.item.key not in store.items:
                self.desk.save()
        else:
            self._open_the_latest(in_place_of=named)

    def _open_the_latest(self, in_place_of: str) -> None:
        is_damaged = f"{self.view.game.name}/{in_place_of}" in self.store.unreadable
        self.is_lost = bool(in_place_of and (self.request.unread or is_damaged))
        if in_place_of and not (self.is_lost or RESUMED in self.source):
            self.say("That is not in this browser. Open its file or its link.")
        if desk := opening.latest(self.view, self.store):
            self.take_up(desk)
        else:
            self._open_the_example()
        self.reply["is_another"] = bool(desk or in_place_of)

    def _open_the_example(self) -> None:
        """It has no address, so that the page goes on to whatever is stored next."""
        self.source.pop(links.RECORD, "")
        self.open_tree(self.start, self.linked_rules(self.source, has_inputs=False))
        self.source = {}

    def take_up(self, desk: Desk) -> None:
        self.desk = desk
        self.follow(desk.rules)
        self.inputs()

    def open_tree(self, tree: Draft, rules: Rulebook | None) -> None:
        """Opens a snapshot, or the stored record that it is a copy of, or a choice between them."""
        snapshot = Snapshot.read(tree, rules or self.store.rules)
        opened = opening.of_snapshot(snapshot, self.source, self.view, self.store)
        self.take_up(opened.desk)
        self.source |= opened.parameters
        if not opened.is_known:
            self.other = opened.other
        elif links.UNSAVED not in self.source:
            compare = button("Compare them", do("open", query=self.comparing()))
            self.say("This browser has seen that copy before, so your own is shown.", compare)

    def comparing(self) -> str:
        """The query that asks whether to keep the link's copy or the stored one."""
        return links.write_query(self.source | {opening.COMPARE: ""})

    def draw(self, broken: Problem | None) -> Replies:
        if self.other:
            form = choosing.question_html(self.other, self.desk)
            shown = _if_it_fits(self.link_to(self.other.document, self.other.book))
            own = links.write_query(self.source)
            self.reply["address"] = Address(shown=shown, own=own, remembered="")
        elif self.is_lost:
            form = tag("div", self.unread_alert() or tag("p", DAMAGED), class_="tr-question")
        else:
            yield from super().draw(broken)
            return
        parts = {"form": form, "answer": "", "details": "", "status": ""}
        yield {**self.effects(), "parts": {**parts}, "state": "ready"}

    def link_to(self, inputs: Draft, book: Rulebook) -> str:
        return links.packed_query(self.calculator.packed_as, inputs, book)

    def inputs(self) -> Any:
        """The record, or the part of it that the page shows."""
        if not self.desk.part:
            return self.desk.inputs
        if self._part[0] != (wanted := self.desk.shown or self.start):
            self._part = wanted, self.calculator.inputs.salvage(wanted, self.book)
        return self._part[1]

    @property
    def is_scratch(self) -> bool:
        desk = self.desk
        if self.request.embedded or desk.item.key in self.store.items:
            return self.request.embedded
        return bool(self.view.game.listed_in and not desk.with_its_standing().title)

    @property
    def is_unsaved(self) -> bool:
        return self.desk.item.key in self.request.unsaved

    def query(self) -> str:
        if self.is_scratch or not (self.source or self.desk.is_stored):
            return self.calculator.link(without(self.desk.shown or {}, "id"), self.book)
        return self.link_to(self.desk.document, self.book)

    def way_back(self, query: str) -> str:
        """The query that leads this reader to it, on this page or another."""
        desk = self.desk
        if desk.is_stored and (desk.part or not self.is_unsaved):
            return links.record_query(desk.part or desk.item.id)
        if self.is_unsaved:
            return self.as_own(f"{query}&{links.UNSAVED}")
        stands_for_it = self.source and not self.is_scratch
        return self.as_own(links.write_query(self.source) if stands_for_it else query)

    def address(self, query: str) -> Address | None:
        is_touched = bool(self.request.gestures)
        has_address = self.source or self.desk.is_stored or (is_touched and self.is_scratch)
        if self.request.embedded or not has_address:
            return None
        own, shown = self.way_back(query), _if_it_fits(query)
        remembered = own if is_touched and self.view.game.listed_in else ""
        return Address(shown=shown, own=own, remembered=remembered)

    def page_of(self, item: StoredItem | ItemSummary) -> str:
        return f"{self.request.root}calculators/{item.kind}/?{links.record_query(item.id)}"

    def is_edited(self) -> bool:
        return bool(self.desk.item.undo)

    def banners(self) -> Child:
        item = self.desk.item
        if self.is_scratch:
            if self.request.gestures or self.request.fields.get(EDITOR + SCRATCH):
                return hidden(EDITOR + SCRATCH, json.dumps([item.key, item.entry()]))
            return None
        if self.is_unsaved:
            said = f"{NOT_STORED} This will be lost when this page is closed. "
            return tag("p", said, SAVE_AS_A_FILE, class_="tr-note", role="alert")
        if item.deleted_at:
            restore = button("Restore it", do("restore"), style="tr-small")
            return tag("p", "This is in Recently deleted. ", restore, class_="tr-note")
        for other in self.store.listed(item.kind) if item.key not in self.store.items else ():
            if other.route == item.route and other.title and not other.is_over:
                onward = link_button(f"Continue {other.title}", self.page_of(other), "tr-small")
                said = "This is a new voyage, on a route that you have begun. "
                return tag("p", said, onward, class_="tr-note")
        return None
