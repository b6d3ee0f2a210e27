"""The whole chart: water, land and tracks, then the names, set once for each width of screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple
from zlib import crc32

from travelrules.render.markup import Child, Html, tag
from travelrules.render.sea_chart import ornaments
from travelrules.render.sea_chart.frame import (
    HEIGHT,
    WIDTH,
    Extent,
    frame_around,
    in_view,
    lines_svg,
)
from travelrules.render.sea_chart.landscape import landscape_svg
from travelrules.render.sea_chart.lettering import Lettering, Rank
from travelrules.render.sea_chart.space import Box, Space, box_around, corners
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, Ruler
from travelrules.world.chart import chart
from travelrules.world.gazetteer import own_places
from travelrules.world.geography import Chart, Place
from travelrules.world.geometry import Point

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


class PlottedTrack(NamedTuple):
    kind: str
    points: Sequence[Point]


class Plot(NamedTuple):
    """What is plotted on the world. The chart is framed on it, or else on every place."""

    tracks: Sequence[PlottedTrack] = ()
    rival_tracks: Sequence[Sequence[Point]] = ()
    named: Sequence[Place] = ()
    """Named in bold. The first and the last are sure of room."""
    passed: Sequence[Place] = ()
    likely: Sequence[Place] = ()
    lucky: Sequence[Place] = ()
    ship: Point | None = None
    rival_ship: Point | None = None
    is_afloat: bool = True
    ruler: Ruler = MILES
    """The unit of the scale bar."""

    @property
    def points(self) -> list[Point]:
        """Every point that must be in view."""
        lines = (*(each.points for each in self.tracks), *self.rival_tracks)
        places = (each.at for each in (*self.named, *self.likely, *self.lucky))
        return [*chain(*lines), *places, *filter(None, [self.ship])]

    @property
    def key(self) -> dict[str, str]:
        """The words for each kind of track and dot. A voyage that is all at sea needs none."""
        kinds = {each.kind: KIND_NAMES.get(each.kind, each.kind) for each in self.tracks}
        reach = [(LIKELY, "likely", self.likely), (LUCKY, "with luck", self.lucky)]
        dots = {rank.dot_style: words for rank, words, places in reach if places}
        return dots if list(kinds) == ["sea"] else kinds | dots


def chart_svg(plot: Plot, title: str, book: Rulebook) -> Html:
    """Draws a plot on the chart. `title` says what it shows, for a reader who cannot see it."""
    world, own = chart(book), [each for each in own_places(book) if not each.map]
    frame = frame_around(plot.points or [place.at for place in world.places.values()])
    drawing = draw_plot(plot, frame, title, world, own)
    return tag("div", drawing, class_="tr-sea-chart", data_search_exclude=True)


def draw_plot(
    plot: Plot, frame: Extent, title: str, world: Chart | None = None, own: Sequence[Place] = ()
) -> Html:
    """Draws a plot over a world and its ornaments, or with no world, to lie over a picture."""
    tracks = [(kind, list(map(frame.place, line))) for kind, line in plot.tracks if len(line) > 1]
    ours = [line for _, line in tracks]
    hers = [list(map(frame.place, line)) for line in plot.rival_tracks]
    ship, rival = (at and frame.place(at) for at in (plot.ship, plot.rival_ship))
    under_tracks, around_places = Space(), Space()
    under_tracks.take_lines(ours + hers)
    for place in (*plot.named, *plot.likely, *plot.lucky):
        around_places.take(box_around(frame.place(place.at), 2 * LARGEST_TEXT))

    def hidden_by(box: Box) -> int:
        return under_tracks.cells_taken(box) + around_places.cells_taken(box)

    across = 2 * ROSE * LARGEST_TEXT
    rose_at = min(reversed(corners(across, across)), key=hidden_by).centre

    def in_the_corners(size: float, taken: Space) -> Child:
        def quiet_corner(width: float, height: float) -> Box:
            box = min(corners(width, height), key=lambda at: (taken.cells_taken(at), hidden_by(at)))
            taken.take(box)
            return box

        # The rose shrinks less than the text does, or a large chart would look bare.
        rose_radius = ROSE * (size + LARGEST_TEXT) / 2
        taken.take(box_around(rose_at, rose_radius))
        return [
            ornaments.rose(rose_at, rose_radius),
            ornaments.scale_bar(quiet_corner, frame, plot.ruler, size),
            ornaments.key(quiet_corner, plot.key, size) if plot.key else None,
        ]

    def marks(size: float) -> Child:
        lettering = Lettering(size, under_tracks, ship)
        for at in filter(None, [ship, rival]):
            lettering.taken.take(box_around(at, size * SHIP))
        return [
            world and in_the_corners(size, lettering.taken),
            [ornaments.arrow(track, size * 0.35, "tr-rival-arrow") for track in hers],
            [ornaments.arrow(track, size * 0.45, "tr-arrow") for track in ours],
            _places(world, own, plot, frame, lettering),
            rival and ornaments.rival_mark(rival, size * SHIP),
            ship and ornaments.ship_mark(ship, size * SHIP, plot.is_afloat),
        ]

    # The ids in a page are shared, so each drawing makes its own from what it shows.
    ident = f"tr-{crc32(ascii((frame, title)).encode()):x}"
    # An edge sets a track off from the terrain. On the chart's sea it would only hide the coast.
    edged = (line for kind, line in tracks if kind != "sea" or not world)
    return tag(
        "svg",
        world and ornaments.rhumb_lines(rose_at),
        world and tag("g", landscape_svg(world, frame, ident), transform=frame.transform),
        lines_svg(edged, "tr-track-edge"),
        (ornaments.track_marks(kind, line) for kind, line in tracks),
        lines_svg(hers, "tr-rival-track"),
        (tag("g", marks(size), font_size=size, class_=style) for style, size in TEXT_SIZES.items()),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=title,
    )


def _places(
    world: Chart | None, own: Sequence[Place], plot: Plot, frame: Extent, lettering: Lettering
) -> Child:
    """Draws every dot and name. Those that matter most choose their room first."""
    seen = set[Point]()

    def unseen(places: Iterable[Place]) -> Iterator[tuple[str, Point]]:
        for place in places:
            if in_view(at := frame.place(place.at)) and at not in seen:
                seen.add(at)
                yield place.name, at

    ranks = {
        CHIEF: unseen([*plot.named[:1], *plot.named[-1:], *plot.named]),
        PASSED: unseen(plot.passed),
        LIKELY: unseen(plot.likely),
        LUCKY: unseen(plot.lucky),
        OWN: islice(unseen(own), MOST_OWN_MARKED),
    }
    marked = [(name, at, rank) for rank, places in ranks.items() for name, at in places]
    dots = [lettering.mark(at, rank) for _, at, rank in marked]
    famous, areas, rest = (
        (world.best_known, world.areas, world.places_by_fame) if world else ((), (), ())
    )
    return [
        [lettering.name(*each) for each in marked],
        [lettering.minor_place(*each, OWN) for each in unseen(own)],
        [lettering.minor_place(*each, MINOR) for each in unseen(famous)],
        [lettering.area_name(*each) for each in unseen(areas)],
        [lettering.minor_place(*each, LESSER) for each in unseen(rest)],
        dots[::-1],
    ]
