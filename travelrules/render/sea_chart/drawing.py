"""The whole chart: water, land and tracks, then the names, set once for each width of screen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, Protocol

from travelrules.render.markup import Child, Html, tag
from travelrules.render.sea_chart import ornaments
from travelrules.render.sea_chart.coast import coast_path
from travelrules.render.sea_chart.frame import (
    BORDER,
    HEIGHT,
    WIDTH,
    Frame,
    frame_around,
    in_view,
    out_of_view,
    path_data,
)
from travelrules.render.sea_chart.lettering import Label, Lettering, Rank
from travelrules.render.sea_chart.space import Box, Space, box_around
from travelrules.world.geography import Outline
from travelrules.world.geometry import Point

Polyline = Sequence[Point]
Corner = tuple[str, str]

TEXT_SIZES = {"tr-narrow": 26, "tr-wide": 16}
"""chart.css shows one of the two, so that a name is 11 px or more on a chart of 305 px or more."""

LARGEST_TEXT = max(TEXT_SIZES.values())
KIND_NAMES = {"air": "flight"}
THINNEST_RIVER, RIVER_MILES_WIDE = 3, 45

# Radii, as shares of the text's size.
SHIP, ROSE = 0.85, 1.7

CHIEF = Rank(0.33, "tr-chief-dot", "tr-chief", leaders=5, widening=1.1)
PASSED = Rank(0.22, "tr-passed-dot", "tr-marked-name", leaders=5)
LIKELY = Rank(0.25, "tr-marked-dot", "tr-marked-name", leaders=2)
LUCKY = LIKELY._replace(dot_style="tr-open-dot")
OWN = Rank(0.22, "tr-own-dot", leaders=2)
MINOR = Rank(0.16, "tr-minor-dot")
MOST_OWN_MARKED = 12
"""Any more of the table's places are drawn only where their names have room."""


