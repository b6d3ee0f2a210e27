"""What a chart or a map holds: places, and the lines between them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from travelrules.rules.units import MILES, Ruler
from travelrules.world.geometry import Point

LineKind = Literal["sea", "river", "road", "trail", "air"]
Terrain = Literal["grassland", "desert", "forest", "snow", "mountains"]
Outline = tuple[Point, ...]
Direction = Literal["upstream", "downstream"]
AFLOAT: tuple[LineKind, ...] = ("sea", "river")


def mid_sentence(name: str) -> str:
    """Returns a name as it stands within a sentence, as in "bound for the Lap"."""
    return "the" + name[3:] if name.startswith("The ") else name


class Place(NamedTuple):
    name: str
    at: Point
    key: str = ""
    """Its key in `chart.yaml`, or its spot on a map of another world. Other points have none."""
    region: str = ""
    also: tuple[str, ...] = ()
    is_port: bool = False
    is_guessed: bool = False
    known_for: str = ""
    """A sentence or two of what travellers have heard of it."""
    is_shunned: bool = False
    map: str = ""
    """The identity of the table's map that it is on, if that is of another world."""
    called: str = ""
    """Which of its other names it was asked for by, if any."""

    @property
    def mid_sentence(self) -> str:
        return mid_sentence(self.name)

    @property
    def is_charted(self) -> bool:
        """Whether the place is on the published chart. Any other may be a secret of the table's."""
        return bool(self.key and not self.map)


class Line(NamedTuple):
    """A drawn river, road, lane or trail. A river flows from its first point to its last."""

    kind: LineKind
    points: tuple[Point, ...]
    name: str = ""


class TerrainPatch(NamedTuple):
    """An outline of one terrain. It counts only where it lies on land."""

    terrain: Terrain
    outline: Outline


class Chart(NamedTuple):
    places: Mapping[str, Place]
    lines: tuple[Line, ...]
    land: tuple[Outline, ...]
    areas: tuple[Place, ...]
    """The seas and lands, and where their names are drawn."""
    best_known: tuple[Place, ...]
    terrain: tuple[TerrainPatch, ...] = ()
    """Where two patches overlap, the first wins. Land that is in none is grassland."""
    elsewhere: tuple[Place, ...] = ()
    """The places that no chart can hold, such as Heaven. `known_for` answers whoever asks."""

    @property
    def regions(self) -> list[str]:
        return sorted({each.region for each in self.places.values()})

    @property
    def places_by_fame(self) -> list[Place]:
        others = sorted(self.places.values(), key=lambda place: not place.known_for)
        return list(dict.fromkeys([*self.best_known, *others]))


class Fit(NamedTuple):
    """Lays miles over a picture. As complex numbers, one product both turns and scales a point."""

    origin: complex = 0
    east: complex = 1
    """One mile east, as a step on the picture."""

    def spot(self, point: Point) -> tuple[int, int]:
        placed = self.origin + self.east * complex(*point)
        return round(placed.real), round(placed.imag)

    def point(self, spot: Point) -> Point:
        miles = (complex(*spot) - self.origin) / self.east
        return miles.real, miles.imag

    @property
    def miles_per_step(self) -> float:
        return 1 / abs(self.east)


class Map(NamedTuple):
    """What a route is drawn on: the chart, or one of the table's pictures."""

    identity: str = ""
    fit: Fit = Fit()
    ruler: Ruler = MILES
    places: tuple[Place, ...] = ()
    """Those that the table has named on it."""
    lines: tuple[Line, ...] | None = None
    """Those that the table has drawn, if it is of another world."""

    @property
    def is_of_creation(self) -> bool:
        return self.lines is None


THE_CHART = Map()
