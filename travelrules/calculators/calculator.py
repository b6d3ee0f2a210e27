"""What a calculator is, and the way from its inputs to its answer."""

from collections.abc import Callable, Generator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from travelrules.formats import links
from travelrules.forms.drafts import Draft, flatten, unflatten, written
from travelrules.forms.inputs import Inputs
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.report import Note, Report, plain
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed

Given = TypeVar("Given", bound=Inputs)
Result = TypeVar("Result")


class Edited(NamedTuple):
    """What a button did to the draft."""

    notice: str = ""
    """If given, it is shown with an offer to undo."""
    focus: str = ""
    """The control, or the action of the button, that should have the keyboard next."""


Edit = Callable[[Draft, str, Rulebook], Edited]
"""Changes a draft in place, given the rest of a button's action."""


class Onward(NamedTuple):
    """A link that carries an answer into another calculator."""

    label: str
    calculator: str
    draft: Draft


class Calculator(NamedTuple, Generic[Given, Result]):
    name: str
    inputs: type[Given]
    solve: Callable[[Given, Rulebook], Result | Slow[Result]]
    report: Callable[[Given, Result, Rulebook], Report]
    form: Callable[[Form], Html]
    opens_with: str = ""
    """The example that its page starts from, if its inputs have no full set of defaults."""
    edits: Mapping[str, Edit] = {}
    onward: Callable[[Draft, Rulebook], Onward] | None = None
    formats: Mapping[str, Callable[[Given, Result, Rulebook], str]] = {}
    """Ways to write the result, other than its report."""
    takes_file: bool = False
    """Its command reads a file, as its inputs nest too deeply for flags."""
    packed_as: str = ""
    """The one parameter that holds all its inputs in a link, if they are too many to list."""

    @property
    def address(self) -> str:
        """Its page, from the site's root."""
        return "" if self.name == "trip" else f"calculators/{self.name}/"

    def result(self, inputs: Given, book: Rulebook) -> Slow[Result]:
        solved = self.solve(inputs, book)
        if isinstance(solved, Generator):
            finished: Result = yield from solved
            return finished
        return solved

    def answer(self, given: Mapping[str, object], book: Rulebook) -> Slow["Answer"]:
        """Its first step only reads the inputs, so bad ones fail before any slow work."""
        inputs = self.inputs.read(given, book)
        yield 0
        result = yield from self.result(inputs, book)
        report = self.report(inputs, result, book)
        if book.changes:
            try:
                standard = (yield from self.answer(given, book.standard)).report
            except InputError:
                standard = None
            report = _own_up(report, standard, book)
        return Answer(inputs, result, report)

    def link(self, draft: Draft, book: Rulebook) -> str:
        """A query string that reproduces the answer, house rules and all."""
        if self.packed_as:
            tree = written(self.inputs, draft, book, defaults=False)
            parameters = {self.packed_as: links.pack(tree)}
        else:
            parameters = dict(flatten(written(self.inputs, draft, book, defaults=True)))
        return links.write_query(parameters | house.link_parameters(book))

    def linked(self, parameters: Mapping[str, str]) -> object | None:
        """The inputs in a link, or None if it has only other people's parameters."""
        if self.packed_as:
            packed = parameters.get(self.packed_as)
            return None if packed is None else links.unpack(packed, self.packed_as)
        ours = {
            name: text
            for name, text in parameters.items()
            if name.partition(".")[0] in self.inputs.fields and name.count(".") <= 1
        }
        return unflatten(ours) or None


class Answer(NamedTuple):
    inputs: Any
    result: Any
    report: Report


def _own_up(report: Report, standard: Report | None, book: Rulebook) -> Report:
    """Say so if the house rules made any difference."""
    if report == standard:
        return report
    cited = {step.rule for step in report.working}
    rules = [name for name in book.changed_rules if name in cited] or book.changed_rules
    text = f"This answer rests on house rules: {listed(book.rules[name].title for name in rules)}."
    if standard and plain(standard.headline) != plain(report.headline):
        text += f" By the standard rules: {plain(standard.headline)}"
    return report._replace(
        data={**report.data, "house_rules": dict(book.changes)},
        notes=[*report.notes, Note(rules[0], "House rules", text)],
    )
