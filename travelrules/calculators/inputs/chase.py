"""A chase as it is typed, with any hours that have been played."""

from collections.abc import Iterator
from fractions import Fraction

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Choice, Flag, Number, Text, Whole
from travelrules.forms.inputs import Group, Inputs, NoEffect, Records
from travelrules.inputs.dice import MOST_SUCCESSES
from travelrules.inputs.distances import (
    LONGEST_LEG_MILES,
    Distance,
    Miles,
    write_recorded,
)
from travelrules.inputs.ships import RunnerInputs, model_field
from travelrules.inputs.times import HOURS
from travelrules.inputs.wind import USUAL_WIND, WindField, storms_field
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.chase import Chase, Runner, usual_sight_nm
from travelrules.playing.pursuit import MANOEUVRES, SIDES, Effort, Hour, Pursuit
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.sailing import Sailing
from travelrules.rules.units import miles_in
from travelrules.text.numerals import exact

MOST_HOURS = 240
WIDEST_GAP_MILES = 4 * LONGEST_LEG_MILES


class EffortInputs(Inputs):
    successes = Whole("Successes rolled", 0, MOST_SUCCESSES).optional()
    botch = Flag("The roll botched")
    manoeuvre = Choice("Manoeuvre", MANOEUVRES).optional()
    knots = Number("Knots made", 0, 1_000_000).optional()
    aground = Flag("She ran aground")

    @property
    def effort(self) -> Effort:
        rolled = self.successes is not None or self.botch
        roll = Roll((), self.successes or 0, self.botch) if rolled else None
        return Effort(roll, self.manoeuvre, self.knots, self.aground)


class HourInputs(Inputs):
    gap = Miles("Gap at the hour's end", -WIDEST_GAP_MILES, WIDEST_GAP_MILES, units=("miles",))
    wind = WindField().optional()
    shoals = Whole("Difficulty of the shoals", 0, 10).optional()
    quarry = Group("Quarry", EffortInputs)
    pursuer = Group("Pursuer", EffortInputs)

    def hour(self, book: Rulebook) -> Hour:
        gap = self.gap / miles_in("nm", book)
        return Hour(gap, self.quarry.effort, self.pursuer.effort, self.wind, self.shoals)


def hour_draft(hour: Hour) -> Draft:
    """As `HourInputs` reads it back."""

    def effort_draft(effort: Effort) -> Draft:
        texts = {
            "successes": effort.roll and str(effort.roll.successes),
            "botch": "yes" if effort.roll and effort.roll.botch else "",
            "manoeuvre": effort.manoeuvre,
            "knots": write_recorded(effort.knots or Fraction(0)),
            "aground": "yes" if effort.aground else "",
        }
        return {name: text for name, text in texts.items() if text}

    return {
        "gap": f"{write_recorded(hour.gap_nm)} nm",
        "wind": exact(hour.wind_knots or Fraction(0)),
        **({"shoals": str(hour.shoals)} if hour.shoals else {}),
        **{side: effort_draft(hour.effort(side)) for side in SIDES},
    }


class ChaseInputs(Inputs):
    wind = WindField(USUAL_WIND)
    model = model_field()
    lead = Distance("Quarry's lead", hint="Miles, nm or km")
    sight = Distance("Range of sight", hint="Blank: by the rules").optional()
    hours = Whole("Hours until she escapes", 1, MOST_HOURS, "{chase.ending.hours}", units=HOURS)
    storms = storms_field()
    quarry = Group("Quarry", RunnerInputs)
    pursuer = Group("Pursuer", RunnerInputs)
    name = Text("Its name among saved things").unoffered().optional()
    id = Text("Its identity while it is under way").unoffered().optional()
    of_voyage = Text("The identity of the voyage that it interrupts").unoffered().optional()
    of_entry = Whole("The played entry that takes its outcome", 1, LAST_DAY).unoffered().optional()
    we = Choice("Our side", dict(zip(SIDES, SIDES, strict=True))).unoffered().optional()
    played = Records("Hours played", [HourInputs], 0, MOST_HOURS)

    def pursuit(self, book: Rulebook) -> Pursuit:
        def runner(side: RunnerInputs) -> Runner:
            ship = side.vessel.ship(side.ship, book)
            return Runner(Sailing(ship, side.captain, side.difficulty, self.model))

        nm = miles_in("nm", book)
        lead = self.lead.miles / nm
        sight = self.sight.miles / nm if self.sight else usual_sight_nm(lead, book)
        ships, rolls_storms = (runner(self.quarry), runner(self.pursuer)), self.storms == "rolled"
        chase = Chase(*ships, lead, sight, self.hours, self.wind, rolls_storms)
        return Pursuit(chase, tuple(each.hour(book) for each in self.played))

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        # Once it is under way, fog may close in to less than the first lead.
        if self.sight and self.sight.miles < self.lead.miles and not self.played:
            yield Problem("The range of sight cannot be less than the lead.", "sight")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        for side, runner in [("quarry", self.quarry), ("pursuer", self.pursuer)]:
            if self.model == "1" and runner.difficulty:
                label = runner.fields["difficulty"].label
                yield NoEffect(f"{side}.difficulty", label, "Model 1 has no tacking")
