"""The days that have been played and the days that are planned, as a file holds them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import cast, get_args

from travelrules.forms.fields import Field, Flag, Number, Paragraph, Whole
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs.decided import DayPlan
from travelrules.inputs.dice import MOST_SUCCESSES, Faces
from travelrules.inputs.distances import LONGEST_LEG_MILES, Miles, as_recorded
from travelrules.inputs.times import DaysInTenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Happening
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.odds import TENTHS
from travelrules.playing.entries import Entry
from travelrules.playing.record import Conditions, Texts
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.rules.wind import Wind
from travelrules.text.keys import as_group, as_text
from travelrules.text.numerals import exact
from travelrules.text.phrases import listed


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


class AnyTexts(Field[Texts]):
    """A group that is read only when it is needed, under the rules that it belongs to."""

    def read(self, given: object, book: Rulebook) -> Texts:
        return tuple((str(name), as_text(text)) for name, text in as_group(given).items())


class DayInputs(Inputs):
    day = Whole("Day", 1, LAST_DAY)
    leg = Whole("Leg", 1, MOST_LEGS).optional()


class OverrideInputs(DayPlan, DayInputs):
    def idle(self, book: Rulebook) -> Idle:
        if not DayPlan.copy_of(self, {}).spelled():
            yield ["day"], "nothing is set for that day"


class ConditionsInputs(Inputs):
    leg = AnyTexts("The leg, with what it took from the vessel")
    house = AnyTexts("The house rules")

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.leg, self.house)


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
    cause = Paragraph("What the time was lost to").unoffered().optional()
    id = Whole("Its identity", 1, 10**9).unoffered().optional()
    under = Whole("The conditions that it was played under", 1, LAST_DAY).unoffered().optional()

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
            self.cause,
        )

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")
        if self.dice and self.successes is None and not self.botch:
            yield Problem("Give the successes that these dice made, too.", "dice")


@lru_cache(maxsize=LAST_DAY)
def entry_texts(entry: Entry) -> Mapping[str, str]:
    """As `EntryInputs` reads it back. Remembered, since each change writes every day."""
    wind, roll = entry.wind, entry.roll
    texts = {
        "leg": str(entry.leg),
        "miles": exact(as_recorded(entry.miles)),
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
        "cause": entry.cause,
    }
    return {name: text for name, text in texts.items() if text}
