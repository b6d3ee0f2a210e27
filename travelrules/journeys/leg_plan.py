"""One leg of a voyage as the user planned it. `leg_building` turns it into a `Leg`."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from travelrules.journeys.legs.leg import Track
from travelrules.journeys.lengths import Length
from travelrules.journeys.weather import USUAL_CLIMATES, USUAL_SEA, Climate, Steady, Weather
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.rivers import Boat, Boating, River
from travelrules.rules.units import ZERO
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY, VESSEL, Vessel
from travelrules.rules.wind import USUAL_WIND_KNOTS, Wind

LegKind = Literal["sail", "galley", "river", "pace", "stay"]
KINDS = {"sail": "Sail", "galley": "Galley", "river": "River", "pace": "Fixed pace", "stay": "Stay"}
TAKEN_FROM_THE_VESSEL: dict[str, tuple[str, ...]] = {
    "sail": (*CAPTAIN, "rating", "multiplier"),
    "galley": VESSEL,
    "river": CAPTAIN,
    "pace": (),
    "stay": (),
}

MOST_CREWS = 6
ROWING_BOAT = "Rowing boat"
"""The name of the source's boat, which is that of a river leg with no `hull`."""

PLACING = ("name", "title", "distance", "track", "origin", "destination", "rivers")
"""The fields that say where a leg goes."""
BOAT = (
    "hull",
    "propulsion",
    "strength",
    "crew_share",
    "endurance",
    "crews",
    "speed",
    "pilot_bonus",
)
PACE = ("hull", "speed", "hours", "miles_per_day", "over")


