"""The drawing of the chart, read back from its SVG."""

import gzip
import re
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest

from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.voyage.picture import route_picture
from travelrules.calculators.voyage.ships_picture import voyage_picture
from travelrules.formats.voyages import VoyageFile
from travelrules.inputs.places import read_place
from travelrules.render.sea_chart.drawing import Plot, PlottedTrack, chart_svg, draw_plot
from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, frame_around
from travelrules.render.sea_chart.space import Box
from travelrules.world.chart import chart
from travelrules.world.geography import Chart, Place
from travelrules.world.routes import route


def picture(start, end, book, has_ship=False, **traveller):
    plan = TripInputs.read({"from": start, "to": end, **traveller}, book).plan
    if not has_ship:
        return route_picture(plan.plain, book)
    played = [{"leg": 1, "miles": 5}]
    return voyage_picture(VoyageFile.read({**plan.spelled(), "played": played}, book).state, book)


def groups(html):
    svg = ElementTree.fromstring(html[html.index("<svg") : html.index("</svg>")] + "</svg>")
    return svg.findall("g[@font-size]")


def letterings(html):
    """For each width of screen, each text and its left, top, right and bottom."""
    for group in groups(html):
        size = float(group.get("font-size"))
        texts = []
        for text in group.findall("text"):
            x, y, width = (float(text.get(name)) for name in ("x", "y", "textLength"))
            texts.append((text.text, (x, y - 0.78 * size, x + width, y + 0.22 * size)))
        yield texts


def check_names(html, needed):
    narrow, wide = letterings(html)
    for texts in (narrow, wide):
        assert set(needed) <= {text for text, _ in texts}
        for text, (left, top, right, bottom) in texts:
            assert 0 < left < right < WIDTH and 0 < top < bottom < HEIGHT, text
        for (one, a), (other, b) in combinations(texts, 2):
            # On one line they stand well over a word's space apart, unless one is the scale's.
            space = 0 if "miles" in one else 0.6 * (a[3] - a[1])
            is_beside = a[2] + space <= b[0] or b[2] + space <= a[0]
            assert is_beside or a[3] <= b[1] or b[3] <= a[1], (one, other)


def check_each_name_is_nearest_its_own_dot(html, places, frame):
    """Or else a leader runs from its dot."""
    dots_by_name = {each.name: frame.place(each.at) for each in places}
    for group, texts in zip(groups(html), letterings(html), strict=True):
        dots = [(int(each.get("cx")), int(each.get("cy"))) for each in group.findall("circle")]
        leaders = [each.get("d") for each in group.findall("path[@class='tr-leader']")]
        for text, (left, top, right, bottom) in texts:
            own = tuple(map(round, dots_by_name.get(text, ())))
            if own and not any(
                each.startswith("M{} {}l".format(*own).replace(" -", "-")) for each in leaders
            ):
                box = Box(left, top, right - left, bottom - top)
                assert min(dots, key=lambda dot: dist(dot, box.nearest_to(dot))) == own, text


def test_every_route_names_both_ends_and_keeps_its_names_apart(book):
    pairs = list(combinations(chart(book).places.values(), 2))
    for index, (start, end) in enumerate(pairs[::7]):
        html = picture(start.name, end.name, book, has_ship=index % 2)
        check_names(html, [start.name, end.name])
        plan = TripInputs.read({"from": start.name, "to": end.name}, book).plan.plain
        frame = frame_around([point for leg in plan.voyage(book).legs for point in leg.track])
        check_each_name_is_nearest_its_own_dot(html, chart(book).places.values(), frame)
        assert len(gzip.compress(html.encode())) < 8000


@pytest.mark.parametrize(
    ("start", "end", "passed"),
    [
        ("Wavecrest", "Great Forks", ["Lookshy", "Nexus"]),
        ("Gem", "Greyfalls", ["The Lap", "Lookshy", "Nexus", "Great Forks"]),
        ("Earlsport @ -5100, 900", "Sijan", ["Earlsport", "Grieve"]),
    ],
)
def test_the_places_that_a_route_passes_are_named(start, end, passed, book):
    check_names(picture(start, end, book), passed)


