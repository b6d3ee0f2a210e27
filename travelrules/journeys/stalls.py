"""Why a leg crawls or never arrives, and what would help."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.days import mean_run, possible_weather
from travelrules.journeys.legs import MovingLeg, RiverLeg, SeaLeg
from travelrules.rulebook.book import Rulebook
from travelrules.rules.rivers import pilot_difficulty
from travelrules.rules.sailing import ZERO, sailing_speed
from travelrules.text.phrases import show


class Stall(NamedTuple):
    cause: str
    remedy: str


Suspect = tuple[Stall, dict[str, object]]
"""A possible cause, and the change to the leg that would remove it."""


def diagnose(leg: MovingLeg, book: Rulebook) -> Stall:
    """The first suspect whose removal ends the crawl, or else the one whose removal helps most."""
    if not isinstance(leg, SeaLeg | RiverLeg):
        return Stall("its pace is too slow", "Give it more miles a day.")
    enough = max(float(book.number("voyage.stalled.crawl")), 1e-9)

    def help_from(suspect: Suspect) -> float:
        return min(enough, mean_run(possible_weather(leg.replace(**suspect[1]), book)))

    suspects = _at_sea(leg, book) if isinstance(leg, SeaLeg) else _on_a_river(leg, book)
    return max(suspects, key=help_from)[0]


def _current(leg: SeaLeg | RiverLeg, remedy: str, book: Rulebook) -> Iterator[Suspect]:
    if leg.current_mph(book) < 0:
        cause = f"the current of {show(leg.current)} mph cancels her speed"
        yield Stall(cause, f"{remedy} or slacker water, or go by road."), {"current": ZERO}


def _at_sea(leg: SeaLeg, book: Rulebook) -> Iterator[Suspect]:
    if leg.multiplier < 1:
        cause = f"the speed multiplier is {show(leg.multiplier)}"
        yield Stall(cause, "Set it to 1 for an ordinary ship."), {"multiplier": Fraction(1)}
    yield from _current(leg, "Find more wind", book)
    if leg.difficulty and leg.model == "2":
        yield Stall("tacking eats her speed", "Find a fairer wind."), {"difficulty": 0}
    speed = sailing_speed(leg, leg, 0, book)
    stall = Stall("she gets too little from this wind", "Try another wind, or take a galley.")
    if leg.climate == "steady" and speed.force == 0:
        stall = Stall("she is becalmed", "Raise the wind, or choose changing weather.")
    elif leg.climate == "steady" and speed.cap == 0:
        stall = Stall("she is hove to in this wind", "Wait for less wind, or take a faster ship.")
    yield stall, {"climate": "steady", "wind": book.number("daily.sail.breeze_knots")}


def _on_a_river(leg: RiverLeg, book: Rulebook) -> Iterator[Suspect]:
    if leg.daylight < (usual := book.number("voyage.river_day.daylight")) and leg.night == "moor":
        cause = f"there is {'little' if leg.daylight else 'no'} daylight, and she moors at night"
        yield Stall(cause, "Give her more light."), {"daylight": usual}
    if leg.crew_share < 100:
        cause = "the crew is too short" if leg.crew_share else "nobody is rowing"
        yield Stall(cause, "Put more rowers aboard."), {"crew_share": Fraction(100)}
    yield from _current(leg, "Find stronger rowers", book)
    light = "day" if leg.daylight or leg.night == "moor" else leg.night
    difficulty = sum(pilot_difficulty(leg, light, book))
    if difficulty > leg.bonus + leg.odds(book).median:
        cause = f"difficulty {difficulty} is too much for the pilot"
        yield Stall(cause, "Find a better pilot, or safer water."), {"bonus": difficulty}
    stall = Stall("the crew rows too little each day", "Add crews or stronger rowers.")
    yield stall, {"crews": leg.crews + 1, "strength": leg.strength * 2}
