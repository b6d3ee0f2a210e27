"""A voyage on the chart of Creation, or on the reader's own map."""

from collections.abc import Sequence
from functools import lru_cache

from travelrules.journeys.bearings import places_passed
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.plan import Plan
from travelrules.journeys.voyage import Voyage
from travelrules.render.markup import Html, tag
from travelrules.render.sea_chart.drawing import Plot, PlottedTrack, chart_svg, draw_plot
from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, frame_around
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import listed
from travelrules.world.gazetteer import find_map
from travelrules.world.geography import Map, Place, mid_sentence

FEWEST_PIXELS_ACROSS = 180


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
    places = (*plot.named[:1], *plot.passed, *plot.named)
    names = dict.fromkeys(mid_sentence(each.name) for each in places)
    title = f"The route, by {listed(names)}" if names else "The route"
    drawing = _on_own_map(plot, title, on_map) if on_map else chart_svg(plot, title, book)
    return tag("div", drawing, class_="tr-picture")


def _on_own_map(plot: Plot, title: str, identity: str) -> Html:
    """Draws the route, and says where the page's script is to put the stored picture under it."""
    frame = frame_around(plot.points, FEWEST_PIXELS_ACROSS)
    (left, bottom), pixel = frame.place((0, 0)), 1 / (frame.miles_per_unit * WIDTH)
    style = f"--left:{left / WIDTH:.3%};--bottom:{1 - bottom / HEIGHT:.3%};--pixel:{pixel:.7%}"
    overlay = draw_plot(plot, frame, title)
    return tag("tr-own-map", overlay, class_="tr-sea-chart", data_own_map=identity, style=style)
