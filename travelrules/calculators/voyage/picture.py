"""A voyage on the chart of Creation, or on the reader's own map."""

import json
from functools import lru_cache

from travelrules.journeys.geography import AFLOAT, Place
from travelrules.journeys.voyage import Position, Voyage
from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.creation import chart_svg, places_passed
from travelrules.render.sea_chart.drawing import Plot, Track
from travelrules.render.sea_chart.ornaments import HULL_AND_SAILS, PENNANT
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed


def voyage_picture(
    voyage: Voyage, position: Position | None, on_map: str | None, book: Rulebook
) -> Html:
    """Nothing, if no leg is drawn. With a `position`, it shows the ship."""
    if not (drawn := [leg for leg in voyage.legs if leg.track]):
        return Html()
    tracks = tuple(Track(leg.line, leg.track) for leg in drawn)
    ship = voyage.ship_at(position) if position else None
    so_far = [leg for leg in voyage.legs[: position.leg_index + 1] if leg.track] if position else []
    is_afloat = (so_far or drawn[:1])[-1].line in AFLOAT
    ends = (
        end
        for leg in drawn
        for end in [(leg.origin, leg.track[0]), (leg.destination, leg.track[-1])]
    )
    named = tuple(dict.fromkeys(Place(name, at) for name, at in ends if name))
    if on_map:
        # The picture is in the browser's own store, so the page's script draws on it.
        emblem = HULL_AND_SAILS if is_afloat else PENNANT
        spots = [(each.name, each.at) for each in named]
        plot = {"map": on_map, "tracks": tracks, "names": spots, "ship": ship, "emblem": emblem}
        return tag("div", tag("tr-own-map", data_own_map=json.dumps(plot)), class_="tr-picture")
    hers = tuple(leg.track for leg in voyage.rival.legs if leg.track) if voyage.rival else ()
    hers = () if hers == tuple(each.points for each in tracks) else hers
    passed = tuple(places_passed(tracks, book.standard))
    on_the_chart = Plot(tracks, hers, named, passed, ship=ship, is_afloat=is_afloat)
    names = dict.fromkeys(each.mid_sentence for each in (*named[:1], *passed, *named))
    title = f"The route, by {listed(names)}" if names else "The route"
    return _drawn(on_the_chart, title, book.standard)


@lru_cache(maxsize=8)
def _drawn(plot: Plot, title: str, book: Rulebook) -> Html:
    return tag("div", chart_svg(plot, title, book), class_="tr-picture")
