"""A leg, and what every way of travelling one must answer."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol

from travelrules.journeys.day import Day, PossibleDays, Rolls
from travelrules.journeys.geography import LineKind
from travelrules.journeys.weather import Weather
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.charms import Charm
from travelrules.rules.units import ZERO
from travelrules.rules.wind import Wind

WaySetting = Literal["sea", "river", "road", "air", "port"]
Track = tuple[tuple[float, float], ...]


class Stall(NamedTuple):
    """Why a leg crawls or never ends."""

    cause: str
    remedy: str


class Account(NamedTuple):
    """Some words, and the rule behind them."""

    rule: str
    text: str


class Call(NamedTuple):
    """The dice that a day calls for."""

    captain: Captain
    against: tuple[Account, ...]
    """What the roll is held against, if anything."""
    endurance_pool: int | None = None
    tacking: int = 0
    is_hove_to: bool = False
    storm: int = 0
    """The difficulty of any storm roll."""


class Way(Protocol):
    """How a leg is travelled. Each is an immutable value, so its odds can be remembered."""

    def __hash__(self) -> int: ...

    @property
    def setting(self) -> WaySetting: ...

    @property
    def weather(self) -> Weather: ...

    @property
    def rolls_storms(self) -> bool: ...

    @property
    def means(self) -> str:
        """`sail`, `galley`, `tireless`, `boat`, a row of the paces, or blank."""

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> "Way":
        """The same with these Charms on."""

    def call(self, wind: Wind | None, book: Rulebook) -> Call | None:
        """What is rolled in this wind. The pools are the same in any."""

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        """The day that these rolls bring."""

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        """Every day that this wind may bring, with its chance."""

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, "Way"]]:
        """What may be holding her back, each with how she would travel without it."""

    def by_the_table(self, book: Rulebook) -> "Way | None":
        """The same with the daily table in place of any sea dice, if the table can stand in."""

    def describe(self, book: Rulebook) -> Account:
        """What follows the leg's length in a working: `in a rating 3 ship…`."""


class Leg(NamedTuple):
    way: Way
    length: Fraction
    """In miles, or for a stay in days."""
    title: str
    track: Track = ()
    """Where it runs on a chart or a map."""
    line: LineKind = "sea"
    origin: str | None = None
    destination: str | None = None
    rivers: tuple[str, ...] = ()
    is_hired: bool = False
    is_cut_short: bool = False
    """She put in or turned aside before the end that its title names."""
    charms: tuple[Charm, ...] = ()
    """Those that can be switched on for a day."""
    published: tuple[Account, ...] = ()
    """The figures that it took from a published ship or pace, for a working to cite."""

    @property
    def moves(self) -> bool:
        return self.way.setting != "port"

    @property
    def miles(self) -> Fraction:
        return self.length if self.moves else ZERO
