"""What an answer says, before it becomes HTML, text or JSON."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from travelrules.render.actions import Action
from travelrules.rulebook.book import Step as Step


class Figure(NamedTuple):
    """A number in a sentence. `key` finds its unrounded value in the report's data."""

    key: str
    text: str


Sentence = Sequence[str | Figure]


class Note(NamedTuple):
    """Something the Storyteller should not miss. Its `flag` stands beside the answer."""

    rule: str
    flag: str
    text: str


class Bar(NamedTuple):
    text: str
    length: float
    """From 0 to 1."""


class Button(NamedTuple):
    """A button in a report. As text, it is its label in a table, and is left out elsewhere."""

    text: str
    action: Action
    description: str = ""


Cell = str | Bar | Button


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    marked: frozenset[int] = frozenset()
    """Rows to draw the eye to."""
    cards: bool = False
    """On a narrow screen, show each row as a card."""


class Dice(NamedTuple):
    title: str
    faces: Sequence[tuple[int, int]]
    """Each face, and the successes that it is worth."""


AWAITED = Table("", (), ())


class Report(NamedTuple):
    headline: Sentence
    detail: Sentence
    data: Mapping[str, Any]
    working: Sequence[Step]
    notes: Sequence[Note] = ()
    exhibits: Sequence[Table | Step | Button] = ()
    dice: Sequence[Dice] = ()
    afterthought: Table | None = None
    """A table that the answer does not wait for. It is `AWAITED` until it is worked out."""


def plain(sentence: Sentence) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in sentence)
