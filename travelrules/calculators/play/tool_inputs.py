"""The inputs of each tool on the play page."""

from typing import Self

from travelrules.formats.played import PlannedDayInputs
from travelrules.forms.fields import Choice, Paragraph, Text, Whole
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Distance, Miles, TypedMiles
from travelrules.inputs.hulls import galley_names, means_of_travel, ship_names
from travelrules.inputs.places import PlaceField
from travelrules.inputs.times import Tenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.playing.entries import Entry, PlannedDay
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind


class TodayTool(PlannedDayInputs):
    wind_knots = (
        WindField(label="Today's wind", hint="Blank: as the dice have it").named("wind").optional()
    )
    note = Paragraph("Today's note", hint="It goes in the players' recap").optional()


class MilesTool(Inputs):
    miles = TypedMiles(
        "Today's run", 0, LONGEST_LEG_MILES, units=("miles",), hint="Miles, nm or km"
    )


class HerMilesTool(Inputs):
    miles = TypedMiles("Her last day's run", 0, LONGEST_LEG_MILES, units=("miles",))


class DelayTool(Inputs):
    tenths = Tenths("Time lost", 0, LAST_DAY, hint="Like 2 days or 6 hours").named("days")


class TimeTool(Inputs):
    tenths = Tenths("Days", 0, LAST_DAY, hint="Like 0.5, 3 or 6 hours").named("days")


class StayTool(TimeTool):
    name = Text("Where").optional()


class DivertTool(Inputs):
    to = PlaceField("To").optional()
    distance = Distance("Distance from here", hint="Miles, nm or km").optional()
    name = Text("Bound for").optional()


def _means(book: Rulebook) -> dict[str, str]:
    return means_of_travel(book) | ship_names(book) | galley_names(book)


class NextTool(DivertTool):
    by = Choice("By", _means).optional()
    tenths = (
        Tenths("Days here first", 0, LAST_DAY, hint="Like 3, or a week").named("days").optional()
    )


class DayTool(Inputs):
    day = Whole("An earlier day", 1, LAST_DAY)


class CorrectionTool(PlannedDayInputs):
    miles = Miles(
        "Miles", 0, LONGEST_LEG_MILES, units=("miles",), hint="Leave or empty it to follow the roll"
    ).optional()
    tenths = Tenths("Days", 0, LAST_DAY, "1").named("days")
    outcome = Text("How the event ended").optional()

    @classmethod
    def of(cls, entry: Entry, book: Rulebook) -> Self:
        """Returns the inputs that show a played day, with its successes in place of its dice."""
        knots, foul = entry.wind or (None, False)
        roll = entry.roll and entry.roll._replace(faces=())
        day = PlannedDay(wind_knots=knots, foul=foul, roll=roll, miles=entry.miles, note=entry.note)
        return cls.salvage(cls.tree(day, book, tenths=entry.tenths, outcome=entry.outcome), book)

    def corrected(self, entry: Entry) -> Entry:
        """Returns a played day with these inputs. Refuses an emptied wind or roll."""
        if entry.roll and not self.roll:
            raise InputError(Problem("Enter the successes, or tick the botch.", "successes"))
        if entry.wind and self.wind_knots is None:
            raise InputError(Problem("Enter the wind that blew.", "wind"))
        wind = None if self.wind_knots is None else Wind(self.wind_knots, self.foul)
        is_new = self.roll not in (None, entry.roll and entry.roll._replace(faces=()))
        entry = entry._replace(wind=wind, roll=self.roll if is_new else entry.roll)
        miles = entry.miles if self.miles is None else self.miles
        return entry._replace(miles=miles, tenths=self.tenths, outcome=self.outcome, note=self.note)
