"""The declaration of a calculator, and the steps that turn its inputs into an answer."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, Concatenate, Generic, NamedTuple, TypeVar

from travelrules.calculators.games import View
from travelrules.calculators.vessels import Pick
from travelrules.formats import documents, links
from travelrules.forms.drafts import Draft, with_defaults
from travelrules.forms.inputs import Inputs, Many
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.form import Form
from travelrules.render.page import Layout
from travelrules.render.report import AWAITED, Note, Report, plain
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed

Given = TypeVar("Given", bound=Inputs)
Result = TypeVar("Result")
T = TypeVar("T")

FRONT_PAGE = "trip"


class Redraft(NamedTuple):
    """The result of a button on a page that stores nothing: new text for some controls."""

    changes: Draft = {}
    focus: str = ""
    said: str = ""
    """What to tell the user, with Undo beside it, if this replaces something that they typed."""


class Format(NamedTuple, Generic[Given, Result]):
    """A way to write a result, other than its report."""

    write: Callable[[Given, Result, Rulebook], str]
    copy_label: str = ""
    """The label of a button that copies the text for a chat. If blank, a file is saved."""
    on_page: bool = True


class Move(NamedTuple):
    """A terminal command that changes its file's inputs, and prints them in place of an answer."""

    flags: type[Inputs]
    make: Callable[[Any, Any], tuple[Draft, list[str]]]
    """Takes the file's inputs and the flags. Returns new inputs, and lines on what happened."""


class Boarding(NamedTuple):
    """The functions that carry the vessel which the user last chose into and out of a page."""

    traveller_in: Callable[[Draft, Rulebook], Pick]
    edits_for: Callable[[Pick, Draft, Rulebook], Draft]
    """Returns the edits that put a traveller in the page's inputs, or none if it does not fit."""
    takes_any: bool = False
    """Whether the page takes every kind, so that even an unchanged traveller is remembered."""


