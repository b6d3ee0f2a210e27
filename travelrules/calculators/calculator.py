"""What a calculator is, and the way from its inputs to its answer."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, Concatenate, Generic, NamedTuple, TypeVar

from travelrules.calculators.games import View
from travelrules.calculators.vessels import Boarding
from travelrules.formats import documents, links
from travelrules.forms.drafts import Draft, with_defaults
from travelrules.forms.inputs import Inputs, Many, NoEffect
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.report import Note, Report, plain
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed

Given = TypeVar("Given", bound=Inputs)
Result = TypeVar("Result")
T = TypeVar("T")

FRONT_PAGE = "trip"


class Redraft(NamedTuple):
    """What a button does on a page that stores nothing: it fills in some controls."""

    changes: Draft = {}
    focus: str = ""


class Onward(NamedTuple):
    """A link that starts a voyage in another page."""

    label: str
    calculator: str
    plan: Draft
    is_shared: bool = False
    """Copy link gives this one, since the page's own names places that only this browser knows."""


class Format(NamedTuple, Generic[Given, Result]):
    """A way to write a result, other than its report."""

    write: Callable[[Given, Result, Rulebook], str]
    copy_label: str = ""
    """If given, a page copies it for a chat. Otherwise it saves a file."""
    on_page: bool = True


class Move(NamedTuple):
    """A command that changes its file's inputs, and prints them in place of an answer."""

    flags: type[Inputs]
    make: Callable[[Any, Any], tuple[Draft, list[str]]]
    """From the file's inputs and the flags: the new inputs, and lines that say what happened."""


class FileKind(NamedTuple):
    """For a calculator whose inputs are too many for flags, or for a link to list."""

    name: str
    """Also the one parameter that holds them all in a link."""
    flags: Sequence[str] = ()
    """The only inputs that its command takes beside the file."""
    move: Move | None = None


class Calculator(NamedTuple, Generic[Given, Result]):
    name: str
    inputs: type[Given]
    solve: Callable[[Given, Rulebook], Result | Slow[Result]]
    report: Callable[[Given, Result, Rulebook], Report | Slow[Report]]
    form: Callable[[Form], Html]
    opens_with: str = ""
    """The example that its page starts from, if its inputs have no full set of defaults."""
    verbs: Mapping[str, Callable[Concatenate[Draft, Rulebook, ...], Redraft]] = {}
    """For a page that stores nothing. Each also takes its action's arguments, by name."""
    onward: Callable[[Given], Sequence[Onward]] | None = None
    afterthought: Callable[[Given, Report, Rulebook], Slow[Report]] | None = None
    """Completes a report whose afterthought is awaited."""
    formats: Mapping[str, Format[Given, Result]] = {}
    view: View[Any, Any] | None = None
    """If given, its page shows a stored record."""
    file: FileKind | None = None
    boarding: Boarding | None = None
    """If given, its page opens with the traveller that the user last had."""

    @property
    def address(self) -> str:
        """Its page, from the site's root."""
        return "" if self.name == FRONT_PAGE else f"calculators/{self.name}/"

    @property
    def packed_as(self) -> str:
        return self.file.name if self.file else ""

    @property
    def move(self) -> Move | None:
        return self.file.move if self.file else None

    @property
    def lists_inputs(self) -> bool:
        """A link can give each of its inputs a parameter, as it needs no list."""
        fields = self.inputs.fields.values()
        return not any(isinstance(each, Many) and each.least for each in fields)

    def result(self, inputs: Given, book: Rulebook) -> Slow[Result]:
        return _slowly(self.solve(inputs, book))

    def answer(self, given: Mapping[str, object], book: Rulebook) -> Slow["Answer"]:
        first = yield from self.answer_to(self.inputs.read(given, book), book)
        return (yield from self.completed(first, book))

    def completed(self, answer: "Answer", book: Rulebook) -> Slow["Answer"]:
        if not (self.afterthought and answer.report.afterthought):
            return answer
        report = yield from self.afterthought(answer.inputs, answer.report, book)
        return answer._replace(report=report)

    def answer_to(self, inputs: Given, book: Rulebook) -> Slow["Answer"]:
        """Without its afterthought."""
        result = yield from self.result(inputs, book)
        report = yield from _slowly(self.report(inputs, result, book))
        idle = [_no_effect_note(each) for each in inputs.without_effect(book)]
        report = report._replace(notes=[*report.notes, *idle])
        if book.changes:
            report = yield from self._noting_house_rules(inputs, report, book)
        return Answer(inputs, result, report)

    def _noting_house_rules(self, inputs: Given, report: Report, book: Rulebook) -> Slow[Report]:
        """Marks a report that the standard rules would not give, with the rules that it cites."""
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
        return _resting_on(rules, f"rests on {which}", usually, report, book)

    def moved(
        self, given: Draft, flags: Mapping[str, object], book: Rulebook
    ) -> tuple[Draft, list[str]]:
        """The document after its `move`, and lines that say what happened."""
        assert self.move is not None
        inputs, lines = self.move.make(
            self.inputs.read(given, book), self.move.flags.read(flags, book)
        )
        return documents.document_tree(inputs, book), lines

    def link(self, inputs: Draft, book: Rulebook) -> str:
        """A query string that reproduces the answer, house rules and all."""
        if not self.lists_inputs or any(isinstance(each, list) for each in inputs.values()):
            return links.packed_query(self.packed_as, inputs, book)
        # The front page has every kind of leg's inputs, too many to spell out.
        spelled = inputs if self.name == FRONT_PAGE else with_defaults(self.inputs, inputs)
        return links.write_query(links.flat_parameters(spelled) | links.house_parameters(book))

    def linked(self, parameters: Mapping[str, str]) -> Draft | None:
        """The document in a link, or None if it has only other people's parameters."""
        if self.packed_as and self.packed_as in parameters:
            return links.unpack(parameters[self.packed_as], self.packed_as)
        return links.flat_tree(parameters, self.inputs.fields) if self.lists_inputs else None


class Answer(NamedTuple):
    inputs: Any
    result: Any
    report: Report


def _resting_on(
    rules: Sequence[str], rests: str, usually: str, report: Report, book: Rulebook
) -> Report:
    text = f"This answer {rests}: {listed(book.rules[each].title for each in rules)}.{usually}"
    return report._replace(
        data={**report.data, "house_rules": dict(book.changes)},
        notes=[*report.notes, Note(rules[0], "House rules", text)],
    )


def _slowly(work: T | Slow[T]) -> Slow[T]:
    if isinstance(work, Generator):
        finished: T = yield from work
        return finished
    return work


def input_name(label: str, path: str) -> str:
    """As a reader would say it: `“Wind” (leg 2)` for `legs.2.wind`."""
    *groups, _ = path.split(".")
    lists = {"legs": "leg", "overrides": "set day", "played": "played entry"}
    place = " ".join(lists.get(group, group) for group in groups)
    return f"“{label}” ({place})" if place else f"“{label}”"


def _no_effect_note(idle: NoEffect) -> Note:
    return Note("", "", f"{input_name(idle.label, idle.path)} has no effect, as {idle.reason}.")
