"""A leg, and the interface that every way of travelling one implements."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol

from travelrules.journeys.day import Day, PossibleDays, Rolls
from travelrules.journeys.weather import Weather
from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules.captain import Captain
from travelrules.rules.charms import Charm
from travelrules.rules.units import ZERO
from travelrules.rules.wind import Wind
from travelrules.world.geography import LineKind

WaySetting = Literal["sea", "river", "road", "air", "port"]
Track = tuple[tuple[float, float], ...]


class Stall(NamedTuple):
    """Why a leg crawls or never ends."""

    cause: str
    remedy: str


class Call(NamedTuple):
    """The dice that a day calls for."""

    captain: Captain
    against: tuple[Step, ...]
    """The difficulties and conditions that apply to the roll, in words."""
    endurance_pool: int | None = None
    tacking: int = 0
    is_hove_to: bool = False
    storm: int = 0
    """The difficulty of any storm roll."""


class Way(Protocol):
    """How a leg is travelled. Each way is an immutable value, so its odds can be cached."""

    def __hash__(self) -> int: ...

    @property
    def setting(self) -> WaySetting: ...

    @property
    def weather(self) -> Weather: ...

    @property
    def rolls_storms(self) -> bool: ...

    @property
    def means(self) -> str:
        """The means of travel: `sail`, `galley`, `tireless`, `boat`, a published pace, or blank."""

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> "Way":
        """Returns this way with these Charms on."""

    def call(self, wind: Wind | None, book: Rulebook) -> Call | None:
        """Returns the roll that this wind calls for, if any. The pools are the same in any wind."""

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        """Returns the day that results from this wind and these rolls."""

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        """Returns every day that this wind may bring, with its chance."""

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, "Way"]]:
        """Yields each possible cause of a stall, with this way as it would be without it."""

    def describe(self, book: Rulebook) -> Step:
        """Returns the text that follows the leg's length in a working: `in a rating 3 ship…`."""


class Leg(NamedTuple):
    """A leg that is ready to travel: its way, its length, and where it runs."""

    way: Way
    length: Fraction
    """The length in miles, or in days for a stay."""
    title: str
    track: Track = ()
    """The leg's line on a chart or a map."""
    line: LineKind = "sea"
    origin: str | None = None
    destination: str | None = None
    rivers: tuple[str, ...] = ()
    is_hired: bool = False
    is_cut_short: bool = False
    """Whether the ship put in or was diverted before the end that the title names."""
    charms: tuple[Charm, ...] = ()
    """The Charms that can be switched on for a day."""
    published: tuple[Step, ...] = ()
    """The figures that the leg took from a published ship or pace, for a working to cite."""
    terrain: str | None = None
    """What the leg crosses, if it is off the road."""

    @property
    def moves(self) -> bool:
        return self.way.setting != "port"

    @property
    def miles(self) -> Fraction:
        return self.length if self.moves else ZERO
