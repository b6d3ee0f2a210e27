"""The land and terrain under a chart, read back from their SVG."""

import re
from itertools import pairwise
from math import dist
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest

from travelrules.render.sea_chart.drawing import Plot, chart_svg
from travelrules.render.sea_chart.frame import Extent, frame_around, in_view
from travelrules.render.sea_chart.landscape import landscape_svg
from travelrules.world.chart import chart
from travelrules.world.geography import Chart, Terrain, TerrainPatch
from travelrules.world.geometry import nearest_point
from travelrules.world.outlines import whole_land

CLOSE_UP = Extent(-8000, -7000, 10000, 7000, miles_per_unit=1)


def drawn(world, view):
    return ElementTree.fromstring(f"<svg>{landscape_svg(world, view, 'it')}</svg>")


def traced(group):
    """The curves that a group defines, each as a polygon in miles east and north."""
    polygons = []
    for curve in group.find("defs/path").get("d").split("z")[:-1]:
        numbers = list(map(int, re.findall(r"-?\d+", curve)))
        here, pull, *steps = map(complex, numbers[::2], numbers[1::2])
        points = []
        for step in steps:
            points += [here + 2 * t * (1 - t) * pull + t * t * step for t in (0, 0.25, 0.5, 0.75)]
            here, pull = here + step, step - pull
        assert here == points[0]
        polygons.append([(each.real, -each.imag) for each in points])
    return polygons


def sides(polygons):
    return [side for each in polygons for side in pairwise((*each, each[0]))]


def is_inside(point, polygons):
    x, y = point
    winding = sum(
        1 if y2 > y1 else -1
        for (x1, y1), (x2, y2) in sides(polygons)
        if (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
    )
    return winding != 0


def miles_from(point, polygons):
    return min(dist(point, nearest_point(point, *side)) for side in sides(polygons))


def seen_at(point, svg):
    if not is_inside(point, traced(svg)):
        return "sea"
    painted = [each for each in svg.findall("g/g") if is_inside(point, traced(each))]
    return painted[-1].get("class").removeprefix("tr-") if painted else "grassland"


@pytest.mark.parametrize("span", [0, 4000, 16000])
@pytest.mark.parametrize(
    ("point", "ground"),
    [
        ((900, -500), "grassland"),
        ((600, -1750), "sea"),
        ((-4100, 0), "sea"),
        ((0, 0), "mountains"),
        ((6500, 500), "forest"),
        ((1000, 3500), "snow"),
        # The snow's outline takes in the White Sea, and the mountains stand in the desert.
        ((2300, 1900), "sea"),
        ((3400, -4400), "mountains"),
        # These are past the edge of the map.
        ((9900, 5000), "snow"),
        ((9900, 0), "forest"),
        ((9900, -3300), "sea"),
        ((0, -6000), "desert"),
    ],
)
def test_the_ground_is_the_same_in_any_frame(point, ground, span, book):
    frame = frame_around([point, (point[0] + span, point[1] - span / 3)])
    assert seen_at(point, drawn(chart(book), frame)) == ground


def test_a_frame_leaves_out_only_what_it_cannot_show(book):
    random, land = Random(1), whole_land(chart(book).land)
    for _ in range(60):
        ends = [(random.uniform(-6000, 8000), random.uniform(-4500, 4500))]
        ends.append(tuple(each + random.uniform(-2000, 2000) for each in ends[0]))
        frame = frame_around(ends)
        coast, (west, south, east, north, _) = traced(drawn(chart(book), frame)), frame
        for _ in range(20):
            point = random.uniform(west, east), random.uniform(south, north)
            if in_view(frame.place(point)) and is_inside(point, coast) != is_inside(point, land):
                assert miles_from(point, land) < 45


@pytest.mark.parametrize("miles_per_unit", [1, 3, 8, 24])
def test_the_coast_keeps_out_of_the_water_where_tracks_run(miles_per_unit, book):
    land = whole_land(chart(book).land)
    coast = traced(drawn(chart(book), CLOSE_UP._replace(miles_per_unit=miles_per_unit)))
    afloat = [point for each in coast for point in each[::2] if not is_inside(point, land)]
    assert max(miles_from(point, land) for point in afloat) < 3 + miles_per_unit


@pytest.mark.parametrize("miles_per_unit", [1, 8, 24])
def test_every_island_keeps_much_of_its_size(miles_per_unit, book):
    def area(polygon):
        return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides([polygon]))

    coast = traced(drawn(chart(book), CLOSE_UP._replace(miles_per_unit=miles_per_unit)))
    for curve, outline in zip(coast, whole_land(chart(book).land), strict=True):
        assert area(curve) > area(outline) / 2, outline


def test_each_terrain_has_symbols_of_its_own(book):
    patches = drawn(chart(book), CLOSE_UP).findall("g/g")
    symbols = {each.find("pattern/path").get("d") for each in patches}
    assert len(symbols) == len(set(get_args(Terrain)) - {"grassland"})


def test_a_lone_square_of_terrain_ends_where_it_is_drawn():
    island = ((-900, 0), (0, -900), (900, 0), (0, 900))
    square = TerrainPatch("desert", ((0, 0), (200, 0), (200, 200), (0, 200)))
    svg = drawn(Chart({}, (), (island,), (), (), (square,)), CLOSE_UP)
    assert [seen_at(point, svg) for point in [(100, 100), (-400, 100)]] == ["desert", "grassland"]


def test_a_world_with_no_land_still_has_its_lines(book):
    svg = drawn(chart(book)._replace(land=()), CLOSE_UP)
    assert svg.find("g").get("clip-path") is None
    assert {"tr-rivers", "tr-roads"} <= {each.get("class") for each in svg.find("g")}


def test_two_charts_share_no_id_and_each_refers_only_to_its_own(book):
    nexus, gem = (chart(book).places[key] for key in ("nexus", "gem"))
    asked = [([nexus], "Here"), ([gem], "Here"), ([gem], "There")]
    charts = [chart_svg(Plot(named=named), title, book) for named, title in asked]
    ids = [re.findall(r' id="([^"]+)', each) for each in charts]
    assert len(set().union(*ids)) == sum(map(len, ids))
    for html, own in zip(charts, ids, strict=True):
        assert set(re.findall(r"#([\w-]+)", html)) == set(own)
