"""Which inputs a house rule filled in, through a list of ships or paces, a preset or a route."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, cast

from travelrules.forms.inputs import Inputs, Many, Records
from travelrules.inputs.legs import MovingLeg
from travelrules.inputs.presets import LISTS_BY_RULE
from travelrules.journeys.routes import leg_miles

PRESETS = {
    "sea.tacking.": "difficulty",
    "river.typical_currents.": "current",
    "ports.routes.current": "current",
}
"""The input that a value is offered for, by the start of its key."""


class Unfed(NamedTuple):
    given: dict[str, object]
    """As the standard rules would have filled it in."""
    rules: set[str]


def as_by_the_standard_rules(inputs: Inputs) -> Unfed:
    given, rules = dict(inputs.given), set[str]()

    def unfed(part: Inputs) -> dict[str, object]:
        inner = as_by_the_standard_rules(part)
        rules.update(inner.rules)
        return inner.given

    for name, field in inputs.fields.items():
        if isinstance(value := inputs.value(name), Inputs):
            given[name] = unfed(value)
        elif isinstance(field, Many) and not isinstance(field, Records):
            given[name] = list(map(unfed, cast("tuple[Inputs]", value)))
    for rule, name, standard in _fed(inputs):
        given[name] = standard
        rules.add(rule)
    return Unfed(given, rules)


def _fed(inputs: Inputs) -> Iterator[tuple[str, str, object]]:
    """Each rule, with an input that it fed and that input's standard value."""
    book, picked = inputs.book, str(inputs.given.get("picked"))

    def holds(name: str, text: str) -> bool:
        return name in inputs.fields and inputs.value(name) == Fraction(text)

    for rule, entries in LISTS_BY_RULE.items():
        for name, standard in entries(book.standard).get(picked, {}).items():
            ours = entries(book)[picked][name]
            if ours != standard and holds(name, ours):
                yield rule, name, standard
    for key, text in book.changes.items():
        for start, name in PRESETS.items():
            if key.startswith(start) and holds(name, text) and inputs.is_set(name, book):
                yield book.settings[key].rule, name, book.standard.text(key)
    if isinstance(inputs, MovingLeg) and inputs.track and inputs.distance:
        ours_miles, standard_miles = (
            leg_miles(inputs.track, each) for each in (book, book.standard)
        )
        if inputs.distance.miles == ours_miles != standard_miles:
            yield "ports.routes", "distance", standard_miles
