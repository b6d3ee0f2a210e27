"""What a page needs if it is a view of a stored record, beyond what any calculator has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from travelrules.calculators.editing import Verb
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html


class Standing(NamedTuple):
    name: str
    progress: str = ""
    """How far it has been played, in words that follow its name: `day 3`."""
    is_played: bool = False
    is_over: bool = False


class Game(NamedTuple):
    """A kind of record. Its name starts its keys, and is the page on which it is played."""

    name: str
    file: type[Inputs]
    """It has the record as its `record`."""
    tree: Callable[[Any], Draft]
    standing: Callable[[Any], Standing]
    take_back: Callable[[Any], Any]
    """The command that Undo falls back on once the history is used up, if there is one."""
    listed_in: str = ""
    """For a game that may be part of another: the list that it is then in. Such a game is only a
    question until it is played, and is not stored before that."""
    in_part: Callable[[str, Any], Any] | None = None
    """The command that hands a command on to the part with that identity."""


class Tools(NamedTuple):
    """The ways out of an answer, for a page that lays them out itself."""

    form: Form
    onward: Sequence[Html]
    share: Html


class View(NamedTuple):
    game: Game
    edits: Mapping[str, Verb] = {}
    """For typing, by the path of the control's group without its numbers."""
    onward: Callable[[Any], Mapping[str, str]] = lambda inputs: {}
    """The other pages to see it in, by their labels."""
    tools: Callable[[Tools], Sequence[Child]] | None = None
    """The first stands right under the answer."""
    options: Callable[[Draft], Draft] = lambda editor: {}
    """The values of inputs that only choose what to show, and are no part of the record."""
    usual_seed: Callable[[Any], int] | None = None
    """For a `Snapshot` that names none."""
    mends: bool = False
    """Its form has every input, so it gives no answer while one is wrong."""
    plays: bool = False
    """With no link it opens the game that is under way, before any later plan."""
