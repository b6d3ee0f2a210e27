"""What a page shows of the places in its inputs: their text, and the notes beside them."""

import re

from travelrules.formats.links import write_query
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.inputs.places import ELSEWHERE, is_unknown, names_in, write_place
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.world.gazetteer import own_places
from travelrules.world.geography import Place


def without_own_points(texts: Draft, book: Rulebook) -> Draft:
    """Gives the user's own places by name alone. Only a link for others needs their points."""
    names = {write_place(each): each.name for each in own_places(book)}

    def named(text: str) -> str:
        for written, name in names.items():
            if written in text:
                # It must be a whole place, alone or in a list, and not the end of a longer name.
                whole = rf"(?:^|(?<=; )|(?<= to )){re.escape(written)}(?![\d.])"
                text = name.join(re.split(whole, text))
        return text

    return {key: named(each) if isinstance(each, str) else each for key, each in texts.items()}


def own_map_warning(inputs: Inputs) -> str:
    """Warns of a place on a picture of another world, which a link cannot carry."""
    for each in map(inputs.value, inputs.fields):
        if isinstance(each, Place) and each.map not in ("", ELSEWHERE):
            return f"{each.name} is on your own map, so this link will not open for a friend."
    return ""


def by_name_alone(form: Form) -> Form:
    return form._replace(draft=without_own_points(form.draft, form.book))


def what_is_known(form: Form, *names: str) -> Html:
    """Says what each chosen place is known for. It goes under the controls, to keep them still."""
    values = filter(None, map(form.value, names))
    places = (at for each in values for at in ([each] if isinstance(each, Place) else each))
    known = dict.fromkeys(each for each in places if each.known_for and each.key)
    lines = (
        tag("span", tag("b", each.name), f": {each.known_for}", class_="tr-hint") for each in known
    )
    return tag("div", lines, class_="tr-known")


def _names_at(form: Form, name: str) -> list[str]:
    text = form.text(name)
    return names_in(text, form.book) if form.inputs.fields[name].separator else [text]


def for_an_unknown_place(form: Form, *names: str, otherwise: Child = None) -> Html:
    typed = (each for name in names for each in _names_at(form, name))
    unknown = next((text for text in typed if is_unknown(text, form.book)), "")
    address = f"{form.page.root}calculators/map/?{write_query({'place': unknown})}"
    put = tag("a", "Put it on the chart", href=address, class_="tr-button")
    return tag("div", toolbar(put, otherwise), class_="tr-wide") if unknown else Html()
