"""The weather: a steady wind or a climate, and the storm roll that a gale calls for."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import RandomSource, roll_die
from travelrules.rules.wind import Wind, describe_wind, force_of, is_storm, knots_of

CLIMATE_DIE = 100


class Forecast(NamedTuple):
    """The odds of the weather: the chance of each new wind, and the chance that a wind holds."""

    fresh: dict[Wind | None, float]
    hold: float


class Steady(NamedTuple):
    wind: Wind | None
    """The wind, or None where it makes no difference."""

    def forecast(self, book: Rulebook) -> Forecast:
        return Forecast({self.wind: 1}, hold=0)

    def at_dawn(self, yesterday: Wind | None, source: RandomSource, book: Rulebook) -> Wind | None:
        return self.wind

    def describe(self, book: Rulebook) -> str:
        return f"a steady wind of {describe_wind(self.wind.knots, book)}" if self.wind else ""


class Climate(NamedTuple):
    """Weather that is rolled each dawn from a climate's table and a prevailing wind."""

    name: str
    prevailing: str

    def forecast(self, book: Rulebook) -> Forecast:
        foul = self._foul_faces(book) / book.whole("voyage.prevailing.die")
        fresh: dict[Wind | None, float] = {
            Wind(knots_of(force, book), is_foul): faces / CLIMATE_DIE * share
            for force, faces in self.faces_by_force(book).items()
            for is_foul, share in [(False, 1 - foul), (True, foul)]
            if faces and share
        }
        return Forecast(
            fresh, book.whole("voyage.weather.holds") / book.whole("voyage.weather.die")
        )

    def at_dawn(self, yesterday: Wind | None, source: RandomSource, book: Rulebook) -> Wind | None:
        # Saved voyages replay their seed, so these dice must keep their order.
        dawn = roll_die(book.whole("voyage.weather.die"), source)
        if yesterday is not None and dawn <= book.whole("voyage.weather.holds"):
            return yesterday
        forces = [force for force, faces in self.faces_by_force(book).items() for _ in range(faces)]
        force = forces[roll_die(CLIMATE_DIE, source) - 1]
        foul = roll_die(book.whole("voyage.prevailing.die"), source) <= self._foul_faces(book)
        return Wind(knots_of(force, book), foul)

    def describe(self, book: Rulebook) -> str:
        climate = climate_names(book)[self.name].lower()
        odds = f"{self._foul_faces(book)} times in {book.text('voyage.prevailing.die')}"
        return f"changing weather ({climate}, with a foul wind {odds})"

    def faces_by_force(self, book: Rulebook) -> dict[str, int]:
        forces = book.rows("voyage.climates")
        return {force: book.whole(f"voyage.climates.{force}.{self.name}") for force in forces}

    def _foul_faces(self, book: Rulebook) -> int:
        return book.whole(f"voyage.prevailing.{self.prevailing}.foul")


Weather = Steady | Climate
WINDLESS = Steady(None)
USUAL_SEA = Climate("open-sea", "variable")
USUAL_CLIMATES = {"sea": USUAL_SEA.name, "river": "mild"}


def breeze(book: Rulebook) -> Steady:
    return Steady(Wind(knots_of(book.whole("daily.method.breeze_force"), book)))


def climate_names(book: Rulebook) -> dict[str, str]:
    columns = book.rules["voyage.climates"].table["columns"]
    return {name: column["label"] for name, column in columns.items()}


def storm_difficulty(wind_knots: Fraction, book: Rulebook) -> int:
    """Returns what the captain's successes and bonus must reach in this wind: 0 below a gale."""
    force = force_of(wind_knots, book)
    return max(0, force - book.whole("voyage.storm.less")) if is_storm(force, book) else 0
