"""The possible days of a way of travelling, converted to a process for the odds engine."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from travelrules.journeys.day import PossibleDays
from travelrules.journeys.legs.leg import Leg, Stall, Way
from travelrules.odds.process import Increment, Process, State
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind


class Prospects(NamedTuple):
    """A way of travelling as a random process, with one state for each wind."""

    process: Process
    days: tuple[PossibleDays, ...]
    """The possible days in each of the process's states."""
    mean_run: float
    """The mean miles a day over a long leg, lost days included."""
    best_run: Fraction

    @property
    def can_move(self) -> bool:
        return self.best_run > 0

    def first_day_chances(self) -> list[float]:
        """Return the chance of each state on the first day."""
        states, hold, yesterday = self.process
        held = 0 if yesterday is None else hold
        return [
            (1 - held) * state.fresh_chance + (held if index == yesterday else 0)
            for index, state in enumerate(states)
        ]


@lru_cache(maxsize=2048, typed=True)
def _in_wind(
    way: Way, wind: Wind | None, book: Rulebook
) -> tuple[PossibleDays, tuple[Increment, ...]]:
    days = way.possible_days(wind, book)
    return days, tuple(Increment(day.run, chance, day.lost_days) for day, chance in days)


@lru_cache(maxsize=128, typed=True)
def prospects(way: Way, book: Rulebook, yesterday: Wind | None = None) -> Prospects:
    """Build the process for a way of travelling.

    `yesterday` is a wind that may hold into the first day, whether or not the climate has it.
    """
    fresh, hold = way.weather.forecast(book)
    holding = yesterday if hold else None
    chances = fresh if holding is None else {**fresh, holding: fresh.get(holding, 0)}
    days, increments = zip(*(_in_wind(way, wind, book) for wind in chances), strict=True)
    states = tuple(map(State, chances.values(), increments))
    process = Process(states, hold, None if holding is None else list(chances).index(holding))
    best = max((each.run for state in states for each in state.increments), key=float)
    return Prospects(process, days, _mean_run(process), best)


def _mean_run(process: Process) -> float:
    """Compute the long-run miles a day: mean distance over mean time between two fresh winds."""
    run = time = 0.0
    for fresh_chance, increments in process.states:
        unharmed = day_run = day_time = 0.0
        for miles, chance, lost_days in increments:
            unharmed += 0 if lost_days else chance
            day_run += chance * float(miles)
            day_time += chance * (1 + lost_days)
        spell_days = 1 / max(1e-9, 1 - process.hold * unharmed)
        run += fresh_chance * spell_days * day_run
        time += fresh_chance * spell_days * day_time
    return run / time


ROUNDING = 1e-9


def stall_of(leg: Leg, book: Rulebook) -> Stall | None:
    """Name why a leg crawls: the first suspect whose removal ends that, or else helps most."""
    enough = max(float(book.number("voyage.stalled.crawl")) - ROUNDING, ROUNDING)

    def run_up_to_enough(way: Way) -> float:
        return min(enough, prospects(way, book).mean_run)

    if not leg.moves or run_up_to_enough(leg.way) == enough:
        return None
    return max(leg.way.suspects(book), key=lambda suspect: run_up_to_enough(suspect[1]))[0]
