"""A map's scale, worked out from how it was stored."""

from math import dist
from typing import NamedTuple

from travelrules.formats.maps import MapRecord, Scale
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Distance
from travelrules.inputs.places import PlaceField
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, Ruler
from travelrules.world.geography import Fit

FEWEST_PIXELS_APART = 5


class ScaleInputs(Inputs):
    length = Distance("Distance from A to B", hint="Like 500 miles or 200 yards").optional()
    first = PlaceField("Place at A").optional()
    second = PlaceField("Place at B").optional()


class Measure(NamedTuple):
    fit: Fit = Fit()
    ruler: Ruler = MILES
    is_of_creation: bool = True


def measure_by(scale: Scale, book: Rulebook) -> Measure:
    start, end = scale.ends
    if dist(start, end) < FEWEST_PIXELS_APART:
        raise InputError("A and B are too close together. Zoom in, and drag them apart.")
    places = dict(zip(("first", "second"), scale.ports, strict=False))
    given = ScaleInputs.read(places or {"length": scale.length}, book)
    if given.length:
        fit = Fit(east=dist(start, end) / float(given.length.miles))
        return Measure(fit, given.length.ruler, is_of_creation=False)
    if not places:
        raise InputError(Problem("Enter the distance that the bar stands for.", "length"))
    if not (given.first and given.second) or given.first.at == given.second.at:
        raise InputError(
            Problem("Name two different places.", "second" if given.first else "first")
        )
    first, second = complex(*given.first.at), complex(*given.second.at)
    east = (complex(*end) - complex(*start)) / (second - first)
    return Measure(Fit(complex(*start) - east * first, east))


def measure_of(record: MapRecord, book: Rulebook) -> Measure | None:
    """None if it has no scale yet."""
    if record.size is None:
        return Measure()
    try:
        return record.scale and measure_by(record.scale, book)
    except InputError:
        # A fork's chart may lack the places that it was scaled by.
        return None
