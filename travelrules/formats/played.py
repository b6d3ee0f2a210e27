"""The days that have been played and the days that are planned, as a file holds them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import get_args

from travelrules.formats.old_rules import stored_rules
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Field, Flag, Names, Number, Paragraph, Text, Whole, one_of
from travelrules.forms.inputs import Idle, Inputs, Records
from travelrules.inputs.charms import MOST_CHARMS, CharmInputs
from travelrules.inputs.dice import MOST_RECORDED_SUCCESSES, Faces, Successes
from travelrules.inputs.distances import Miles
from travelrules.inputs.legs import leg_inputs, leg_tree
from travelrules.inputs.times import Tenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Happening, Limit
from travelrules.journeys.lengths import LONGEST_LEG_MILES, as_recorded
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.entries import Entry, Meeting, PlannedDay
from travelrules.playing.prompts import OwnWords
from travelrules.playing.record import Conditions
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import BOTCH, MOST_SUCCESSES, Roll
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.rules.wind import Wind
from travelrules.text.keys import as_group, as_text
from travelrules.text.phrases import count, listed, show

Texts = tuple[tuple[str, str], ...]


class Words(Field[tuple[str, ...]]):
    """A field that holds any of a few known words."""

    separator = " "

    def __init__(self, label: str, known: tuple[str, ...]) -> None:
        super().__init__(label)
        self.known, self.takes = known, f"any of {listed(known)}"

    def read(self, given: object, book: Rulebook) -> tuple[str, ...]:
        words = tuple(self.tidied(self.text_of(given)).casefold().replace(",", " ").split())
        if unknown := [word for word in words if word not in self.known]:
            raise InputError(f"{quote(unknown[0])} is not a choice. Use {self.takes}.")
        return words


class AnyTexts(Field[Texts]):
    """A group that is kept as text here, since it must be read under other rules."""

    def read(self, given: object, book: Rulebook) -> Texts:
        return tuple((str(name), as_text(text)) for name, text in as_group(given).items())

    def write(self, value: Texts, book: Rulebook) -> Draft:
        return dict(value)


class PlannedDayInputs(Inputs):
    """The inputs with which the Storyteller decides a day in place of the dice."""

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
    def values_of(cls, plain: PlannedDay, book: Rulebook) -> Draft:
        botch = bool(plain.roll and plain.roll.botch and not plain.roll.faces)
        return plain._asdict() | {"botch": botch, "successes": None if botch else plain.roll}

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes and self.successes.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")


class DayInputs(Inputs):
    day = Whole("Day", 1, LAST_DAY)
    leg = Whole("Leg", 1, MOST_LEGS).optional()


class OverrideInputs(PlannedDayInputs, DayInputs):
    """A planned day in a file, which refers to its leg by number."""

    chase = Paragraph("How that day's chase went").unoffered().optional()

    def idle(self, book: Rulebook) -> Idle:
        if self.plain.is_blank:
            yield ["day"], "nothing is set for that day"


class ConditionsInputs(Inputs):
    leg = AnyTexts("The leg, with what it took from the vessel")
    house = AnyTexts("The house rules")
    charms = Records("The Charms that were on", CharmInputs, MOST_CHARMS + 1)

    @cached_property
    def plain(self) -> Conditions | None:
        """The conditions, or None if unreadable. A correction then uses today's ship and rules."""
        try:
            book, texts = stored_rules(dict(self.house), self.book), dict(self.leg)
            leg = leg_inputs(texts, book).salvage(texts, book).plain
        except InputError:
            return None
        return self.as_value(Conditions, leg=leg, house=tuple(house.written(book).items()))

    @classmethod
    def values_of(cls, plain: Conditions, book: Rulebook) -> Draft:
        return plain._asdict() | {"leg": leg_tree(plain.leg, book)}


