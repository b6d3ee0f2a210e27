"""Bad input, described well enough for a person to mend it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

LONGEST_QUOTE = 60
MOST_UNKNOWN_NAMES = 5
"""The most unknown names reported from one group, since finding the nearest name is slow."""


class Problem(NamedTuple):
    """One fault in the input. `path` names it, counting list items from 1: `legs.2.distance`."""

    message: str
    path: str = ""
    line: int | None = None
    involves: tuple[str, ...] = ()
    """The paths of the inputs involved, if the problem lies between several."""
    missing: bool = False
    """Whether the only fault is that the input has not been typed yet."""
    mended: bool = False
    """Whether the nearest valid value is being used in the input's place."""
    offers: tuple[str, ...] = ()
    """For an ambiguous input, the text to type for each thing that it may mean."""

    @property
    def name(self) -> str:
        """The input's own name, without the groups that it is in."""
        return self.path.rpartition(".")[2]

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        place = ", ".join(filter(None, [line, _printable(self.path)]))
        return f"{place}: {self.message}" if place else self.message


class InputError(ValueError):
    """Everything that is wrong with some input."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(each) if isinstance(each, str) else each for each in problems]
        super().__init__("\n".join(map(str, self.problems)))

    def under(self, name: str) -> list[Problem]:
        """Returns the problems with `name` put before each of their paths."""
        return [each._replace(path=join_path(name, each.path)) for each in self.problems]


class Gone(InputError):
    """Raised when a change's target no longer exists, so there is no input to fix."""


def join_path(*parts: str) -> str:
    return ".".join(filter(None, parts))


def quote(text: str) -> str:
    return f"“{_printable(text)}”"


def _printable(text: str) -> str:
    start = "".join(filter(str.isprintable, text[:LONGEST_QUOTE]))
    return f"{start}…" if len(text) > LONGEST_QUOTE else start


def unknown_name(name: str, valid: Iterable[str]) -> str:
    import difflib  # Only mistakes need it, and the browser starts sooner without it.

    nearest = difflib.get_close_matches(name[:LONGEST_QUOTE], list(valid), n=1, cutoff=0)
    return f"{quote(name)} is not a name used here. The nearest is {quote(nearest[0])}."


def problems_of(work: Callable[[], object]) -> list[Problem]:
    """Does some work only to see what is wrong with its input."""
    try:
        work()
    except InputError as error:
        return error.problems
    return []