class NamedPoint(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def at(self) -> Point: ...


class World(NamedTuple):
    """What is there, whoever is travelling."""

    land: tuple[Outline, ...]
    lines: Mapping[str, Sequence[Polyline]]
    """Its rivers, roads and trails."""
    places: Sequence[NamedPoint]
    """Named where there is room, in this order."""
    areas: Sequence[NamedPoint] = ()
    """The names of seas and lands."""
    own_places: Sequence[NamedPoint] = ()


class PlottedTrack(NamedTuple):
    kind: str
    points: Polyline


class Plot(NamedTuple):
    """What is plotted on the world. The chart is framed on it, or else on every place."""

    tracks: Sequence[PlottedTrack] = ()
    rival_tracks: Sequence[Polyline] = ()
    named: Sequence[NamedPoint] = ()
    """Named in bold. The first and the last are sure of room."""
    passed: Sequence[NamedPoint] = ()
    likely: Sequence[NamedPoint] = ()
    lucky: Sequence[NamedPoint] = ()
    ship: Point | None = None
    rival_ship: Point | None = None
    is_afloat: bool = True

    @property
    def key(self) -> dict[str, str]:
        """A voyage that is all at sea needs none."""
        kinds = {each.kind: KIND_NAMES.get(each.kind, each.kind) for each in self.tracks}
        reach = [(LIKELY, "likely", self.likely), (LUCKY, "with luck", self.lucky)]
        dots = {rank.dot_style: words for rank, words, places in reach if places}
        return dots if list(kinds) == ["sea"] else kinds | dots


class _Corners(NamedTuple):
    scale: Corner
    key: Corner
    rose: Corner


def draw_chart(world: World, plot: Plot, title: str) -> Html:
    """`title` says what the picture shows, for a reader who cannot see it."""
    frame = _frame(world, plot)
    tracks = [
        PlottedTrack(kind, frame.line(points)) for kind, points in plot.tracks if len(points) > 1
    ]
    ours, hers = [each.points for each in tracks], list(map(frame.line, plot.rival_tracks))
    under_tracks = Space()
    under_tracks.take_lines(ours + hers)
    corners, across = _quiet_corners(plot, frame, under_tracks), 2 * ROSE * LARGEST_TEXT
    rose_at = _in_corner(corners.rose, across, across).centre
    coast = coast_path(world.land, frame)
    river_width = max(THINNEST_RIVER, round(RIVER_MILES_WIDE * frame.units_per_mile))

    def layer(style: str, data: str, width: int | None = None) -> Child:
        return data and tag("path", d=data, stroke_width=width, class_=style)

    def marks(size: float) -> Child:
        lettering = Lettering(size, under_tracks)
        scale = _in_corner(corners.scale, *ornaments.scale_bar_size(frame, size))
        key = _in_corner(corners.key, *ornaments.key_size(plot.key, size))
        # The rose shrinks less than the text does, or a large chart would look bare.
        rose_radius = ROSE * (size + LARGEST_TEXT) / 2
        for box in (scale, box_around(rose_at, rose_radius), *([key] if plot.key else [])):
            lettering.taken.take(box)
        return [
            ornaments.rose(rose_at, rose_radius),
            ornaments.scale_bar(scale, frame, size),
            ornaments.key(key, plot.key, size),
            [ornaments.arrow(track, size * 0.35, "tr-rival-arrow") for track in hers],
            [ornaments.arrow(track, size * 0.45, "tr-arrow") for track in ours],
            _places(world, plot, frame, lettering),
        ]

    drawing = tag(
        "svg",
        layer("tr-shoals", coast),
        layer("tr-shallows", coast),
        layer("tr-land", coast),
        ornaments.rhumb_lines(rose_at),
        (
            layer(
                f"tr-{kind}s",
                _lines_in_view(lines, frame),
                river_width if kind == "river" else None,
            )
            for kind, lines in world.lines.items()
        ),
        layer("tr-track-edge", path_data(ours)),
        (ornaments.track_marks(kind, path_data([points])) for kind, points in tracks),
        layer("tr-rival-track", path_data(hers)),
        (tag("g", marks(size), font_size=size, class_=style) for style, size in TEXT_SIZES.items()),
        ornaments.border(),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=title,
    )
    return tag("div", drawing, class_="tr-sea-chart", data_search_exclude=True)


def _frame(world: World, plot: Plot) -> Frame:
    lines = (*(each.points for each in plot.tracks), *plot.rival_tracks)
    subject = [point for line in lines for point in line]
    subject += [place.at for place in (*plot.named, *plot.likely, *plot.lucky)]
    if plot.ship:
        subject.append(plot.ship)
    return frame_around(subject or [place.at for place in world.places])


def _lines_in_view(lines: Iterable[Polyline], frame: Frame) -> str:
    placed = map(frame.line, lines)
    return path_data(
        line for line in placed if not all(out_of_view(*side) for side in pairwise(line))
    )


def _in_corner(corner: Corner, width: float, height: float) -> Box:
    inset = BORDER + 8
    top = inset if corner[0] == "top" else HEIGHT - inset - height
    left = inset if corner[1] == "left" else WIDTH - inset - width
    return Box(left, top, width, height)


def _quiet_corners(plot: Plot, frame: Frame, tracks: Space) -> _Corners:
    """Each ornament goes where it hides least."""
    places = Space()
    for place in (*plot.named, *plot.likely, *plot.lucky):
        places.take(box_around(frame.place(place.at), 2 * LARGEST_TEXT))

    def quietest(corners: list[Corner], width: float, height: float) -> Corner:
        def hidden(corner: Corner) -> int:
            box = _in_corner(corner, width, height)
            return tracks.cells_taken(box) + places.cells_taken(box)

        corners.remove(best := min(corners, key=hidden))
        return best

    free = [("top", "right"), ("top", "left"), ("bottom", "right"), ("bottom", "left")]
    rose = quietest(free, 2 * ROSE * LARGEST_TEXT, 2 * ROSE * LARGEST_TEXT)
    free.reverse()
    scale = quietest(free, *ornaments.scale_bar_size(frame, LARGEST_TEXT))
    return _Corners(scale, quietest(free, *ornaments.key_size(plot.key, LARGEST_TEXT)), rose)


def _places(world: World, plot: Plot, frame: Frame, lettering: Lettering) -> Child:
    """Every dot and name. Those that matter most choose their room first."""
    size, seen = lettering.size, set[Point]()

    def labels(places: Iterable[NamedPoint]) -> Iterator[Label]:
        for place in places:
            if place.at not in seen and in_view(at := frame.place(place.at)):
                seen.add(place.at)
                yield Label(place.name, at)

    ranks = {
        CHIEF: [*plot.named[:1], *plot.named[-1:], *plot.named],
        PASSED: plot.passed,
        LIKELY: plot.likely,
        LUCKY: plot.lucky,
    }
    marked = [(label, rank) for rank, places in ranks.items() for label in labels(places)]
    marked += ((label, OWN) for label in islice(labels(world.own_places), MOST_OWN_MARKED))
    dots = [lettering.mark(label.at, rank) for label, rank in marked]
    if ship := frame.place(plot.ship) if plot.ship else None:
        lettering.make_room_for_the_ship(ship, size * SHIP)
    if rival := frame.place(plot.rival_ship) if plot.rival_ship else None:
        lettering.taken.take(box_around(rival, size * SHIP))
    return [
        lettering.names(marked),
        [lettering.minor_place(label, OWN) for label in labels(world.own_places)],
        [lettering.minor_place(label, MINOR) for label in labels(world.places)],
        [lettering.area_name(label) for label in labels(world.areas)],
        dots[::-1],
        ornaments.rival_mark(rival, size * SHIP) if rival else None,
        ornaments.ship_mark(ship, size * SHIP, plot.is_afloat) if ship else None,
    ]
