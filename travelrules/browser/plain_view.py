"""A calculator that stores nothing. Its form holds its inputs, and its link carries them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from travelrules.browser.calculator_page import CalculatorPage
from travelrules.browser.messages import Address, Replies, Request
from travelrules.calculators.editing import Editing
from travelrules.formats import documents
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.problems import Problem
from travelrules.render.actions import Action
from travelrules.render.form import EDITOR, Form
from travelrules.rulebook.book import Rulebook


class PlainPage(CalculatorPage):
    draft: Draft
    inputs: Inputs

    def open(self, parameters: dict[str, str] | None) -> None:
        linked = None if self.request.embedded else self.calculator.linked(parameters or {})
        self.follow(self.linked_rules(parameters or {}, linked is not None))
        self.draft = self.start if linked is None else documents.read_inputs(linked, self.book)
        self.calculator.inputs.salvage(self.draft, self.book)
        if not self.request.opening:
            self.draft = {}
            self.type(self.request.fields, "")

    def type(self, edits: Mapping[str, str], run: str) -> None:
        self.draft |= {name: text for name, text in edits.items() if not name.startswith(EDITOR)}

    def act(self, action: Action) -> None:
        if action.verb in self.verbs:
            return super().act(action)
        editing = Editing(self.draft, self.editor, self.book)
        self.reply["focus"] = self.calculator.verbs[action.verb](editing, **action.arguments).focus
        return None

    def form(self) -> Form:
        self.inputs = self.calculator.inputs.salvage(self.draft, self.book)
        form = self.form_of(self.inputs, self.draft, self.inputs.problems)
        return form._replace(read=None) if self.inputs.problems else form

    def faults(self, form: Form) -> Sequence[Problem]:
        return self.inputs.problems

    def query(self) -> str:
        return self.calculator.link(self.inputs.spelled(), self.book)

    def address(self, query: str) -> Address | None:
        is_touched = bool(self.request.gestures)
        if self.request.embedded or not (self.request.link or is_touched or self.book.changes):
            return None
        own = self.as_own(query)
        return Address(shown=query, own=own, remembered=own if is_touched else "")

    def is_edited(self) -> bool:
        start: Inputs = self.calculator.inputs.salvage(self.start, self.book)
        return self.inputs.spelled() != start.spelled()

    def reset(self) -> None:
        self.draft = self.start
        self.reply["focus"] = next(iter(self.draft))

    def use_own_rules(self) -> None:
        self.follow(None)

    verbs: ClassVar = {**CalculatorPage.verbs, "reset": reset, "own-rules": use_own_rules}


def respond(request: Request, standard: Rulebook) -> Replies:
    return PlainPage(request, standard).respond()
