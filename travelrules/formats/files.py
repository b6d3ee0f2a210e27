"""The files that travelrules reads and writes: its own data, voyages, chases and house rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from travelrules.formats.yaml_text import read_yaml, write_yaml
from travelrules.forms.drafts import Draft, versioned
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

FILE_VERSION = 1
# In the order of the site's pages.
RULE_FILES = [
    "sailing",
    "galleys",
    "daily-distances",
    "rivers",
    "voyages",
    "ports",
    "events",
    "chases",
    "dice",
    "rulings",
]


@cache
def standard_rules() -> Rulebook:
    folder = Path(__file__).parents[1] / "data"

    def read(path: Path) -> Any:
        return read_yaml(path.read_bytes(), 6)[0]

    pages = {name: read(folder / f"{name}.yaml") for name in RULE_FILES}
    catalogues = sorted(path for path in folder.glob("*.yaml") if path.stem not in pages)
    book = Rulebook({"rules": pages, **{path.stem: read(path) for path in catalogues}})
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
