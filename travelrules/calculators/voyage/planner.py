"""The voyage planner."""

from collections.abc import Sequence

from travelrules.calculators.calculator import Calculator, Onward
from travelrules.calculators.inputs.voyage import VoyageInputs
from travelrules.calculators.voyage.advice import advice_table, suggestions
from travelrules.calculators.voyage.form import planner_form
from travelrules.calculators.voyage.report import arrival_report
from travelrules.calculators.voyage.under_way import VOYAGE_GAME, odds_from_here, with_own_seed
from travelrules.calculators.voyage.verbs import VERBS
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Flag
from travelrules.journeys.arrival import Arrival
from travelrules.odds.slow import Slow
from travelrules.render.actions import do
from travelrules.render.report import Button, Report
from travelrules.rulebook.book import Rulebook


class PlannerInputs(VoyageInputs):
    advice = Flag("Say which single changes would help most").for_display()


def report(inputs: PlannerInputs, result: Arrival, book: Rulebook) -> Slow[Report]:
    answer = arrival_report(inputs.voyage(book), result, book)
    if not inputs.advice:
        ask = Button("What would get us there sooner?", do("ask-advice"))
        return answer._replace(exhibits=[ask, *answer.exhibits])
    found = yield from suggestions(inputs, result, book)
    return answer._replace(
        data={**answer.data, "advice": [each._asdict() for each in found]},
        exhibits=[advice_table(found), *answer.exhibits],
    )


def onward(draft: Draft, book: Rulebook) -> Sequence[Onward]:
    play = "Go on playing" if draft.get("played") else "Play it day by day"
    seeded = with_own_seed(draft)
    return [Onward(play, "play", seeded), Onward("Preview the log", "log", seeded)]


CALCULATOR = Calculator(
    "voyage",
    PlannerInputs,
    odds_from_here,
    report,
    planner_form,
    opens_with="arjuf-and-upriver",
    verbs=VERBS,
    onward=onward,
    game=VOYAGE_GAME,
    file_flags=["advice"],
    packed_as="voyage",
    lists_inputs=False,
    storage=["ship/", "boat/", "voyage/", "play/"],
)