class EntryInputs(Inputs):
    """A played day's keys. `Entry` is read from them, and written to them, by attribute name.

    The exceptions are `wind`, `roll` and `own`, which are each spread over several keys.
    """

    leg = Whole("Leg", 1, MOST_LEGS)
    miles = Miles("Miles", 0, LONGEST_LEG_MILES)
    tenths = Tenths("Days", 0, LAST_DAY, "1").named("days")
    wind_knots = WindField().named("wind").optional()
    foul = Flag("The wind was foul")
    successes = Whole("Successes rolled", 0, MOST_RECORDED_SUCCESSES).optional()
    botch = Flag("The roll botched")
    dice = Faces("Dice").optional()
    endurance = Whole("Endurance successes", 0, MOST_SUCCESSES).optional()
    rowing_hours = Number("Hours rowed", 0, HOURS_IN_A_DAY).named("rowed").optional()
    flags = Words("What happened", get_args(Happening))
    overridden = Words("What the table decided", ("miles", "roll", "wind")).named("set")
    limit = one_of("What limited the speed", get_args(Limit)).unoffered()
    charms = Names("Charms switched on")
    passed = Names("The places first passed").unoffered()
    ended = Paragraph("Where the day ended").unoffered().optional()
    landfall = Flag("The day ended its leg").unoffered()
    moved = Miles("Miles moved", 0, LONGEST_LEG_MILES).unoffered().optional()
    met = one_of("How the rival was met", get_args(Meeting))
    rival = Text("The name of the rival who was met").unoffered().optional()
    event = Paragraph("Event").optional()
    prompt = Text("The identity of an event of the table's own").unoffered().optional()
    text = Paragraph("What happens in it").unoffered().optional()
    ending = Text("One way that it can end").unoffered().optional()
    other_ending = Text("Another").unoffered().optional()
    outcome = Text("How the event ended").optional()
    sequel = Text("The prompt that the event leads to").unoffered().optional()
    note = Paragraph("Note").optional()
    chase = Paragraph("How that day's chase went").optional()
    cause = Paragraph("What the time was lost to").unoffered().optional()
    id = Whole("Its identity", 1, 10**9).unoffered().optional()
    under = Whole("The conditions that it was played under", 1, LAST_DAY).unoffered().optional()

    @cached_property
    def plain(self) -> Entry:
        wind = None if self.wind_knots is None else Wind(self.wind_knots, self.foul)
        is_rolled = self.successes is not None or self.botch
        roll = Roll(self.dice or (), self.successes or 0, self.botch) if is_rolled else None
        is_unflagged = self.botch and not {"botch", "collision"} & set(self.flags)
        flags = (*self.flags, "botch") if is_unflagged else self.flags
        own = self.as_value(OwnWords, id=self.prompt)
        return self.as_value(
            Entry, wind=wind, roll=roll, flags=flags, own=own if any(own) else None
        )

    @classmethod
    def values_of(cls, plain: Entry, book: Rulebook) -> Draft:
        values = plain._asdict() | {"miles": as_recorded(plain.miles)}
        if wind := plain.wind:
            values |= {"wind_knots": wind.knots, "foul": wind.foul}
        if roll := plain.roll:
            values |= {"dice": roll.faces, "successes": roll.successes, "botch": roll.botch}
        if own := plain.own:
            values |= own._replace(id=None)._asdict() | {"prompt": own.id}
        return values

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")
        if self.dice and self.successes is None and not self.botch:
            yield Problem("Give the successes that these dice made, too.", "dice")


def played_conflicts(played: Sequence[EntryInputs], legs: int, path: str) -> Iterator[Problem]:
    """Yields the problems of entries on a missing or earlier leg, or far past the last day."""
    leg, rows = 1, 0
    for number, each in enumerate(played, 1):
        if each.leg > legs:
            yield Problem(f"The voyage has only {count(legs, 'leg')}.", f"{path}.{number}.leg")
        elif each.leg < leg:
            yield Problem(f"An earlier day was already on leg {leg}.", f"{path}.{number}.leg")
        if each.plain.rows > 1 and (rows := rows + each.plain.rows) > 2 * LAST_DAY:
            message = f"This runs far past day {show(LAST_DAY)}, the last that is followed."
            yield Problem(message, f"{path}.{number}.days")
            return
        leg = each.leg
