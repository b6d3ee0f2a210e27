"""The chart of Creation, with the table's own places, and a journey plotted on it."""

from travelrules.render.markup import Html
from travelrules.render.sea_chart.drawing import Plot, World, draw_chart
from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart
from travelrules.world.gazetteer import own_places
from travelrules.world.land import whole_land


def chart_svg(plot: Plot, title: str, book: Rulebook) -> Html:
    creation = chart(book)
    lines = {
        kind: [line.points for line in creation.lines if line.kind == kind]
        for kind in ("river", "road", "trail")
    }
    own = [place for place in own_places(book) if not place.map]
    world = World(whole_land(creation.land), lines, creation.places_by_fame, creation.areas, own)
    return draw_chart(world, plot, title)
