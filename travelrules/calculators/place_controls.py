"""What stands beside a box for a place."""

from travelrules.formats.links import write_query
from travelrules.inputs.places import is_unknown, names_in, write_place
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import toolbar
from travelrules.world.gazetteer import place_named
from travelrules.world.geography import Place


def by_name_alone(form: Form, *names: str) -> Form:
    """A link gives a place of the table's own with its point, which its owner need not see."""
    draft = dict(form.draft)
    for name in names:
        if (place := form.value(name)) and draft[name] == write_place(place):
            draft[name] = place.name if place == place_named(place.name, form.book) else draft[name]
    return form._replace(draft=draft)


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
