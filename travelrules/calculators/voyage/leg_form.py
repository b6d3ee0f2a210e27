"""One leg in the planner: the line that it folds to, and its controls."""

from travelrules.calculators import vessels
from travelrules.inputs.legs import KINDS
from travelrules.inputs.presets import named_paces
from travelrules.inputs.rivers import CHANNEL
from travelrules.inputs.ships import USUAL_GALLEY, usual_rating
from travelrules.inputs.ways import VESSEL
from travelrules.inputs.wind import USUAL_WIND
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.weather import USUAL_CLIMATES
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import aside
from travelrules.text.phrases import count

MAIN_INPUTS = {
    "sail": ["distance", "climate", "prevailing"],
    "galley": ["distance", "climate", "prevailing"],
    "river": ["distance", "direction", "current", "strength", "propulsion", "crews"],
    "pace": ["distance", "speed", "hours"],
    "stay": ["days"],
}
UNNAMED = KINDS | {"sail": "Under sail", "galley": "By galley", "river": "By river boat"}


def leg_summary(leg: Form, number: int, state: str = "", part: Leg | None = None) -> Child:
    """`part` is as much of it as she travels, if that is not the whole."""
    kind = leg.value("kind")
    if kind == "stay":
        days = part.length if part else leg.value("days")
        length = "" if days is None else count(days, "day")
    else:
        distance = leg.value("distance")
        length = distance.ruler.show(part.length if part else distance.miles) if distance else ""
    name = leg.value("name") or UNNAMED[kind]
    if "waters" in leg.inputs.fields and not leg.value("name"):
        name += " on a river" if leg.value("waters") == "river" else " at sea"
    if part:
        name += ", the rest" if leg.value("rest-of") and not part.is_cut_short else ", in part"
    title = tag("span", f"{number}. {name}", class_="tr-leg-name")
    return [title, aside(", ".join(filter(None, [length, state])))]


def weather_blanks(form: Form) -> dict[str, str]:
    """What a blank weather and wind stand for, in any form that has a ship's way."""
    steady = form.text("wind") or form.value("method") == "table"
    climate = "steady" if steady else USUAL_CLIMATES[form.value("waters") or "sea"]
    return {"climate": climate, "wind": USUAL_WIND if form.value("climate") == "steady" else ""}


def is_steady(form: Form) -> bool:
    return (form.value("climate") or weather_blanks(form)["climate"]) == "steady"


def leg_controls(leg: Form, vessel: Form) -> Html:
    kind, fields = leg.value("kind"), leg.inputs.fields
    main = list(MAIN_INPUTS[kind])
    blanks = {name: vessel.text(name) for name in VESSEL}
    blanks["ship"] = blanks["ship"] or USUAL_GALLEY
    blanks["rating"] = blanks["rating"] or str(usual_rating(kind == "galley", leg.book))
    picker: Child = None
    saver: Child = None
    unused: list[str] = []
    if "climate" in fields:
        blanks |= weather_blanks(leg)
        if is_steady(leg):
            main[main.index("prevailing")] = "wind"
        if leg.value("waters") == "river":
            main[1:1] = ["direction", "current"]
        else:
            unused = [name for name in CHANNEL if not leg.changes(name) and not leg.is_wrong(name)]
    elif kind == "river":
        picker, saver = vessels.boat_picker(leg), vessels.boat_saver(leg)
    elif kind == "pace" and leg.text("miles-per-day"):
        main = ["distance", "miles-per-day"]
    elif kind == "pace":
        picker = leg.picker("Pace", named_paces(leg.book), "Your own pace")
    leg = leg._replace(blanks=blanks)
    return join(
        leg.controls(*main, after=[picker, leg.control("name"), leg.control("kind")]),
        leg.more(*main, "name", "kind", *unused, last=saver),
    )
