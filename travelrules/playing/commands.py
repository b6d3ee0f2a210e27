"""Commands: the one way in which a record changes.

A command names its target by identity and carries any random numbers that it needs, so the same
command on the same record always has the same result.
"""

from collections.abc import Callable
from typing import Concatenate, Generic, NamedTuple, ParamSpec, Protocol, Self, TypeVar

from travelrules.rulebook.book import Rulebook


class AnyRecord(Protocol):
    """What `apply` and `rename` need of a record."""

    def settled(self, before: Self, book: Rulebook) -> Self:
        """Returns this record with any knock-on effects of the change from `before`."""

    def named(self, name: str) -> Self: ...


R = TypeVar("R", bound=AnyRecord)
P = ParamSpec("P")


class Change(NamedTuple, Generic[R]):
    """The result of a command."""

    record: R
    name: str
    """What Undo calls the change, such as `day 3`. Undo skips a change with no name."""
    said: str = ""
    """What to tell the user, if the screen would not show it."""


Command = Callable[[R, Rulebook], Change[R]]
"""A change to make. It raises `InputError` if it is refused, as when its target has gone."""


def command(change: Callable[Concatenate[R, Rulebook, P], Change[R]]) -> Callable[P, Command[R]]:
    """Makes a function into a kind of command. A caller gives the arguments after `book`."""

    def bind(*args: P.args, **kwargs: P.kwargs) -> Command[R]:
        return lambda record, book: change(record, book, *args, **kwargs)

    return bind


@command
def rename(record: R, book: Rulebook, name: str) -> Change[R]:
    return Change(record.named(name), "the name")


def apply(record: R, command: Command[R], book: Rulebook) -> Change[R]:
    """Runs a command on a record, then applies the change's knock-on effects."""
    change = command(record, book)
    return change._replace(record=change.record.settled(record, book))
