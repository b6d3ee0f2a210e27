"""The drawing of the chart, read back from its SVG."""

import gzip
import re
from itertools import accumulate, combinations, pairwise
from xml.etree import ElementTree

import pytest

from travelrules.calculators.chart import chart_svg
from travelrules.journeys.chart import Port, chart, find_port
from travelrules.journeys.routes import point_along, route, routes_from
from travelrules.render.sea_chart.coast import coast_path
from travelrules.render.sea_chart.drawing import Plot, World, draw_chart
from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, frame_around


def letterings(html):
    """For each width of screen, each text and its left, top, right and bottom."""
    svg = ElementTree.fromstring(html[html.index("<svg") : html.index("</div>")])
    for group in svg.findall("g[@font-size]"):
        size = float(group.get("font-size"))
        texts = []
        for text in group.iter("text"):
            x, y, width = (float(text.get(name)) for name in ("x", "y", "textLength"))
            texts.append((text.text, (x, y - 0.78 * size, x + width, y + 0.22 * size)))
        yield texts


def check_names(html, needed):
    narrow, wide = letterings(html)
    for texts in (narrow, wide):
        assert {port.name for port in needed} <= {text for text, _ in texts}
        for text, (left, top, right, bottom) in texts:
            assert 0 < left < right < WIDTH and 0 < top < bottom < HEIGHT, text
        for (one, a), (other, b) in combinations(texts, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)


def is_land(path, x, y):
    crossings = 0
    for shape in path.split("z")[:-1]:
        numbers = list(map(int, re.findall(r"-?\d+", shape)))
        points = list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))
        for (x1, y1), (x2, y2) in pairwise([*points, points[0]]):
            crossings += (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
    return crossings % 2 == 1


def test_every_route_names_both_ends_and_keeps_its_names_apart(book):
    routes = [each for port in chart(book).ports.values() for each in routes_from(port, book)]
    for index, each in enumerate(one for one in routes if one.start.key < one.end.key):
        ship = point_along(each.points, index % 5 / 4) if index % 2 else None
        ends = [each.start, each.end]
        html = chart_svg(book, title="Route", tracks=[each.points], named=ends, ship=ship)
        check_names(html, ends)
        assert len(gzip.compress(html.encode())) < 6000


@pytest.mark.parametrize("reach", [0, 3, 12, 42])
def test_every_port_within_reach_is_marked(reach, book):
    for port in chart(book).ports.values():
        reached = [each.end for each in routes_from(port, book)[:reach]]
        html = chart_svg(book, title="Reach", named=[port], highlighted=reached)
        check_names(html, [port])
        assert html.count("tr-marked-dot") == 2 * len(reached)


def test_the_ends_of_a_voyage_are_named_whatever_the_crowd(book):
    ports = list(chart(book).ports.values())
    for first, last in pairwise(ports):
        check_names(chart_svg(book, title="Tour", named=[first, *ports, last]), [first, last])


def test_a_phone_shows_fewer_names_but_the_best_known(book):
    narrow, wide = ({text for text, _ in each} for each in letterings(chart_svg(book, title="All")))
    assert {"Nexus", "The Imperial City", "Chiaroscuro"} <= narrow & wide
    assert len(narrow) < len(wide)


def test_the_scale_bar_is_true(book):
    found = route(find_port("Chiaroscuro", book), find_port("Nexus", book), book)
    html = chart_svg(book, title="Route", tracks=[found.points])
    miles, length = re.search(r'([\d,]+) miles</text><path d="[^h]+h([\d.]+)', html).groups()
    expected = int(miles.replace(",", "")) * frame_around(found.points).units_per_mile
    assert float(length) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("span", [0, 4000, 16000])
@pytest.mark.parametrize(
    ("point", "land"),
    [
        ((0, -400), True),
        ((600, -1750), False),
        ((5000, 500), True),
        ((-4100, 0), False),
        ((9900, 5000), True),
        ((9900, -3300), False),
        ((0, -6000), True),
    ],
)
def test_land_and_water_survive_the_cut_and_go_on_past_the_maps_edge(point, land, span, book):
    frame = frame_around([point, (point[0] + span, point[1] - span / 3)])
    assert is_land(coast_path(chart(book).land, frame), *frame.place(point)) == land


def test_names_and_titles_stay_text_in_a_world_with_no_land():
    port = Port("x", "<b>Cape & " + "Long" * 40, "", (0, 0))
    html = draw_chart(World((), (), [port]), Plot(tracks=[[port.at]], named=[port]), '"><i>')
    check_names(html, [port])
    assert "<b>" not in html
    assert "<i>" not in html
