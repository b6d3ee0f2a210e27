"""What ships and boats both say about a current and a pilot."""

from travelrules.journeys.legs.leg import Stall
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.rivers import River
from travelrules.text.phrases import show


def describe_stream(river: River) -> str:
    return f", {river.direction} in a current of {show(river.current)} mph" if river.current else ""


def current_stall(river: River, remedy: str, book: Rulebook) -> Stall | None:
    if river.added_mph(book) >= 0:
        return None
    cause = f"the current of {show(river.current)} mph cancels all headway"
    return Stall(cause, f"{remedy} or slacker water, or go by road.")


def pilot_stall(pilot: Captain, difficulty: int, book: Rulebook) -> Stall | None:
    if not pilot.misses_by(difficulty, pilot.odds(book).median):
        return None
    cause = f"difficulty {difficulty} is too much for the pilot"
    return Stall(cause, "Find a better pilot, or safer water.")
