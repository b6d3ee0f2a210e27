"""Why a leg crawls or never arrives, and what would help."""

from typing import NamedTuple

from travelrules.journeys.legs import GalleyLeg, MovingLeg, RiverLeg, SeaLeg
from travelrules.numerals import show
from travelrules.rulebook import Rulebook
from travelrules.rules.rivers import river_speed
from travelrules.rules.sailing import sailing_speed


class Stall(NamedTuple):
    cause: str
    remedy: str


def diagnose(leg: MovingLeg, book: Rulebook) -> Stall:
    if isinstance(leg, SeaLeg):
        return _at_sea(leg, book)
    if isinstance(leg, RiverLeg):
        return _on_a_river(leg, book)
    return Stall("its pace is too slow", "Give it more miles a day.")


def _at_sea(leg: SeaLeg, book: Rulebook) -> Stall:
    best = sailing_speed(leg, leg, len(leg.odds(book).ways) - 1, book)
    steady = leg.climate == "steady"
    if leg.multiplier == 0:
        return Stall("the speed multiplier is 0", "Set it to 1 for an ordinary ship.")
    if steady and best.force == 0 and not isinstance(leg, GalleyLeg):
        return Stall(
            "she is becalmed", "Raise the wind, choose changing weather, or take a galley."
        )
    if steady and best.force > 0 and best.cap == 0:
        return Stall("she is hove to in this wind", "Wait for less wind, or take a faster ship.")
    if leg.current_mph(book) < 0:
        return Stall(
            f"the current of {show(leg.current)} mph cancels her speed",
            "Find more wind or slacker water, or go by road.",
        )
    if leg.multiplier < 1:
        return Stall("the speed multiplier slows her", "Set it to 1 for an ordinary ship.")
    if best.difficulty:
        return Stall("tacking eats her speed", "Find a fairer wind, or a better captain.")
    return Stall("she gets too little from this wind", "Try another wind, or take a galley.")


def _on_a_river(leg: RiverLeg, book: Rulebook) -> Stall:
    light = "day" if leg.daylight or leg.night == "moor" else leg.night
    usual = river_speed(leg, leg.pool // 2, book, light=light)
    if leg.daylight == 0 and leg.night == "moor":
        return Stall("there is no daylight, and she moors at night", "Give her some light.")
    if usual.strength == 0:
        return Stall("nobody is rowing", "Put a crew aboard.")
    if usual.ground_mph < usual.own_mph / 2:
        return Stall(
            f"the current of {show(leg.current)} mph cancels the rowers' {show(usual.own_mph)} mph",
            "Find stronger rowers or slacker water, or tow her as a fixed-pace leg.",
        )
    if usual.penalty * 2 > 1:
        return Stall(
            f"difficulty {usual.difficulty} is too much for the pilot",
            "Find a better pilot, add bonus successes, or take safer water.",
        )
    return Stall("the crew rows too little each day", "Add crews, strength or daylight.")
