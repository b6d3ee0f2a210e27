"""What a leg's form and the front page's have in common, for a ship."""

from collections.abc import Collection

from travelrules.inputs.ways import SAILING_RULES
from travelrules.inputs.wind import USUAL_WIND
from travelrules.journeys.weather import USUAL_CLIMATES
from travelrules.render.form import Form
from travelrules.render.markup import Html


def waters_of(form: Form) -> str:
    return form.blanks.get("waters") or form.value("waters") or "sea"


def for_a_ship(form: Form) -> Form:
    """Hides the named currents at sea, since they are all of rivers."""
    return form._replace(without_presets=["current"] if waters_of(form) == "sea" else [])


def weather_blanks(form: Form) -> dict[str, str]:
    """Returns the texts that a blank weather and wind stand for."""
    by_table = form.value("method") == "table"
    return {
        "climate": "steady" if form.text("wind") or by_table else USUAL_CLIMATES[waters_of(form)],
        "wind": USUAL_WIND if form.value("climate") == "steady" or by_table else "",
    }


def is_steady(form: Form) -> bool:
    return (form.value("climate") or weather_blanks(form)["climate"]) == "steady"


def rules_fold(form: Form, unused: Collection[str]) -> Html:
    return form.fold("Other sailing rules", [name for name in SAILING_RULES if name not in unused])
