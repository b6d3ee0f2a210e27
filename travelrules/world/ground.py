"""The ground under a point or a straight line: sea, or land of some terrain."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from math import dist
from zlib import crc32

from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart
from travelrules.world.geography import Chart, Terrain
from travelrules.world.geometry import Point, Segment, between, rounded
from travelrules.world.outlines import Outlines, whole_land, whole_terrain

CLEARANCE_MILES = 3
"""A point this far from the coast stays on its own side when it is rounded to whole miles."""


class Ground:
    """A chart's land and terrain. `shares` gives the part of a day's run that each one allows."""

    def __init__(self, drawn: Chart, shares: Mapping[str, float]) -> None:
        self.chart, self.shares = drawn, shares
        self._coast = Outlines(whole_land(drawn.land))

    @cached_property
    def _terrain(self) -> Outlines:
        return Outlines(each.outline for each in whole_terrain(self.chart.terrain, self.chart.land))

    @property
    def checksum(self) -> int:
        """A number that changes with anything that a mesh is made from."""
        drawn, places = self.chart, [each.at for each in self.chart.places.values()]
        return crc32(repr((drawn.land, drawn.terrain, drawn.lines, places, self.shares)).encode())

    def is_sea(self, point: Point) -> bool:
        return _is_sea(self._coast.around(point))

    def shores_along(self, start: Point, end: Point) -> Iterator[tuple[Point, Point, bool]]:
        """Cuts a line at each coast. Yields the ends of each part, and whether it is at sea."""
        for first, last, inside in self._coast.stretches(start, end):
            yield between(start, end, first), between(start, end, last), _is_sea(inside)

    def terrain_along(self, start: Point, end: Point) -> Iterator[tuple[Point, Point, Terrain]]:
        """Cuts a line over land where its terrain may change, and yields each part's."""
        for first, last, inside in self._terrain.stretches(start, end):
            yield between(start, end, first), between(start, end, last), self._first_of(inside)

    def terrain_at(self, point: Point) -> Terrain | None:
        return None if self.is_sea(point) else self._first_of(self._terrain.around(point))

    def is_near_land(self, point: Point, within: float) -> bool:
        return any(self._coast.sides_near(point, within)) or not self.is_sea(point)

    def _first_of(self, patches: int) -> Terrain:
        lowest_bit = (patches & -patches).bit_length() - 1
        return self.chart.terrain[lowest_bit].terrain if patches else "grassland"

    def effort(self, start: Point, end: Point, is_afloat: bool) -> float:
        """Returns the miles of sea or of road that take as long as this line does."""
        if is_afloat:
            return dist(start, end)
        return dist(start, end) * sum(
            (last - first) / self.shares[self._first_of(inside)]
            for first, last, inside in self._terrain.stretches(start, end)
        )

    def is_clear(self, start: Point, end: Point) -> bool:
        """Says whether a line crosses no coast."""
        return not any(self._coast.crossings(start, end))

    def across_the_coast(self, point: Point, within: float) -> Point | None:
        """Returns the point just beyond the nearest coast, if that is within so many miles."""
        is_sea = self.is_sea(point)
        for _, foot, side in sorted(self._coast.sides_near(point, within)):
            # Beside a sharp corner is still this side of the coast, so also try further along.
            for along in (foot, between(foot, between(*side, 0.5), 0.1)):
                # Outlines run anticlockwise, so the land is on the left.
                beyond = rounded(beside(along, side, CLEARANCE_MILES * (1 if is_sea else -1)))
                if self.is_sea(beyond) != is_sea:
                    return beyond
        return None


def _is_sea(outlines: int) -> bool:
    # An outline within another is a lake.
    return outlines.bit_count() % 2 == 0


def beside(point: Point, side: Segment, miles: float) -> Point:
    """Moves a point so many miles to the left of a side's direction."""
    (x1, y1), (x2, y2) = side
    left = miles / (dist(*side) or 1)
    return point[0] - (y2 - y1) * left, point[1] + (x2 - x1) * left


def ground_of(book: Rulebook) -> Ground | None:
    """Returns the chart's ground, or None for a chart that has only lines."""
    return _published_ground(book.published)


@lru_cache(maxsize=2)
def _published_ground(book: Rulebook) -> Ground | None:
    shares = {row: float(terrain_share(row, book)) for row in book.rows("ports.terrain")}
    return Ground(chart(book), shares) if chart(book).land else None


def crosses_the_sea(start: Point, end: Point, book: Rulebook) -> bool:
    """Says whether a straight line runs over more sea than a rough coast could explain."""
    parts = ground.shores_along(start, end) if (ground := ground_of(book)) else ()
    near = book.number("ports.anywhere.near")
    return any(is_sea and dist(here, there) > near for here, there, is_sea in parts)


def terrain_share(terrain: str | None, book: Rulebook) -> Fraction:
    """Returns the part of a day's run that is made off the road (`ports.terrain`)."""
    return book.share(f"ports.terrain.{terrain}.share" if terrain else "voyage.paces.wild")
