"""The files that travelrules reads and writes: its own data, voyages, chases and house rules."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from travelrules.formats import documents
from travelrules.formats.yaml_text import read_yaml
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rulebook.conflicts import conflicts
from travelrules.text.keys import as_group, bare_words, key_name

DATA = Path(__file__).parents[1] / "data"
MESH_FILE = DATA / "mesh.json"
KINDS = {
    "voyage": "a voyage",
    "chase": "a chase",
    "house": "house rules",
    "saved": "an export of saved things",
}
# In the order of the site's pages.
RULE_FILES = [
    "sailing",
    "galleys",
    "daily-distances",
    "rivers",
    "voyages",
    "storms",
    "vessels",
    "ports",
    "events",
    "threads",
    "chases",
    "dice",
    "rulings",
]


@cache
def standard_rules() -> Rulebook:
    def read(path: Path) -> Any:
        return read_yaml(path.read_bytes(), 6)[0]

    pages = {name: read(DATA / f"{name}.yaml") for name in RULE_FILES}
    catalogues = sorted(path for path in DATA.glob("*.yaml") if path.stem not in pages)

    def prompts() -> dict[str, Any]:
        return {path.stem: read(path) for path in sorted(DATA.glob("prompts/*.yaml"))}

    data = {path.stem: read(path) for path in catalogues}
    data["mesh"] = MESH_FILE.read_text(encoding="utf-8")
    book = Rulebook({"rules": pages, "prompts": prompts, **data})
    if problems := list(conflicts(book)):
        raise InputError(*problems)
    return book


@contextmanager
def opened(data: bytes) -> Iterator[Draft]:
    """Yields a user's file as a tree, and adds its line to any problem raised in the block."""
    tree, lines = read_yaml(data, documents.DEEPEST)
    try:
        if not (group := as_group(tree)):
            raise InputError("The file is empty.")
        yield dict(group)
    except InputError as error:
        lines = {key_name(path): line for path, line in lines.items()}
        raise InputError(*(_located(each, lines) for each in error.problems)) from None


def _located(problem: Problem, lines: Mapping[str, int]) -> Problem:
    """Returns the problem with the line of its key, or else of the nearest group around it."""
    path = key_name(problem.path)
    while path and path not in lines:
        path = path.rpartition(".")[0]
    return problem._replace(line=lines.get(path))


def read_house_file(data: bytes, book: Rulebook) -> Rulebook:
    with opened(data) as tree:
        if (kind := kind_of(tree)) != "house":
            raise InputError(f"This file holds {KINDS[kind]}, not house rules.")
        return documents.read_rules(tree, book)


def kind_of(tree: Draft) -> str:
    """Says what a file holds, as a key of `KINDS`, judging by the keys at its top level."""
    if "saved" in tree:
        return "saved"
    if set(map(bare_words, tree)) & {"lead", "quarrys lead", "quarry", "pursuer"}:
        return "chase"
    rule_groups = ("sea", "galley", "daily", "river", "voyage", "ports", "events", "chase", "dice")
    names = [bare_words(key).partition(" ")[0] for key in tree if key != "version"]
    is_rules = any(name in rule_groups for name in names) or any("." in key for key in tree)
    return "house" if "legs" not in tree and (is_rules or not names) else "voyage"
