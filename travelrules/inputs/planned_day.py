"""The inputs with which the Storyteller decides a day in place of the dice."""

from collections.abc import Iterator
from typing import Self

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Flag, Paragraph
from travelrules.forms.inputs import Inputs
from travelrules.inputs.dice import Successes
from travelrules.inputs.wind import WindField
from travelrules.playing.entries import PlannedDay
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import BOTCH, Roll


class PlannedDayInputs(Inputs):
    wind_knots = WindField().named("wind").optional()
    foul = Flag("The wind is foul", hint="It is against you, so you must tack")
    successes = Successes("Successes rolled").optional()
    botch = Flag("The roll botched")
    note = Paragraph("Note").optional()

    @property
    def roll(self) -> Roll | None:
        return BOTCH if self.botch else self.successes

    @property
    def plain(self) -> PlannedDay:
        return self.as_value(PlannedDay, roll=self.roll, leg=None)

    @classmethod
    def tree(
        cls,
        day: PlannedDay,
        book: Rulebook,
        like: "PlannedDayInputs | None" = None,
        **others: object,
    ) -> Draft:
        """Writes a planned day, and the values of any `others` of these inputs, as text."""
        botch = bool(day.roll and day.roll.botch and not day.roll.faces)
        roll = {"botch": botch, "successes": None if botch else day.roll}
        if like and like.roll == day.roll:
            roll = {"botch": like.botch, "successes": like.successes}
        return cls.written(day._asdict() | roll | others, book, like)

    @classmethod
    def showing(cls, day: PlannedDay, book: Rulebook) -> Self:
        """Returns inputs that hold a planned day, for a form to show and edit."""
        return cls.salvage(cls.tree(day, book), book)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes and self.successes.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")
