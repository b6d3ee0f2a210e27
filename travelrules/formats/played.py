"""The days that have been played and the days that are planned, as a file holds them."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import cast, get_args

from travelrules.forms.drafts import Draft, those_set
from travelrules.forms.fields import Choice, Field, Flag, Number, Paragraph, Text, Whole
from travelrules.forms.inputs import Idle, Inputs, Records
from travelrules.inputs.charms import MOST_CHARMS, CharmInputs, CharmNames
from travelrules.inputs.decided import DayPlan
from travelrules.inputs.dice import MOST_RECORDED_SUCCESSES, MOST_SUCCESSES, Faces
from travelrules.inputs.distances import LONGEST_LEG_MILES, Miles, as_recorded
from travelrules.inputs.times import DaysInTenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Happening, Limit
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
from travelrules.text.phrases import count, listed, show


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
    charms = Records("The Charms that were on", [CharmInputs], 0, MOST_CHARMS + 1)

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.leg, self.house, tuple(each.charm for each in self.charms))


def conditions_tree(conditions: Conditions) -> Draft:
    charms = [
        those_set(**each._asdict()) | {"multiplier": exact(each.multiplier)}
        for each in conditions.charms
    ]
    return those_set(leg=dict(conditions.leg), house=dict(conditions.house), charms=charms)


class EntryInputs(Inputs):
    leg = Whole("Leg", 1, MOST_LEGS)
    miles = Miles("Miles", 0, LONGEST_LEG_MILES, units=("miles",))
    days = DaysInTenths("Days", 0, LAST_DAY, "1")
    wind = WindField().optional()
    foul = Flag("The wind was foul")
    successes = Whole("Successes rolled", 0, MOST_RECORDED_SUCCESSES).optional()
    botch = Flag("The roll botched")
    dice = Faces("Dice").optional()
    endurance = Whole("Endurance successes", 0, MOST_SUCCESSES).optional()
    rowed = Number("Hours rowed", 0, HOURS_IN_A_DAY).optional()
    flags = Words("What befell her", get_args(Happening)).optional()
    set = Words("What the table decided", ("miles", "roll", "wind")).optional()
    charms = CharmNames("Charms switched on")
    event = Paragraph("Event").optional()
    outcome = Text("How the event ended").optional()
    met = Flag("She met the rival")
    note = Paragraph("Note").optional()
    chase = Paragraph("How that day's chase went").optional()
    cause = Paragraph("What the time was lost to").unoffered().optional()
    sequel = Text("The prompt that the event leads to").unoffered().optional()
    limit = Choice("What held her", {each: each for each in get_args(Limit)}).unoffered().optional()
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
            self.charms,
            cast("Limit | None", self.limit),
            self.outcome,
            self.sequel,
            self.met,
        )

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")
        if self.dice and self.successes is None and not self.botch:
            yield Problem("Give the successes that these dice made, too.", "dice")


def played_conflicts(played: Sequence[EntryInputs], legs: int, path: str) -> Iterator[Problem]:
    leg, rows = 1, 0
    for number, each in enumerate(played, 1):
        if each.leg > legs:
            yield Problem(f"The voyage has only {count(legs, 'leg')}.", f"{path}.{number}.leg")
        elif each.leg < leg:
            yield Problem(f"She was already on leg {leg}.", f"{path}.{number}.leg")
        if each.entry.rows > 1 and (rows := rows + each.entry.rows) > 2 * LAST_DAY:
            message = f"This runs far past day {show(LAST_DAY)}, the last that is followed."
            yield Problem(message, f"{path}.{number}.days")
            return
        leg = each.leg


@lru_cache(maxsize=2 * LAST_DAY)
def entry_texts(entry: Entry) -> Mapping[str, object]:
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
        "limit": entry.limit,
        "charms": list(entry.charms),
        "met": "yes" if entry.met else "",
        "event": entry.event,
        "outcome": entry.outcome,
        "sequel": entry.sequel,
        "note": entry.note,
        "chase": entry.chase,
        "cause": entry.cause,
    }
    return {name: text for name, text in texts.items() if text}
