"""What a button is given to work on, and what it says it did."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError
from travelrules.render.form import EDITOR
from travelrules.rulebook.book import Rulebook

Tool = TypeVar("Tool", bound=Inputs)


class Editing(NamedTuple):
    """A verb changes these two in place. It replaces a played entry, and never alters one."""

    draft: Draft
    editor: Draft
    book: Rulebook

    def take(self, name: str, inputs: type[Tool]) -> Tool:
        """Read the controls of one of the form's tools. A problem is shown beside its control."""
        try:
            return inputs.read(self.editor.get(name), self.book)
        except InputError as error:
            raise InputError(*error.under(EDITOR + name)) from None


class Edited(NamedTuple):
    notice: str = ""
    """If given, it is shown with an offer to undo."""
    focus: str = ""
    """The control, or the action of the button, that should have the keyboard next."""
    step: str | None = "that change"
    """What a game's Undo calls it. None if it only adds to `played`, which Undo can take off."""
    merges: bool = False
    """It is one of a run, such as keystrokes, that undo together."""


Verb = Callable[..., Edited]
"""Takes an `Editing`, and its action's arguments by name."""
