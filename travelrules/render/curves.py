"""Line charts as SVG. The stylesheet colours them, so they follow the theme."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10

from travelrules.render.markup import Html, tag
from travelrules.text.phrases import show

WIDTH, HEIGHT = 360, 250
LEFT, RIGHT, TOP, BOTTOM = 34, 12, 22, 38
Points = Sequence[tuple[float, float]]


def _ticks(largest: float) -> list[float]:
    rough = (largest or 1) / 6
    power: float = 10 ** floor(log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return [step * index for index in range(max(1, ceil(largest / step)) + 1)]


def _legend_key(number: int, name: str) -> Html:
    line = tag("polyline", points="0,4 28,4", class_=f"tr-line-{number}")
    return tag("span", tag("svg", line, viewBox="0 0 28 8", aria_hidden="true"), name)


def line_chart(title: str, x_label: str, y_label: str, lines: Mapping[str, Points]) -> Html:
    xs, ys = (
        _ticks(max(point[axis] for points in lines.values() for point in points)) for axis in (0, 1)
    )

    def across(x: float) -> float:
        return round(LEFT + x / xs[-1] * (WIDTH - LEFT - RIGHT), 1)

    def up(y: float) -> float:
        return round(HEIGHT - BOTTOM - y / ys[-1] * (HEIGHT - BOTTOM - TOP), 1)

    def curve(number: int, points: Points) -> Html:
        path = " ".join(f"{across(x):g},{up(y):g}" for x, y in points)
        return tag("polyline", points=path, class_=f"tr-line-{number}")

    drawing = tag(
        "svg",
        (tag("line", x1=LEFT, x2=WIDTH - RIGHT, y1=up(y), y2=up(y)) for y in ys),
        (tag("text", show(y), x=LEFT - 6, y=up(y) + 4, text_anchor="end") for y in ys),
        (tag("text", show(x), x=across(x), y=HEIGHT - 22, text_anchor="middle") for x in xs),
        tag("text", y_label, x=2, y=11),
        tag("text", x_label, x=(WIDTH + LEFT) / 2, y=HEIGHT - 4, text_anchor="middle"),
        (curve(number, points) for number, points in enumerate(lines.values(), 1)),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=f"{title}. A table of the figures follows.",
    )
    keys = (_legend_key(number, name) for number, name in enumerate(lines, 1))
    legend = tag("div", keys, class_="tr-legend")
    caption = tag("figcaption", title)
    return tag("figure", caption, drawing, legend, class_="tr-chart", data_search_exclude=True)
