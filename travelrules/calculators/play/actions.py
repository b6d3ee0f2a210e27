"""What the play page's buttons and verbs share."""

from travelrules.calculators import charms
from travelrules.calculators.games import Edited, Editing
from travelrules.formats.voyages import VoyageFile
from travelrules.playing.commands import Command
from travelrules.playing.record import Record
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Html
from travelrules.render.page import button

Playing = Editing[VoyageFile]


def today_action(form: Form, verb: str, **arguments: str | int) -> Action:
    """Returns a button's action, with today's `dawn` token so that a stale tap is refused."""
    return do(verb, dawn=form.read.state.dawn, **arguments)


def today_button(form: Form, label: str, verb: str, style: str = "", **arguments: str) -> Html:
    return button(label, today_action(form, verb, **arguments), style=style)


def closing(
    editing: Playing, command: Command[Record] | None = None, tool: str = ""
) -> Edited[Record]:
    """Closes any tool, so that its text is not carried to the next day, and returns a command."""
    for name in editing.editor.keys() - {"recap", charms.ON}:
        del editing.editor[name]
    return Edited(command, under=tool and EDITOR + tool)
