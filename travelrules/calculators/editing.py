"""What a verb is given to work on, and what it asks for."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Changes, Inputs
from travelrules.problems import InputError
from travelrules.render.form import EDITOR
from travelrules.rulebook.book import Rulebook

ToolInputs = TypeVar("ToolInputs", bound=Inputs)


class Editing(NamedTuple):
    draft: Draft
    """What the form holds. A plain calculator's verb changes it in place."""
    editor: Draft
    """The form's own state, such as which tool is open. Any verb may change it."""
    book: Rulebook
    read: Any = None
    """On a record's page, the record as its file reads."""

    def take(self, name: str, inputs: type[ToolInputs]) -> ToolInputs:
        """Read the controls of one of the form's tools. A problem is shown beside its control."""
        try:
            return inputs.read(self.editor.get(name), self.book)
        except InputError as error:
            raise InputError(*error.under(EDITOR + name)) from None


class Edited(NamedTuple):
    command: Any = None
    """One of those in `playing/`."""
    focus: str = ""
    """The control, or the action of the button, that should have the keyboard next."""
    under: str = ""
    """The path of the controls that it is about."""
    holds: Changes = {}
    """Typed text that is not for the record, or not yet."""
    opens: Draft | None = None
    """Another record to go on with."""
    goes_to: str = ""
    """Another page to go on in, from the site's root."""
    picture: str = ""
    """HTML for the page to hand over as a picture."""


Verb = Callable[..., Edited]
"""Takes an `Editing`, and then its action's arguments by name, or an edit's aim and changes."""


def edit_of(path: str, command: Callable[[Changes], Any]) -> Verb:
    """For the controls under `path`, if their command needs nothing but the changes."""
    return lambda editing, aim, changes: Edited(command(changes), under=path)
