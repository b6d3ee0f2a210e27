"""A map's scale, worked out from how it was stored."""

from math import dist

from travelrules.formats.maps import MapRecord, Scale
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Distance
from travelrules.inputs.places import PlaceField
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.world.geography import THE_CHART, Fit, Map

FEWEST_PIXELS_APART = 5


class ScaleInputs(Inputs):
    length = Distance("Distance from A to B", hint="Like 500 miles or 200 yards").optional()
    first = PlaceField("Place at A").optional()
    second = PlaceField("Place at B").optional()


def measure_by(scale: Scale, book: Rulebook) -> Map:
    """Returns an empty map with this scale.

    A scale that is given as two places puts the map in Creation. One that is given as a distance
    makes it a map of another world.
    """
    start, end = scale.ends
    if dist(start, end) < FEWEST_PIXELS_APART:
        raise InputError("A and B are too close together. Zoom in, and drag them apart.")
    places = dict(zip(("first", "second"), scale.ports, strict=False))
    given = ScaleInputs.read(places or {"length": scale.length}, book)
    if given.length:
        fit = Fit(east=dist(start, end) / float(given.length.miles))
        return Map(fit=fit, ruler=given.length.ruler, lines=())
    if not places:
        raise InputError(Problem("Enter the distance that the bar stands for.", "length"))
    if not (given.first and given.second) or given.first.at == given.second.at:
        wrong = "second" if given.first else "first"
        raise InputError(Problem("Name two different places.", wrong))
    first, second = complex(*given.first.at), complex(*given.second.at)
    east = (complex(*end) - complex(*start)) / (second - first)
    return Map(fit=Fit(complex(*start) - east * first, east))


def measure_of(record: MapRecord, book: Rulebook) -> Map | None:
    """Returns a stored map's scale as a map with nothing on it, or None if it has no scale yet."""
    if record.size is None:
        return THE_CHART
    try:
        return record.scale and measure_by(record.scale, book)
    except InputError:
        # A fork's chart may lack the places that it was scaled by.
        return None
