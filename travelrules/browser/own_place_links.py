"""What a page's links need when its inputs may name places of the user's own."""

import re

from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.inputs.places import ELSEWHERE, write_place
from travelrules.rulebook.book import Rulebook
from travelrules.world.gazetteer import own_places
from travelrules.world.geography import Place


def without_own_points(spelled: Draft, book: Rulebook) -> Draft:
    """Gives the user's own places by name alone, so that the user's address follows a moved one."""
    names = {write_place(each): each.name for each in own_places(book)}

    def named(text: str) -> str:
        for written, name in names.items():
            if written in text:
                text = name.join(re.split(rf"{re.escape(written)}(?![\d.])", text))
        return text

    return {key: named(each) if isinstance(each, str) else each for key, each in spelled.items()}


def own_map_warning(inputs: Inputs) -> str:
    """Warns of a place on a picture of another world, which a link cannot carry."""
    for each in map(inputs.value, inputs.fields):
        if isinstance(each, Place) and each.map not in ("", ELSEWHERE):
            return f"{each.name} is on your own map, so this link will not open for a friend."
    return ""
