"""A chase's record as a file holds it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import get_args

from travelrules.formats.documents import RecordFile
from travelrules.forms.drafts import Draft, those_set
from travelrules.forms.fields import Choice, Flag, Number, Text, Whole
from travelrules.forms.inputs import Group, Inputs, NoEffect, Records
from travelrules.inputs.charms import CharmNames
from travelrules.inputs.dice import MOST_RECORDED_SUCCESSES
from travelrules.inputs.distances import Distance, Miles
from travelrules.inputs.ships import VesselInputs, difficulty_field, model_field
from travelrules.inputs.times import WholeHours
from travelrules.inputs.wind import USUAL_WIND, WindField, storms_field
from travelrules.journeys.chase import ChaseEnding, ChaseSetup, Contender
from travelrules.journeys.lengths import as_recorded
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.pursuit import MANOEUVRES, SIDES, Effort, Hour
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.units import miles_in
from travelrules.text.numerals import exact

MOST_HOURS = 240
WIDEST_GAP_MILES = 10**7
"""More than the fastest ship, with every Charm on, can open in an hour."""


class RunnerInputs(VesselInputs):
    """Either ship of a chase."""

    difficulty = difficulty_field()

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from super().conflicts(book)
        if self.ship is None and self.crew != "living":
            message = "Only a galley has rowers. Choose a galley, or set “Rowers” to Living."
            yield Problem(message, "ship")


class ChaseInputs(Inputs):
    wind = WindField(USUAL_WIND)
    model = model_field()
    lead = Distance("Lead at the start", hint="Miles, nm or km").formerly("Quarry's lead")
    sight = Distance("Range of sight", hint="Past this, the chase is over").optional()
    hours = (
        WholeHours("Time limit in hours", 1, MOST_HOURS, hint="Then the chase is over")
        .formerly("Hours until she escapes")
        .optional("{chase.ending.hours}")
    )
    storms = storms_field()
    quarry = Group("Quarry", RunnerInputs)
    pursuer = Group("Pursuer", RunnerInputs)
    name = Text("Its name among saved things").unoffered().optional()

    @property
    def plain(self) -> ChaseSetup:
        quarry, pursuer = (
            Contender(each.plain, each.difficulty) for each in (self.quarry, self.pursuer)
        )
        return self.as_value(ChaseSetup, quarry=quarry, pursuer=pursuer)

    @classmethod
    def tree(cls, setup: ChaseSetup, book: Rulebook, like: "ChaseInputs | None") -> Draft:
        """Writes how a chase was set up, as a file holds it."""

        def side(contender: Contender, typed: RunnerInputs | None) -> Draft:
            return RunnerInputs.tree(contender.vessel, book, typed, difficulty=contender.difficulty)

        sides = {
            "quarry": side(setup.quarry, like.quarry if like else None),
            "pursuer": side(setup.pursuer, like.pursuer if like else None),
        }
        return ChaseInputs.written(setup._asdict() | sides, book, like)

    def problems_at_the_start(self) -> Iterator[Problem]:
        """Yields problems that apply only before the first hour. Later, fog may cut the sight."""
        if self.sight and self.lead and self.sight.miles < self.lead.miles:
            yield Problem("The range of sight cannot be less than the lead.", "sight")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        for side, runner in [("quarry", self.quarry), ("pursuer", self.pursuer)]:
            if self.model == "1" and runner.difficulty:
                label = runner.fields["difficulty"].label
                yield NoEffect(f"{side}.difficulty", label, "Model 1 has no tacking")


class EffortInputs(Inputs):
    successes = Whole("Successes rolled", 0, MOST_RECORDED_SUCCESSES).optional()
    botch = Flag("The roll botched")
    manoeuvre = Choice("Manoeuvre", MANOEUVRES).optional()
    knots = Number("Knots made", 0, 1_000_000).optional()
    aground = Flag("She ran aground")
    charms = CharmNames("Charms switched on")

    @property
    def effort(self) -> Effort:
        rolled = self.successes is not None or self.botch
        roll = Roll((), self.successes or 0, self.botch) if rolled else None
        return Effort(roll, self.manoeuvre, self.knots, self.aground, self.charms)


class HourInputs(Inputs):
    gap = Miles("Gap at the hour's end", -WIDEST_GAP_MILES, WIDEST_GAP_MILES, units=("miles",))
    wind = WindField().optional()
    shoals = Whole("Difficulty of the shoals", 0, 10).optional()
    quarry = Group("Quarry", EffortInputs)
    pursuer = Group("Pursuer", EffortInputs)

    def hour(self, book: Rulebook) -> Hour:
        gap = self.gap / miles_in("nm", book)
        return Hour(gap, self.quarry.effort, self.pursuer.effort, self.wind, self.shoals)


class ChaseFile(ChaseInputs, RecordFile[ChaseRecord]):
    id = Text("Its identity").unoffered().optional()
    we = (
        Choice("Our side", {"quarry": "We flee", "pursuer": "We give chase"}).unoffered().optional()
    )
    day = Whole("The identity of its played day", 1, 10**9).unoffered().optional()
    ending = (
        Choice("Its end", {each: each for each in get_args(ChaseEnding)}).unoffered().optional()
    )
    against = Text("The rival's name").unoffered().optional()
    played = Records("Hours played", [HourInputs], 0, MOST_HOURS)

    @cached_property
    def record(self) -> ChaseRecord:
        hours = tuple(each.hour(self.book) for each in self.played)
        return self.as_value(ChaseRecord, setup=self.plain, hours=hours)

    def tree_of(self, record: ChaseRecord) -> Draft:
        return chase_tree(record, self.book, self)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        return iter(()) if self.played else self.problems_at_the_start()


def chase_tree(record: ChaseRecord, book: Rulebook, like: ChaseFile | None) -> Draft:
    """Writes a chase as a tree of text. Values that are unchanged from `like` keep their text."""
    setup, hours, identity, we, day, ending, against = record
    played = list(map(_hour_tree, hours))
    about = those_set(id=identity, we=we, day=day, ending=ending, against=against, played=played)
    return ChaseInputs.tree(setup, book, like) | about


def _hour_tree(hour: Hour) -> Draft:
    efforts = {side: _effort_tree(hour.effort(side)) for side in SIDES}
    gap = f"{_recorded(hour.gap_nm)} nm"
    return those_set(gap=gap, wind=_recorded(hour.wind_knots), shoals=hour.shoals, **efforts)


def _effort_tree(effort: Effort) -> Draft:
    roll, manoeuvre, knots, aground, charms = effort
    return those_set(
        successes=roll and str(roll.successes),
        botch=roll and roll.botch,
        manoeuvre=manoeuvre,
        knots=_recorded(knots),
        aground=aground,
        charms=list(charms),
    )


def _recorded(number: Fraction | None) -> str | None:
    return None if number is None else exact(as_recorded(number))
