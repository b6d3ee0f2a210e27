"""Ships, boats and paces to pick from: the named ones, and the reader's saved ones."""

import json

from travelrules.forms.drafts import Draft, those_set
from travelrules.inputs.presets import named_galleys, named_ships
from travelrules.inputs.ships import usual_rating
from travelrules.problems import InputError
from travelrules.render.form import Form
from travelrules.render.markup import Html

USUAL_VESSEL = {"extra": "no", "bonus": "0", "multiplier": "1", "crew": "living"}
SAVED_INPUTS = {
    "ship": ["pool", "extra", "bonus", "doubles", "rating", "multiplier", "ship", "crew"],
    "boat": [
        "pool",
        "extra",
        "bonus",
        "doubles",
        "propulsion",
        "strength",
        "crew-share",
        "endurance",
        "speed",
    ],
}


def saved_choices(form: Form, kind: str) -> dict[str, Draft]:
    """A picker fills in text alone, so Charms are given as JSON."""
    blank = dict.fromkeys(SAVED_INPUTS[kind], "")
    return {
        f"{name} (saved)": blank
        | {
            key: value if isinstance(value, str) else json.dumps(value)
            for key, value in with_her_charms(kind, vessel).items()
        }
        for name, vessel in sorted(form.saved.get(kind, {}).items())
    }


def with_usual_rating(form: Form, is_galley: bool) -> Form:
    return form._replace(blanks={"rating": str(usual_rating(is_galley, form.book)), **form.blanks})


def without_rowers(ship: Form) -> list[str]:
    """What only a galley is asked."""
    return [] if ship.value("ship") else ship.untouched("crew")


def ship_picker(form: Form) -> Html:
    """Offers only the ships that fit: a form for sailing ships has nowhere to put rowers."""
    oars = form.inputs.fields.get("ship")
    sails, rows = oars is None or not oars.required, oars is not None
    named = named_ships(form.book) | named_galleys(form.book) if sails else {}
    ships = {
        name: ship
        for name, ship in (named | saved_choices(form, "ship")).items()
        if (rows if ship["ship"] else sails)
    }
    if not ships:
        return Html()
    if not sails:
        return form.picker("Saved galley", ships, "Choose…")
    form = with_usual_rating(form, is_galley=rows and bool(form.value("ship")))
    return form.picker("Ship", ships, "Your own ship")


def ship_saver(form: Form) -> Html:
    return form.saver("ship", "Save this ship and captain")


def boat_picker(form: Form) -> Html:
    boats = saved_choices(form, "boat")
    return form.picker("Saved boat", boats, "Choose…") if boats else Html()


def boat_saver(form: Form) -> Html:
    return form.saver("boat", "Save this boat and crew")


def saved_vessel(kind: str, form: Form) -> Draft:
    """The vessel in this form, spelled so that any form which holds the same one saves the same."""
    fields = form.inputs.fields
    if wrong := [
        name
        for name in SAVED_INPUTS[kind]
        if name in fields and form.text(name) and form.value(name) is None
    ]:
        raise InputError(f"Check “{fields[wrong[0]].label}” first.")
    texts = {name: form.text(name) for name in fields.keys() & SAVED_INPUTS[kind]}
    return with_her_charms(kind, form.draft | texts)


def with_her_charms(kind: str, vessel: Draft) -> Draft:
    """All that is saved of her, but her name."""
    return plain_vessel(kind, vessel) | those_set(charms=vessel.get("charms"))


def plain_vessel(kind: str, vessel: Draft) -> Draft:
    """Without what goes without saying."""
    return {
        name: vessel[name]
        for name in SAVED_INPUTS[kind]
        if vessel.get(name) and vessel[name] != USUAL_VESSEL.get(name)
    }
