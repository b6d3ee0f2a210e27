"""A voyage, and which of its days to show."""

from collections.abc import Iterator

from travelrules.formats.voyages import VoyageFile
from travelrules.forms.fields import Whole
from travelrules.forms.inputs import Inputs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook


class ChosenDays(Inputs):
    first_day = Whole("From day", 1, LAST_DAY, "1")
    last_day = Whole("To day", 1, LAST_DAY).optional()

    @property
    def chosen_days(self) -> tuple[int, int]:
        return self.first_day, self.last_day or LAST_DAY

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from super().conflicts(book)
        if self.last_day and self.last_day < self.first_day:
            yield Problem("This is before the first day.", "last-day")


class LogInputs(ChosenDays, VoyageFile):
    pass
