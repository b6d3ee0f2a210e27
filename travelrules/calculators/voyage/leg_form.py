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


def leg_summary(leg: Form, number: int, travelled: Leg, state: str = "") -> Child:
    kind, is_part = leg.value("kind"), travelled.is_cut_short or leg.value("rest-of")
    if kind == "stay":
        days = travelled.length if is_part else leg.value("days")
        length = "" if days is None else count(days, "day")
    else:
        distance = leg.value("distance")
        miles = distance and (travelled.length if is_part or distance.ends else distance.miles)
        length = distance.ruler.show(miles) if distance else ""
    name = leg.value("name") or UNNAMED[kind]
    if kind in ("sail", "galley") and not leg.value("name"):
        name += " on a river" if leg.value("waters") == "river" else " at sea"
    if is_part:
        name += ", in part" if travelled.is_cut_short else ", the rest"
    title = tag("span", f"{number}. {name}", class_="tr-leg-name")
    return [title, aside(", ".join(filter(None, [length, "hired" * travelled.is_hired, state])))]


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
    is_hired = "hired" in fields and leg.value("hired")
    vessel = vessel._replace(draft={}) if is_hired else vessel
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
    if kind == "pace" and leg.value("over") != "water" and not leg.changes("waters"):
        unused.append("waters")
    if not (is_hired or leg.is_wrong("hired")):
        unused.append("hired")
    leg = leg._replace(blanks=blanks)
    return join(
        leg.controls(*main, after=[picker, leg.control("name"), leg.control("kind")]),
        leg.more(*main, "name", "kind", *unused, last=saver),
    )
