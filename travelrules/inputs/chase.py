"""A chase as it is typed: two ships, a wind and a lead."""

from collections.abc import Iterator

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.forms.inputs import Group, Inputs, NoEffect
from travelrules.inputs.distances import Distance
from travelrules.inputs.ships import VesselInputs, difficulty_field, model_field
from travelrules.inputs.times import WholeHours
from travelrules.inputs.wind import USUAL_WIND, WindField, storms_field
from travelrules.journeys.chase_setup import ChaseSetup, Contender
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook

MOST_HOURS = 240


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
    lead = Distance("Quarry's lead", hint="Miles, nm or km")
    sight = Distance("Range of sight", hint="Past this, the quarry is lost").optional()
    hours = (
        WholeHours("Time limit in hours", 1, MOST_HOURS, hint="Then the quarry escapes")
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