def test_each_kind_of_line_is_drawn_its_own_way_and_is_in_the_key(book):
    html = picture("Zoatham", "Nexus", book, via="Gem; Lookshy") + picture(
        "Gem", "Juche", book, hull="pace", speed="30", over="air"
    )
    assert set(re.findall(r"tr-by-(\w+)", html)) == {"sea", "river", "road", "trail", "air"}
    assert {"sea", "river", "road", "off road", "flight"} <= set(
        re.findall(r">([\w ]+)</text>", html)
    )


@pytest.mark.parametrize("reach", [0, 3, 12, 63])
def test_every_place_within_reach_is_marked(reach, book):
    places = list(chart(book).places.values())
    for start in places:
        reached = sorted(places, key=lambda each: dist(each.at, start.at))[1 : reach + 1]
        html = chart_svg(Plot(named=[start], likely=reached), "Reach", book)
        check_names(html, [start.name])
        marked = [group.findall("circle[@class='tr-marked-dot']") for group in groups(html)]
        assert list(map(len, marked)) == [reach, reach]


def test_the_ends_of_a_voyage_are_named_whatever_the_crowd(book):
    places = list(chart(book).places.values())
    for first, last in pairwise(places[::4]):
        html = chart_svg(Plot(named=[first, *places, last]), "Tour", book)
        check_names(html, [first.name, last.name])


def test_a_phone_shows_fewer_names_but_the_best_known(book):
    whole = chart_svg(Plot(), "All", book)
    narrow, wide = ({text for text, _ in each} for each in letterings(whole))
    assert {"Nexus", "The Imperial City", "Chiaroscuro"} <= narrow & wide
    assert len(narrow) < len(wide)


def test_room_for_a_name_goes_to_the_best_known_and_then_to_those_known_for_something():
    crowd = [
        Place("Dull", (0, 0)),
        Place("Storied", (5, 0), known_for="Tales."),
        Place("Great", (9, 0)),
    ]
    places = {each.name: each for each in crowd}
    for best_known, named in ((crowd[2],), "Great"), ((), "Storied"):
        html = draw_plot(
            Plot(), frame_around([(0, 0)]), "Crowd", Chart(places, (), (), (), best_known)
        )
        for texts in letterings(html):
            assert places.keys() & {text for text, _ in texts} == {named}


def test_the_scale_bar_is_true(book):
    found = route(read_place("Chiaroscuro", book), read_place("Nexus", book), "water", book)
    html = chart_svg(Plot([PlottedTrack("sea", found.points)]), "Route", book)
    miles, length = re.search(r'([\d,]+) miles</text><path d="[^h]+h([\d.]+)', html).groups()
    expected = int(miles.replace(",", "")) / frame_around(found.points).miles_per_unit
    assert float(length) == pytest.approx(expected, abs=0.1)


def test_the_scale_bar_is_in_the_unit_of_the_voyage(book):
    track = [[0, -1500], [1500, -1500]]
    leg = {"kind": "sail", "distance": "2,400 km", "track": "0 -1500, 1500 -1500"}
    state = VoyageFile.read({"legs": [leg]}, book).state
    for html in route_picture(state.record.plan, book), voyage_picture(state, book):
        km, length = re.search(r'([\d,]+) km</text><path d="[^h]+h([\d.]+)', html).groups()
        miles = int(km.replace(",", "")) / 1.609344
        assert float(length) == pytest.approx(miles / frame_around(track).miles_per_unit, abs=0.1)


def test_names_and_titles_stay_text_in_a_world_with_no_land():
    port = Place("<b>Cape & " + "Long" * 40, (0, 0))
    plot = Plot([PlottedTrack("sea", [port.at])], named=[port])
    html = draw_plot(
        plot, frame_around(plot.points), '"><i>', Chart({"cape": port}, (), (), (), ())
    )
    check_names(html, [port.name])
    assert "<b>" not in html
    assert "<i>" not in html
