"""The files that travelrules reads and writes: its own data, voyages, chases and house rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from travelrules import house
from travelrules.drafts import Draft, versioned
from travelrules.problems import InputError
from travelrules.rulebook import Rulebook
from travelrules.yaml_text import read_yaml, write_yaml

FILE_VERSION = 1
# In the order of the site's pages.
DATA_FILES = [
    "sailing",
    "galleys",
    "daily-distances",
    "rivers",
    "voyages",
    "chases",
    "dice",
    "rulings",
    "examples",
]


@cache
def standard_rules() -> Rulebook:
    folder = Path(__file__).parent / "data"
    book = Rulebook(
        {name: read_yaml((folder / f"{name}.yaml").read_bytes(), 6)[0] for name in DATA_FILES}
    )
    if problems := list(house.conflicts(book)):
        raise InputError(*problems)
    return book


@contextmanager
def opened(data: bytes, deepest: int = 3) -> Iterator[Draft]:
    """A user's file as a draft. Any problem found while it is open is given its line."""
    tree, lines = read_yaml(data, deepest)
    try:
        yield versioned(tree, FILE_VERSION, "file")
    except InputError as error:
        raise error.located(lines) from None


def read_house_file(data: bytes, book: Rulebook) -> Rulebook:
    with opened(data, deepest=4) as changes:
        return house.apply(changes, book)


def write_file(draft: Draft) -> str:
    return write_yaml({"version": str(FILE_VERSION), **draft})
