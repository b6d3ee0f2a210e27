"""The compass rose and its rhumb lines, the scale bar, and the marks on a track."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import atan2, cos, degrees, dist, floor, log10, sin, tau

from travelrules.render.markup import Html, join, tag
from travelrules.render.sea_chart.frame import HEIGHT, WIDTH, Extent, lines_svg
from travelrules.render.sea_chart.lettering import LINE_HEIGHT, dot, text_box, text_in
from travelrules.render.sea_chart.space import Box
from travelrules.rules.units import Ruler
from travelrules.world.geometry import Point, between

LONGEST_SCALE_BAR = 190
SHORTEST_SIDE_FOR_AN_ARROW = 50
HULL_AND_SAILS = "M-13 4H14L8 11H-9zM0 2V-15Q11-8 10 2zM-2 2V-11Q-9-5-11 2z"
PENNANT = "M-7 13V-13L13-6-4 1V13z"
KEY_ENTRY = 2.4
"""The room that an entry in the key needs beside its words, in sizes of the text."""

RoomFinder = Callable[[float, float], Box]
"""Takes and returns a place on the drawing for something of this width and height."""


def _placed(at: Point, scale: float, *children: Html, style: str, turn: float = 0) -> Html:
    transform = f"translate({at[0]:.0f} {at[1]:.0f})rotate({turn:.0f})scale({scale:.2f})"
    return tag("g", children, transform=transform, class_=style)


def rose(at: Point, radius: float) -> Html:
    """Draws a compass rose of eight points, with north in the track's colour."""
    return _placed(
        at,
        radius / 50,
        tag("circle", r=34),
        tag("circle", r=29),
        tag("path", d="M27-27 9 0 27 27 0 9-27 27-9 0-27-27 0-9z", class_="tr-brass"),
        tag("path", d="M0-50 8-8 46 0 8 8 0 46-8 8-46 0-8-8z", class_="tr-light"),
        tag("path", d="M0 0H46L8 8zV46L-8 8zH-46L-8-8z", class_="tr-dark"),
        tag("path", d="M0 0V-50L8-8z", class_="tr-north"),
        style="tr-rose",
    )


def rhumb_lines(centre: Point) -> Html:
    x, y = centre
    reach = WIDTH + HEIGHT
    steps = ((reach * cos(tau * each / 32), reach * sin(tau * each / 32)) for each in range(16))
    lines = ([(x - across, y - down), (x + across, y + down)] for across, down in steps)
    return lines_svg(lines, "tr-rhumbs")


def scale_bar(room: RoomFinder, frame: Extent, ruler: Ruler, text_size: float) -> Html:
    """Draws the longest round distance that fits, in the ruler's unit."""
    longest = LONGEST_SCALE_BAR * frame.miles_per_unit / ruler.miles_in_one
    power = 10 ** floor(log10(longest))
    distance = next(size * power for size in (5, 3, 2, 1) if size * power <= longest)
    text, length = ruler.show(distance * ruler.miles_in_one), LONGEST_SCALE_BAR * distance / longest
    width, height = text_box(text, text_size)
    box = room(max(width, length), height + text_size * 0.4)
    middle = box.centre[0]
    bar = f"M{middle - length / 2:.1f} {box.top + height + 2:.0f}"
    thickness = round(text_size / 4)
    quarter = f"h{length / 4:.1f}v{thickness}h{-length / 4:.1f}z"
    return join(
        text_in(Box(middle - width / 2, box.top, width, height), text),
        tag("path", d=f"{bar}h{length:.1f}v{thickness}h{-length:.1f}z", class_="tr-light"),
        tag("path", d=f"{bar}{quarter}m{length / 2:.1f} 0{quarter}", class_="tr-dark"),
    )


def track_marks(kind: str, line: Sequence[Point]) -> Html:
    """Draws a track. A river is a double line, which takes a second stroke."""
    core = lines_svg([line], "tr-core") if kind == "river" else None
    return join(lines_svg([line], f"tr-track tr-by-{kind}"), core)


def key(room: RoomFinder, entries: Mapping[str, str], text_size: float) -> Html:
    """Draws the key. `entries` has words by the kind of track or style of dot that they explain."""
    widths = (text_box(each, text_size)[0] + KEY_ENTRY * text_size for each in entries.values())
    box = room(sum(widths), text_size * LINE_HEIGHT)
    left, middle, parts = box.left, box.centre[1], []
    for style, words in entries.items():
        width, height = text_box(words, text_size)
        start, end = (left + 0.3 * text_size, middle), (left + 1.7 * text_size, middle)
        is_a_dot = style.endswith("-dot")
        parts += [
            dot(end, text_size / 4, style) if is_a_dot else track_marks(style, [start, end]),
            text_in(Box(left + (KEY_ENTRY - 0.25) * text_size, box.top, width, height), words),
        ]
        left += width + KEY_ENTRY * text_size
    left, top, width, height = map(round, box)
    plate = tag("rect", x=left, y=top, width=width, height=height, rx=4)
    return tag("g", plate, parts, class_="tr-key-plate")


def ship_mark(at: Point, radius: float, is_afloat: bool) -> Html:
    emblem = tag("path", d=HULL_AND_SAILS if is_afloat else PENNANT)
    return _placed(at, radius / 20, tag("circle", r=20), emblem, style="tr-ship")


def rival_mark(at: Point, radius: float) -> Html:
    """Draws the rival as a diamond, whose corners show from under our own mark."""
    shape = tag("path", d="M0-26 26 0 0 26-26 0z"), tag("path", d=PENNANT, transform="scale(.8)")
    return _placed(at, radius / 20, *shape, style="tr-rival-ship")


def arrow(track: Sequence[Point], size: float, style: str) -> Html | None:
    """Draws an arrow on a track's longest side, off centre so as to clear one that comes back."""
    start, end = max(pairwise(track), key=lambda side: dist(*side))
    if dist(start, end) < SHORTEST_SIDE_FOR_AN_ARROW:
        return None
    at, heading = between(start, end, 2 / 3), degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return _placed(at, size / 10, tag("path", d="M10 0-8 8-4 0-8-8z"), style=style, turn=heading)
