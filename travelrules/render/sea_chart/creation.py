"""The chart of Creation, with the table's own places, and a journey plotted on it."""

from travelrules.render.markup import Html
from travelrules.render.sea_chart.drawing import Plot, draw_chart
from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart
from travelrules.world.gazetteer import own_places


def chart_svg(plot: Plot, title: str, book: Rulebook) -> Html:
    own = [place for place in own_places(book) if not place.map]
    return draw_chart(chart(book), own, plot, title)
