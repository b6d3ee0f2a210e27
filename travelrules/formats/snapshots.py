"""A snapshot: a copy of a voyage or a chase, as a link or a file carries it."""

from typing import NamedTuple

from travelrules.formats import documents, old_inputs
from travelrules.formats.items import revision_of
from travelrules.forms.drafts import Draft
from travelrules.rulebook.book import Rulebook

SEEDS = 1_000_000


class Snapshot(NamedTuple):
    inputs: Draft
    rules: Rulebook
    revision: str
    changed_at: float
    """The time of the snapshot's last change, or zero if it does not say."""
    planners_seed: int
    """The seed that the planner gives the snapshot, if it names none."""

    @classmethod
    def read(cls, tree: object, book: Rulebook) -> "Snapshot":
        """Reads a snapshot, which is under the rules of `book` unless it names its own."""
        as_written, version = documents.without_version(tree)
        seed = old_inputs.planners_seed(as_written, version)
        inputs, rules = documents.read_document(tree, book)
        changed_at = documents.read_stamp(as_written)
        return cls(inputs, rules or book, revision_of(as_written), changed_at, seed)