class Calculator(NamedTuple, Generic[Given, Result]):
    """One calculator's inputs, solver, report and form, shared by the site, CLI and API."""

    name: str
    inputs: type[Given]
    solve: Callable[[Given, Rulebook], Result | Slow[Result]]
    report: Callable[[Given, Result, Rulebook], Report | Slow[Report]]
    form: Callable[[Form], Layout]
    opens_with: str = ""
    """The example that its page starts from, if its inputs have no full set of defaults."""
    verbs: Mapping[str, Callable[Concatenate[Draft, Rulebook, ...], Redraft]] = {}
    """The button handlers of a page that stores nothing. Each takes its action's arguments too."""
    shared_link: Callable[[Given], str] = lambda inputs: ""
    """Returns a link to copy in place of the page's own, if others could not open that one."""
    folds_exhibits: bool = True
    """Whether the report's tables go under Details, since they are not the answer itself."""
    afterthought: Callable[[Given, Report, Rulebook], Slow[Report]] | None = None
    """Adds the slow part of a report, which the page shows after the first answer."""
    formats: Mapping[str, Format[Given, Result]] = {}
    view: View[Any, Any] | None = None
    """The view of a stored record that the page shows, if it shows one."""
    file: str = ""
    """The kind of file that it reads, if any. It also names the link parameter that packs one."""
    file_flags: Sequence[str] = ()
    """The only inputs that the command takes as flags, beside the file."""
    move: Move | None = None
    boarding: Boarding | None = None
    """How the page opens with the traveller that the user last had, if it does."""

    @property
    def address(self) -> str:
        """The address of the calculator's page, from the site's root."""
        return "" if self.name == FRONT_PAGE else f"calculators/{self.name}/"

    @property
    def lists_inputs(self) -> bool:
        """Whether a link can give each input its own parameter, since no list is required."""
        fields = self.inputs.fields.values()
        return not any(isinstance(each, Many) and each.least for each in fields)

    def result(self, inputs: Given, book: Rulebook) -> Slow[Result]:
        return _slowly(self.solve(inputs, book))

    def answer(self, given: Mapping[str, object], book: Rulebook) -> Slow["Answer"]:
        first = yield from self.answer_to(self.inputs.read(given, book), book)
        return (yield from self.completed(first, book))

    def completed(self, answer: "Answer", book: Rulebook) -> Slow["Answer"]:
        if not (self.afterthought and answer.report.afterthought is AWAITED):
            return answer
        report = yield from self.afterthought(answer.inputs, answer.report, book)
        return answer._replace(report=report)

    def answer_to(self, inputs: Given, book: Rulebook) -> Slow["Answer"]:
        """Returns the answer to inputs that are already read, without its afterthought."""
        result = yield from self.result(inputs, book)
        report = yield from _slowly(self.report(inputs, result, book))
        idle = [
            Note("", "", f"{input_name(each.label, each.path)} has no effect, as {each.reason}.")
            for each in inputs.without_effect(book)
        ]
        report = report._replace(notes=[*report.notes, *idle])
        if book.changes:
            report = yield from self._noting_house_rules(inputs, report, book)
        return Answer(inputs, result, report)

    def _noting_house_rules(self, inputs: Given, report: Report, book: Rulebook) -> Slow[Report]:
        """Adds a note that names the house rules, if the standard rules give another report."""
        try:
            usual = self.inputs.read(inputs.given, book.standard)
            standard = (yield from self.answer_to(usual, book.standard)).report
        except InputError:
            standard = None
        if report == standard:
            return report
        used = {step.rule for step in report.working}
        traced = [name for name in book.changed_rules if name in used]
        rules = traced or book.changed_rules
        which = "house rules" if traced or len(rules) == 1 else "one or more of these house rules"
        usually = ""
        if standard and plain(standard.headline) != plain(report.headline):
            usually = f" By the standard rules: {plain(standard.headline)}"
        titles = listed(book.rules[each].title for each in rules)
        note = Note(rules[0], "House rules", f"This answer rests on {which}: {titles}.{usually}")
        data = {**report.data, "house_rules": dict(book.changes)}
        return report._replace(data=data, notes=[*report.notes, note])

    def moved(
        self, given: Draft, flags: Mapping[str, object], book: Rulebook
    ) -> tuple[Draft, list[str]]:
        """Runs the calculator's `move`. Returns the new document, and lines on what happened."""
        assert self.move is not None
        inputs, lines = self.move.make(
            self.inputs.read(given, book), self.move.flags.read(flags, book)
        )
        return documents.document_tree(inputs, book), lines

    def link(self, inputs: Draft, book: Rulebook) -> str:
        """Returns a query string that reproduces the answer, including its house rules."""
        if not self.lists_inputs or any(isinstance(each, list) for each in inputs.values()):
            return links.packed_query(self.file, inputs, book)
        # The front page has every kind of leg's inputs, too many to spell out.
        spelled = inputs if self.name == FRONT_PAGE else with_defaults(self.inputs, inputs)
        return links.write_query(links.flat_parameters(spelled) | links.house_parameters(book))

    def linked(self, parameters: Mapping[str, str]) -> Draft | None:
        """Returns the document in a link, or None if no parameter is one of this calculator's."""
        if self.file and self.file in parameters:
            return links.unpack(parameters[self.file], self.file)
        return links.flat_tree(parameters, self.inputs.fields) if self.lists_inputs else None


class Answer(NamedTuple):
    inputs: Any
    result: Any
    report: Report


def _slowly(work: T | Slow[T]) -> Slow[T]:
    """Returns a result as a `Slow` generator, whether or not it is one already."""
    if isinstance(work, Generator):
        finished: T = yield from work
        return finished
    return work


def input_name(label: str, path: str) -> str:
    """Names an input for the user, as in `“Wind” (leg 2)` for `legs.2.wind`."""
    *groups, _ = path.split(".")
    lists = {"legs": "leg", "overrides": "set day", "played": "played entry"}
    place = " ".join(lists.get(group, group) for group in groups)
    return f"“{label}” ({place})" if place else f"“{label}”"
