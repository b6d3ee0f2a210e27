"""The whole chart: water, land and tracks, then the names, set once for each width of screen."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from travelrules.render.markup import Child, Html, tag
from travelrules.render.sea_chart import ornaments
from travelrules.render.sea_chart.coast import Outline, coast_path
from travelrules.render.sea_chart.frame import (
    BORDER,
    HEIGHT,
    WIDTH,
    Frame,
    Point,
    frame_around,
    in_view,
    out_of_view,
    path_data,
)
from travelrules.render.sea_chart.lettering import Label, Lettering, dot
from travelrules.render.sea_chart.space import Box, Space, box_around

Line = Sequence[Point]

TEXT_SIZES = {"tr-narrow": 26, "tr-wide": 16}
"""chart.css shows one of the two, so that a name is 11 px or more on a chart of 305 px or more."""

THINNEST_RIVER, RIVER_MILES_WIDE = 3, 45

# Radii, as shares of the text's size.
CHIEF_DOT, MARKED_DOT, MINOR_DOT, SHIP, ROSE = 0.33, 0.22, 0.16, 0.85, 1.7


class Place(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def at(self) -> Point: ...


class World(NamedTuple):
    """What is there, whoever is sailing."""

    land: tuple[Outline, ...]
    rivers: Sequence[Line]
    places: Sequence[Place]
    """Named where there is room, in this order."""
    areas: Sequence[Place] = ()
    """The names of seas and lands."""


class Plot(NamedTuple):
    """What is plotted on the world. The chart is framed on it, or else on every place."""

    tracks: Sequence[Line] = ()
    rival_tracks: Sequence[Line] = ()
    named: Sequence[Place] = ()
    """Named in bold. The first and the last are sure of room."""
    highlighted: Sequence[Place] = ()
    """Always marked, and named before other places."""
    ship: Point | None = None


def draw_chart(world: World, plot: Plot, title: str) -> Html:
    """`title` says what the picture shows, for a reader who cannot see it."""
    frame = _frame(world, plot)
    tracks, rival_tracks = (
        [frame.line(track) for track in each if len(track) > 1]
        for each in (plot.tracks, plot.rival_tracks)
    )
    under_tracks = Space()
    under_tracks.take_lines(tracks + rival_tracks)
    rose_at, scale_corner = _quiet_corners(plot, frame, under_tracks)
    coast = coast_path(world.land, frame)

    river_width = max(THINNEST_RIVER, round(RIVER_MILES_WIDE * frame.units_per_mile))

    def layer(style: str, data: str, width: int | None = None) -> Child:
        return data and tag("path", d=data, stroke_width=width, class_=style)

    def marks(size: float) -> Child:
        lettering = Lettering(size, under_tracks)
        scale = _in_corner(scale_corner, *ornaments.scale_bar_size(frame, size))
        # The rose shrinks less than the text does, or a large chart would look bare.
        rose_radius = ROSE * (size + max(TEXT_SIZES.values())) / 2
        lettering.taken.take(scale)
        lettering.taken.take(box_around(rose_at, rose_radius))
        return [
            ornaments.rose(rose_at, rose_radius),
            ornaments.scale_bar(scale, frame, size),
            [ornaments.arrow(track, size * 0.45, "tr-rival-arrow") for track in rival_tracks],
            [ornaments.arrow(track, size * 0.45, "tr-arrow") for track in tracks],
            _places(world, plot, frame, lettering),
        ]

    drawing = tag(
        "svg",
        layer("tr-shoals", coast),
        layer("tr-shallows", coast),
        layer("tr-land", coast),
        ornaments.rhumb_lines(rose_at),
        layer("tr-rivers", _lines_in_view(world.rivers, frame), river_width),
        layer("tr-track-edge", path_data(tracks)),
        layer("tr-track", path_data(tracks)),
        layer("tr-rival-track", path_data(rival_tracks)),
        (tag("g", marks(size), font_size=size, class_=style) for style, size in TEXT_SIZES.items()),
        ornaments.border(),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=title,
    )
    return tag("div", drawing, class_="tr-sea-chart", data_search_exclude=True)


def _frame(world: World, plot: Plot) -> Frame:
    subject = [point for track in (*plot.tracks, *plot.rival_tracks) for point in track]
    subject += [place.at for place in (*plot.named, *plot.highlighted)]
    if plot.ship:
        subject.append(plot.ship)
    return frame_around(subject or [place.at for place in world.places])


def _lines_in_view(lines: Iterable[Line], frame: Frame) -> str:
    placed = map(frame.line, lines)
    return path_data(
        line for line in placed if not all(out_of_view(*side) for side in pairwise(line))
    )


def _in_corner(corner: tuple[str, str], width: float, height: float) -> Box:
    inset = BORDER + 10
    top = inset if corner[0] == "top" else HEIGHT - inset - height
    left = inset if corner[1] == "left" else WIDTH - inset - width
    return Box(left, top, width, height)


def _quiet_corners(plot: Plot, frame: Frame, tracks: Space) -> tuple[Point, tuple[str, str]]:
    """The centre of the rose and the corner of the scale bar, each where it hides least."""
    size = max(TEXT_SIZES.values())
    places = Space()
    for place in (*plot.named, *plot.highlighted):
        places.take(box_around(frame.place(place.at), size))

    def quietest(
        corners: Iterable[tuple[str, str]], width: float, height: float
    ) -> tuple[str, str]:
        def hidden(corner: tuple[str, str]) -> int:
            box = _in_corner(corner, width, height)
            return tracks.cells_taken(box) + places.cells_taken(box)

        return min(corners, key=hidden)

    corners = [("bottom", "left"), ("bottom", "right"), ("top", "left"), ("top", "right")]
    scale_corner = quietest(corners, *ornaments.scale_bar_size(frame, size))
    corners.remove(scale_corner)
    across = 2 * ROSE * size
    rose_corner = quietest(reversed(corners), across, across)
    return _in_corner(rose_corner, across, across).centre, scale_corner


def _places(world: World, plot: Plot, frame: Frame, lettering: Lettering) -> Child:
    """Every dot and name. Those that matter most choose their room first."""

    def labels(places: Iterable[Place], but: Sequence[Label] = ()) -> list[Label]:
        placed = dict.fromkeys(Label(place.name, frame.place(place.at)) for place in places)
        return [label for label in placed if in_view(label.at) and label not in but]

    size = lettering.size
    chief = labels([*plot.named[:1], *plot.named[-1:], *plot.named])
    marked = labels(plot.highlighted, but=chief)
    minor = labels(world.places, but=chief + marked)
    on_the_way = {frame.place(point) for track in plot.tracks for point in track}
    minor.sort(key=lambda label: label.at not in on_the_way)
    dots = []
    for group, radius, style in (
        (marked, MARKED_DOT, "tr-marked-dot"),
        (chief, CHIEF_DOT, "tr-chief-dot"),
    ):
        for label in group:
            lettering.taken.take(box_around(label.at, size * radius))
            dots.append(dot(label.at, size * radius, style))
    ship = frame.place(plot.ship) if plot.ship else None
    if ship:
        lettering.taken.take(box_around(ship, size * SHIP))
    return [
        [lettering.chief_name(label, size * CHIEF_DOT) for label in chief],
        [lettering.name(label, size * MARKED_DOT, "tr-marked-name") for label in marked],
        [lettering.minor_place(label, size * MINOR_DOT) for label in minor],
        [lettering.area_name(label) for label in labels(world.areas)],
        dots,
        ornaments.ship_mark(ship, size * SHIP) if ship else None,
    ]
