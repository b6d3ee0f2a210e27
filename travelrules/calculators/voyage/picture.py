"""A voyage on the chart of Creation, or on the reader's own map."""

import json
from functools import lru_cache

from travelrules.calculators.chart import chart_svg
from travelrules.journeys.chart import Point, port_at
from travelrules.journeys.legs.leg import Track
from travelrules.journeys.voyage import Position, Voyage
from travelrules.render.markup import Html, tag
from travelrules.rulebook.book import Rulebook


def voyage_picture(
    voyage: Voyage, position: Position | None, on_map: str | None, book: Rulebook
) -> Html:
    """Nothing, if no leg is drawn. With a `position`, it shows the ship."""
    tracks = tuple(leg.track for leg in voyage.legs if leg.track)
    if not tracks:
        return Html()
    ship = voyage.ship_at(position) if position else None
    if on_map:
        # The picture is in the browser's own store, so the page's script draws on it.
        plot = json.dumps({"map": on_map, "tracks": tracks, "ship": ship})
        return tag("div", tag("tr-own-map", data_own_map=plot), class_="tr-picture")
    hers = tuple(leg.track for leg in voyage.rival.legs if leg.track) if voyage.rival else ()
    return _on_the_chart(tracks, () if hers == tracks else hers, ship, book.standard)


@lru_cache(maxsize=8)
def _on_the_chart(
    tracks: tuple[Track, ...], rival_tracks: tuple[Track, ...], ship: Point | None, book: Rulebook
) -> Html:
    calls = [port_at(point, book) for track in tracks for point in (track[0], track[-1])]
    named = list(dict.fromkeys(filter(None, calls)))
    title = "The route" + (f", by {', '.join(port.name for port in named)}" if named else "")
    drawing = chart_svg(
        book, title=title, tracks=tracks, named=named, ship=ship, rival_tracks=rival_tracks
    )
    return tag("div", drawing, class_="tr-picture")
