"""What the table can say of a day, in place of the dice."""

from collections.abc import Iterator

from travelrules.forms.fields import Flag, Paragraph
from travelrules.forms.inputs import Inputs
from travelrules.inputs.dice import Successes
from travelrules.inputs.wind import WindField
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll

BOTCH = Roll((), 0, botch=True)


class DecidedInputs(Inputs):
    wind = WindField().optional()
    foul = Flag("The wind is foul")
    successes = Successes("Successes rolled").optional()
    botch = Flag("The roll botched")
    note = Paragraph("Note").optional()

    @property
    def roll(self) -> Roll | None:
        return BOTCH if self.botch else self.successes

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes and self.successes.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")


class DayPlan(DecidedInputs):
    chase = Paragraph("How that day's chase went").unoffered().optional()
