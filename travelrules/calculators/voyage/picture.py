"""A voyage on the chart of Creation, or on the reader's own map."""

import json
from collections.abc import Sequence
from functools import lru_cache
from math import dist

from travelrules.calculators.chart import chart_svg
from travelrules.journeys.chart import Point, Port, chart
from travelrules.journeys.legs.leg import Leg, Track
from travelrules.journeys.routes import point_along
from travelrules.journeys.voyage import Position, Voyage
from travelrules.render.markup import Html, tag
from travelrules.rulebook.book import Rulebook


def port_at(point: Point, book: Rulebook) -> Port | None:
    return next((port for port in chart(book).ports.values() if dist(port.at, point) < 1), None)


def ship_at(legs: Sequence[Leg], position: Position) -> Point | None:
    """None if she is on a leg that is not drawn."""
    index = position.leg_index
    if index < len(legs) and legs[index].moves:
        leg = legs[index]
        return point_along(leg.track, float(position.covered / leg.length)) if leg.track else None
    behind = [leg.track for leg in legs[:index] if leg.moves]
    ahead = [leg.track for leg in legs[index:] if leg.moves]
    if behind:
        return behind[-1][-1] if behind[-1] else None
    return ahead[0][0] if ahead and ahead[0] else None


def voyage_picture(
    voyage: Voyage, position: Position | None, on_map: str | None, book: Rulebook
) -> Html:
    """Nothing, if no leg is drawn. With a `position`, it shows the ship."""
    tracks = tuple(leg.track for leg in voyage.legs if leg.track)
    if not tracks:
        return Html()
    ship = ship_at(voyage.legs, position) if position else None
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
