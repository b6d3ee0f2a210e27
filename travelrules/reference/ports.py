"""The Ports page's chart, and its distances from each place to the others."""

from travelrules.inputs.places import alphabetical
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import folded
from travelrules.render.report import Changed, Table
from travelrules.render.report_html import changed_html
from travelrules.render.sea_chart.creation import chart_svg
from travelrules.render.sea_chart.drawing import Plot
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show
from travelrules.world.chart import chart
from travelrules.world.geography import Place
from travelrules.world.routes import Going, Route, route

FANS_START = "chiaroscuro"
# The fans' places that the chart knows by another key.
CHARTED_AS = {"yanaze": "lookshy"}
NEAREST_BY_LAND = 6
"""Every pair of places would make the page too heavy. The front page has them all."""


def whole_chart(book: Rulebook) -> Html:
    return chart_svg(Plot(), "The whole chart. A list of its places follows.", book)


def distances_html(book: Rulebook) -> Html:
    regions: dict[str, list[Place]] = {}
    for place in sorted(chart(book).places.values(), key=alphabetical):
        regions.setdefault(place.region, []).append(place)
    return join(
        [tag("h3", region), (_about(place, book) for place in places)]
        for region, places in sorted(regions.items())
    )


def _about(place: Place, book: Rulebook) -> Html:
    kind = "A port." if place.is_port else "Inland."
    facts = tag("p", kind, " Where it lies is a guess." * place.is_guessed)
    also = [" ", tag("small", ", ".join(place.also))] if place.also else None
    lists = [
        _distances("By water", place, "water", book),
        _distances("Nearest by land", place, "land", book),
    ]
    distances = lists if any(lists) else tag("p", "No line joins it to another place.")
    # Search finds a place by its heading. In every other place's list it would only be noise.
    body = tag("div", facts, distances, data_search_exclude=True)
    return folded(tag("h4", place.name, also, id=f"port.{place.key}"), body, style="tr-port")


def _distances(title: str, start: Place, going: Going, book: Rulebook) -> Child:
    routes = _routes_from(start, going, book)
    standard = (
        _routes_from(start, going, book.standard)
        if "ports.routes" in book.changed_rules
        else routes
    )
    ends = sorted(routes, key=alphabetical)
    if going == "land":
        ends = sorted(routes, key=lambda end: routes[end].miles)[:NEAREST_BY_LAND]

    def entry(end: Place) -> Html:
        now, was = _marked_miles(routes[end]), _marked_miles(standard[end])
        return tag(
            "li", end.name, " ", tag("b", now if now == was else changed_html(Changed(now, was)))
        )

    return [tag("p", f"{title}:"), tag("ul", map(entry, ends))] if ends else None


def _routes_from(start: Place, going: Going, book: Rulebook) -> dict[Place, Route]:
    routes = {
        end: route(start, end, going, book, may_hire=False) for end in chart(book).places.values()
    }
    return {end: found for end, found in routes.items() if found and found.sections}


def _marked_miles(found: Route) -> str:
    is_slow = any(each.kind in ("river", "trail") for each in found.sections)
    return f"{'† ' if is_slow else ''}{found.miles:,}"


def older_figures(book: Rulebook) -> Table:
    places = chart(book).places
    rows = []
    for key, name in book.names("voyage.distances").items():
        theirs = book.number(f"voyage.distances.{key}.miles")
        start, end = places.get(FANS_START), places.get(CHARTED_AS.get(key, key))
        ours = route(start, end, "water", book, may_hire=False) if start and end else None
        compared = (
            [show(ours.miles), f"{ours.miles / float(theirs):.2f}"] if ours else ["not charted", ""]
        )
        rows.append([name, show(theirs), *compared])
    return Table("Miles from Chiaroscuro", ["To", "Fans", "Our chart", "Ratio"], rows)
