"""Buttons that act on today, and are refused once it has been played."""

from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.page import button


def today_action(form: Form, verb: str, **arguments: str | int) -> Action:
    return do(verb, dawn=form.read.state.dawn, **arguments)


def primary_button(form: Form, label: str, verb: str) -> Html:
    return button(label, today_action(form, verb), style="tr-primary")
