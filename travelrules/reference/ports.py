"""The Ports page's chart, and its distances from each port to every other."""

from travelrules.journeys.chart import Port, chart
from travelrules.journeys.routes import Route, route, routes_from
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import folded
from travelrules.render.report import Changed, Table
from travelrules.render.report_html import changed_html
from travelrules.render.sea_chart.drawing import Plot, World, draw_chart
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show

FANS_START = "chiaroscuro"
# The fans' places that the chart knows by another key.
CHARTED_AS = {"yanaze": "lookshy"}


def whole_chart(book: Rulebook) -> Html:
    creation = chart(book)
    rivers = [river.points for river in creation.rivers]
    world = World(creation.land, rivers, creation.ports_by_fame, creation.areas)
    return draw_chart(world, Plot(), "The whole chart. A list of its ports follows.")


def distances_html(book: Rulebook) -> Html:
    regions: dict[str, list[Port]] = {}
    for port in sorted(chart(book).ports.values(), key=_alphabetical):
        regions.setdefault(port.region, []).append(port)
    return join(
        [tag("h3", region), (_distances_from(port, book) for port in ports)]
        for region, ports in sorted(regions.items())
    )


def _alphabetical(port: Port) -> str:
    return port.name.removeprefix("The ")


def _distances_from(start: Port, book: Rulebook) -> Html:
    miles = _miles_from(start, book)
    standard = _miles_from(start, book.standard) if "ports.routes" in book.changed_rules else miles

    def entry(end: Port) -> Html:
        now, was = miles[end], standard[end]
        return tag(
            "li", end.name, " ", tag("b", now if now == was else changed_html(Changed(now, was)))
        )

    entries = map(entry, sorted(miles, key=_alphabetical))
    # Search finds a port by its heading. In every other port's list it would only be noise.
    distances = (
        tag("ul", entries, data_search_exclude=True)
        if miles
        else tag("p", "No water joins it to another port.")
    )
    return folded(tag("h4", start.name, id=f"port.{start.key}"), distances, style="tr-port")


def _miles_from(start: Port, book: Rulebook) -> dict[Port, str]:
    return {each.end: _marked_miles(each) for each in routes_from(start, book)}


def _marked_miles(found: Route) -> str:
    by_river = any(stretch.waters == "river" for stretch in found.stretches)
    return f"{'† ' if by_river else ''}{found.miles:,}"


def older_figures(book: Rulebook) -> Table:
    ports = chart(book).ports
    rows = []
    for key, name in book.names("voyage.distances").items():
        theirs = book.number(f"voyage.distances.{key}.miles")
        start, end = ports.get(FANS_START), ports.get(CHARTED_AS.get(key, key))
        ours = route(start, end, book) if start and end else None
        compared = (
            [show(ours.miles), f"{float(ours.miles / theirs):.2f}"] if ours else ["not charted", ""]
        )
        rows.append([name, show(theirs), *compared])
    return Table("Miles from Chiaroscuro", ["To", "Fans", "Our chart", "Ratio"], rows)
