"""The front page's question: a distance and a vessel. It is a voyage of one leg."""

from travelrules.calculators import vessels, voyage
from travelrules.calculators.calculator import Calculator, Onward
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Choice
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.journeys.legs import LEGS, Voyage, sample_distances
from travelrules.journeys.weather import climate_names
from travelrules.odds.slow import Slow
from travelrules.render.form import Form
from travelrules.render.markup import Html, join
from travelrules.render.report import Note, Report
from travelrules.rulebook.book import Rulebook
from travelrules.rules.galleys import CREWS
from travelrules.rules.helm import Helm
from travelrules.rules.rivers import Boat, Stream
from travelrules.rules.sailing import Sailing, optional_rating
from travelrules.rules.units import Distance
from travelrules.text.phrases import listed, show


def _hulls(book: Rulebook) -> dict[str, str]:
    return {"sail": "Sailing ship", **book.names("galley.oars"), "river": "River boat"}


class Trip(Stream, Boat, Sailing):
    distance = Distance("Distance", hint="Miles, nm or km", presets=sample_distances)
    hull = Choice("Kind of vessel", _hulls, "sail")
    rating = optional_rating()
    crew = Choice("Rowers", CREWS, "living")
    climate = Choice("Weather", climate_names, "steady")


def _leg_kind(hull: str) -> str:
    return hull if hull in LEGS else "galley"


def _unused(hull: str) -> list[str]:
    return [name for name in Trip.fields if name not in (*LEGS[_leg_kind(hull)].fields, "hull")]


def as_voyage(trip: Trip, book: Rulebook) -> Voyage:
    kind = _leg_kind(trip.hull)
    blank = Voyage.read({"legs": [{"kind": kind, "distance": 1}]}, book)
    [leg] = blank.legs
    given = {**vars(trip), "ship": trip.hull}
    return blank.replace(
        legs=(leg.replace(**{k: given[k] for k in vars(leg) if given.get(k) is not None}),)
    )


def solve(trip: Trip, book: Rulebook) -> Slow[Arrival]:
    return arrival(as_voyage(trip, book), book)


def report(trip: Trip, result: Arrival, book: Rulebook) -> Report:
    answer = voyage.report(as_voyage(trip, book), result, book)
    usual = Trip.read({"distance": 1}, book)
    ignored = [
        Trip.fields[name].label.lower()
        for name in _unused(trip.hull)
        if name != "rating" and trip.value(name) != usual.value(name)
    ]
    if not ignored:
        return answer
    text = f"Left out, as a {_hulls(book)[trip.hull].lower()} has no use for it: {listed(ignored)}."
    return answer._replace(notes=[*answer.notes, Note("voyage.time", "", text)])


def to_planner(draft: Draft, book: Rulebook) -> Onward:
    hull = Trip.fields["hull"].read(draft.get("hull"), book)
    leg = {**draft, "kind": _leg_kind(hull), "ship": hull}
    return Onward("Plan the whole voyage", "voyage", {"legs": [leg]})


def _vessels(form: Form) -> dict[str, Draft]:
    book = form.page.book
    ships = vessels.named_ships(book) | vessels.named_galleys(book)
    usual_boat = {
        name: field.default for name, field in Boat.fields.items() if name not in Helm.fields
    }
    boats = {"River boat": usual_boat} | vessels.saved_choices(form, "boat")
    return {
        name: {**ship, "hull": ship.get("ship") or "sail"}
        for name, ship in (ships | vessels.saved_choices(form, "ship")).items()
    } | {name: {**boat, "hull": "river"} for name, boat in boats.items()}


def form(form: Form) -> Html:
    kind = form.value("hull") or "sail"
    main = ["distance", *(["current", "direction"] if kind == "river" else [])]
    unused = [name for name in _unused(kind) if name not in form.errors]
    unnamed = vessels.unnamed_ship(form) if kind == "sail" else _hulls(form.page.book)[kind]
    # The answer rests on these even at their defaults. The vessel's name covers the blank ones.
    says = {
        "pool": f"{form.text('pool')} dice",
        "wind": f"steady {show(form.value('wind') or 0)} knots"
        if form.value("climate") == "steady"
        else "",
        "strength": f"rowers of strength {form.text('strength')}",
        "rating": "",
        "hull": "",
    }
    return join(
        form.controls(
            "distance",
            after=[form.picker("Vessel", _vessels(form), unnamed), map(form.control, main[1:])],
        ),
        form.more(*main, *unused, says=says),
        form.hidden(*unused),
    )


CALCULATOR = Calculator("trip", Trip, solve, report, form, opens_with="to-arjuf", onward=to_planner)
