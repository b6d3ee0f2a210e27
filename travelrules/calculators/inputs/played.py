"""The days that have been played and the days that are planned, as a file holds them."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import cast, get_args

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Field, Flag, Number, Paragraph, Whole
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs.dice import MOST_SUCCESSES, Faces, Successes
from travelrules.inputs.distances import LONGEST_LEG_MILES, Miles, write_recorded
from travelrules.inputs.times import DaysInTenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Happening
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.odds import TENTHS
from travelrules.playing.records import Decided, Entry, Override
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.rules.wind import Wind
from travelrules.text.numerals import exact
from travelrules.text.phrases import listed

BOTCH = Roll((), 0, botch=True)
PLACE = ("day", "leg")
"""The inputs that say which day an override is for."""


class Words(Field[tuple[str, ...]]):
    """Some of a few known words, with spaces between."""

    def __init__(self, label: str, known: tuple[str, ...]) -> None:
        super().__init__(label)
        self.known = known

    def accepts(self, book: Rulebook) -> str:
        return f"any of {listed(self.known)}"

    def parse(self, text: str, book: Rulebook) -> tuple[str, ...]:
        words = tuple(text.casefold().replace(",", " ").split())
        if unknown := [word for word in words if word not in self.known]:
            raise InputError(f"{quote(unknown[0])} is not a choice. Use {self.accepts(book)}.")
        return words


class DecidedInputs(Inputs):
    """What the table can say of a day, in place of the dice."""

    wind = WindField().optional()
    foul = Flag("The wind is foul")
    successes = Successes("Successes rolled").optional()
    botch = Flag("The roll botched")
    note = Paragraph("Note").optional()

    @property
    def decided(self) -> Decided:
        return Decided(
            self.wind, self.foul, BOTCH if self.botch else self.successes, note=self.note
        )

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes and self.successes.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")


class DayInputs(Inputs):
    day = Whole("Day", 1, LAST_DAY)
    leg = Whole("Leg", 1, MOST_LEGS).optional()


class OverrideInputs(DecidedInputs, DayInputs):
    chase = Paragraph("How that day's chase went").unoffered().optional()

    @cached_property
    def override(self) -> Override:
        return Override(self.day, self.leg, self.decided._replace(chase=self.chase))

    def idle(self, book: Rulebook) -> Idle:
        if self.override.decided == Decided():
            yield ["day"], "nothing is set for that day"


class EntryInputs(Inputs):
    leg = Whole("Leg", 1, MOST_LEGS)
    miles = Miles("Miles", 0, LONGEST_LEG_MILES, units=("miles",))
    days = DaysInTenths("Days", 0, LAST_DAY, "1")
    wind = WindField().optional()
    foul = Flag("The wind was foul")
    successes = Whole("Successes rolled", 0, MOST_SUCCESSES).optional()
    botch = Flag("The roll botched")
    dice = Faces("Dice").optional()
    endurance = Whole("Endurance successes", 0, MOST_SUCCESSES).optional()
    rowed = Number("Hours rowed", 0, HOURS_IN_A_DAY).optional()
    flags = Words("What befell her", get_args(Happening)).optional()
    set = Words("What the table decided", ("miles", "roll", "wind")).optional()
    event = Paragraph("Event").optional()
    note = Paragraph("Note").optional()
    chase = Paragraph("How that day's chase went").optional()

    @cached_property
    def entry(self) -> Entry:
        rolled = self.successes is not None or self.botch
        flags = self.flags or ()
        if self.botch and not {"botch", "collision"} & set(flags):
            flags = (*flags, "botch")
        return Entry(
            self.leg,
            self.miles,
            int(self.days * TENTHS),
            None if self.wind is None else Wind(self.wind, self.foul),
            Roll(self.dice or (), self.successes or 0, self.botch) if rolled else None,
            self.endurance,
            self.rowed,
            cast("tuple[Happening, ...]", flags),
            self.set or (),
            self.event,
            self.note,
            self.chase,
        )

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")
        if self.dice and self.successes is None and not self.botch:
            yield Problem("Give the successes that these dice made, too.", "dice")


def sets_anything(override: Draft) -> bool:
    return any(text for name, text in override.items() if name not in PLACE)


def entry_draft(entry: Entry) -> Draft:
    """As `EntryInputs` reads it back."""
    wind, roll = entry.wind, entry.roll
    texts = {
        "leg": str(entry.leg),
        "miles": write_recorded(entry.miles),
        "days": exact(Fraction(entry.tenths, TENTHS)) if entry.tenths != TENTHS else "",
        "wind": wind and exact(wind.knots),
        "foul": "yes" if wind and wind.foul else "",
        "successes": roll and str(roll.successes),
        "botch": "yes" if roll and roll.botch else "",
        "dice": roll and " ".join(map(str, roll.faces)),
        "endurance": "" if entry.endurance is None else str(entry.endurance),
        "rowed": "" if entry.rowing_hours is None else exact(entry.rowing_hours),
        "flags": " ".join(entry.flags),
        "set": " ".join(entry.overridden),
        "event": entry.event,
        "note": entry.note,
        "chase": entry.chase,
    }
    return {name: text for name, text in texts.items() if text}
