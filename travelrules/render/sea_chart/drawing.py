"""The whole chart: water, land and tracks, then the names, set once for each width of screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol
from zlib import crc32

from travelrules.render.markup import Child, Html, tag
from travelrules.render.sea_chart import ornaments
from travelrules.render.sea_chart.frame import (
    BORDER,
    HEIGHT,
    WIDTH,
    Frame,
    frame_around,
    in_view,
    path_data,
)
from travelrules.render.sea_chart.landscape import landscape_svg
from travelrules.render.sea_chart.lettering import Label, Lettering, Rank
from travelrules.render.sea_chart.space import Box, Space, box_around
from travelrules.world.geography import Chart
from travelrules.world.geometry import Point

Polyline = Sequence[Point]
Corner = tuple[str, str]

TEXT_SIZES = {"tr-narrow": 26, "tr-wide": 16}
"""chart.css shows one of the two, so that a name is 11 px or more on a chart of 305 px or more."""

LARGEST_TEXT = max(TEXT_SIZES.values())
KIND_NAMES = {"air": "flight", "trail": "off road"}

# Radii, as shares of the text's size.
SHIP, ROSE = 0.85, 1.7

CHIEF = Rank(0.33, "tr-chief-dot", "tr-chief", leaders=5, widening=1.1)
PASSED = Rank(0.22, "tr-passed-dot", "tr-marked-name", leaders=5)
LIKELY = Rank(0.25, "tr-marked-dot", "tr-marked-name", leaders=2)
LUCKY = LIKELY._replace(dot_style="tr-open-dot")
OWN = Rank(0.22, "tr-own-dot", leaders=2)
MINOR = Rank(0.16, "tr-minor-dot")
LESSER = MINOR._replace(clearance=0.7)
MOST_OWN_MARKED = 12
"""Any more of the table's places are drawn only where their names have room."""


class NamedPoint(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def at(self) -> Point: ...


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


class _Gazetteer(NamedTuple):
    """The names in view that are no part of the plot, in the order that they are given room."""

    own: list[Label]
    best_known: list[Label]
    areas: list[Label]
    lesser: list[Label]


class _Corners(NamedTuple):
    scale: Corner
    key: Corner
    rose: Corner


def draw_chart(world: Chart, own_places: Sequence[NamedPoint], plot: Plot, title: str) -> Html:
    """Draws a plot on a world. `title` says what it shows, for a reader who cannot see it."""
    frame = _frame(world, plot)
    tracks = [
        PlottedTrack(kind, frame.line(points)) for kind, points in plot.tracks if len(points) > 1
    ]
    ours, hers = [each.points for each in tracks], list(map(frame.line, plot.rival_tracks))
    under_tracks = Space()
    under_tracks.take_lines(ours + hers)
    corners, across = _quiet_corners(plot, frame, under_tracks), 2 * ROSE * LARGEST_TEXT
    rose_at = _in_corner(corners.rose, across, across).centre
    # The ids in a page are shared, so each drawing makes its own from what it shows.
    ident = f"tr-{crc32(ascii((frame, title)).encode()):x}"
    landscape = landscape_svg(world, frame.view, ident)
    own, famous, lesser = (
        _labels(places, frame) for places in (own_places, world.best_known, world.places_by_fame)
    )
    gazetteer = _Gazetteer(own, famous, _labels(world.areas, frame), lesser)

    def layer(style: str, data: str) -> Child:
        return data and tag("path", d=data, class_=style)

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
            _places(gazetteer, plot, frame, lettering),
        ]

    drawing = tag(
        "svg",
        ornaments.rhumb_lines(rose_at),
        tag("g", landscape, transform=frame.transform),
        # An edge sets a track off from the terrain. At sea it would only hide the coast.
        layer("tr-track-edge", path_data(points for kind, points in tracks if kind != "sea")),
        (ornaments.track_marks(kind, path_data([points])) for kind, points in tracks),
        layer("tr-rival-track", path_data(hers)),
        (tag("g", marks(size), font_size=size, class_=style) for style, size in TEXT_SIZES.items()),
        ornaments.border(),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=title,
    )
    return tag("div", drawing, class_="tr-sea-chart", data_search_exclude=True)


def _frame(world: Chart, plot: Plot) -> Frame:
    lines = (*(each.points for each in plot.tracks), *plot.rival_tracks)
    subject = [point for line in lines for point in line]
    subject += [place.at for place in (*plot.named, *plot.likely, *plot.lucky)]
    if plot.ship:
        subject.append(plot.ship)
    return frame_around(subject or [place.at for place in world.places.values()])


def _labels(places: Iterable[NamedPoint], frame: Frame) -> list[Label]:
    """Returns a label for each place that is in view."""
    return [Label(each.name, at) for each in places if in_view(at := frame.place(each.at))]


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


def _places(names: _Gazetteer, plot: Plot, frame: Frame, lettering: Lettering) -> Child:
    """Every dot and name. Those that matter most choose their room first."""
    size, seen = lettering.size, set[Point]()

    def unseen(labels: Iterable[Label]) -> Iterator[Label]:
        for label in labels:
            if label.at not in seen:
                seen.add(label.at)
                yield label

    ranks = {
        CHIEF: [*plot.named[:1], *plot.named[-1:], *plot.named],
        PASSED: plot.passed,
        LIKELY: plot.likely,
        LUCKY: plot.lucky,
    }
    marked = [
        (label, rank) for rank, places in ranks.items() for label in unseen(_labels(places, frame))
    ]
    marked += ((label, OWN) for label in islice(unseen(names.own), MOST_OWN_MARKED))
    dots = [lettering.mark(label.at, rank) for label, rank in marked]
    if ship := frame.place(plot.ship) if plot.ship else None:
        lettering.make_room_for_the_ship(ship, size * SHIP)
    if rival := frame.place(plot.rival_ship) if plot.rival_ship else None:
        lettering.taken.take(box_around(rival, size * SHIP))
    return [
        lettering.names(marked),
        [lettering.minor_place(label, OWN) for label in unseen(names.own)],
        [lettering.minor_place(label, MINOR) for label in unseen(names.best_known)],
        [lettering.area_name(label) for label in names.areas],
        [lettering.minor_place(label, LESSER) for label in unseen(names.lesser)],
        dots[::-1],
        ornaments.rival_mark(rival, size * SHIP) if rival else None,
        ornaments.ship_mark(ship, size * SHIP, plot.is_afloat) if ship else None,
    ]
