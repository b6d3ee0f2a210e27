"""A record as a link, a file or an export carries it."""

from typing import NamedTuple

from travelrules.formats import documents, old_inputs
from travelrules.formats.kept import revision_of
from travelrules.forms.drafts import Draft
from travelrules.rulebook.book import Rulebook

SEEDS = 1_000_000


class Snapshot(NamedTuple):
    inputs: Draft
    rules: Rulebook | None
    revision: str
    is_untraced: bool
    planners_seed: int
    """The dice that it has in the planner, if it names none."""

    @classmethod
    def read(cls, tree: object, book: Rulebook) -> "Snapshot":
        as_written, version = documents.without_version(tree)
        seed = old_inputs.planners_seed(as_written, version)
        inputs, rules = documents.read_document(tree, book)
        return cls(inputs, rules, revision_of(as_written), version < documents.VERSION, seed)
