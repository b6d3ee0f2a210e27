"""A chase's record as a file holds it."""

from collections.abc import Iterator
from functools import cached_property
from typing import get_args

from travelrules.formats.documents import RecordFile
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Choice, Flag, Names, Number, Text, Whole, one_of
from travelrules.forms.inputs import Group, Idle, Inputs, Records
from travelrules.inputs.dice import MOST_RECORDED_SUCCESSES
from travelrules.inputs.distances import Distance, Miles
from travelrules.inputs.ships import DIFFICULTY, MODEL, VesselInputs
from travelrules.inputs.times import WholeHours
from travelrules.inputs.wind import STORMS, USUAL_WIND, WindField
from travelrules.journeys.chase import ChaseEnding, ChaseSetup, Contender
from travelrules.journeys.lengths import as_recorded
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.pursuit import MANOEUVRES, Effort, Hour
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.units import miles_in
from travelrules.text.numerals import exact

MOST_HOURS = 240
OUR_SIDE = {"quarry": "We flee", "pursuer": "We give chase"}
WIDEST_GAP_MILES = 10**7
"""More than the fastest ship, with every Charm on, can open in an hour."""


class RunnerInputs(VesselInputs):
    """Either ship of a chase."""

    difficulty = DIFFICULTY

    @classmethod
    def values_of(cls, plain: Contender, book: Rulebook) -> Draft:
        return plain.vessel._asdict() | {"difficulty": plain.difficulty}

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.ship is None and self.crew != "living":
            message = "Only a galley has rowers. Choose a galley, or set “Rowers” to Living."
            yield Problem(message, "ship")


class EffortInputs(Inputs):
    successes = Whole("Successes rolled", 0, MOST_RECORDED_SUCCESSES).optional()
    botch = Flag("The roll botched")
    manoeuvre = Choice("Manoeuvre", MANOEUVRES).optional()
    knots = Number("Knots made", 0, 1_000_000).optional()
    aground = Flag("She ran aground")
    charms = Names("Charms switched on")

    @property
    def plain(self) -> Effort:
        rolled = self.successes is not None or self.botch
        roll = Roll((), self.successes or 0, self.botch) if rolled else None
        return self.as_value(Effort, roll=roll)

    @classmethod
    def values_of(cls, plain: Effort, book: Rulebook) -> Draft:
        knots = plain.knots and as_recorded(plain.knots)
        return plain._asdict() | (plain.roll._asdict() if plain.roll else {}) | {"knots": knots}


class HourInputs(Inputs):
    gap = Miles("Gap at the hour's end", -WIDEST_GAP_MILES, WIDEST_GAP_MILES)
    wind_knots = WindField().named("wind").optional()
    shoals = Whole("Difficulty of the shoals", 0, 10).optional()
    quarry = Group("Quarry", EffortInputs)
    pursuer = Group("Pursuer", EffortInputs)

    @cached_property
    def plain(self) -> Hour:
        return self.as_value(Hour, gap_nm=self.gap / miles_in("nm", self.book))

    @classmethod
    def values_of(cls, plain: Hour, book: Rulebook) -> Draft:
        wind = plain.wind_knots and as_recorded(plain.wind_knots)
        gap = f"{exact(as_recorded(plain.gap_nm))} nm"
        return plain._asdict() | {"gap": gap, "wind_knots": wind}


class ChaseFile(RecordFile[ChaseRecord]):
    """A chase's file: two ships, a wind and a lead, and the hours that have been played."""

    wind = WindField(USUAL_WIND)
    model = MODEL
    lead = Distance("Lead at the start", hint="Miles, nm or km").formerly("Quarry's lead")
    sight = Distance("Range of sight", hint="Past this, the chase is over").optional()
    hours = (
        WholeHours("Time limit in hours", 1, MOST_HOURS, hint="Then the chase is over")
        .formerly("Hours until she escapes")
        .optional("{chase.ending.hours}")
    )
    storms = STORMS
    quarry = Group("Quarry", RunnerInputs)
    pursuer = Group("Pursuer", RunnerInputs)
    name = Text("Its name among saved things").unoffered().optional()
    id = Text("Its identity").unoffered().optional()
    we = Choice("Our side", OUR_SIDE).unoffered().optional()
    day = Whole("The identity of its played day", 1, 10**9).unoffered().optional()
    ending = one_of("Its end", get_args(ChaseEnding)).unoffered()
    against = Text("The rival's name").unoffered().optional()
    played = Records("Hours played", HourInputs, MOST_HOURS)

    @property
    def plain(self) -> ChaseSetup:
        quarry, pursuer = (
            Contender(each.plain, each.difficulty) for each in (self.quarry, self.pursuer)
        )
        return self.as_value(ChaseSetup, quarry=quarry, pursuer=pursuer)

    @cached_property
    def record(self) -> ChaseRecord:
        hours = tuple(each.plain for each in self.played)
        return self.as_value(ChaseRecord, setup=self.plain, hours=hours)

    @classmethod
    def values_of(cls, plain: ChaseRecord, book: Rulebook) -> Draft:
        return plain._asdict() | plain.setup._asdict() | {"played": plain.hours}

    def tree_of(self, record: ChaseRecord) -> Draft:
        return self.written(record, self.book, self)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        # Once the chase has begun, fog may cut the sight.
        if not self.played and self.sight and self.lead and self.sight.miles < self.lead.miles:
            yield Problem("The range of sight cannot be less than the lead.", "sight")

    def idle(self, book: Rulebook) -> Idle:
        if self.model == "1":
            yield ["quarry.difficulty", "pursuer.difficulty"], "Model 1 has no tacking"
