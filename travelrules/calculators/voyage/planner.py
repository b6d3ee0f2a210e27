"""The voyage planner."""

from travelrules.calculators.calculator import Calculator
from travelrules.calculators.games import View
from travelrules.calculators.voyage.advice import advice_table, suggestions, why_none
from travelrules.calculators.voyage.form import planner_form
from travelrules.calculators.voyage.game import VOYAGE, odds_from_here
from travelrules.calculators.voyage.gap_notes import gap_notes
from travelrules.calculators.voyage.report import arrival_report
from travelrules.calculators.voyage.verbs import EDITS, VERBS
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.fields import Flag
from travelrules.journeys.arrival import Arrival
from travelrules.odds.slow import Slow
from travelrules.render.report import Report
from travelrules.rulebook.book import Rulebook


class PlannerInputs(VoyageFile):
    advice = Flag("Say which single changes would help most")


def report(inputs: PlannerInputs, result: Arrival, book: Rulebook) -> Slow[Report]:
    answer = arrival_report(inputs.state.voyage, result, book, inputs.state.is_found)
    answer = answer._replace(notes=[*gap_notes(inputs.state), *answer.notes])
    if not inputs.advice:
        return answer
    found = yield from suggestions(inputs.record, result, book)
    answer = answer._replace(
        data={**answer.data, "advice": [each._asdict() for each in found or []]}
    )
    if not found:
        return answer._replace(notes=[*answer.notes, why_none(found, result)])
    return answer._replace(afterthought=advice_table(found, result))


CALCULATOR = Calculator(
    "voyage",
    PlannerInputs,
    odds_from_here,
    report,
    planner_form,
    opens_with="arjuf-and-upriver",
    view=View(
        VOYAGE,
        VERBS,
        EDITS,
        options=lambda editor: {"advice": bool(editor.get("advice"))},
        usual_seed=lambda snapshot: snapshot.planners_seed,
        mends=True,
    ),
    file="voyage",
    file_flags=["advice"],
)
