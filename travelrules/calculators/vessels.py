"""Ships and boats to pick from: the source's named ships, and the reader's saved ones."""

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.page import Page
from travelrules.rulebook.book import Rulebook

SAVED_INPUTS = {
    "ship": ["pool", "extra", "bonus", "rating", "multiplier", "ship", "crew"],
    "boat": ["pool", "extra", "bonus", "propulsion", "strength", "crew-share", "endurance"],
}


def named_ships(book: Rulebook) -> dict[str, Draft]:
    return {
        name: {"rating": book.text(f"sea.ships.{row}.rating"), "ship": "", "crew": "living"}
        for row, name in book.names("sea.ships").items()
    }


def saved_choices(form: Form, kind: str) -> dict[str, Draft]:
    return {f"{name} (saved)": draft for name, draft in form.saved.get(kind, {}).items()}


def named_galleys(book: Rulebook) -> dict[str, Draft]:
    galley = {"rating": book.text("galley.rating.usual"), "crew": "living"}
    return {name: {**galley, "ship": row} for row, name in book.names("galley.oars").items()}


def ship_picker(form: Form) -> Html:
    """Offers only the ships that fit: a form for sailing ships has nowhere to put rowers."""
    hull = form.inputs.fields.get("ship")
    sails, rows = hull is None or not hull.required, hull is not None
    named = named_ships(form.page.book) | named_galleys(form.page.book) if sails else {}
    ships = {
        name: ship
        for name, ship in (named | saved_choices(form, "ship")).items()
        if (rows if ship.get("ship") else sails)
    }
    if not ships:
        return Html()
    return (
        form.picker("Ship", ships, unnamed_ship(form))
        if sails
        else form.picker("Saved galley", ships, "Choose…")
    )


def unnamed_ship(form: Form) -> str:
    return f"A rating {rating} ship" if (rating := form.value("rating")) else "Choose…"


def ship_saver(form: Form) -> Html:
    return form.saver("ship", "Save this ship and captain")


def boat_picker(form: Form) -> Html:
    boats = saved_choices(form, "boat")
    return form.picker("Saved boat", boats, "Choose…") if boats else Html()


def boat_saver(form: Form) -> Html:
    return form.saver("boat", "Save this boat and crew")


def saved_vessel(kind: str, inputs: type[Inputs], draft: Draft, path: str, book: Rulebook) -> Draft:
    """The vessel at `path` in a draft, every input spelled out so as to fill a form whole."""
    form = Form(inputs, draft, Page(book, ""), "", {}, {})
    name, _, number = path.partition(".")
    if path:
        form = form.items(name)[int(number) - 1] if number else form.group(name)
    saved = {
        name: form.text(name) if name in form.inputs.fields else "" for name in SAVED_INPUTS[kind]
    }
    if wrong := [name for name, text in saved.items() if text and form.value(name) is None]:
        raise InputError(f"Check the {form.inputs.fields[wrong[0]].label.lower()} first.")
    return saved
