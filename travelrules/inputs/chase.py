"""Two ships, a wind and a lead."""

from collections.abc import Iterator

from travelrules.forms.fields import Text
from travelrules.forms.inputs import Group, Inputs, NoEffect
from travelrules.inputs.distances import Distance
from travelrules.inputs.ships import RunnerInputs, model_field
from travelrules.inputs.times import WholeHours
from travelrules.inputs.wind import USUAL_WIND, WindField, storms_field
from travelrules.journeys.chase import Chase, Runner, usual_sight_nm
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import always_on, charmed_sailing, switchable
from travelrules.rules.sailing import Sailing
from travelrules.rules.units import miles_in

MOST_HOURS = 240


class ChaseInputs(Inputs):
    wind = WindField(USUAL_WIND)
    model = model_field()
    lead = Distance("Quarry's lead", hint="Miles, nm or km")
    sight = Distance("Range of sight", hint="Blank: by the rules").optional()
    hours = WholeHours("Hours until she escapes", 1, MOST_HOURS, "{chase.ending.hours}")
    storms = storms_field()
    quarry = Group("Quarry", RunnerInputs)
    pursuer = Group("Pursuer", RunnerInputs)
    name = Text("Its name among saved things").unoffered().optional()

    @property
    def chase(self) -> Chase:
        def runner(side: RunnerInputs) -> Runner:
            vessel, book = side.vessel, self.book
            sailing = Sailing(
                vessel.ship(side.ship, book), side.captain, side.difficulty, self.model
            )
            charmed = charmed_sailing(sailing, always_on(vessel.charms), book)
            return Runner(charmed, switchable(vessel.charms, book))

        nm = miles_in("nm", self.book)
        lead = self.lead.miles / nm
        sight = self.sight.miles / nm if self.sight else usual_sight_nm(lead, self.book)
        ships, rolls_storms = (runner(self.quarry), runner(self.pursuer)), self.storms == "rolled"
        return Chase(*ships, lead, sight, self.hours, self.wind, rolls_storms)

    def problems_at_the_start(self) -> Iterator[Problem]:
        """Once it is under way, fog may close in to less than the first lead."""
        if self.sight and self.lead and self.sight.miles < self.lead.miles:
            yield Problem("The range of sight cannot be less than the lead.", "sight")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        for side, runner in [("quarry", self.quarry), ("pursuer", self.pursuer)]:
            if self.model == "1" and runner.difficulty:
                label = runner.fields["difficulty"].label
                yield NoEffect(f"{side}.difficulty", label, "Model 1 has no tacking")
