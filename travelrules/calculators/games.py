"""What a calculator declares if its page shows a stored record: a voyage or a chase.

A *verb* turns a tap or some typing into a command. It takes an `Editing`, and returns an `Edited`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Concatenate, Generic, NamedTuple, TypeVar

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Changes, Inputs
from travelrules.problems import InputError
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html
from travelrules.rulebook.book import Rulebook

if TYPE_CHECKING:
    from travelrules.formats.snapshots import Snapshot
    from travelrules.playing.commands import AnyRecord, Command

File = TypeVar("File", bound=Inputs)
Played = TypeVar("Played", bound="AnyRecord")
ToolInputs = TypeVar("ToolInputs", bound=Inputs)


class Editing(NamedTuple, Generic[File]):
    """What a verb works on."""

    read: File
    """The record, as its file reads."""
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
    """The control, or the action of the button, that should have the keyboard next."""
    under: str = ""
    """The path of the tool in which to show the command's problems."""
    typed: Inputs | None = None
    """The file with the user's new text in it, so that their spelling is what gets stored."""
    holds: Changes = {}
    """Typed text that is not for the record, or not yet."""
    opens: Draft | None = None
    """Another record to go on with."""
    goes_to: str = ""
    """Another page to go on in, from the site's root."""
    picture: str = ""
    """HTML for the page to hand over as a picture."""


class Typing(NamedTuple):
    """New text in one group of controls."""

    path: str
    """Where the group is in the form, such as `legs.2`."""
    aim: str
    """The identity of what the controls edit, such as a leg or today."""
    changes: Changes


Verb = Callable[Concatenate[Editing[File], ...], Edited[Played]]
"""A button's verb also takes its action's arguments, by name."""
TypingVerb = Callable[[Editing[File], Typing], Edited[Played]]


class Standing(NamedTuple):
    name: str
    progress: str = ""
    """How far it has been played, in words that follow its name: `day 3`."""
    is_played: bool = False
    is_over: bool = False


class Game(NamedTuple, Generic[File, Played]):
    """A kind of record. Its name starts its keys, and is the page on which it is played."""

    name: str
    file: type[File]
    standing: Callable[[File], Standing]
    take_back: "Callable[[Played], Command[Played] | None]"
    """Gives the command that Undo falls back on once the history is used up, if there is one."""
    path_of: Callable[[File, str, str], str] = lambda file, group, aim: group
    """Gives the path of the group of controls with this aim, since an item of a list can move."""
    listed_in: str = ""
    """The list that holds it when it is part of another game. Alone, it is stored once played."""
    in_part: "Callable[..., Command[Played]] | None" = None
    """Gives the command that hands a command on to the part with that identity."""


class Tools(NamedTuple):
    """The links and buttons under an answer, for a page that lays them out itself."""

    form: Form
    onward: Sequence[Html]
    share: Html


class View(NamedTuple, Generic[File, Played]):
    """One page's view of a game."""

    game: Game[File, Played]
    verbs: Mapping[str, Verb[File, Played]]
    edits: Mapping[str, TypingVerb[File, Played]]
    """The verbs for typing, by the path of the controls' group without its numbers."""
    onward: Callable[[File], Mapping[str, str]] = lambda file: {}
    """Gives the other pages that show the game, by their labels."""
    tools: Callable[[Tools], Sequence[Child]] | None = None
    """Lays out the tools. The first stands right under the answer."""
    options: Callable[[Draft], Draft] = lambda editor: {}
    """Gives the values of inputs that only choose what to show, and are no part of the record."""
    usual_seed: "Callable[[Snapshot], int] | None" = None
    """Gives the seed for a snapshot that names none."""
    mends: bool = False
    """Whether its form has every input. It then gives no answer while one is wrong."""
    plays: bool = False
    """Whether, with no link, it opens the game that is under way before any later plan."""
