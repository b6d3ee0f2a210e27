"""A voyage on the chart of Creation, or on the reader's own map."""

import json
from functools import lru_cache

from travelrules.journeys.geography import Place
from travelrules.journeys.geometry import Point
from travelrules.journeys.legs.leg import Track as Points
from travelrules.journeys.voyage import Position, Voyage
from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.creation import chart_svg, places_passed
from travelrules.render.sea_chart.drawing import Plot, Track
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
    if on_map:
        # The picture is in the browser's own store, so the page's script draws on it.
        plot = json.dumps({"map": on_map, "tracks": tracks, "ship": ship})
        return tag("div", tag("tr-own-map", data_own_map=plot), class_="tr-picture")
    ends = (
        end
        for leg in drawn
        for end in [(leg.origin, leg.track[0]), (leg.destination, leg.track[-1])]
    )
    named = tuple(dict.fromkeys(Place(name, at) for name, at in ends if name))
    hers = tuple(leg.track for leg in voyage.rival.legs if leg.track) if voyage.rival else ()
    is_shared = hers == tuple(each.points for each in tracks)
    return _on_the_chart(tracks, () if is_shared else hers, named, ship, book.standard)


@lru_cache(maxsize=8)
def _on_the_chart(
    tracks: tuple[Track, ...],
    rival_tracks: tuple[Points, ...],
    named: tuple[Place, ...],
    ship: Point | None,
    book: Rulebook,
) -> Html:
    passed = places_passed(tracks, book)
    names = dict.fromkeys(each.mid_sentence for each in (*named[:1], *passed, *named))
    title = f"The route, by {listed(names)}" if names else "The route"
    drawing = chart_svg(Plot(tracks, rival_tracks, named, passed, ship=ship), title, book)
    return tag("div", drawing, class_="tr-picture")
