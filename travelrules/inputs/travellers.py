"""A traveller on a route, as ordinary legs. Every page that follows a route makes them here."""

from collections.abc import Mapping
from typing import NamedTuple

from travelrules.inputs.places import write_track
from travelrules.inputs.presets import usual_pace
from travelrules.journeys.gazetteer import find_map
from travelrules.journeys.geography import THE_CHART, Map, Place
from travelrules.journeys.routes import OWN_LINES, Going, Route, Section, route
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME

Values = dict[str, object]


class Traveller(NamedTuple):
    """The inputs that her legs have, on her own lines."""

    going: Going
    means: Mapping[str, object]
    at_sea: Mapping[str, object] = {}
    on_a_river: Mapping[str, object] = {}

    def hires(self, section: Section) -> bool:
        return section.kind not in OWN_LINES[self.going]

    def way_on(self, section: Section, book: Rulebook) -> Values:
        """A leg, but for where it goes."""
        if self.hires(section):
            hired = {"kind": "sail"} if section.is_afloat else {"kind": "pace", **usual_pace(book)}
            leg: Values = {**hired, "hired": "yes"}
        else:
            leg = {**self.means, **(self.on_a_river if section.direction else self.at_sea)}
        return leg if self.going == "air" else leg | ground_of(section, str(leg["kind"]), book)

    def legs_along(self, found: Route, book: Rulebook) -> list[Values]:
        return [
            self.way_on(each, book)
            | {
                "name": each.name[:LONGEST_NAME],
                "distance": found.on.ruler.show(each.miles),
                "origin": each.origin[:LONGEST_NAME],
                "destination": each.destination[:LONGEST_NAME],
                "rivers": ", ".join(each.rivers),
                "track": write_track(map(found.on.fit.spot, each.points)),
            }
            for each in found.sections
        ]

    def legs_between(
        self, start: Place, end: Place, on: Map, book: Rulebook
    ) -> list[Values] | None:
        """None if no lines join the two, and no legs if they are one place."""
        found = route(start, end, self.going, book, on)
        return None if found is None else self.legs_along(found, book)


def ground_of(section: Section, kind: str, book: Rulebook) -> Values:
    """The inputs that say what a leg of this kind travels on."""
    if section.direction is None:
        return {"wild": "yes"} if section.kind == "trail" else {}
    stream = {"current": book.text("ports.routes.current"), "direction": section.direction}
    return {
        **({} if kind == "river" else {"waters": "river"}),
        **({} if kind == "pace" else stream),
    }


def map_of(place: Place, book: Rulebook) -> Map:
    return find_map(place.map, book) or THE_CHART


def route_between(start: Place, end: Place, going: Going, book: Rulebook) -> Route | None:
    if start.map != end.map:
        raise InputError(f"{start.name} and {end.mid_sentence} are on different maps.")
    found = route(start, end, going, book, map_of(start, book))
    if found and not found.sections:
        raise InputError("Name two different places.")
    return found


def no_way_between(start: Place, end: Place) -> str:
    lines = "route that you have drawn" if end.map else "line on the chart"
    return f"No {lines} joins {start.mid_sentence or 'where she is'} to {end.mid_sentence}."
