"""What stands beside a box for a place."""

from travelrules.formats.links import write_query
from travelrules.inputs.places import StopsField, is_unknown, names_in, write_place
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import toolbar
from travelrules.world.gazetteer import place_named


def by_name_alone(form: Form, *names: str) -> Form:
    """A link gives a place of the table's own with its point, which its owner need not see."""
    draft = dict(form.draft)
    for name in names:
        if (place := form.value(name)) and draft[name] == write_place(place):
            draft[name] = place.name if place == place_named(place.name, form.book) else draft[name]
    return form._replace(draft=draft)


def _names_at(form: Form, name: str) -> list[str]:
    is_a_list = isinstance(form.inputs.fields[name], StopsField)
    return names_in(form.text(name), form.book) if is_a_list else [form.text(name)]


def for_an_unknown_place(form: Form, *names: str, otherwise: Child = None) -> Html:
    typed = (each for name in names for each in _names_at(form, name))
    unknown = next((text for text in typed if is_unknown(text, form.book)), "")
    address = f"{form.page.root}calculators/map/?{write_query({'place': unknown})}"
    put = tag("a", "Put it on the chart", href=address, class_="tr-button", data_errand=True)
    return tag("div", toolbar(put, otherwise), class_="tr-field tr-wide") if unknown else Html()
