"""A voyage on the chart of Creation, or on the reader's own map."""

import json
from collections.abc import Sequence
from functools import lru_cache

from travelrules.inputs.plan import Plan
from travelrules.journeys.bearings import places_passed
from travelrules.journeys.gazetteer import find_map
from travelrules.journeys.geography import AFLOAT, Map, Place, mid_sentence
from travelrules.journeys.geometry import split_line
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import Voyage
from travelrules.playing.state import PlayState
from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.creation import chart_svg
from travelrules.render.sea_chart.drawing import Plot, Track
from travelrules.render.sea_chart.ornaments import HULL_AND_SAILS, PENNANT
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed


def route_picture(plan: Plan, book: Rulebook) -> Html:
    """Nothing, if no leg is drawn."""
    voyage = plan.voyage()
    plot = _plot(voyage.legs, find_map(plan.map, book), book)
    return _picture(_with_her_route(plot, voyage), plan.map, book.standard)


def voyage_picture(state: PlayState, book: Rulebook) -> Html:
    """With both ships."""
    her = state.race and state.race.sighting(state.progress.tenths)
    plot = _with_her_route(_under_way(state, state.voyage.legs, book), state.voyage)
    return _picture(
        plot._replace(rival_ship=her and her.spot), state.record.plan.map, book.standard
    )


def players_picture(state: PlayState, book: Rulebook) -> Html:
    """Only her track so far, with none of the table's places that she has not seen."""
    position = state.position
    legs = list(state.voyage.legs[: position.leg_index])
    for leg in state.voyage.legs[position.leg_index :][:1]:
        if leg.track and position.covered:
            track = split_line(leg.track, float(position.covered / leg.length))[0]
            legs.append(leg._replace(track=tuple(track), length=position.covered, destination=None))
    return _picture(_under_way(state, legs, book), state.record.plan.map, book.published)


def _with_her_route(plot: Plot, voyage: Voyage) -> Plot:
    hers = tuple(leg.track for leg in voyage.rival.legs if leg.track) if voyage.rival else ()
    is_ours = hers == tuple(each.points for each in plot.tracks)
    return plot if is_ours else plot._replace(rival_tracks=hers)


def _under_way(state: PlayState, legs: Sequence[Leg], book: Rulebook) -> Plot:
    so_far = [leg.line for leg in legs[: state.progress.leg] if leg.track]
    lines = so_far[-1:] or [leg.line for leg in legs if leg.track][:1]
    plot = _plot(legs, state.playthrough.on, book)
    return plot._replace(ship=state.sighting.spot, is_afloat=set(lines) <= set(AFLOAT))


def _plot(legs: Sequence[Leg], on: Map | None, book: Rulebook) -> Plot:
    drawn = [leg for leg in legs if leg.track]
    ends = (
        end
        for leg in drawn
        for end in [(leg.origin, leg.track[0]), (leg.destination, leg.track[-1])]
    )
    passed = (
        place._replace(at=on.fit.spot(place.at))
        for index, leg in enumerate(legs)
        for place in places_passed(legs, index, (0, leg.miles), on, book)
        if on
    )
    return Plot(
        tuple(Track(leg.line, leg.track) for leg in drawn),
        named=tuple(dict.fromkeys(Place(name, at) for name, at in ends if name)),
        passed=tuple(dict.fromkeys(passed)),
    )


@lru_cache(maxsize=8)
def _picture(plot: Plot, on_map: str | None, book: Rulebook) -> Html:
    if not plot.tracks:
        return Html()
    if on_map:
        # The picture is in the browser's own store, so the page's script draws on it.
        by_rank = dict.fromkeys([*plot.named[-1:], *plot.named, *plot.passed])
        drawing = {
            "map": on_map,
            "tracks": plot.tracks,
            "rivalTracks": plot.rival_tracks,
            "names": [(each.name, each.at) for each in by_rank],
            "ship": plot.ship,
            "rival": plot.rival_ship,
            "emblem": HULL_AND_SAILS if plot.is_afloat else PENNANT,
        }
        return tag("div", tag("tr-own-map", data_own_map=json.dumps(drawing)), class_="tr-picture")
    places = (*plot.named[:1], *plot.passed, *plot.named)
    names = dict.fromkeys(mid_sentence(each.name) for each in places)
    title = f"The route, by {listed(names)}" if names else "The route"
    return tag("div", chart_svg(plot, title, book), class_="tr-picture")
