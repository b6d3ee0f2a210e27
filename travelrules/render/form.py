"""Draws declared inputs as an HTML form."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from travelrules.forms.drafts import Draft, flatten
from travelrules.forms.fields import Choice, Flag
from travelrules.forms.inputs import Group, Inputs, Many
from travelrules.problems import join_path
from travelrules.render.controls import Look, control, hidden, read_or_none
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, aside, awaited, folded
from travelrules.rulebook.book import Rulebook

EDITOR = "_"
"""The prefix of controls that hold the form's own state, and are not inputs to an answer."""

PICKED = ("hull", "charms")
"""The inputs whose only control is the list of vessels."""

Saved = Mapping[str, Mapping[str, Draft]]
"""The reader's saved things, by kind and then by name."""


class Form(NamedTuple):
    """A group of inputs to draw, with their typed text, their errors and the page's context."""

    inputs: type[Inputs]
    draft: Draft
    page: Page
    ident: str = ""
    """A prefix that keeps element ids apart when a page has several forms."""
    editor: Draft = {}
    errors: Mapping[str, str] = {}
    remarks: Mapping[str, str] = {}
    saved: Saved = {}
    read: Any = None
    """The inputs that are in force, if any are."""
    result: Any = None
    """The answer's result, once the form has asked for it with `awaited`."""
    on_awaited: Callable[[str], None] = lambda ident: None
    """A callback that gets the id of each part that cannot be drawn without `result`."""
    back: str = ""
    """The address of the voyage, if the page shows a chase within one."""
    link_to: Callable[[str], str] = str
    """Returns the address of the same record in the calculator of a given name."""
    featured: Sequence[str] = ()
    """Inputs to show first in place of the usual ones, as an example does."""
    blanks: Mapping[str, str] = {}
    """The value that each blank input stands for in this form."""
    without_presets: Sequence[str] = ()
    """Inputs whose presets do not apply here."""
    path: str = ""
    aim: str = ""

    @property
    def book(self) -> Rulebook:
        return self.page.book

    def text(self, name: str) -> str:
        """Returns the text that a field will be read as: what was typed, or else its default."""
        typed: str = self.draft.get(name, "").strip()
        return typed or self.book.fill(self.inputs.fields[name].default)

    def value(self, name: str) -> Any:
        """Returns a field's parsed value, or None if it is blank or cannot be read."""
        return read_or_none(self.inputs.fields[name], self.draft.get(name), self.book)

    def is_wrong(self, *names: str) -> bool:
        """Says whether one of these inputs has an error, or with no names, whether any has."""
        paths = [join_path(self.path, name) for name in names] or [self.path]
        return any(f"{wrong}.".startswith(f"{path}.") for wrong in self.errors for path in paths)

    def control(self, name: str, *, clears: str = "") -> Html:
        path = join_path(self.path, name)
        error, remark = self.errors.get(path, ""), self.remarks.get(path, "")
        has_presets = name not in self.without_presets
        look = Look(error, remark, self.blanks.get(name, ""), clears, self.aim, has_presets)
        text = self.draft.get(name)
        return control(self.inputs.fields[name], path, text, self.ident, look, self.book)

    def controls(self, *names: str, before: Child = None, after: Child = None) -> Html:
        return tag("div", before, map(self.control, names), after, class_="tr-fields")

    def more(
        self,
        *shown: str,
        leading: Sequence[str] = (),
        deeper: Sequence[str] = (),
        last: Child = None,
        title: str = "More options",
    ) -> Html:
        """Draws every input but those `shown`, in a fold whose summary says which are set.

        The inputs in `deeper` count in that summary, but the caller draws their controls in `last`.
        """
        rest = [
            name
            for name, field in self.inputs.fields.items()
            if field.offered
            and name not in (*shown, *PICKED)
            and not isinstance(field, Group | Many)
        ]
        if not rest:
            return Html()
        rest.sort(key=self._is_flag)
        rest.sort(key=lambda name: leading.index(name) if name in leading else len(leading))
        summary = [title, aside(self.changes(*rest))]
        controls = self.controls(*(name for name in rest if name not in deeper))
        return folded(summary, controls, last, is_open=self.is_wrong(*rest))

    def fold(
        self, title: str, names: Sequence[str], last: Child = None, is_open: bool = False
    ) -> Html:
        """Draws a nested fold for some of the `deeper` inputs of `more`. It opens if any is set."""
        if not names:
            return Html()
        is_open = is_open or bool(self.changes(*names)) or self.is_wrong(*names)
        controls = self.controls(*sorted(names, key=self._is_flag))
        return folded(title, controls, last, is_open=is_open)

    def _is_flag(self, name: str) -> bool:
        return isinstance(self.inputs.fields[name], Flag)

    def untouched(self, *names: str) -> list[str]:
        """Returns those of these inputs that are unset and valid, and so need no control."""
        ours = (name for name in names if name in self.inputs.fields)
        return [name for name in ours if not (self.changes(name) or self.is_wrong(name))]

    def with_blanks(self, **blanks: str) -> "Form":
        return self._replace(blanks={**self.blanks, **blanks})

    def changes(self, *names: str) -> str:
        """Says in a few words which of these inputs are set."""
        return "; ".join(filter(None, map(self._change, names)))

    def _change(self, name: str) -> str:
        field, value = self.inputs.fields[name], self.value(name)
        blank = self.blanks.get(name) or self.book.fill(field.usual)
        if value is None or value == read_or_none(field, blank, self.book):
            return ""
        if isinstance(field, Choice):
            return f"{field.label}: {field.options(self.book)[value]}"
        return field.label if value is True else f"{field.label}: {self.text(name)}"

    def hidden(self, *names: str) -> Html:
        kept = {name: self.draft[name] for name in names if name in self.draft}
        return join(hidden(path, text) for path, text in flatten(kept, self.path))

    def awaited(self, ident: str, meanwhile: Child = None) -> Html:
        """Returns a placeholder, and has the page redraw the form once it has a `result`."""
        self.on_awaited(ident)
        return awaited(ident, meanwhile)

    def remember(self, name: str) -> Html:
        """Returns a hidden input that carries a piece of editor state to the next request."""
        return hidden(EDITOR + name, self.editor.get(name, ""))

    def error(self, name: str) -> Html:
        message = self.errors.get(join_path(self.path, name))
        return tag("p", message, class_="tr-error") if message else Html()

    def group(self, name: str) -> "Form":
        field = self.inputs.fields[name]
        assert isinstance(field, Group)
        return self._part(field.inputs, self.draft.get(name, {}), join_path(self.path, name))

    def items(self, name: str) -> list["Form"]:
        field = self.inputs.fields[name]
        assert isinstance(field, Many)
        return [
            self._part(field.inputs_of(item, self.book), item, join_path(self.path, name, str(n)))
            for n, item in enumerate(self.draft.get(name, []), 1)
        ]

    def part_at(self, path: str) -> "Form":
        """Returns the form for the group or the item at a path like `rival.legs.2`."""
        name, _, rest = path.partition(".")
        if not name:
            return self
        if isinstance(self.inputs.fields[name], Group):
            return self.group(name).part_at(rest)
        number, _, rest = rest.partition(".")
        return self.items(name)[int(number) - 1].part_at(rest)

    def label_at(self, path: str) -> str:
        """Returns the label of the input at this path."""
        group, _, name = path.rpartition(".")
        if name.isdecimal():
            return self.label_at(group)
        field = self.part_at(group).inputs.fields.get(name)
        return field.label if field else name

    def aimed(self, identity: object) -> "Form":
        """Returns a form whose edits carry this identity, so that they find their target."""
        return self._replace(aim=str(identity))

    def tool(self, name: str, inputs: type[Inputs], start: Mapping[str, str] = {}) -> "Form":
        """Returns a form for a tool's controls, whose text is in `editor` and not in the draft."""
        return self._part(inputs, {**start, **self.editor.get(name, {})}, EDITOR + name)

    def _part(self, inputs: type[Inputs], draft: Draft, path: str) -> "Form":
        return self._replace(inputs=inputs, draft=draft, path=path, blanks={})


def name_box(path: str) -> str:
    """Returns the editor's key for the name under which to save the vessel at `path`."""
    return "-".join(["save-as", *filter(None, path.split("."))])
