"""Which record a page shows, and the addresses that lead back to it."""

import json
from typing import Any

from travelrules.browser import opening
from travelrules.browser.calculator_page import CalculatorPage
from travelrules.browser.desk import Desk
from travelrules.browser.details import SAVE_AS_A_FILE
from travelrules.browser.messages import NOT_STORED, Address, Request
from travelrules.formats import links
from travelrules.formats.kept import Kept, read_entry
from travelrules.formats.snapshots import Snapshot
from travelrules.forms.drafts import Draft, without
from travelrules.problems import quote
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


class RecordPage(CalculatorPage):
    desk: Desk
    source: dict[str, str]
    """The link that it was opened from, which stands for it until it is stored."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        super().__init__(request, standard)
        assert self.calculator.view is not None
        self.view = self.calculator.view
        self._part: tuple[Any, Any] = (None, None)

    def open(self, parameters: dict[str, str] | None) -> None:
        view, library, self.source = self.view, self.library, dict(parameters or {})
        named = self.source.get(links.RECORD, "")
        if scratch := self.editor.pop(SCRATCH, ""):
            self._take_up(Desk(read_entry(*json.loads(scratch)), view.game, library))
        elif parameters is None or self.request.embedded:
            self._open_the_example()
        elif desk := opening.stored(named, view, library):
            self._take_up(desk)
        elif (tree := self.calculator.linked(self.source)) is not None:
            self._open_tree(tree, self.linked_rules(self.source, has_inputs=True))
            if links.UNSAVED in self.source:
                self.desk.store()
        else:
            if named and RESUMED not in self.source:
                self.say("That is not in this browser. Open its file or its link.")
            if desk := opening.latest(view, library):
                self._take_up(desk)
            else:
                self._open_the_example()

    def _open_the_example(self) -> None:
        """It has no address, so that the page goes on to whatever is stored next."""
        self.source.pop(links.RECORD, "")
        self._open_tree(self.start, self.linked_rules(self.source, has_inputs=False))
        self.source = {}

    def _open_tree(self, tree: Draft, rules: Rulebook | None) -> None:
        snapshot = Snapshot.read(tree, self.book)._replace(rules=rules)
        self.open_snapshot(snapshot, tells=self.request.opening)

    def _take_up(self, desk: Desk) -> None:
        self.desk = desk
        self.follow(desk.rules)
        self.inputs()

    def open_snapshot(self, snapshot: Snapshot, tells: bool) -> None:
        opened = opening.of_snapshot(snapshot, self.source, self.view, self.library)
        self._take_up(opened.desk)
        self.source |= opened.parameters
        if tells and opened.is_copy:
            self.say(f"This has parted from yours, so it opens as {quote(self.desk.kept.name)}.")
        elif tells and opened.is_older and links.RECORD not in self.source:
            older = self.link_to(snapshot.inputs, snapshot.rules or self.book)
            action = do("open", query=f"{older}&{opening.AS_A_COPY}")
            copy = button("Open the older one as a copy", action)
            self.say("This browser has a later version, so that is shown.", copy)
        elif tells and not self.desk.is_stored and self.desk.kept.key in self.library.things:
            self.say("This has gone further than the one in this browser, so it is shown.")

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
        if self.request.embedded or desk.kept.key in self.library.things:
            return self.request.embedded
        return bool(self.view.game.listed_in and not desk.with_its_standing().title)

    @property
    def is_unsaved(self) -> bool:
        return self.desk.kept.key in self.request.unsaved

    def query(self) -> str:
        shown = self.desk.shown or {}
        if self.is_scratch or not (self.source or self.desk.is_stored):
            shown = without(shown, "id")
        return self.calculator.link(shown, self.book)

    def way_back(self, query: str) -> str:
        """The query that leads this reader to it, on this page or another."""
        desk = self.desk
        if desk.is_stored and (desk.part or not self.is_unsaved):
            return links.record_query(desk.part or desk.kept.id)
        if self.is_unsaved:
            return self.as_own(f"{query}&{links.UNSAVED}")
        stands_for_it = self.source and not self.is_scratch
        return self.as_own(links.write_query(self.source) if stands_for_it else query)

    def address(self, query: str) -> Address | None:
        is_touched = bool(self.request.gestures)
        has_address = self.source or self.desk.is_stored or (is_touched and self.is_scratch)
        if self.request.embedded or not has_address:
            return None
        own, shown = self.way_back(query), query if len(query) <= links.LONGEST_QUERY else ""
        remembered = own if is_touched and self.view.game.listed_in else ""
        return Address(shown=shown, own=own, remembered=remembered)

    def page_of(self, kept: Kept) -> str:
        return f"{self.request.root}calculators/{kept.kind}/?{links.record_query(kept.id)}"

    def is_edited(self) -> bool:
        return bool(self.desk.kept.undo)

    def banners(self) -> Child:
        kept = self.desk.kept
        if self.is_scratch:
            if self.request.gestures or self.request.fields.get(EDITOR + SCRATCH):
                return hidden(EDITOR + SCRATCH, json.dumps([kept.key, kept.entry()]))
            return None
        if self.is_unsaved:
            said = f"{NOT_STORED} This will be lost when you close the tab. "
            return tag("p", said, SAVE_AS_A_FILE, class_="tr-note", role="alert")
        if kept.deleted_at:
            restore = button("Restore it", do("restore"), style="tr-small")
            return tag("p", "This is in Recently deleted. ", restore, class_="tr-note")
        for other in self.library.of_kind(kept.kind) if kept.key not in self.library.things else ():
            if other.route == kept.route and other.title and not other.is_over:
                onward = link_button(f"Continue {other.title}", self.page_of(other), "tr-small")
                said = "This is a new voyage, on a route that you have begun. "
                return tag("p", said, onward, class_="tr-note")
        return None
