"""The chart of Creation, with a journey plotted on it."""

from collections.abc import Sequence

from travelrules.journeys.chart import Point, Port, chart
from travelrules.render.markup import Html
from travelrules.render.sea_chart.drawing import Plot, World, draw_chart
from travelrules.rulebook.book import Rulebook


def chart_svg(
    book: Rulebook,
    *,
    title: str,
    tracks: Sequence[Sequence[Point]] = (),
    named: Sequence[Port] = (),
    ship: Point | None = None,
    rival_tracks: Sequence[Sequence[Point]] = (),
    highlighted: Sequence[Port] = (),
) -> Html:
    """Framed on all that is given, or else on every port. `Plot` says how each is drawn."""
    creation = chart(book)
    rivers = [river.points for river in creation.rivers]
    world = World(creation.land, rivers, creation.ports_by_fame, creation.areas)
    return draw_chart(world, Plot(tracks, rival_tracks, named, highlighted, ship), title)
