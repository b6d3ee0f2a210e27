"""What a calculator declares if its page shows a stored record: a voyage or a chase.

A *verb* turns a tap or some typing into a command. It takes an `Editing`, and returns an `Edited`.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Concatenate, Generic, NamedTuple, TypeVar

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Changes, Inputs
from travelrules.problems import InputError
from travelrules.render.form import EDITOR
from travelrules.rulebook.book import Rulebook

if TYPE_CHECKING:
    from travelrules.formats.documents import Snapshot
    from travelrules.playing.commands import AnyRecord, Command

File = TypeVar("File", bound=Inputs)
Played = TypeVar("Played", bound="AnyRecord")
ToolInputs = TypeVar("ToolInputs", bound=Inputs)


class Editing(NamedTuple, Generic[File]):
    """What a verb works on."""

    read: File
    """The record's file as it was read, with its text and its problems."""
    editor: Draft
    """The form's own state, such as which tool is open. A verb may change it in place."""

    @property
    def book(self) -> Rulebook:
        return self.read.book

    def take(self, name: str, inputs: type[ToolInputs]) -> ToolInputs:
        """Reads the controls of one of the form's tools. A problem is shown beside its control."""
        try:
            return inputs.read(self.editor.get(name), self.book)
        except InputError as error:
            raise InputError(*error.under(EDITOR + name)) from None


class Edited(NamedTuple, Generic[Played]):
    """What a verb asks the page to do."""

    command: "Command[Played] | None" = None
    focus: str = ""
    """The control, or the action of the button, that should get the focus next."""
    under: str = ""
    """The path of the tool in which to show the command's problems."""
    typed: Inputs | None = None
    """The file with the user's new text in it, so that their spelling is what gets stored."""
    holds: Changes = {}
    """Typed text that the page keeps in its controls without storing it in the record."""
    opens: Draft | None = None
    """Another record to open in place of this one."""
    goes_to: str = ""
    """Another page to navigate to, from the site's root."""
    picture: str = ""
    """HTML that the page turns into a picture for the user to share."""


class Typing(NamedTuple):
    """New text in one group of controls."""

    path: str
    """The path of the group in the form, such as `legs.2`."""
    aim: str
    """The identity of what the controls edit, such as a leg or today."""
    changes: Changes


Verb = Callable[Concatenate[Editing[File], ...], Edited[Played]]
"""A button's handler. It also takes its action's arguments, by name."""
TypingVerb = Callable[[Editing[File], Typing], Edited[Played]]


class Standing(NamedTuple):
    """A game's name and progress, as a list of saved games shows them."""

    name: str
    progress: str = ""
    """How far the game has been played, in words that follow its name, such as `day 3`."""
    is_played: bool = False
    is_over: bool = False


class Game(NamedTuple, Generic[File, Played]):
    """A kind of record. Its name is the prefix of its store keys, and the page that plays it."""

    name: str
    file: type[File]
    standing: Callable[[File], Standing]
    take_back: "Callable[[Played], Command[Played] | None]"
    """Returns the command that Undo falls back on when its history is empty, if there is one."""
    path_of: Callable[[File, str, str], str] = lambda file, group, aim: group
    """Returns the current path of the controls with this aim, since a list's items can move."""
    listed_in: str = ""
    """The key of the list that holds this game inside another. Alone, it is stored once played."""
    in_part: "Callable[..., Command[Played]] | None" = None
    """Returns a command that forwards another command to the part with a given identity."""


class View(NamedTuple, Generic[File, Played]):
    """One page's view of a game."""

    game: Game[File, Played]
    verbs: Mapping[str, Verb[File, Played]]
    edits: Mapping[str, TypingVerb[File, Played]]
    """The verbs for typing, by the path of the controls' group without its numbers."""
    options: Callable[[Draft], Draft] = lambda editor: {}
    """Returns the values of inputs that only choose what to show, and are not in the record."""
    usual_seed: "Callable[[Snapshot], int] | None" = None
    """Returns the seed for a snapshot that has none."""
    mends: bool = False
    """Whether the form has a control for every input. If so, a wrong one blocks the answer."""
    plays: bool = False
    """Whether the page, opened with no link, prefers a game under way to any later plan."""
