"""A voyage on the chart of Creation, or on the reader's own map."""

import json
from collections.abc import Sequence
from functools import lru_cache

from travelrules.journeys.bearings import places_passed
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.plan import Plan
from travelrules.journeys.voyage import Voyage
from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.drawing import Plot, PlottedTrack, chart_svg
from travelrules.render.sea_chart.ornaments import HULL_AND_SAILS, PENNANT
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed
from travelrules.world.gazetteer import find_map
from travelrules.world.geography import Map, Place, mid_sentence


def route_picture(plan: Plan, book: Rulebook) -> Html:
    """Draws a plan's route and the rival's. It is empty if no leg has a track."""
    voyage = plan.voyage(book)
    plot = plot_of(voyage.legs, find_map(plan.map, book), book)
    plot = with_her_route(plot, voyage)._replace(ruler=voyage.ruler)
    return picture_of(plot, plan.map, book.standard)


def with_her_route(plot: Plot, voyage: Voyage) -> Plot:
    """Adds the rival's tracks to a plot, unless they are the same as ours."""
    racer = voyage.rival if voyage.rival and not voyage.rival.hunts else None
    hers = tuple(leg.track for leg in racer.legs if leg.track) if racer else ()
    is_ours = hers == tuple(each.points for each in plot.tracks)
    return plot if is_ours else plot._replace(rival_tracks=hers)


def plot_of(legs: Sequence[Leg], on: Map | None, book: Rulebook) -> Plot:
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
        tuple(PlottedTrack(leg.line, leg.track) for leg in drawn),
        named=tuple(dict.fromkeys(Place(name, at) for name, at in ends if name)),
        passed=tuple(dict.fromkeys(passed)),
    )


@lru_cache(maxsize=8)
def picture_of(plot: Plot, on_map: str | None, book: Rulebook) -> Html:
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
