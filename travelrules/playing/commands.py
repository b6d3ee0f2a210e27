"""The one way in which a record changes.

A command is a value. It carries only what the user changed, names its target by identity, and
brings along any chance that it needs, so the same command on the same record does the same.
"""

from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from travelrules.rulebook.book import Rulebook


class AnyRecord(Protocol):
    def settled(self, before: Self) -> Self:
        """With whatever must follow from any change to it."""

    def named(self, name: str) -> Self: ...


R = TypeVar("R", bound=AnyRecord)


class Change(NamedTuple, Generic[R]):
    record: R
    name: str
    """What Undo calls it: `day 3`, `the new course`.

    One with no name is no edit: Undo passes over it, and it stores nothing that is not stored.
    """
    said: str = ""
    """What to tell the user, if the screen would not show it."""


class Command(Protocol[R]):
    def run(self, record: R, book: Rulebook) -> Change[R]:
        """Raises `InputError` if it is refused, as when its target has gone."""


class Rename(NamedTuple):
    name: str

    def run(self, record: R, book: Rulebook) -> Change[R]:
        return Change(record.named(self.name), "the name")


def apply(record: R, command: Command[R], book: Rulebook) -> Change[R]:
    change = command.run(record, book)
    return change._replace(record=change.record.settled(record))