class LegPlan(NamedTuple):
    """A leg of any kind. Fields are named as the inputs are, and a kind ignores those of others."""

    kind: LegKind
    id: str | None = None
    rest_of: str | None = None
    """The leg that this one resumes after a stay. Both have the whole distance."""
    name: str | None = None
    """The name that the user typed."""
    days: Fraction | None = None
    """The length of a stay."""

    # Where the leg goes.
    distance: Length | None = None
    title: str | None = None
    """What a route called the leg. It gives way to a `name`, or to two places as the distance."""
    track: Track | None = None
    origin: str | None = None
    destination: str | None = None
    rivers: str | None = None
    wild: bool = False
    terrain: str | None = None

    # The water.
    waters: str = "sea"
    current: Fraction = ZERO
    direction: str = "downstream"
    hazards: int = 0
    twisty: bool = False
    fast_water: int | None = None

    # Overrides of the voyage's vessel.
    hired: bool = False
    pool: int | None = None
    extra: bool | None = None
    bonus: int | None = None
    doubles: int | None = None
    rating: int | None = None
    multiplier: Fraction | None = None
    ship: str | None = None
    crew: str | None = None

    # Under sail.
    climate: str | None = None
    wind: Fraction | None = None
    prevailing: str = USUAL_SEA.prevailing
    storms: str = "rolled"
    difficulty: int = 0
    model: str = "2"
    anchor: bool = False
    method: str = "dice"

    # In a boat.
    propulsion: str = "oars"
    strength: Fraction = Fraction(4)
    crew_share: Fraction = Fraction(100)
    endurance: int = 4
    crews: int | None = None
    pilot_bonus: int | None = None
    """Successes for knowing the river, which add to the captain's own bonus."""
    daylight: Fraction | None = None
    night: str = "moor"

    # At a pace. A boat may have a hull or a speed too.
    hull: str | None = None
    """A published pace or boat. Its figures are then looked up, so they follow house rules."""
    speed: Fraction | None = None
    hours: Fraction | None = None
    miles_per_day: Fraction | None = None
    over: str | None = None

    @property
    def moves(self) -> bool:
        return self.kind != "stay"

    @property
    def is_by_ship(self) -> bool:
        return self.kind in ("sail", "galley")

    @property
    def is_on_a_river(self) -> bool:
        return self.kind == "river" or (self.is_by_ship and self.waters == "river")

    @property
    def is_complete(self) -> bool:
        """Whether the leg has all that its kind needs. A new one has no distance yet."""
        if not self.moves:
            return self.days is not None
        has_a_pace = (self.hull, self.speed, self.miles_per_day) != (None, None, None)
        return self.distance is not None and (self.kind != "pace" or has_a_pace)

    @property
    def weather(self) -> Weather:
        is_steady = self.wind is not None or self.method == "table"
        climate = self.climate or ("steady" if is_steady else USUAL_CLIMATES[self.waters])
        if climate == "steady":
            return Steady(Wind(USUAL_WIND_KNOTS if self.wind is None else self.wind))
        return Climate(climate, self.prevailing)

    @property
    def river(self) -> River:
        direction = self.direction if self.current else "downstream"
        return River(self.current, direction, self.hazards, self.twisty, self.fast_water)

    @property
    def has_a_known_speed(self) -> bool:
        return self.hull is not None or self.speed is not None

    def in_its_own_boat(self, book: Rulebook) -> "LegPlan":
        """Returns a river leg with the figures of its published boat in place of the name."""
        if not self.hull:
            return self
        row = f"voyage.boats.{self.hull}"
        return self._replace(
            hull=None,
            speed=book.number(f"{row}.speed"),
            crews=book.whole(f"{row}.crews"),
            pilot_bonus=book.whole(f"{row}.pilot_bonus"),
        )

    def boating(self, captain: Captain, book: Rulebook) -> Boating:
        """Returns a river leg's boat and river, with this captain as the pilot."""
        own = self.in_its_own_boat(book)
        boat = Boat(own.propulsion, own.strength, own.crew_share / 100, own.endurance, own.speed)
        pilot = captain._replace(bonus=captain.bonus + (own.pilot_bonus or 0))
        return Boating(boat, pilot, self.river)

    def crew_count(self, book: Rulebook) -> int:
        return self.in_its_own_boat(book).crews or 1

    def goes_over(self, book: Rulebook) -> str:
        """Returns `land`, `water`, `river` or `air`, for a pace."""
        return book.text(f"voyage.paces.{self.hull}.over") if self.hull else self.over or "land"

    def takes_from_the_vessel(self) -> list[str]:
        """Returns the names of the fields that this leg inherits from the voyage's vessel."""
        names = () if self.hired else TAKEN_FROM_THE_VESSEL[self.kind]
        return [name for name in names if getattr(self, name) is None]

    def with_its_own(self, vessel: Vessel) -> Vessel:
        """Returns `vessel` with this leg's overrides applied."""
        values = {name: getattr(self, name) for name in TAKEN_FROM_THE_VESSEL[self.kind]}
        own = vessel._replace(**{name: each for name, each in values.items() if each is not None})
        return own._replace(hull=None) if own.rating else own

    def aboard(self, vessel: Vessel) -> Vessel:
        """Returns the vessel that travels this leg, given the voyage's."""
        own = self.with_its_own(Vessel() if self.hired else vessel)
        if self.kind == "galley":
            return own._replace(ship=own.ship or USUAL_GALLEY)
        return own._replace(ship=None, crew="living")

    def taking(self, other: "LegPlan", names: Iterable[str]) -> "LegPlan":
        """Returns a copy with the named fields of `other`."""
        return self._replace(**{name: getattr(other, name) for name in names})

    def without(self, names: Iterable[str]) -> "LegPlan":
        """Returns a copy with the named fields at their defaults."""
        return self.taking(LegPlan(self.kind), names)


def identified(legs: Iterable[LegPlan]) -> tuple[LegPlan, ...]:
    """Gives each leg a unique identity. A leg with none gets its number."""
    by_identity: dict[str, LegPlan] = {}
    for number, leg in enumerate(legs, 1):
        identity = leg.id or str(number)
        while identity in by_identity:
            identity += "+"
        by_identity[identity] = leg if leg.id == identity else leg._replace(id=identity)
    return tuple(by_identity.values())


def number_of(identity: str | None, legs: Iterable[LegPlan]) -> int:
    """Returns a leg's number, from 1, or 0 if no leg has that identity."""
    return next((number for number, leg in enumerate(legs, 1) if leg.id == identity), 0)
