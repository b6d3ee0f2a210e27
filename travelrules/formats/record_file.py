"""What the file of a voyage and the file of a chase have in common."""

from typing import Generic

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.playing.commands import R


class RecordFile(Inputs, Generic[R]):
    """A record as text, with its problems. Commands work on the plain `record` alone."""

    @property
    def record(self) -> R:
        raise NotImplementedError

    def tree_of(self, record: R) -> Draft:
        """Writes this record, or a changed one. Whatever has not changed keeps its text."""
        raise NotImplementedError
