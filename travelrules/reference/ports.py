"""The Ports page's chart and its list of places, with the distances between the best known."""

from travelrules.inputs.places import alphabetical
from travelrules.reference.statements import marked
from travelrules.render.controls import select_options
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, folded, labelled, toolbar
from travelrules.render.report import Table
from travelrules.render.sea_chart.drawing import Plot, chart_svg
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show
from travelrules.world.chart import chart
from travelrules.world.geography import Place
from travelrules.world.routes import Going, route

FANS_START = "chiaroscuro"
# The fans' places that the chart knows by another key.
CHARTED_AS = {"yanaze": "lookshy"}
WAYS: dict[Going, str] = {"water": "By water", "land": "By land"}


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


def look_up_html(page: Page) -> Html:
    """Draws two lists of places, which ask the front page the way between them."""
    places = chart(page.book).places_by_fame
    names = [(each.name, each.name) for each in sorted(places, key=alphabetical)]

    def choice(name: str, label: str, usual: Place) -> Html:
        select = tag("select", select_options(names, usual.name), name=name, id=f"look-up-{name}")
        return labelled(label, f"look-up-{name}", select)

    ends = choice("from", "From", places[0]), choice("to", "To", places[:2][-1])
    go = tag("button", "How far is it?", type="submit", class_="tr-button tr-primary")
    parts = tag("div", ends, class_="tr-fields"), toolbar(go)
    return tag("form", parts, action=page.root, class_="tr-look-up", data_search_exclude=True)


def _about(place: Place, book: Rulebook) -> Html:
    kind = "A port." if place.is_port else "Inland."
    facts = tag("p", kind, " Where it lies is a guess." * place.is_guessed, " ", place.known_for)
    also = [" ", tag("small", ", ".join(place.also))] if place.also else None
    lists = [_distances(title, place, going, book) for going, title in WAYS.items()]
    # Search finds a place by its heading. In every other place's list it would only be noise.
    body = tag("div", facts, lists, data_search_exclude=True)
    return folded(tag("h4", place.name, also, id=f"port.{place.key}"), body, style="tr-port")


def _distances(title: str, start: Place, going: Going, book: Rulebook) -> Child:
    """Lists the miles from one of the best-known places to each other that its ground joins."""
    known = chart(book).best_known
    entries = []
    for end in sorted(known, key=alphabetical) if start in known else ():
        now, was = (_miles(start, end, going, each) for each in (book, book.standard))
        if now:
            entries.append(tag("li", end.name, " ", tag("b", marked(now, was))))
    return [tag("p", f"{title}:"), tag("ul", entries)] if entries else None


def _miles(start: Place, end: Place, going: Going, book: Rulebook) -> str:
    if not ((found := route(start, end, going, book, hiring="never")) and found.sections):
        return ""
    is_slow = any(each.kind in ("river", "trail") for each in found.sections)
    return f"{'† ' if is_slow else ''}{found.miles:,}"


def older_figures(book: Rulebook) -> Table:
    places = chart(book).places
    rows = []
    for key, name in book.names("voyage.distances").items():
        theirs = book.number(f"voyage.distances.{key}.miles")
        start, end = places.get(FANS_START), places.get(CHARTED_AS.get(key, key))
        ours = route(start, end, "water", book, hiring="never") if start and end else None
        ratio = f"{ours.miles / float(theirs):.2f}" if ours else ""
        rows.append([name, show(theirs), show(ours.miles) if ours else "not charted", ratio])
    return Table("Miles from Chiaroscuro", ["To", "Fans", "Our chart", "Ratio"], rows)
