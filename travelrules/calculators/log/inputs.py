"""A voyage, and which of its days to show."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from travelrules.formats.voyages import VoyageFile
from travelrules.forms.fields import Whole
from travelrules.forms.inputs import Inputs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing.record import Recapped
from travelrules.playing.state import PlayState
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.story.telling import untold
from travelrules.text.keys import as_text

DAYS_ON_A_PAGE = 100


class ChosenDays(Inputs):
    first_day = Whole("From day", 1, LAST_DAY, "1")
    last_day = Whole("To day", 1, LAST_DAY).optional()

    @property
    def chosen_days(self) -> tuple[int, int]:
        return self.first_day, self.last_day or LAST_DAY

    def to_tell(self, state: PlayState) -> tuple[Recapped, int]:
        """Returns what a recap is to tell, and its first day.

        With no first day given, it starts where the last recap ended.
        """
        days = [each.day for each in state.steps]
        first, last = self.chosen_days
        stop = min(bisect_right(days, last), len(days) - 1)
        new = untold(state)
        start = new.entries.start
        if as_text(self.given.get("first-day")) or (self.last_day and start >= stop):
            return Recapped(range(min(bisect_left(days, first), stop), stop)), first
        return new._replace(entries=range(start, stop)), days[max(0, min(start, stop - 1))]

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from super().conflicts(book)
        if self.last_day and self.last_day < self.first_day:
            yield Problem("This is before the first day.", "last-day")


class LogInputs(ChosenDays, VoyageFile):
    page = Whole("The first day of the page on show", 1, LAST_DAY).unoffered().optional()

    @property
    def days_on_show(self) -> tuple[int, int]:
        """The first and last day to draw.

        The page shows one page of days, since thousands of rows would stall a phone at every
        keystroke. Copied text is not paged.
        """
        return (self.page, self.page + DAYS_ON_A_PAGE - 1) if self.page else self.chosen_days
